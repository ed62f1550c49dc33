// A question as the lines that she picks from. The same method as table/menus.py.

import { isPossible } from "../engine/answers.js";
import { factOf } from "../engine/book.js";
import { UNKNOWN } from "../engine/decide.js";
import { only } from "./entries.js";

/** @typedef {import("../engine/book.js").Book} Book */
/** @typedef {import("../engine/book.js").Facts} Facts */
/** @typedef {import("../engine/decide.js").Step} Step */
/** @typedef {{label: string, facts: Facts, consequence?: string, laws?: string[], rare?: boolean}} Pick */

export const isScreen = (question) => question.screen_items?.length > 1;

/** @returns {string[]} */
export const factsAsked = (question) =>
  question?.screen_items?.map(({ fact }) => fact) ?? (question ? [question.fact] : []);

/** @param {any} question @param {string[]} known special cases that the board has already answered @returns {Pick[]} */
export function menu(question, known = []) {
  if (!isScreen(question))
    return question.choices.map((choice) => ({ ...choice, facts: { [question.fact]: choice.value } }));
  const items = question.screen_items.filter(({ fact }) => !known.includes(fact));
  return [
    { label: "None of these", facts: Object.fromEntries(items.map(({ fact }) => [fact, "no"])) },
    ...items.map(({ fact, text }) => ({ label: text, facts: { [fact]: "yes" } })),
  ];
}

/** @param {Book} book @param {Step} step @param {Facts} facts */
export function fits(book, step, facts) {
  const answers = only({ ...step.facts, ...facts }, (_, value) => value !== UNKNOWN);
  return isPossible(book, { ...answers, ...book.irregularities[step.irregularity].facts });
}

/** The answer to a whole screen. What she left unticked has not arisen, unless it follows from a tick.
 * @param {Book} book @param {Step} step @param {Facts} given */
export function withTicks(book, step, given) {
  const facts = { ...given };
  for (const fact of factsAsked(step.question)) {
    if (!Object.hasOwn(facts, fact) && fits(book, step, { ...facts, [fact]: "no" })) facts[fact] = "no";
  }
  return facts;
}

/** A list of what happened may leave something out. A player's options and a judgement do not. @param {Book} book */
export function hasAWayOut(book, question) {
  const { type, by, complete } = book.facts[factOf(question.fact)];
  return type === "choice" && by === "table" && !complete;
}
