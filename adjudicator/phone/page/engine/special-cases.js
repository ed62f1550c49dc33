// A decision's rare circumstances, which share one screen. The same method as engine/special_cases.py.

import { boxOf } from "./book.js";
import { narrow } from "./boxes.js";

/** @typedef {import("./frame.js").Frame} Frame */

/** Those that some way on from here can still act on. @param {Frame} frame @returns {string[]} */
function inPlay({ book, shortlist, decision, apart, fixed, answered }) {
  if (!decision.special_cases.length) return [];
  const ahead = (rules) =>
    new Set([
      ...rules.flatMap((rule) => rule.when.flatMap(Object.keys)),
      ...rules.flatMap((rule) => rule.then.flatMap((call) => [...book.askable(call.decision)])),
    ]);
  const live = shortlist.contenders.flatMap((at) => [at, ...decision.rules[at].overridden_by]);
  const [ever, still] = [ahead(decision.rules), ahead(live.map((at) => decision.rules[at]))];
  const known = new Map([...fixed, ...answered]);
  return decision.special_cases
    .filter(({ fact }) => (still.has(fact) || !ever.has(fact)) && !apart.includes(fact))
    .filter(({ when }) => narrow(when.map(boxOf), known).length)
    .map(({ fact }) => fact);
}

/** Once one has arisen, the rules ask for any other that they need. @param {Frame} frame */
export function unasked(frame) {
  const facts = inPlay(frame);
  if (facts.some((fact) => frame.value(fact) === "yes")) return [];
  return facts.filter((fact) => !frame.value(fact) && frame.shortlist.possible(fact).length > 1);
}

/** @param {Frame} frame */
export function answered(frame) {
  const found = inPlay(frame).flatMap((fact) => (frame.value(fact) ? [frame.statement(fact, frame.value(fact))] : []));
  const arisen = found.filter(({ value }) => value === "yes");
  return arisen.length ? arisen : found;
}
