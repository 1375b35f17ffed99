// Widgets grow when Python starts and when the roster does, so the browser's remembered distance
// from the top of this one long page would land in another section. Each entry of the history
// keeps its place as a distance into a section.

import { recall, remember } from "./session.js";

const KEY = "within-reach:one-file:places";

/** @typedef {{id: string, top: number}} Place */

/** @type {Record<string, Place>} */
const places = recall(KEY) ?? {};

function note() {
  const shown = [...document.querySelectorAll("main > [id]")].find(
    (section) => section.getBoundingClientRect().bottom > innerHeight / 4,
  );
  if (!shown) return;
  try {
    if (!history.state) history.replaceState(Math.random(), "");
    places[history.state] = { id: shown.id, top: shown.getBoundingClientRect().top };
  } catch {
    // Safari's limit on history changes. The next scroll tries again.
  }
}

/** @param {Place} place */
function goTo({ id, top }) {
  const section = document.getElementById(id);
  if (section) scrollBy(0, section.getBoundingClientRect().top - top);
}

/** Keeps this place on the screen until the reader acts. @param {Place} place */
function hold(place) {
  const resizes = new ResizeObserver(() => goTo(place));
  resizes.observe(document.body);
  for (const type of ["wheel", "pointerdown", "keydown", "focusin", "popstate"]) {
    addEventListener(type, () => resizes.disconnect(), { passive: true });
  }
}

/** @param {() => string} addressed The id that the address names. */
export function keepPlace(addressed) {
  // No element has a query in its id, so the browser does not scroll for such an address.
  // Nor has a tab of the table, until it is drawn.
  const found = () =>
    document.getElementById(addressed()) ??
    document.getElementById(addressed().replace(/\/.*/s, "/"));
  const showAddressed = () => (found() ?? document.body).scrollIntoView();

  history.scrollRestoration = "manual";
  const top = document.querySelector("header")?.offsetHeight ?? 0;
  hold(places[history.state] ?? { id: found()?.id ?? addressed(), top });
  addEventListener("scroll", note, { passive: true });
  addEventListener("pagehide", () => remember(KEY, places));
  addEventListener("popstate", () =>
    history.state in places ? goTo(places[history.state]) : showAddressed(),
  );
  // A link to the present address keeps its entry, but should not keep its place.
  addEventListener("click", ({ target }) => {
    const hash = target instanceof Element && target.closest("a")?.hash;
    if (!hash || hash !== location.hash) return;
    delete places[history.state];
    showAddressed();
  });
}
