// Waiting for the page's content, and no longer.

/**
 * Runs `work` once <main> is parsed. Any sooner, and an element would wake with no children. Any
 * later, and it would wait for the theme's script to download and run.
 * @param {() => void} work
 */
export function whenContentIsParsed(work) {
  const isParsed = () => document.readyState !== "loading" || document.querySelector("main + *");
  if (isParsed()) return work();
  const parsing = new MutationObserver(() => {
    if (!isParsed()) return;
    parsing.disconnect();
    work();
  });
  parsing.observe(document, { childList: true, subtree: true });
}
