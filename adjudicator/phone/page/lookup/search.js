// From a player's words to the law, on the index that the command line uses. The same method as lookup/search.py.

import { distinct, isUnder, own } from "../engine/book.js";
import { stem, termsOf, wordsOf } from "./words.js";

const LEAST_LIKENESS = 0.8;

/** "Law 27 B 1 (a)" and "27b1a" come out the same, but "1.2" is not 12. @param {string} typed */
const squeeze = (typed) =>
  typed
    .toLowerCase()
    .replace(/^\s*(laws?|rules?|l|§)[\s.-]*(?=\d)/, "")
    .replaceAll("footnote", "fn")
    .replace(/(?<=\d)[^\p{L}\p{N}]+(?=\d)/gu, "\0")
    .replace(/[^\p{L}\p{N}\0]/gu, "");

/** @param {string} typed */
const fold = (typed) =>
  typed
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "-");

/** The letters in common: the longest run, and then the same on each side of it. @param {string} one @param {string} other @returns {number} */
function shared(one, other) {
  for (let length = Math.min(one.length, other.length); length > 0; length--) {
    for (let start = 0; start + length <= one.length; start++) {
      const at = other.indexOf(one.slice(start, start + length));
      if (at < 0) continue;
      const before = shared(one.slice(0, start), other.slice(0, at));
      return before + length + shared(one.slice(start + length), other.slice(at + length));
    }
  }
  return 0;
}

/** As Python's `get_close_matches`. @param {string} word @param {string[]} spellings @returns {string | undefined} */
function closest(word, spellings) {
  return spellings
    .map((known) => ({ known, likeness: (2 * shared(known, word)) / (known.length + word.length) }))
    .filter(({ likeness }) => likeness >= LEAST_LIKENESS)
    .sort((a, b) => b.likeness - a.likeness || (a.known < b.known ? 1 : -1))[0]?.known;
}

/** @param {Record<string, string>} postings @param {Set<string>} terms @param {number} documents */
function scoresOf(postings, terms, documents) {
  const scores = new Array(documents).fill(0);
  for (const term of [...terms].sort()) {
    const numbers = own(postings, term)?.split(" ").map(Number) ?? [];
    const rarity = Math.log(1 + (2 * documents) / numbers.length);
    for (let at = 0; at < numbers.length; at += 2) scores[numbers[at]] += numbers[at + 1] * rarity;
  }
  const best = Math.max(0, ...scores) || 1;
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
    const spelt = (law) => [law, `${book.provisions[law].cite_as} ${law}`].map((each) => [squeeze(each), law]);
    this.citations = new Map(book.compiled.order.provisions.flatMap(spelt).reverse());
  }

  /** The stem of the word that was meant, allowing for a typo or a word that is still being typed.
   * @param {string} word @param {boolean} unfinished @returns {string | undefined} */
  read(word, unfinished) {
    const stemmed = this.stems.get(word) ?? stem(word, this.settings.british);
    if (this.stems.has(word) || Object.hasOwn(this.index.by_law, stemmed) || /\P{L}/u.test(word)) return stemmed;
    const { spellings } = this.index;
    const long = word.length > 3;
    const begun = unfinished || long ? spellings.find((known) => known.startsWith(word)) : undefined;
    const alike = spellings.filter((known) => long && known[0] === word[0] && Math.abs(known.length - word.length) < 3);
    const sorted = (letters) => [...letters].sort().join("");
    return this.stems.get(begun ?? alike.find((known) => sorted(known) === sorted(word)) ?? closest(word, alike));
  }

  /** A number among other words is a law only when it says so. @param {string} text @returns {string[]} */
  citationsIn(text) {
    const among = text.toLowerCase().matchAll(/\b(?:laws?\s*|l)(\d+[a-z0-9()]*)|\b(\d{2}[a-z]\d\S*)/g);
    const typed = [text, ...Array.from(among, (match) => match[1] ?? match[2])].map(squeeze);
    const moved = typed.flatMap((each) => this.book.compiled.moved.filter(({ was }) => squeeze(was) === each));
    const found = [...typed.map((each) => this.citations.get(each)), ...moved.flatMap(({ now }) => now)];
    return distinct(found.filter(Boolean));
  }

  /** @param {string} citation */
  byCitation(citation) {
    const { book, index } = this;
    const lineage = book.lineage(citation);
    const titles = lineage.map((each) => book.provisions[each].title).filter(Boolean);
    const irregularity = own(index.interviews, citation) || own(index.interviews, lineage[0]) || "";
    return [
      { title: titles.at(-1) ?? book.cite([citation]), irregularity, laws: [citation], facts: {} },
      ...index.targets.filter(({ laws }) => laws.length && isUnder(laws[0], citation)),
    ];
  }

  /** @param {string} text @param {boolean} unfinished */
  byWords(text, unfinished) {
    const { targets, laws, concepts } = this.index;
    const words = wordsOf(text, this.settings.fillers);
    const read = words.map((word, position) => this.read(word, unfinished && position === words.length - 1));
    const telling = read.filter((_, position) => !this.settings.common.includes(words[position]));
    if (!telling.length || telling.filter(Boolean).length < this.settings.leastKnown * telling.length) return [];
    const stems = read.map((each, position) => each ?? words[position]);
    const terms = termsOf(stems, concepts, this.settings);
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

  /** @param {string} text @param {boolean} unfinished */
  byName(text, unfinished) {
    const { book } = this;
    const typed = fold(text);
    const isNamed = (name) => (unfinished ? fold(name).startsWith(typed) : fold(name) === typed);
    return this.index.targets
      .slice(0, book.compiled.order.irregularities.length)
      .filter(
        ({ irregularity, title }) =>
          fold(title) === typed || [irregularity, ...book.irregularities[irregularity].aliases].some(isNamed),
      );
  }

  /** Best first. @param {string} text @param {number} most @param {boolean} unfinished @returns {any[]} */
  search(text, most, unfinished = false) {
    const found = [
      ...this.byName(text, unfinished),
      ...this.citationsIn(text).flatMap((citation) => this.byCitation(citation)),
      ...(this.citations.has(squeeze(text)) ? [] : this.byWords(text, unfinished)),
    ];
    const names = found.map(({ title, irregularity }) => `${title}\n${irregularity}`);
    return found.filter((_, at) => names.indexOf(names[at]) === at).slice(0, most);
  }
}
