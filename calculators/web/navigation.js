// Keeps Python alive from page to page. Material swaps a page in without a load only if the
// sitemap lists its address, which fails wherever the site was not told its own. So links
// within the site are handed to it directly.

import { NAVIGATED } from "./widget/widget.js";

const PATIENCE_MS = 10_000;

/** @param {MouseEvent} event @param {URL} root */
function pageClicked(event, root) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || link.target || modified || !link.href.startsWith(root.href)) return null;
  const url = new URL(link.href);
  return url.pathname.endsWith("/") ? url : null;
}

/** @param {{hash: string}} url */
function scrollFor({ hash }) {
  const target = document.getElementById(hash.slice(1));
  if (target) target.scrollIntoView();
  else scrollTo(0, 0);
}

/** The page on show, and the last one that Material was asked for. They differ while it loads. */
let shown = location.pathname;
let asked = shown;
/** @type {Element | null} */
let leaving = null;
/** Whether a link led there, and not the Back button. */
let followingLink = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let givingUp;

function awaitPage() {
  asked = location.pathname;
  leaving = document.querySelector("main article");
  clearTimeout(givingUp);
  // An ordinary load has the browser's own progress and error pages.
  givingUp = setTimeout(() => shown !== asked && location.reload(), PATIENCE_MS);
}

/** @param {URL} url */
async function go(url) {
  for (const toggle of document.querySelectorAll(".md-toggle[data-md-toggle]:checked")) {
    /** @type {HTMLElement} */ (toggle).click();
  }
  // A phone's search closes slowly, and then puts the old scroll position back.
  while (document.body.hasAttribute("data-md-scrolllock")) await new Promise(requestAnimationFrame);

  const samePage = url.pathname === shown && shown === asked;
  history.replaceState({ x: scrollX, y: scrollY }, "");
  if (samePage && url.hash) {
    location.hash = url.hash;
    return scrollFor(url);
  }
  history.pushState(null, "", url);
  if (samePage) {
    scrollFor(url);
    dispatchEvent(new Event(NAVIGATED));
  } else {
    followingLink = true;
    awaitPage();
    window.location$?.next(url);
  }
}

/** @param {PopStateEvent} event */
function historyMoved(event) {
  if (location.pathname !== asked) {
    followingLink = false;
    return awaitPage();
  }
  // Material's answer to a failed fetch is to set the address, which with a fragment loads nothing.
  if (shown !== asked && leaving?.isConnected) return location.reload();
  // It would fetch this same page again, and swap it in under the reader's fingers.
  event.stopImmediatePropagation();
  if (event.state) scrollTo(0, event.state.y);
  else scrollFor(location);
  dispatchEvent(new Event(NAVIGATED));
}

/** @param {string} script */
function pageSwapped(script) {
  // The script's name follows from the Python that it starts. Another name means a new release.
  const wanted = document.querySelector("script[data-site]");
  if (wanted instanceof HTMLScriptElement && wanted.src !== script) return location.reload();
  if (shown === location.pathname) return;
  shown = location.pathname;
  const heading = /** @type {HTMLElement | null} */ (document.querySelector("main article h1"));
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
  // If the reader was still scrolling, Material takes the old position for the new page's.
  if (followingLink) requestAnimationFrame(() => scrollFor(location));
}

/**
 * Call it before Material's script runs, so that these listeners come first.
 * @param {URL} root @param {string} script This script's own address.
 */
export function keepPythonAlive(root, script) {
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const url = window.location$ && pageClicked(event, root);
    if (!url) return;
    event.preventDefault();
    event.stopPropagation();
    go(url);
  };
  window.addEventListener("click", onClick, { capture: true });
  window.addEventListener("popstate", historyMoved);
  addEventListener("DOMContentLoaded", () =>
    window.document$?.subscribe(() => pageSwapped(script)),
  );
}
