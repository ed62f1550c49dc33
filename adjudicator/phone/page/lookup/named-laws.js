// The law numbers among a director's words. The same method as lookup/named_laws.py.

import { distinct } from "../engine/book.js";

const SPACED = String.raw`(?: +(?:[a-z]\d+[a-z()]*|\(?[a-z]\)?|\d[a-z]?)(?![\w'’]))*`;
const AMONG = new RegExp(
  String.raw`(?:\b(?:laws?\s*|l)|§\s*|\b(?=\d\d[a-z]\d))(\d{1,3}(?!\d)[a-z0-9().]*${SPACED})`,
  "g",
);
const ALONE = new RegExp(
  String.raw`^(?:(?:laws?|rules?|l|§) *\d+|(?!10 ?[cdhs]$)\d\d)(?:[a-z](?![a-z])[a-z0-9()]*)?${SPACED}$`,
);

/** "Law 27 B 1 (a)" and "27b1a" come out the same, but "1.2" is not 12. @param {string} typed */
const squeeze = (typed) =>
  typed
    .toLowerCase()
    .replace(/^\s*(laws?|rules?|l|§)[\s.-]*(?=\d)/, "")
    .replaceAll("footnote", "fn")
    .replace(/(?<=\d)[^\p{L}\p{N}]+(?=\d)/gu, "\0")
    .replace(/[^\p{L}\p{N}\0]/gu, "");

/** @param {string} text */
export const tidied = (text) =>
  text
    .toLowerCase()
    .trim()
    .replace(/\s+/g, " ")
    .replace(/[?.!]+$/, "");

export class LawNumbers {
  /** @param {import("../engine/book.js").Book} book */
  constructor(book) {
    this.moved = book.compiled.moved;
    const spelt = (law) => [law, `${book.provisions[law].cite_as} ${law}`].map((each) => [squeeze(each), law]);
    this.citations = new Map(book.compiled.order.provisions.flatMap(spelt).reverse());
  }

  /** @param {string} typed @returns {string[]} */
  meant(typed) {
    const moved = this.moved.filter(({ was }) => squeeze(was) === squeeze(typed)).flatMap(({ now }) => now);
    return [this.citations.get(squeeze(typed)), ...moved].filter(Boolean);
  }

  /** @param {string[]} pieces */
  longest(pieces) {
    const starts = pieces.slice(0, 6).map((_, at) => this.meant(pieces.slice(0, at + 1).join(" ")));
    return starts.reverse().find((each) => each.length) ?? [];
  }

  /** `missing` has each number that the code lacks, with the nearest provision above it. @param {string} words */
  namedIn(words) {
    const text = tidied(words);
    const found = this.meant(text);
    /** @type {Map<string, string>} */
    const missing = new Map();
    if (found.length) {
      return { found: distinct(found), missing, alone: this.citations.has(squeeze(text)) || !text.includes(" ") };
    }
    const alone = ALONE.test(text);
    for (const typed of alone ? [text.replace(/^\D+/, "")] : Array.from(text.matchAll(AMONG), (match) => match[1])) {
      let meant = alone ? [] : this.longest(typed.split(" "));
      if (!meant.length) {
        meant = this.longest(typed.match(/\d+|[a-z]+/g) ?? []).slice(0, 1);
        missing.set(
          typed
            .replace(/ |\.+$/g, "")
            .toUpperCase()
            .slice(0, 20),
          meant.join(""),
        );
      }
      found.push(...meant);
    }
    return { found: distinct(found), missing, alone };
  }
}
