// A call about a board that is already scored. The same method as engine/late.py, and tested against it.

import { boxOf, own } from "./book.js";
import { narrow } from "./boxes.js";

/** @typedef {import("./book.js").Book} Book */
/** @typedef {import("./book.js").Facts} Facts */

/** The facts of each condition that is known to hold. @param {Book} book @param {any[]} when @param {Facts} answers */
function holding(book, when, answers) {
  const point = book.point(answers);
  return when
    .map(boxOf)
    .filter((box) => narrow([box], point)[0]?.size === 0)
    .map((box) => [...box.keys()]);
}

/** @param {Book} book @param {string} irregularity @param {Facts} answers @returns {string[] | undefined} */
export function whatMakesItLate(book, irregularity, answers) {
  return holding(book, own(book.compiled.late_rulings, irregularity)?.when ?? [], answers)[0];
}

/** The facts whose answers would make any call on this board a late one. @param {Book} book @param {Facts} answers */
export function lateness(book, answers) {
  return holding(book, book.compiled.late_call.when, answers).flat();
}

/** @param {Book} book @param {any} obligation @param {Facts} answers @returns {Facts} */
export function latenessCarried(book, obligation, answers) {
  const sameBoard = !Object.hasOwn(obligation.facts, book.compiled.late_call.fact);
  const carried = sameBoard && own(book.compiled.late_rulings, obligation.irregularity) ? lateness(book, answers) : [];
  return Object.fromEntries(carried.map((fact) => [fact, answers[fact]]));
}
