// The search: a new one replaces the old words, and the focus goes back to where it came from.

import { isDrawn, stepThrough } from "./focus.js";

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * The results, and what Enter opens, are always for the words in the box.
 * @param {HTMLInputElement} box @param {HTMLElement} list @param {HTMLInputElement} toggle
 */
function followText(box, list, toggle) {
  let answered = "";
  let enterWaits = false;

  box.addEventListener("input", () => {
    enterWaits = false;
    // Material reads the box only when a key is let go, which pasting and dictation never do.
    box.dispatchEvent(new KeyboardEvent("keyup"));
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || box.value === answered) return;
    event.preventDefault();
    event.stopPropagation();
    enterWaits = true;
  });
  toggle.addEventListener("change", () => (enterWaits = false));
  document.addEventListener("search-answered", (event) => {
    const words = /** @type {CustomEvent} */ (event).detail;
    // Late replies come in a rush, and a tap is lost if the list is redrawn during it.
    if (words !== box.value) return event.preventDefault();
    answered = words;
    if (!enterWaits) return;
    enterWaits = false;
    // Material has yet to hear of this reply, and draw it.
    setTimeout(() => list.querySelector("a")?.click());
  });
}

/** @param {HTMLInputElement} toggle */
export function operateSearch(toggle) {
  const box = /** @type {HTMLInputElement} */ (part(".md-search__input"));
  const search = part(".md-search");
  const [list, waysOut] = [part(".md-search-result__list"), part(".wr-no-results")];
  const fillsScreen = matchMedia("(max-width: 59.984em)");
  /** What had the focus before the search opened. @type {EventTarget | null} */
  let opener = null;
  let tabbingOn = false;

  function begin() {
    box.focus({ preventScroll: true });
    box.select();
  }

  function end() {
    const focused = document.activeElement;
    if (tabbingOn || !(focused === document.body || search.contains(focused))) return;
    box.blur();
    [opener, part("button[for=__search]"), part("header .md-logo")]
      .filter((x) => x instanceof HTMLElement)
      .find(isDrawn)
      ?.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  function tab(event) {
    const lastStop = event.shiftKey ? box : waysOut.lastElementChild;
    if (fillsScreen.matches) {
      const results = list.querySelectorAll(":not(details) > a, summary, details[open] > a");
      stepThrough([box, ...results, ...waysOut.children], event);
    } else if (box.value && !waysOut.hidden && event.target !== lastStop) {
      stepThrough([box, ...waysOut.children], event);
    } else {
      // The arrows go through the results, so Tab carries on from the box.
      box.focus({ preventScroll: true });
      tabbingOn = true;
      toggle.click();
      tabbingOn = false;
    }
  }

  toggle.addEventListener("change", () => {
    document.documentElement.classList.toggle("wr-searching", toggle.checked);
    if (!toggle.checked) end();
    // A phone shows its keyboard only if the focus moves during the tap.
    else if (document.activeElement !== box) begin();
  });
  box.addEventListener("focus", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && search.contains(relatedTarget)) return;
    if (relatedTarget || !toggle.checked) opener = relatedTarget;
    if (!toggle.checked) box.select();
  });
  box.addEventListener("mousedown", (event) => {
    if (toggle.checked) return;
    event.preventDefault(); // It would put the caret among the old words.
    begin();
  });
  // Material, on `window`, would drop the focus at Tab and move it to the box at Shift.
  document.addEventListener("keydown", (event) => {
    if (!toggle.checked || !["Tab", "Shift"].includes(event.key)) return;
    event.stopPropagation();
    if (event.key === "Tab") tab(event);
  });

  followText(box, list, toggle);

  // On a small screen the closed box is only transparent, and its button is the way in.
  const setTabStop = () => (box.tabIndex = fillsScreen.matches ? -1 : 0);
  fillsScreen.addEventListener("change", setTabStop);
  setTabStop();

  const offerWaysOut = () => (waysOut.hidden = list.childElementCount > 0);
  new MutationObserver(offerWaysOut).observe(list, { childList: true });
}
