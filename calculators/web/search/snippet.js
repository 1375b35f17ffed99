// What a result says under its title: whole sentences, from the passage that best fits the query.

import { termOf, wordsOf } from "./words.js";

const LONGEST = 200;

/** @param {string} text */
const termsIn = (text) => new Set(wordsOf(text).map(termOf));

/**
 * @param {import("./finder.js").Entry} entry
 * @param {import("./lexicon.js").Meaning[][]} words The meanings of each word in the query.
 * @param {string} game
 */
export function snippetOf({ location, title, text, rulesets }, words, game) {
  const passages = text.split("\n");
  const inTitle = termsIn(title);
  const sought = words.filter((meanings) => !meanings.some(({ term }) => inTitle.has(term)));
  /** @param {string} passage */
  const fit = (passage) => {
    const terms = termsIn(passage);
    return sought.filter((meanings) => meanings.some(({ term }) => terms.has(term))).length;
  };
  // A rule's opening says what it is, so another passage must have most of what was sought.
  const [opening = "", ...others] = passages.filter(Boolean);
  const [best] = others
    .filter((passage) => fit(passage) > Math.max(fit(opening), sought.length / 2))
    .sort((a, b) => fit(b) - fit(a));
  const reply = location.startsWith("questions/") && passages[rulesets?.[game] ?? -1];
  // A passage is read from its start, where it says whether it is a rule.
  let [snippet, ...rest] = (reply || best || opening).split(/(?<=[.?!]) (?=\p{Lu})/u);
  for (const sentence of rest) {
    if (snippet.length + sentence.length > LONGEST) break;
    snippet += ` ${sentence}`;
  }
  return snippet;
}
