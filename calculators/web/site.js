// The site's entry point. It runs from <head>, so that Python starts while the page still loads.

import { Engine } from "./engine/engine.js";
import { giveHeadStart } from "./engine/head-start.js";
import { disableLetterShortcuts, makeHeaderOperable } from "./header.js";
import { gameChoice } from "./my-game/choice.js";
import { followGame } from "./my-game/pages.js";
import { tellSearch } from "./my-game/search.js";
import { keepPythonAlive } from "./navigation/router.js";
import { setUpOfflineSaving } from "./offline/saving.js";
import { followRebuilds } from "./preview.js";
import { keepFolds } from "./rules/folds.js";
import { copyRuleLinks } from "./rules/links.js";
import { printSheets } from "./rules/print.js";
import { defineWidget } from "./widget/widget.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const root = new URL("..", script.src);

const files = () =>
  /** @type {RuntimeFiles} */ (
    Object.fromEntries(
      Object.entries(RUNTIME).map(([key, file]) => [key, { ...file, url: root + file.url }]),
    )
  );
const engine = new Engine(files, root + WORKER, script.src);
// If a link brings its own answer, the page downloads first, so that the answer shows sooner.
if (script.dataset.site === "start" && !location.hash.startsWith("#said=")) engine.start();
keepFolds();
copyRuleLinks();
printSheets();
const needed = Object.entries(RUNTIME).flatMap(([part, x]) =>
  part.startsWith("pack:") ? [] : x.url,
);
giveHeadStart(
  engine,
  [...needed, WORKER].map((url) => root + url),
  `within-reach:${root.pathname}:ran`,
);
keepPythonAlive(root);
disableLetterShortcuts();
followGame(gameChoice(root.pathname));
tellSearch(gameChoice(root.pathname));

/** @param {HTMLElement} widget */
const ownsPage = (widget) => widget.hasAttribute("data-own-page");

/** No host sees a fragment. One that is cut short inside `#card=` is a card with no code. */
function cardInFragment() {
  const fragment = /#.*/.exec(location.href)?.[0] ?? "";
  return /card=.*/.exec(fragment)?.[0] ?? (fragment && "#card".startsWith(fragment) ? "card=" : "");
}

defineWidget({
  engine,
  base: root.href,
  site: root.href,
  scope: root.pathname,
  release: script.src,
  query(widget) {
    if (widget.dataset.widget === "card") return cardInFragment();
    return ownsPage(widget) ? location.search.slice(1) : null;
  },
  fragment: () => location.hash.slice(1),
  address: (name, query, said = "") => `${root}calculators/${name}/?${query}${said}`,
  startsAtOnce: ownsPage,
});

addEventListener("DOMContentLoaded", () => {
  makeHeaderOperable();
  setUpOfflineSaving(root);
  if (PREVIEW) followRebuilds(root);
});
