// From winning rules to lines and follow-ups. The same method as engine/lines.py.

import { distinct } from "./book.js";
import { latenessCarried } from "./late.js";
import { evaluate } from "./shortlist.js";

/** @typedef {import("./frame.js").Frame} Frame */

const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

/** @param {Frame} frame @param {Record<string, number>[]} tables */
function lineText(frame, line, tables) {
  const amounts = mapValues(tables[0], (_, fact) => tables.map((counts) => counts[fact]));
  for (const penalty of line.penalty) {
    Object.assign(
      amounts,
      mapValues(penalty.amounts, (amount) => tables.map((counts) => evaluate(amount, counts))),
    );
  }
  return frame.word(line.text, amounts);
}

/** @param {Frame} frame @param {string[]} because */
export function linesOf(frame, because) {
  const { winners } = frame.shortlist;
  const tables = frame.shortlist.counts(winners);
  const effect = ({ kind, amounts, fields }) => ({
    kind,
    ...mapValues(amounts, (amount) => evaluate(amount, tables[0])),
    ...mapValues(fields, (value, name) => (frame.book.settings.roleFields.includes(name) ? frame.role(value) : value)),
  });
  /** @type {any[]} */
  const lines = [];
  for (const rule of winners) {
    for (const line of rule.lines) {
      const say = lineText(frame, line, tables);
      const same = rule !== winners[0] && lines.find((earlier) => earlier.say === say);
      if (same) {
        same.laws = distinct([...same.laws, ...line.laws]);
        continue;
      }
      const effects = rule === winners[0] ? line.penalty.map(effect) : [];
      const { kind, laws, displaces } = line;
      lines.push({
        rule: rule.id,
        kind,
        laws,
        say,
        because,
        effects,
        authority: line.authority || undefined,
        displaces,
      });
    }
  }
  return lines;
}

/** @param {Frame} frame */
export function followUp(frame, obligation) {
  const { book } = frame;
  const kept = obligation.keep.filter((fact) => frame.value(fact)).map((fact) => [fact, frame.value(fact)]);
  const facts = {
    ...Object.fromEntries(kept),
    ...latenessCarried(book, obligation, frame.answers),
    ...obligation.facts,
  };
  const naming = frame.renamed(obligation.naming);
  for (const fact of book.wordingFacts) {
    const role = book.compiled.order.names.find((each) => book.compiled.names[each].fact === fact);
    for (const [value, word] of Object.entries(role ? book.compiled.names[role].words : {})) {
      if (word === frame.wordsFor(naming[role] ?? role)) facts[fact] = value;
    }
  }
  const { laws, irregularity } = obligation;
  return {
    when: frame.word(obligation.when),
    say: frame.word(obligation.say),
    laws,
    code: book.compiled.id,
    irregularity,
    facts,
  };
}
