// Where the reader is on a page: the scroll position of each history entry, and the focus.

import { recall, remember } from "../session.js";

/** swup gives each entry a random number. One made in the address bar has none. */
const currentEntry = () => `within-reach:scroll:${history.state?.random ?? location.href}`;

/** @type {Map<string, number>} */
const positions = new Map();
/** The entry whose page is on show. The history is ahead of it while Back fetches a page. */
let shown = "";
/** Ends the hold on the position. */
let hold = new AbortController();

/** @param {string} entry @returns {number | undefined} */
const positionOf = (entry) => positions.get(entry) ?? recall(entry);

/** Notes the position. Not in the history, as Safari rations changes to that. */
export function leave() {
  // While it is held, the page may still be too short to reach the position that was noted.
  if (!hold.signal.aborted && positionOf(shown) !== undefined) return;
  positions.set(shown, scrollY);
  remember(shown, scrollY);
}

function startHold() {
  hold.abort();
  hold = new AbortController();
  const { signal } = hold;
  for (const type of ["pointerdown", "keydown", "wheel", "input"]) {
    addEventListener(type, () => hold.abort(), { signal, capture: true, passive: true });
  }
  return signal;
}

/** Widgets change height as Python draws them, so scroll again until the reader acts. @param {() => void} scroll */
function holdPosition(scroll) {
  const signal = startHold();
  let [top, height] = [0, 0];
  const apply = () => {
    scroll();
    [top, height] = [scrollY, document.body.offsetHeight];
  };
  apply();
  const resizes = new ResizeObserver(apply);
  resizes.observe(document.body);
  signal.addEventListener("abort", () => resizes.disconnect());
  // A scroll bar, Find and a screen reader move the page with no other event.
  const moved = () => scrollY !== top && document.body.offsetHeight === height;
  addEventListener("scroll", () => moved() && hold.abort(), { signal });
}

/** Goes to where the reader left this entry, or else to its section, or else to the top. */
export function arrive() {
  shown = currentEntry();
  const position = positionOf(shown);
  const section = document.getElementById(location.hash.slice(1));
  holdPosition(() => {
    if (section && position === undefined) section.scrollIntoView();
    else scrollTo(0, position ?? 0);
  });
  const heading = section ?? document.querySelector("main h1");
  if (!(heading instanceof HTMLElement)) return;
  if (heading.tabIndex < 0) heading.tabIndex = -1; // Without the attribute it takes no focus.
  heading.focus({ preventScroll: true });
}

export const isSameEntry = () => shown === currentEntry();

/** Takes over from the browser after an ordinary load. @param {Promise<unknown>} parsed */
export function resume(parsed) {
  // The browser would restore a position on the old page, before the new one is swapped in.
  history.scrollRestoration = "manual";
  shown = currentEntry();
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", leave); // A phone may drop a hidden tab unannounced.
  const untouched = startHold();
  parsed.then(() => {
    if (untouched.aborted || !isSameEntry()) return;
    if (location.hash || positionOf(shown)) arrive();
    else hold.abort();
  });
}
