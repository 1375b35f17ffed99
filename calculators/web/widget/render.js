// Brings a widget up to date with Python's HTML, keeping the reader's place in it.

import morphdom from "morphdom";

/** @param {Element} from @param {Element} to */
function shouldUpdate(from, to) {
  if (from.hasAttribute("data-notice")) return false;
  if (from instanceof HTMLDetailsElement && from.open) to.setAttribute("open", "");
  return !from.isEqualNode(to);
}

/** @param {HTMLElement} body @param {string} html */
export function render(body, html) {
  const focused = body.contains(document.activeElement) ? document.activeElement : null;
  const section = focused?.closest("section, fieldset");
  const opened = body.querySelector("[data-autofocus]")?.id;

  const next = document.createElement("fieldset");
  next.innerHTML = html;
  morphdom(body, next, { childrenOnly: true, onBeforeElUpdated: shouldUpdate });

  if (!focused) return;
  const panel = body.querySelector("[data-autofocus]");
  if (panel && panel.id !== opened) {
    const first = /** @type {HTMLElement | null} */ (panel.querySelector("input, button"));
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
  } else if (focused !== document.activeElement || focused.matches(":disabled")) {
    // Without this, the keyboard would start again from the top of the page.
    const usable = focused.isConnected && !focused.matches(":disabled");
    const place = /** @type {HTMLElement} */ (
      usable ? focused : section?.isConnected ? section : body
    );
    if (!usable) place.tabIndex = -1;
    place.focus({ preventScroll: true });
  }
}
