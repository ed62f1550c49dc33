// The walk through an interview. The same method as engine/walk.py, and tested against it.

import { isPossible } from "./answers.js";
import { boxOf, distinct, factOf, own } from "./book.js";
import { narrow } from "./boxes.js";
import { Frame } from "./frame.js";
import { lateness, whatMakesItLate } from "./late.js";
import { followUp, linesOf } from "./lines.js";
import { questionAbout } from "./questions.js";

/** @typedef {import("./book.js").Book} Book */
/** @typedef {import("./book.js").Facts} Facts */

export const UNKNOWN = "unknown";

class Walk {
  /** @param {Book} book @param {Facts} facts @param {Facts} answers */
  constructor(book, facts, answers) {
    this.book = book;
    this.facts = facts;
    this.answers = answers;
    /** @type {Frame[]} */
    this.now = [];
    /** @type {Frame[]} */
    this.later = [];
    this.called = new Map();
    this.comeBack = new Set([""]);
    this.waits = new Set();
    this.used = new Map();
    /** @type {any[]} */
    this.rules = [];
    /** @type {any[]} */
    this.lines = [];
    this.followUps = new Map();
  }

  /** @returns {Frame | undefined} the call that cannot be settled */
  applyAll() {
    const rank = (frame) => this.book.compiled.order.moments.indexOf(frame.wait);
    for (;;) {
      const frame = this.now.pop() ?? this.later.sort((a, b) => rank(a) - rank(b)).shift();
      if (!frame) return undefined;
      if (this.called.has(frame.identity())) continue;
      this.called.set(frame.identity(), frame.name);
      this.waits.add(frame.wait);
      const reasons = frame.reasons();
      for (const reason of reasons.filter(({ fact }) => !this.used.has(fact))) {
        this.comeBack.add(frame.wait);
        this.used.set(reason.fact, reason);
      }
      if (!frame.shortlist.settled) return frame;
      this.apply(
        frame,
        reasons.map(({ text }) => text),
      );
    }
  }

  /** @param {Frame} frame @param {string[]} because */
  apply(frame, because) {
    const { winners } = frame.shortlist;
    this.lines.push(...linesOf(frame, because));
    this.rules.push(...winners);
    for (const found of winners.flatMap((rule) => rule.follow_ups.map((each) => followUp(frame, each)))) {
      this.followUps.set(JSON.stringify({ ...found, facts: Object.entries(found.facts).sort() }), found);
    }
    const calls = winners[0].then;
    this.now.push(
      ...calls
        .filter((call) => !call.wait)
        .map((call) => frame.call(call))
        .reverse(),
    );
    this.later.push(...calls.filter((call) => call.wait).map((call) => frame.call(call)));
  }

  /** @param {Frame} frame @returns {string | undefined} */
  when(frame) {
    if (this.comeBack.has(frame.wait)) return undefined;
    const moment = own(this.book.compiled.moments, frame.wait);
    if (!moment) return frame.wait;
    const past = narrow(moment.past.map(boxOf), new Map([...frame.fixed, ...frame.answered]));
    return past.some((box) => !box.size) ? undefined : frame.word(moment.when);
  }

  /** @param {Frame} frame */
  question(frame) {
    const fact = frame.shortlist.nextFact(frame.shortlist.openFacts);
    if (fact === undefined) throw new RangeError("The rules give no single ruling on these facts.");
    const putOff = own(this.facts, frame.key(fact)) === UNKNOWN ? this.book.settings.whenEstablished : undefined;
    return questionAbout(frame, fact, this.when(frame) ?? putOff);
  }

  close() {
    const closing = this.book.compiled.after_judgement;
    const judged = [...this.used.keys()].some((key) => this.book.facts[factOf(key)].by === "director");
    if (closing && judged && ![...this.called.values()].includes(closing)) {
      this.apply(new Frame(this.book, this.answers, closing), []);
    }
  }

  /** The answer that would make an ordinary call a late one. As engine/late.py. @param {Frame} start */
  lateOffer(start) {
    const { fact } = this.book.compiled.late_call;
    const open = !Object.hasOwn(this.answers, fact) && isPossible(this.book, { ...this.answers, [fact]: "yes" });
    return open ? start.statement(fact, "yes") : undefined;
  }

  /** @param {string[]} facts */
  allowedFor(facts) {
    return facts.every((fact) => this.used.has(fact)) || this.waits.has(this.book.compiled.order.moments.at(-1));
  }

  /** @param {string} irregularity @param {string[]} [madeLate] the facts that put it under its late ruling */
  run(irregularity, madeLate) {
    const late = own(this.book.compiled.late_rulings, irregularity);
    const start = new Frame(
      this.book,
      this.answers,
      (madeLate ? late : this.book.irregularities[irregularity]).decision,
    );
    for (const fact of madeLate ?? []) this.used.set(fact, start.statement(fact, this.answers[fact]));
    this.now.push(start);
    const stuck = this.applyAll();
    const question = stuck && this.question(stuck);
    if (!question || question.when) this.close();
    return {
      status: question ? (question.when ? "paused" : "question") : "ruling",
      code: this.book.compiled.id,
      irregularity,
      facts: this.facts,
      /** @type {string[]} */
      laws: distinct(this.rules.flatMap((rule) => rule.laws)),
      lines: this.lines,
      question,
      follow_ups: [...this.followUps.values()],
      answers: [...this.used.values()],
      rules: this.rules.map((rule) => rule.id),
      late: late && !madeLate ? this.lateOffer(start) : undefined,
    };
  }
}

/** @typedef {ReturnType<Walk["run"]>} Step */

/** Throws a RangeError on facts that this code does not have, or that cannot all be so.
 * @param {Book} book @param {string} irregularity @param {Facts} facts @returns {Step} */
export function decide(book, irregularity, facts) {
  return book.remembered(JSON.stringify({ irregularity, facts }), () => decideAfresh(book, irregularity, facts));
}

/** @param {Book} book @param {string} irregularity @param {Facts} facts */
function decideAfresh(book, irregularity, facts) {
  const entry = own(book.irregularities, irregularity);
  const given = Object.entries(facts).filter(([, value]) => value !== UNKNOWN);
  const exists = ([key, value]) =>
    own(book.facts, factOf(key))?.values.includes(value) && (own(entry.facts, key) ?? value) === value;
  if (!entry || !given.every(exists)) throw new RangeError("These answers do not fit the rules on this page.");
  const answers = { ...Object.fromEntries(given), ...entry.facts };
  if (!isPossible(book, answers)) throw new RangeError("These answers contradict each other.");
  const late = whatMakesItLate(book, irregularity, answers);
  if (!late || !lateness(book, answers).length) {
    const walk = new Walk(book, facts, answers);
    const step = walk.run(irregularity);
    if (!late || walk.allowedFor(late)) return step;
  }
  return new Walk(book, facts, answers).run(irregularity, late);
}
