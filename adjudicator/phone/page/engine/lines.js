// From winning rules to lines and follow-ups. The same method as engine/lines.py.

import { isPossible } from "./answers.js";
import { distinct, own } from "./book.js";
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

/** What a follow-up can take along. Where answers clash, none of those in doubt is taken: it asks afresh.
 * @param {import("./book.js").Book} book @param {any[][]} answers @param {import("./book.js").Facts} certain */
function fitting(book, answers, certain) {
  const carried = answers.filter(([fact, value]) => (own(certain, fact) ?? value) === value);
  const free = carried.filter(([fact]) => !book.impossibleByFact.has(fact));
  const fits = free.length === carried.length || isPossible(book, { ...certain, ...Object.fromEntries(carried) });
  return Object.fromEntries(fits ? carried : free);
}

/** Seats and suits for a follow-up, whose offender may be somebody else. @param {Frame} frame */
function carriedWording(frame, naming) {
  const { names, order } = frame.book.compiled;
  return frame.book.wordingFacts.flatMap((fact) => {
    const role = order.names.find((each) => names[each].fact === fact);
    return Object.entries(role ? names[role].words : {})
      .filter(([, word]) => word === frame.wordsFor(naming[role] ?? role))
      .map(([value]) => [fact, value]);
  });
}

/** @param {Frame} frame */
export function followUp(frame, obligation) {
  const { book } = frame;
  const implied = book.irregularities[obligation.irregularity].facts;
  const late = fitting(book, Object.entries(latenessCarried(book, obligation, frame.answers)), implied);
  const stated = fitting(book, Object.entries(obligation.facts), { ...implied, ...late });
  const certain = { ...implied, ...late, ...stated };
  const answered = obligation.keep.filter(
    (fact) => !Object.hasOwn(book.compiled.parameters, fact) && frame.value(fact),
  );
  const answers = answered.map((fact) => [fact, frame.value(fact)]);
  const kept = fitting(book, answers, certain);
  const wording = fitting(book, carriedWording(frame, frame.renamed(obligation.naming)), { ...certain, ...kept });
  const facts = { ...kept, ...late, ...stated, ...wording };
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
