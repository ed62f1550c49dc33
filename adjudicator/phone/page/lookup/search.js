// From a player's words to the law, on the index that the command line uses. The same method as lookup/search.py.

import { isUnder, own } from "../engine/book.js";
import { LawNumbers } from "./named-laws.js";
import { likelihoods, matches } from "./postings.js";
import { replies } from "./replies.js";
import { stem, termsOf, wordsOf } from "./words.js";

const LEAST_LIKENESS = 0.8;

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

export class Searcher {
  /** @param {import("../engine/book.js").Book} book @param {any} index */
  constructor(book, index) {
    this.book = book;
    this.index = index;
    this.settings = index.settings;
    this.stems = new Map(index.spellings.map((word, position) => [word, index.stems[position]]));
    this.lawOf = index.targets.map(({ laws }) => (laws.length ? (book.lineage(laws[0])[0] ?? laws[0]) : ""));
    this.numbers = new LawNumbers(book);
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

  /** @param {string} text @returns {string[]} */
  citationsIn(text) {
    return this.numbers.namedIn(text).found;
  }

  /** What to tell her above the results. @param {string} text */
  answers(text) {
    return replies(this.book, this.numbers, text);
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
    const alike = matches(this.index.by_law, terms, laws.length, 3);
    const likely = likelihoods(this.index.by_law, terms, this.index.costs, this.index.pair_weight);
    const scores = matches(this.index.by_target, terms, targets.length, 2).map((score, at) => {
      const law = laws.indexOf(this.lawOf[at]);
      return score && (score + this.settings.lawShare * (alike[law] + likely[law])) * this.index.commonness[law];
    });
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
    const named = this.numbers.namedIn(text);
    const found = [
      ...this.byName(text, unfinished),
      ...named.found.flatMap((citation) => this.byCitation(citation)),
      ...(named.alone ? [] : this.byWords(text, unfinished)),
    ];
    const names = found.map(({ title, irregularity }) => `${title}\n${irregularity}`);
    return found.filter((_, at) => names.indexOf(names[at]) === at).slice(0, most);
  }
}
