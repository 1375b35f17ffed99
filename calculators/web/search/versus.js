// Two weapons in a query, as in “halberd vs dagger”, fill in the calculator that compares them.

import { FILLER, termOf, wordsOf } from "./words.js";

const AGAINST = new Set(["v", "vs", "versus", "against"]);
const MOST_WORDS_IN_A_NAME = 6;

/** @typedef {import("./finder.js").Entry} Entry */
/**
 * @typedef {{fields: string[], weapons: Record<string, [string, string]>}} Versus For each name of a
 *   weapon: what its field takes, and what the result calls it.
 */

/** A name has one key, whether it is joined or apart, singular or plural. @param {string[]} words */
const keyOf = (words) => termOf(words.join(""));

/** @param {Entry} entry @param {Versus} versus @returns {(query: string) => Entry[]} One, or none. */
export function matchups(entry, { fields, weapons }) {
  const known = new Map(Object.entries(weapons).map(([name, x]) => [keyOf(wordsOf(name)), x]));

  return (query) => {
    const words = wordsOf(query);
    const [found, others] = [/** @type {string[][]} */ ([]), /** @type {string[]} */ ([])];
    let opposed = false;
    while (words.length) {
      // The longest name first, so that “short sword” is not read as “sword”.
      let length = Math.min(words.length, MOST_WORDS_IN_A_NAME);
      while (length > 1 && !known.has(keyOf(words.slice(0, length)))) length--;
      const taken = words.splice(0, length);
      const weapon = known.get(keyOf(taken));
      if (weapon) found.push(weapon);
      else if (found.length === 1 && AGAINST.has(taken[0])) opposed = true;
      else others.push(taken[0]);
    }
    // “Drop my pike and draw a dagger” names two weapons, but asks something else.
    if (found.length !== 2 || !(opposed || others.every((word) => FILLER.has(word)))) return [];
    const filled = new URLSearchParams(found.map(([text], side) => [fields[side], text]));
    const [[, mine], [, theirs]] = found;
    const title = `${mine[0].toUpperCase()}${mine.slice(1)} against ${theirs}: ${entry.title}`;
    return [{ ...entry, location: `${entry.location}?${filled}`, title }];
  };
}
