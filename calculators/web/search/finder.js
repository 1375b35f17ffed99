// Ranks the index's entries for a query.

import MiniSearch from "minisearch";
import { Lexicon } from "./lexicon.js";
import { snippetOf } from "./snippet.js";
import { matchups } from "./versus.js";
import { wordsOf } from "./words.js";

const MOST_RESULTS = 12;
// The reader's game leads only where it answers as well as any other, and leaves room for them.
const MOST_LEADING = 3;
const WEAKEST_LEADING = 0.1;
// A common word more or less, such as “hit”, does not make a better answer.
const AS_WELL = 0.9;
// A word in an entry's text counts for this much of one in its title or its search words.
const IN_PASSING = 0.5;

/**
 * @typedef {{location: string, title: string, text: string, unshown?: string, words?: string,
 *   boost?: number, rulesets?: Record<string, number>, names?: string[],
 *   versus?: import("./versus.js").Versus}} Entry `text` has a passage on each line, and `rulesets`
 *   says on which each one answers. It leads when one of its `names` is the whole query.
 * @typedef {{entry: Entry, mended: string[], snippet: string}} Hit `mended` are the words that slips were read as.
 */

/** @param {Entry[]} entries @returns {(query: string, game: string) => Hit[]} */
export function finder(entries) {
  const lexicon = new Lexicon();
  const index = new MiniSearch({
    fields: ["title", "words", "text"],
    tokenize: (text) => lexicon.learn(text),
    processTerm: (term) => term,
    searchOptions: {
      tokenize: (term) => [term],
      boost: { words: 3, title: 2 },
      boostDocument: (id) => entries[id].boost ?? 1,
      // A rule with many synonyms should not rank lower for it.
      bm25: { k: 1.2, b: 0.3, d: 0.5 },
    },
  });
  index.addAll(entries.map((x, id) => ({ ...x, text: `${x.text} ${x.unshown ?? ""}`, id })));
  const calculators = entries.flatMap((x) => (x.versus ? matchups(x, x.versus) : []));

  /** A typed word counts once for an entry, by its best meaning. @param {import("./lexicon.js").Meaning[]} meanings */
  function matches(meanings) {
    /** @type {Map<Entry, {score: number, share: number, mended?: string}>} */
    const best = new Map();
    for (const { term, weight, mended } of meanings) {
      for (const hit of index.search(term)) {
        const [entry, score] = [entries[hit.id], hit.score * weight];
        const share = hit.match[term].some((field) => field !== "text") ? 1 : IN_PASSING;
        if (score > (best.get(entry)?.score ?? 0)) best.set(entry, { score, share, mended });
      }
    }
    return best;
  }

  return (query, game) => {
    const { words, pairs } = lexicon.read(query);
    const byWord = [...words, ...pairs].map(matches);
    /** How much of the query an entry answers. A rare word counts for more. @param {Entry} entry */
    const answered = (entry) =>
      byWord
        .filter((best) => best.has(entry))
        .map((best) => (best.get(entry)?.share ?? 0) * Math.log(entries.length / best.size))
        .reduce((sum, worth) => sum + worth, 0);
    const hits = [...new Set(byWord.flatMap((best) => [...best.keys()]))]
      .map((entry) => {
        const found = byWord.flatMap((best) => best.get(entry) ?? []);
        // Matching more of the query beats matching one word well.
        const score = found.length * found.reduce((sum, { score }) => sum + score, 0);
        return { entry, score, mended: found.flatMap(({ mended }) => mended ?? []) };
      })
      .sort((a, b) => b.score - a.score);
    const leading = hits
      .filter(({ entry }) => entry.rulesets?.[game] !== undefined)
      .filter(({ score }) => score >= hits[0].score * WEAKEST_LEADING)
      .filter(({ entry }) => answered(entry) >= answered(hits[0].entry) * AS_WELL)
      .slice(0, MOST_LEADING);
    const typed = wordsOf(query).join("");
    const named = hits.filter(({ entry }) =>
      entry.names?.some((x) => wordsOf(x).join("") === typed),
    );
    const filled = calculators
      .flatMap((fill) => fill(query))
      .map((entry) => ({ entry, mended: [] }));
    return [...new Set([...named, ...filled, ...leading, ...hits])]
      .slice(0, MOST_RESULTS)
      .map((hit) => ({
        ...hit,
        get snippet() {
          return snippetOf(hit.entry, words, game);
        },
      }));
  };
}
