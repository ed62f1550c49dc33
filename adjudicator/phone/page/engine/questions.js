// From an unsettled decision to its question. The same method as engine/questions.py.

import { boxOf } from "./book.js";

/** @typedef {import("./frame.js").Frame} Frame */

/** @param {Frame} frame @param {string} name */
function nearestExamples(frame, name) {
  const known = new Map([...frame.fixed, ...frame.answered]);
  const agreement = (box) =>
    [...boxOf(box)].reduce(
      (sum, [fact, mask]) => sum + (known.has(fact) ? ((known.get(fact) ?? 0n) & mask ? 1 : -1) : 0),
      0,
    );
  const fit = (example) => (example.when.length ? Math.max(...example.when.map(agreement)) : 0);
  const ranked = [...frame.book.facts[name].examples].sort((a, b) => fit(b) - fit(a));
  const nearest = (value) => ranked.filter((each) => each.answer === value).slice(0, frame.book.settings.nearest);
  return frame.book
    .values(name)
    .flatMap(nearest)
    .map(({ text, answer, source }) => ({ text, answer, source }));
}

/** The facts to show along with this one. One that would make "None of these" impossible waits for its own turn.
 * @param {Frame} frame @param {string} name @returns {string[]} */
function screenOf({ book, shortlist }, name) {
  const beside = shortlist.openFacts.filter((other) => book.facts[other].screen === book.facts[name].screen);
  let denied = book.point({ [name]: "no" });
  for (const other of beside.filter((each) => each !== name && shortlist.mayMatter(each))) {
    const wider = new Map([...denied, ...book.point({ [other]: "no" })]);
    if (!book.impossibleByFact.has(other) || shortlist.has(wider, [])) denied = wider;
  }
  return beside.filter((other) => denied.has(other));
}

/** @param {Frame} frame @param {string} name @param {string} [when] */
export function questionAbout(frame, name, when) {
  const { book, shortlist } = frame;
  const fact = book.facts[name];
  const choices = shortlist.possible(name).map((bit) => {
    const [value] = book.allowed(name, bit);
    const { label, laws, consequence } = fact.choices[value];
    return { value, label: frame.word(label), laws, consequence: frame.word(consequence) || undefined };
  });
  const item = (other) => ({
    fact: frame.key(other),
    text: frame.statement(other, "yes").text,
    laws: book.facts[other].laws,
    help: frame.word(book.facts[other].help) || undefined,
  });
  return {
    fact: frame.key(name),
    text: frame.ask(name),
    by: fact.by,
    choices,
    laws: fact.laws,
    help: frame.word(fact.help) || undefined,
    authority: fact.authority || undefined,
    when,
    screen: fact.screen || undefined,
    screen_items: fact.screen ? screenOf(frame, name).map(item) : undefined,
    examples: nearestExamples(frame, name),
  };
}
