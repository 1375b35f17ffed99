// Keeps Python alive from page to page. Material swaps a page in without a load only if the
// sitemap lists its address, which fails wherever the site was not told its own. So links
// within the site are handed to it directly.

import { NAVIGATED } from "./widget/widget.js";

/** @param {MouseEvent} event @param {URL} root */
function pageClicked(event, root) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || link.target || modified || !link.href.startsWith(root.href)) return null;
  const url = new URL(link.href);
  return url.pathname.endsWith("/") ? url : null;
}

/** @param {URL} url */
function scrollFor({ hash }) {
  const target = document.getElementById(hash.slice(1));
  if (target) target.scrollIntoView();
  else scrollTo(0, 0);
}

/** Where the last link led, until its page has been shown. @type {URL | null} */
let arriving = null;

/** @param {URL} url */
async function go(url) {
  for (const toggle of document.querySelectorAll(".md-toggle[data-md-toggle]:checked")) {
    /** @type {HTMLElement} */ (toggle).click();
  }
  // A phone's search closes slowly, and then puts the old scroll position back.
  while (document.body.hasAttribute("data-md-scrolllock")) await new Promise(requestAnimationFrame);

  const samePage = url.pathname === location.pathname;
  if (samePage && url.hash) {
    location.hash = url.hash;
    return scrollFor(url);
  }
  history.replaceState({ x: scrollX, y: scrollY }, "");
  history.pushState(null, "", url);
  if (samePage) {
    scrollFor(url);
    dispatchEvent(new Event(NAVIGATED));
  } else {
    arriving = url;
    window.location$?.next(url);
  }
}

/** @param {URL} root @param {string} script This script's own address. */
export function keepPythonAlive(root, script) {
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const url = window.location$ && pageClicked(event, root);
    if (!url) return;
    event.preventDefault();
    event.stopPropagation();
    go(url);
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("popstate", () => dispatchEvent(new Event(NAVIGATED)));

  let shown = location.pathname;
  window.document$?.subscribe(() => {
    // The script's name follows from the Python that it starts. Another name means a new release.
    const wanted = /** @type {HTMLScriptElement | null} */ (
      document.querySelector("script[data-site]")
    );
    if (wanted && wanted.src !== script) return location.reload();
    if (shown === location.pathname) return;
    shown = location.pathname;
    const heading = /** @type {HTMLElement | null} */ (document.querySelector("article h1"));
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
    // If the reader was still scrolling, Material takes the old position for the new page's.
    const url = arriving;
    arriving = null;
    if (url?.pathname === shown) requestAnimationFrame(() => scrollFor(url));
  });
}
