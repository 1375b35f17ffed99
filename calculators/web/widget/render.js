// Brings a widget up to date with Python's HTML, keeping the reader's place in it.

import morphdom from "morphdom";

import { letGo } from "../navigation/place.js";

/** A list or a menu. It captures the tag's name and its id. */
const LONG_PART = /<(ol|select) id="([^"]+)".*?<\/\1>/gs;

/** Python's markup for a long part, and then the part as it stood. @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** @param {Element} from @param {Element} to */
function shouldUpdate(from, to) {
  if (from.hasAttribute("data-notice") || to.hasAttribute("data-unchanged")) return false;
  if (from instanceof HTMLDetailsElement && from.open) to.setAttribute("open", "");
  return !from.isEqualNode(to);
}

/**
 * Lists and menus are most of a form, and slow to parse, so each is left out while neither Python
 * nor the reader has changed it.
 * @param {HTMLElement} body @param {string} html
 */
function morph(body, html) {
  /** @type {Map<string, string>} */
  const changed = new Map();
  const next = document.createElement("fieldset");
  next.innerHTML = html.replace(LONG_PART, (markup, tag, id) => {
    const part = document.getElementById(id);
    if (part && body.contains(part) && drawn.get(part) === markup + part.outerHTML)
      return `<${tag} id="${id}" data-unchanged></${tag}>`;
    changed.set(id, markup);
    return markup;
  });
  morphdom(body, next, { childrenOnly: true, onBeforeElUpdated: shouldUpdate });

  for (const [id, markup] of changed) {
    const part = document.getElementById(id);
    if (part) drawn.set(part, markup + part.outerHTML);
  }
}

// Safari does not focus a button that is tapped, and what a tap opens takes the focus from it.
// This listens on the document, which the ignored half of a double tap never reaches.
document.addEventListener(
  "click",
  ({ target }) =>
    target instanceof Element && target.closest("button")?.focus({ preventScroll: true }),
  { capture: true },
);

/** What the reader last used. Not the focus, which Safari gives to no tick box. @type {Element | null} */
let inUse = null;
for (const type of ["input", "click"]) {
  const note = (/** @type {Event} */ { target }) => {
    const used = ":is([data-calculator], [data-settles]) :is(.wr-field, [data-tiles])";
    inUse = target instanceof Element ? target.closest(used) : null;
  };
  addEventListener(type, note, { capture: true });
}

/**
 * Keeps a field under the finger when what is above it changes height. Safari has no scroll
 * anchoring, and the others do not anchor at the top of a page.
 * @param {HTMLElement} body @param {() => void} change
 */
function holdingStill(body, change) {
  const held = body.contains(inUse) ? inUse : null;
  const before = held?.getBoundingClientRect();
  const { bottom } = body.getBoundingClientRect();
  change();
  // A widget above the screen, redrawn for a new roster, must not push the reader's place down.
  const pushed = bottom < 0 ? body.getBoundingClientRect().bottom - bottom : 0;
  if (pushed) return scrollBy({ top: pushed, behavior: "instant" });
  if (!held?.isConnected || !before || before.bottom < 0 || before.top > innerHeight) return;
  const moved = held.getBoundingClientRect().top - before.top;
  if (moved) scrollBy({ top: moved, behavior: "instant" });
}

/** What opens under a tap near the foot of the screen would go unseen. @param {Element} panel */
function showStartOf(panel) {
  const { top, height } = panel.getBoundingClientRect();
  const hidden = top + Math.min(height, innerHeight / 2) - innerHeight;
  if (hidden > 0 && top < innerHeight + 100) scrollBy(0, hidden);
}

/**
 * Without this, the keyboard would start again from the top of the page.
 * @param {Element} focused What had the focus. @param {Element} around Takes it if that has gone.
 */
function restoreFocus(focused, around) {
  // A button that its own tap has disabled hands over to its neighbour, in the same row.
  const control = focused.matches(":disabled")
    ? focused.parentElement?.querySelector("button:enabled")
    : focused;
  const usable = control?.isConnected;
  const place = /** @type {HTMLElement} */ (usable ? control : around);
  if (!usable) place.tabIndex = -1;
  place.focus({ preventScroll: true });
}

/** @param {HTMLElement} body @param {string} html */
export function render(body, html) {
  const focused = body.contains(document.activeElement) ? document.activeElement : null;
  const section = focused?.closest("section, fieldset");
  const opened = body.querySelector("[data-autofocus]")?.id;
  const unfolded = body.querySelector("[data-unfolds]");

  holdingStill(body, () => morph(body, html));

  const unfolding = body.querySelector("[data-unfolds]");
  if (unfolding && unfolding !== unfolded) showStartOf(unfolding);

  if (!focused) return;
  const panel = body.querySelector("[data-autofocus]");
  if (panel && panel.id !== opened) {
    const first = /** @type {HTMLElement | null} */ (
      panel.querySelector("input, textarea, button")
    );
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
  } else if (focused !== document.activeElement || focused.matches(":disabled")) {
    restoreFocus(focused, section?.isConnected ? section : body);
  }
}

/** Takes the eye and the keyboard to where a tap's result is. @param {string} id */
export function reveal(id) {
  const place = document.getElementById(id);
  if (!place) return;
  letGo();
  place.tabIndex = -1;
  place.focus({ preventScroll: true });
  place.scrollIntoView({ block: place.offsetHeight > innerHeight / 2 ? "start" : "nearest" });
}
