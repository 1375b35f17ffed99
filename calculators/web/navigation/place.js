// Where the reader is on a page: the scroll position of each history entry, and the focus.

import { recall, remember } from "../session.js";
import { isDrawn } from "./focus.js";

const PASSAGES = "article :is(h2, h3, p, li, dt, tr, summary):not(reach-widget *)";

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

/** @param {string} target A path and fragment, as a query changes with the fields. */
const linksTo = (target) =>
  [...document.links].filter((link) => link.pathname + link.hash === target);

/** The focused link, in a form that finds it again on a new copy of the page. */
function focusedLink() {
  const link = document.activeElement;
  if (!(link instanceof HTMLAnchorElement)) return null;
  const target = link.pathname + link.hash;
  return { target, index: linksTo(target).indexOf(link) };
}

/** @param {Element} element */
function isInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  const header = document.querySelector("header")?.offsetHeight ?? 0;
  return bottom > header && top < innerHeight && isDrawn(element);
}

/** @param {Element | null | undefined} element */
function focusOn(element) {
  if (!(element instanceof HTMLElement)) return;
  if (element.tabIndex < 0) element.tabIndex = -1; // Without the attribute it takes no focus.
  element.focus({ preventScroll: true });
}

/** Notes the position outside the history, as Safari rations changes to that. */
export function leave() {
  // While it is held, the page may still be too short to reach the position that was noted.
  if (!hold.signal.aborted && positionOf(shown) !== undefined) return;
  positions.set(shown, scrollY);
  remember(shown, scrollY);
  remember(`${shown}:link`, focusedLink());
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
  const heading = section ?? document.querySelector("main h1");
  let followed = recall(`${shown}:link`);
  focusOn(heading);
  holdPosition(() => {
    if (section && position === undefined) section.scrollIntoView();
    else scrollTo(0, position ?? 0);
    // Python may be yet to draw it.
    const link = followed && linksTo(followed.target)[followed.index];
    if (!link || !isInView(link)) return;
    link.focus({ preventScroll: true });
    followed = null;
  });
  // Tab should go on from what is on the screen.
  if (position && heading && heading === document.activeElement && !isInView(heading)) {
    focusOn([...document.querySelectorAll(PASSAGES)].find(isInView));
  }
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

/** Stops holding the position, so that a widget can take the reader somewhere itself. */
export const letGo = () => hold.abort();
