// Four seats round a table. The same method as engine/seats.py.

import { isPossible } from "./answers.js";
import { SEATS } from "./book.js";

/** @typedef {import("./book.js").Book} Book */
/** @typedef {import("./book.js").Facts} Facts */

/** The fact that says who a player is, or nothing in a game without one. @param {Book} book @param {string} role @returns {string} */
export const seatFact = (book, role) => book.compiled.names[role]?.fact ?? "";

/** @param {string} seat */
export const partnerOf = (seat) => SEATS[(SEATS.indexOf(seat) + 2) % SEATS.length];

/** @param {{lines: any[]}} ruling */
export const changesDeclarer = ({ lines }) =>
  lines.some(({ effects }) => effects.some(({ kind }) => kind === "change-declarer"));

/** The seats in a name's words, such as "North-South". Plain words have none. @param {string} words */
export function seatsNamed(words) {
  const seats = words.toLowerCase().split("-");
  return seats.every((seat) => SEATS.includes(seat)) ? seats : [];
}

/** The answers, and each seat that the table's geometry leaves no choice in. @param {Book} book @param {Facts} answers */
export function withSeatsThatFollow(book, answers) {
  const found = { ...answers };
  if (!book.seatFacts.some((fact) => Object.hasOwn(found, fact))) return found;
  for (const fact of book.seatFacts.filter((each) => !Object.hasOwn(found, each) && book.impossibleByFact.has(each))) {
    const left = SEATS.filter((seat) => isPossible(book, { ...found, [fact]: seat }));
    if (left.length === 1) found[fact] = left[0];
  }
  return found;
}
