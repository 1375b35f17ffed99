// The one-file edition's entry point. Every page is a section, and its address a fragment.

import { Engine } from "./engine/engine.js";
import { gameChoice } from "./my-game/choice.js";
import { followGame } from "./my-game/pages.js";
import { keepPlace } from "./one-file-place.js";
import { keepFolds } from "./rules/folds.js";
import { copyRuleLinks } from "./rules/links.js";
import { printSheets } from "./rules/print.js";
import { defineWidget, NAVIGATED } from "./widget/widget.js";

const files = () => JSON.parse(document.getElementById("runtime")?.textContent ?? "");
// A page opened from disk may not start a module worker from a blob, but may from a data URL.
const engine = new Engine(files, `data:text/javascript,${encodeURIComponent(WORKER)}`);

function readAddress() {
  const [, id, query] = /^#?([^?]*)\??(.*)/s.exec(location.hash) ?? [];
  return { id, query };
}

addEventListener("hashchange", () => dispatchEvent(new Event(NAVIGATED)));

followGame(gameChoice("one-file"));
keepFolds();
copyRuleLinks();
printSheets();
keepPlace(() => readAddress().id);
defineWidget({
  engine,
  base: "#",
  site: location.protocol === "file:" ? SITE_URL : new URL(".", location.href).href,
  scope: "one-file",
  release: VERSION,
  query(widget) {
    const { id, query } = readAddress();
    if (widget.dataset.widget === "card") return /^card\/(card=.*)/.exec(id)?.[1] ?? null;
    return id === `calculators/${widget.dataset.calculator}/` && query ? query : null;
  },
  fragment: () => /^#table\/(.*)/s.exec(location.hash)?.[1] ?? null,
  address: (name, query) => `${location.href.split("#")[0]}#calculators/${name}/?${query}`,
  startsAtOnce: () => true,
});
