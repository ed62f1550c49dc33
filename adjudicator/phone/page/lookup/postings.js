// What each term says for each result and each law. The same method as lookup/postings.py.

import { own } from "../engine/book.js";

const SCALE = 100;

/** @param {Record<string, string>} postings @param {Set<string>} terms @returns {[string, number[]][]} */
const listsOf = (postings, terms) =>
  [...terms]
    .filter((term) => own(postings, term))
    .sort()
    .map((term) => [term, postings[term].split(" ").map(Number)]);

/** @param {Record<string, string>} postings @param {Set<string>} terms @param {number} documents @param {number} width */
export function matches(postings, terms, documents, width) {
  const scores = new Array(documents).fill(0);
  for (const [, numbers] of listsOf(postings, terms)) {
    const rarity = Math.log(1 + (width * documents) / numbers.length) ** 0.5;
    for (let at = 0; at < numbers.length; at += width) scores[numbers[at]] += numbers[at + 1] * rarity;
  }
  const best = Math.max(0, ...scores) || 1;
  return scores.map((score) => score / best);
}

/** @param {Record<string, string>} postings @param {Set<string>} terms @param {number[]} costs @param {number} pairWeight */
export function likelihoods(postings, terms, costs, pairWeight) {
  const evidence = costs.map(() => 0);
  let heard = 0;
  for (const [term, numbers] of listsOf(postings, terms)) {
    const worth = term.includes(" ") ? pairWeight : 1;
    heard += worth;
    for (let at = 0; at < numbers.length; at += 3) evidence[numbers[at]] += numbers[at + 2] * worth;
  }
  if (!heard) return evidence;
  const net = evidence.map((each, law) => each / heard - costs[law]);
  const best = Math.max(...net);
  return net.map((each) => Math.exp((each - best) / SCALE));
}
