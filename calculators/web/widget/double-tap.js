// A tap redraws the widget, turns the page or slides a panel in, so the second half of a double tap
// would land on whatever has moved under the finger: the next fighter's ✕, or the menu's logo.

const WITHIN_MS = 400;
const WITHIN_PX = 20;
/** Besides a widget's buttons, a tap on one of these moves what is under the finger. */
const MOVERS = "a[href], [for=__drawer], [for=__search], .md-nav label";

/** Material's panels hang on hidden checkboxes, whose events are a tap's echo. @param {Event} event */
const isEcho = ({ target }) => target instanceof Element && target.matches(".md-toggle");

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreDoubleTaps() {
  /** @type {{tap: MouseEvent, action: string | null} | null} */
  let first = null;

  /** @param {MouseEvent} event */
  const buttonOf = ({ target }) =>
    target instanceof Element ? target.closest("button[data-do]") : null;

  /** @param {MouseEvent} event */
  function isSecondHalf(event) {
    if (!first || !event.detail) return false; // A key press has no detail.
    const { tap, action } = first;
    const button = buttonOf(event);
    if (button?.hasAttribute("data-repeats") && button.getAttribute("data-do") === action)
      return false;
    const near = Math.hypot(event.clientX - tap.clientX, event.clientY - tap.clientY) < WITHIN_PX;
    return near && (event.detail > 1 || event.timeStamp - tap.timeStamp < WITHIN_MS);
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (isEcho(event)) return;
    if (isSecondHalf(event)) return drop(event);
    const mover = event.target instanceof Element ? event.target.closest(MOVERS) : null;
    const control = event.detail ? (buttonOf(event) ?? mover) : null;
    first = control && { tap: event, action: control.getAttribute("data-do") };
  }

  /** The second press is dropped too, or it would move the focus. @param {MouseEvent} event */
  const onPress = (event) => isSecondHalf(event) && drop(event);

  /** @param {Event} event */
  function onInput(event) {
    if (!isEcho(event)) first = null;
  }

  const early = { capture: true };
  window.addEventListener("click", onClick, early);
  window.addEventListener("mousedown", onPress, early);
  window.addEventListener("input", onInput, early);
}
