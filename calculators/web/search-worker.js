// Answers Material's search box. Material's own worker groups results by page, and treats
// every word as a prefix, so that the "I" of a question matches "inside" and "improvised".

import MiniSearch from "minisearch";
import { stemmer } from "stemmer";

// Material's message types.
const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3];
const MOST_RESULTS = 12;
// The reader's game leads, but not with a stray word, and leaves room for the others.
const MOST_LEADING = 6;
const WEAKEST_LEADING = 0.1;
const TEASER_LENGTH = 120;

const FILLER = new Set(
  `a an and any are as at be by can could did do does for from has have how i if in is it its m me
   my of on or our s should so t that the their them they this to us was we what when where which
   who why will with would you your`.split(/\s+/),
);

/**
 * @typedef {{location: string, title: string, text: string, words?: string, boost?: number,
 *   rulesets?: Record<string, number>}} Entry `rulesets` says where in the text each one's answer starts.
 */

/** @type {Entry[]} */
let entries = [];
let query = "";

/** @param {string} text */
const terms = (text) =>
  text
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word && !FILLER.has(word))
    .map(stemmer);

/** Neighbouring words count once more as a pair, so that a phrase beats its scattered words. @param {string} text */
const tokenize = (text) =>
  text.split(/[,.;:?]/).flatMap((phrase) => {
    const words = terms(phrase);
    return [...words, ...words.slice(1).map((word, at) => `${words[at]}_${word}`)];
  });

const index = new MiniSearch({
  fields: ["title", "words", "text"],
  tokenize,
  processTerm: (term) => term,
  searchOptions: {
    boost: { words: 3, title: 2 },
    boostDocument: (id) => entries[id].boost ?? 1,
    prefix: (term, at, all) => !term.includes("_") && (all[at + 1] ?? "_").includes("_"),
    fuzzy: (term) => (term.length > 5 && !term.includes("_") ? 1 : false),
    // A rule with many synonyms should not rank lower for it.
    bm25: { k: 1.2, b: 0.3, d: 0.5 },
  },
});

/** @param {string} game */
function search(game) {
  const hits = index.search(query);
  const leading = hits
    .filter(({ id }) => entries[id].rulesets?.[game] !== undefined)
    .filter(({ score }) => score >= hits[0].score * WEAKEST_LEADING)
    .slice(0, MOST_LEADING);
  return [...new Set([...leading, ...hits])].slice(0, MOST_RESULTS);
}

/** @param {{id: number, score: number}} hit @param {string} game */
function asResult({ id, score }, game) {
  const { location, title, rulesets } = entries[id];
  const text = entries[id].text.slice(rulesets?.[game] ?? 0);
  const teaser =
    text.length > TEASER_LENGTH ? `${text.slice(0, text.lastIndexOf(" ", TEASER_LENGTH))}…` : text;
  // Material shows no text under a result that stands alone, so it goes in with the title.
  return [{ location, title: `${title} <small>${teaser}</small>`, text: "", score, terms: {} }];
}

addEventListener("message", ({ data: { type, data, game } }) => {
  if (type === SETUP) {
    entries = data.docs;
    postMessage({ type: READY });
  } else if (type === QUERY || query) {
    // Any other message says that the game has changed, so the last query is answered again.
    if (type === QUERY) query = data;
    // Indexed on first use, so as not to compete with Python's start-up.
    if (query && !index.documentCount) index.addAll(entries.map((entry, id) => ({ ...entry, id })));
    const items = search(game).map((hit) => asResult(hit, game));
    postMessage({ type: RESULT, data: { items } });
  }
});
