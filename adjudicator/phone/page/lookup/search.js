// From a player's words to the law, on the index that the command line uses. The method is that of lookup/search.py,
// except that a word is stemmed by finding the nearest one in the index.

import { distinct, isUnder, own } from "../engine/book.js";

const SUIT_LETTERS = { "♠": "s", "♥": "h", "♦": "d", "♣": "c" };
const ENDINGS = ["", "s", "es", "e", "ed", "d", "ing", "ly"];

const squeeze = (typed) =>
  typed
    .toLowerCase()
    .replace(/^\s*(laws?|rules?|l)[\s.-]*(?=\d)/, "")
    .replace(/[^\p{L}\d]/gu, "");
const fold = (typed) =>
  typed
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "-");

/** The share of two words that they have in common, in order. @param {string} one @param {string} other */
function likeness(one, other) {
  let row = new Array(other.length + 1).fill(0);
  for (const letter of one) {
    const next = [0];
    for (let at = 0; at < other.length; at++)
      next.push(letter === other[at] ? row[at] + 1 : Math.max(row[at + 1], next[at]));
    row = next;
  }
  return (2 * row[other.length]) / (one.length + other.length);
}

/** @param {Record<string, string>} postings @param {Set<string>} terms @param {number} documents */
function scoresOf(postings, terms, documents) {
  const scores = new Array(documents).fill(0);
  for (const term of terms) {
    const numbers = own(postings, term)?.split(" ").map(Number) ?? [];
    const rarity = Math.log(1 + (2 * documents) / numbers.length);
    for (let at = 0; at < numbers.length; at += 2) scores[numbers[at]] += numbers[at + 1] * rarity;
  }
  const best = Math.max(...scores) || 1;
  return scores.map((score) => score / best);
}

export class Searcher {
  /** @param {import("../engine/book.js").Book} book @param {any} index */
  constructor(book, index) {
    this.book = book;
    this.index = index;
    this.settings = index.settings;
    this.stems = new Map(index.spellings.map((word, position) => [word, index.stems[position]]));
    this.lawOf = index.targets.map(({ laws }) => (laws.length ? (book.lineage(laws[0])[0] ?? laws[0]) : ""));
  }

  /** @param {string} text @returns {string[]} */
  wordsOf(text) {
    const plain = text
      .toLowerCase()
      .replace(/[♠♥♦♣]/g, (suit) => SUIT_LETTERS[suit])
      .normalize("NFKD");
    const words = plain.replace(/['’]s\b|['’]|\p{M}/gu, "").match(/[\p{L}\d]+/gu) ?? [];
    return words.filter((word) => !this.settings.fillers.includes(word));
  }

  /** @param {string} word @param {boolean} unfinished @returns {string | undefined} */
  stemOf(word, unfinished) {
    if (this.stems.has(word) || /\d/.test(word)) return this.stems.get(word) ?? word;
    const roots = ENDINGS.filter((ending) => word.endsWith(ending)).map((ending) =>
      word.slice(0, word.length - ending.length),
    );
    const inflected = roots.filter((root) => root.length > 2).flatMap((root) => ENDINGS.map((ending) => root + ending));
    const { spellings } = this.index;
    const alike =
      word.length > 3
        ? spellings.filter((known) => known[0] === word[0] && Math.abs(known.length - word.length) <= 2)
        : [];
    const sorted = (letters) => [...letters].sort().join("");
    const begun = unfinished || word.length > 3 ? spellings.find((known) => known.startsWith(word)) : undefined;
    const meant = inflected.find((known) => this.stems.has(known)) ?? begun;
    const near = alike
      .filter((known) => likeness(word, known) >= 0.8)
      .sort((a, b) => likeness(word, b) - likeness(word, a));
    return this.stems.get(meant ?? alike.find((known) => sorted(known) === sorted(word)) ?? near[0]);
  }

  /** @param {string[]} stems */
  termsOf(stems) {
    /** @type {string[][]} */
    const units = [];
    for (let start = 0, end = 0; start < stems.length; start = end) {
      let concepts;
      for (end = Math.min(stems.length, start + this.settings.longestPhrase); end > start && !concepts; end--) {
        const phrase = stems.slice(start, end).join(" ");
        concepts = own(this.index.concepts, phrase) ?? own(this.index.concepts, phrase.replace(/\d+/g, "#"));
      }
      end++;
      units.push(concepts ?? [stems[start]]);
    }
    const pairs = units.flatMap((unit, position) =>
      units
        .slice(position + 1, position + 1 + this.settings.pairReach)
        .filter((later, distance) => !distance || (unit[0][0] === "=" && later[0][0] === "="))
        .flatMap((later) => unit.flatMap((first) => later.map((second) => `${first} ${second}`))),
    );
    return new Set([...stems, ...units.flat(), ...pairs]);
  }

  /** @param {string} text @param {boolean} unfinished */
  byWords(text, unfinished) {
    const { targets, laws } = this.index;
    const words = this.wordsOf(text);
    const stems = words.map((word, position) => this.stemOf(word, unfinished && position === words.length - 1));
    const telling = stems.filter((_, position) => !this.settings.common.includes(words[position]));
    if (!telling.length || telling.filter(Boolean).length < this.settings.leastKnown * telling.length) return [];
    const terms = this.termsOf(stems.map((stem, position) => stem ?? words[position]));
    const byLaw = scoresOf(this.index.by_law, terms, laws.length);
    const scores = scoresOf(this.index.by_target, terms, targets.length).map(
      (score, at) => score + this.settings.lawShare * byLaw[laws.indexOf(this.lawOf[at])],
    );
    for (const at of this.book.compiled.order.irregularities.keys()) scores[at] *= this.settings.entryDiscount;
    const ranked = () => [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
    const seen = new Map();
    for (const at of ranked()) {
      scores[at] *= this.settings.repeatDiscount ** (seen.get(this.lawOf[at]) ?? 0);
      seen.set(this.lawOf[at], (seen.get(this.lawOf[at]) ?? 0) + 1);
    }
    const floor = this.settings.leastShareOfBest * Math.max(...scores);
    return ranked()
      .filter((at) => scores[at] > floor)
      .map((at) => targets[at]);
  }

  /** Best first. @param {string} text @param {number} most @param {boolean} unfinished @returns {any[]} */
  search(text, most, unfinished = false) {
    const { book } = this;
    const entries = this.index.targets.slice(0, book.compiled.order.irregularities.length);
    const isNamed = (name) => (unfinished ? fold(name).startsWith(fold(text)) : fold(name) === fold(text));
    const named = entries.filter(
      ({ irregularity, title }) =>
        fold(title) === fold(text) || [irregularity, ...book.irregularities[irregularity].aliases].some(isNamed),
    );
    const typed = squeeze(text.match(/\blaws?\s*\d\S*/i)?.[0] ?? text);
    const citation = book.compiled.order.provisions.find((each) => squeeze(each) === typed);
    const cited = citation ? [{ title: book.cite([citation]), irregularity: "", laws: [citation], facts: {} }] : [];
    const under = this.index.targets.filter(({ laws }) => citation && laws.length && isUnder(laws[0], citation));
    const worded = citation && squeeze(text) === typed ? [] : this.byWords(text, unfinished);
    return distinct([...named, ...cited, ...under, ...worded]).slice(0, most);
  }
}
