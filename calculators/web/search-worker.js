// Answers Material's search box. Material's own worker groups results by page, and treats
// every word as a prefix, so that the "I" of a question matches "inside" and "improvised".

import { finder } from "./search/finder.js";

// Material's message types.
const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3];

/** @type {import("./search/finder.js").Entry[]} */
let entries = [];
/** @type {ReturnType<typeof finder> | undefined} */
let find;
let query = "";

/** @param {import("./search/finder.js").Hit} hit @param {number} rank */
function asResult({ entry, mended, snippet }, rank) {
  const guess = mended.length ? ` <i>for “${mended.join("”, “")}”</i>` : "";
  // Material shows no text under a result that stands alone, so it goes in with the title.
  const title = `${entry.title}${guess} <small>${snippet}</small>`;
  // Enter opens the highest score.
  return [{ location: entry.location, title, text: "", score: 1 / (rank + 1), terms: {} }];
}

addEventListener("message", ({ data: { type, data, game } }) => {
  if (type === SETUP) {
    entries = data.docs;
    postMessage({ type: READY });
  } else if (type === QUERY || query) {
    // Any other message says that the game has changed, so the last query is answered again.
    if (type === QUERY) query = data;
    // Indexed on first use, so as not to compete with Python's start-up.
    if (query) find ??= finder(entries);
    const hits = find?.(query, game) ?? [];
    postMessage({
      type: RESULT,
      query,
      data: { items: hits.map(asResult) },
    });
  }
});
