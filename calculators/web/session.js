// Small things that should outlast a reload of this tab. Without storage, they do not.

/** @param {string} key @returns {any} Undefined if nothing was kept. */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // It is blocked or full.
  }
}
