// The words that the site uses, and which of them a reader may have meant.

import { isEveryday } from "./everyday.js";
import { FILLER, isOneSlip, pairsOf, phrasesOf, termOf } from "./words.js";

// What a guess is worth beside the word as typed.
const [COMPLETED, MENDED, UNLIKELY] = [0.4, 0.7, 0.2];
const SHORTEST_MENDED_START = 4;

/** @typedef {{term: string, weight: number, mended?: string}} Meaning `mended` is the word, if it took a slip to get there. */

export class Lexicon {
  /** Terms by word. Unfinished and misspelt words are matched to words, as stems lack their endings. @type {Map<string, string>} */
  #words = new Map();
  /** @type {Set<string>} */
  #terms = new Set();

  /** Returns the text's terms. @param {string} text */
  learn(text) {
    const terms = phrasesOf(text).flatMap((words) => {
      for (const word of words) this.#words.set(word, this.#term(word));
      return [...words.map((word) => this.#term(word)), ...this.#pairs(words)];
    });
    for (const term of terms) this.#terms.add(term);
    return terms;
  }

  /** For each word and pair of words in the query, what it may mean. @param {string} query @returns {{words: Meaning[][], pairs: Meaning[][]}} */
  read(query) {
    const phrases = phrasesOf(query).map((words) => this.#respace(words));
    const words = phrases.flat();
    const significant = words.filter((word) => !FILLER.has(word));
    const meanings = (significant.length ? significant : words).map((word) =>
      this.#meanings(word, word === words.at(-1)),
    );
    const pairs = phrases.flatMap((phrase) => this.#pairs(phrase));
    return { words: meanings, pairs: pairs.map((term) => [{ term, weight: 1 }]) };
  }

  /** @param {string} word */
  #term = (word) => this.#words.get(word) ?? termOf(word);

  /** @param {string} word */
  #knows = (word) => this.#terms.has(this.#term(word));

  /** @param {string[]} words */
  #pairs = (words) => pairsOf(words.filter((word) => !FILLER.has(word)).map(this.#term));

  /** Writes compounds as the site does: “pole arm” joined, “shieldwall” apart. @param {string[]} words */
  #respace(words) {
    const respaced = [];
    for (let at = 0; at < words.length; at++) {
      const [word, next] = words.slice(at);
      if (next && this.#knows(word + next) && !FILLER.has(word) && !FILLER.has(next)) {
        respaced.push(word + next, ...(this.#halves(word + next) ?? []));
        at++;
      } else {
        const halves = this.#halves(word);
        respaced.push(...(halves && !this.#knows(word) ? halves : [word, ...(halves ?? [])]));
      }
    }
    return respaced;
  }

  /** The two words that this one joins, if the site has them side by side. @param {string} word */
  #halves(word) {
    const measure = word.match(/^(\d+)(ft|foot|feet|m)$/);
    if (measure) return measure.slice(1);
    for (let at = 3; at < word.length - 2; at++) {
      const halves = [word.slice(0, at), word.slice(at)];
      if (this.#words.has(halves[0]) && this.#terms.has(this.#pairs(halves)[0])) return halves;
    }
  }

  /** @param {string} typed @param {boolean} isLast It may be unfinished. @returns {Meaning[]} */
  #meanings(typed, isLast) {
    /** @param {(word: string) => boolean} fits */
    const matching = (fits) => {
      /** @type {string[]} */
      const found = [];
      for (const word of this.#words.keys()) if (fits(word)) found.push(word);
      return found;
    };
    const exact = this.#knows(typed) ? [typed] : [];
    const isReal = this.#words.has(typed) || isEveryday(typed);
    const longer =
      isLast || !(exact.length || isReal) ? matching((word) => word.startsWith(typed)) : [];
    const understood = exact.length + longer.length > 0;
    const mayBeSlip = !isReal && /\p{L}./u.test(typed);
    let mended = mayBeSlip ? matching((word) => isOneSlip(typed, word) && !FILLER.has(word)) : [];
    const mayBeUnfinished = isLast && typed.length >= SHORTEST_MENDED_START;
    if (mayBeSlip && mayBeUnfinished && !understood && !mended.length) {
      mended = matching((word) => isOneSlip(typed, word.slice(0, typed.length)));
    }
    return [
      ...exact.map((word) => ({ term: this.#term(word), weight: 1 })),
      ...longer.map((word) => ({ term: this.#term(word), weight: COMPLETED })),
      ...mended.map((word) => ({
        term: this.#term(word),
        weight: understood ? UNLIKELY : MENDED,
        mended: word,
      })),
    ];
  }
}
