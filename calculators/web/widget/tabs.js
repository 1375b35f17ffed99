// The table's tabs. Python draws the one that the address names.

/** A fragment such as `rules=CODE` brings something to open, and names no tab. @param {string} fragment */
const isLink = (fragment) => fragment.includes("=");

/** @param {string} fragment As in the address, without its #. */
export function decoded(fragment) {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment; // Cut off inside an escape. Python says what is wrong with it.
  }
}

/**
 * Marks the tab at once, and hides another tab's drawing until Python has made this one's.
 * @param {HTMLElement} widget @param {string} fragment
 */
export function turnTo(widget, fragment) {
  const tabs = [...widget.querySelectorAll("[data-tab]")];
  const named = tabs.find((tab) => tab.getAttribute("data-tab") === fragment);
  const current = named ?? (isLink(fragment) ? null : tabs[0]);
  for (const tab of tabs) {
    if (tab === current) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
  }
  const section = widget.querySelector("section");
  section?.toggleAttribute("data-left", section.id !== current?.getAttribute("data-tab"));
}

/**
 * Opens a tab as a tap would, so that Back returns. A link that has been dealt with is replaced.
 * @param {HTMLElement} widget @param {string} tab @param {string} from The fragment until now.
 */
export function goTo(widget, tab, from) {
  const link = widget.querySelector(`[data-tab="${tab}"]`);
  if (!(link instanceof HTMLAnchorElement)) return;
  if (isLink(from)) return history.replaceState(history.state, "", link.href);
  const tapped = document.activeElement;
  link.click();
  // What the tap opens takes the focus from it, so a link must not carry it off first.
  if (tapped instanceof HTMLElement) tapped.focus({ preventScroll: true });
}

/** Goes to an address as if the widget had a link to it. @param {HTMLElement} widget @param {string} address */
export function follow(widget, address) {
  const link = widget.appendChild(Object.assign(document.createElement("a"), { href: address }));
  link.click();
  link.remove();
}
