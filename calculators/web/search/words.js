// Turns text into words, and a word into the term that all its forms and spellings share.

import { stemmer } from "stemmer";

export const FILLER = new Set(
  `a an and any are as at be by can could did do does for from has have he her him his how i if in is it its m me
   my of on or our s she should so t that the their them they this to us was we what when where which
   who why will with would you your`.split(/\s+/),
);

const NUMBERS = "zero one two three four five six seven eight nine ten".split(" ");

/** What the stemmer does not know. Pages and queries both pass through it. @type {[RegExp, string][]} */
const RESPELLINGS = [
  [/knives$/, "knife"],
  [/staves$/, "staff"],
  [/(l|ar|ie|oo)ves$/, "$1f"],
  [/men$/, "man"],
  [/^(feet|ft)$/, "foot"],
  [/^teeth$/, "tooth"],
  [/^children$/, "child"],
  [/^dice$/, "die"],
  [/(...)our/, "$1or"],
  [/([bt])re(s?)$/, "$1er$2"],
  [/fence/, "fense"],
  [/(...)is(e[ds]?|ing)$/, "$1iz$2"],
];

/** A number keeps its sign, but the hyphen of “5-10” is not a sign. @param {string} text */
export const wordsOf = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}|&#?\w+;/gu, (found) => (found.length > 1 ? " " : ""))
    .replace(/[−–]|\bminus (?=\d)/g, "-")
    .match(/(?<![\p{L}\p{N}])[-+]\d+|[\p{L}\p{N}]+/gu) ?? [];

/** @param {string} word */
export function termOf(word) {
  if (NUMBERS.includes(word)) return String(NUMBERS.indexOf(word));
  return stemmer(RESPELLINGS.reduce((spelt, [from, to]) => spelt.replace(from, to), word));
}

/** Neighbours count once more as a pair, so that a phrase beats its scattered words. @param {string[]} terms */
export const pairsOf = (terms) => terms.slice(1).map((term, at) => `${terms[at]}_${term}`);

/** @param {string} text */
export const phrasesOf = (text) => text.split(/[,.:?]|; /).map(wordsOf);

/** Whether one letter is dropped, added, changed, or swapped with the next. @param {string} a @param {string} b */
export function isOneSlip(a, b) {
  if (Math.abs(a.length - b.length) > 1) return false;
  let [start, endA, endB] = [0, a.length, b.length];
  while (start < endA && a[start] === b[start]) start++;
  while (endA > start && endB > start && a[endA - 1] === b[endB - 1]) {
    endA--;
    endB--;
  }
  if (Math.max(endA, endB) - start === 1) return true;
  const twoDiffer = endA === endB && endA - start === 2;
  return twoDiffer && a[start] === b[start + 1] && a[start + 1] === b[start];
}
