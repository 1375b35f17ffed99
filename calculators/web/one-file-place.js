// Widgets grow when Python starts, so the browser's remembered distance from the top of this one
// long page would land in another section. The place is kept as a distance into a section.

const KEY = "within-reach:one-file:place";

/** @returns {{id: string, top: number} | null} */
function placeBeforeReload() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  try {
    return load?.type === "navigate" ? null : JSON.parse(sessionStorage.getItem(KEY) ?? "");
  } catch {
    return null;
  }
}

function remember() {
  const sections = [...document.querySelectorAll("main > [id]")];
  const shown = sections.find(
    (section) => section.getBoundingClientRect().bottom > innerHeight / 4,
  );
  try {
    const place = { id: shown?.id, top: shown?.getBoundingClientRect().top };
    sessionStorage.setItem(KEY, JSON.stringify(place));
    history.scrollRestoration = "manual";
  } catch {
    // The browser's own guess will have to do.
  }
}

/** @param {string} addressed The id that the address names. */
export function keepPlace(addressed) {
  const { id, top } = placeBeforeReload() ?? { id: addressed, top: 0 };
  const holding = new ResizeObserver(() => {
    const section = document.getElementById(id);
    if (section) scrollBy(0, section.getBoundingClientRect().top - top);
  });
  holding.observe(document.body);
  const letGo = () => {
    holding.disconnect();
    history.scrollRestoration = "auto";
  };
  for (const type of ["wheel", "pointerdown", "keydown", "focusin", "hashchange"]) {
    addEventListener(type, letGo, { passive: true });
  }
  addEventListener("pagehide", remember);
}
