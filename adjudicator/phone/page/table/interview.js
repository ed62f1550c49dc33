// One call to a table: its current step, the menu that it offers, and the answers that led there.

import { factOf } from "../engine/book.js";
import { decide, UNKNOWN } from "../engine/decide.js";
import { Frame } from "../engine/frame.js";
import { isPartOf, same, stepIfAny, stepOf } from "./entries.js";

/** @typedef {import("../engine/book.js").Facts} Facts */
/** @typedef {import("../engine/decide.js").Step} Step */
/** @typedef {import("./recorder.js").Recorder} Recorder */

export const isScreen = (question) => question.screen_items?.length > 1;

/** The lines of a question's menu, each with the facts that it gives. @returns {{label: string, facts: Facts, consequence?: string, laws?: string[]}[]} */
export function menu(question) {
  if (!isScreen(question))
    return question.choices.map((choice) => ({ ...choice, facts: { [question.fact]: choice.value } }));
  const none = Object.fromEntries(question.screen_items.map(({ fact }) => [fact, "no"]));
  return [
    { label: "None of these", facts: none },
    ...question.screen_items.map(({ fact, text }) => ({ label: text, facts: { [fact]: "yes" } })),
  ];
}

/** @param {Facts} facts @param {(fact: string, value: string) => unknown} wanted */
const only = (facts, wanted) => Object.fromEntries(Object.entries(facts).filter((each) => wanted(...each)));

/** An answer in words. @param {import("../engine/book.js").Book} book @param {string} irregularity @param {string} fact @param {string} value */
export const statement = (book, irregularity, fact, value) =>
  new Frame(book, {}, book.irregularities[irregularity].decision).statement(factOf(fact), value).text;

export class Interview {
  /** @param {Recorder} recorder @param {Step} step */
  constructor(recorder, step) {
    this.recorder = recorder;
    this.book = recorder.book;
    this.step = step;
    /** @type {Step[]} those that she has answered on this visit */
    this.trail = [];
    /** Nothing is left to ask, and the answers were hers: this is not how a call opens. */
    this.wasFinished = recorder.entry?.ruling.status === "ruling" && step.status === "ruling" && this.hasAnswers(step);
    // Opening an entry again changes nothing, and picking an irregularity is not yet an answer.
    if (!recorder.entry && (step.answers.length || step.lines.length)) recorder.save(step);
  }

  /** Rule again on the same answers, less any that the code no longer has. @param {Recorder} recorder @param {import("./entries.js").Ruling} old */
  static afresh(recorder, { irregularity, facts }) {
    let step = decide(recorder.book, irregularity, {});
    for (const [fact, value] of Object.entries(facts).filter(([, each]) => each !== UNKNOWN))
      step = stepIfAny(recorder.book, irregularity, { ...step.facts, [fact]: value }) ?? step;
    recorder.reason = "The rule has changed since this was read out.";
    recorder.save(step);
    return new Interview(recorder, step);
  }

  /** @param {Facts} facts */
  seatsIn(facts) {
    return only(facts, (fact) => this.book.wordingFacts.includes(fact));
  }

  /** @param {Step} step */
  hasAnswers({ facts }) {
    return !same(facts, this.seatsIn(facts));
  }

  /** Whether the log holds an earlier ruling or pause, which she is on her way to changing. */
  isChanging() {
    const kept = this.recorder.entry?.ruling;
    return kept !== undefined && kept.status !== "question" && !isPartOf(kept.facts, this.step.facts);
  }

  /** @param {Facts} facts @param {Step} at */
  trying(facts, at = this.step) {
    return decide(this.book, at.irregularity, { ...at.facts, ...facts });
  }

  /** Work out each answer's step while she reads, so that her tap finds it remembered. @param {{facts: Facts}[]} picks */
  thinkAhead(picks) {
    const { step } = this;
    setTimeout(() => {
      if (this.step !== step || !picks.length) return;
      stepIfAny(this.book, step.irregularity, { ...step.facts, ...picks[0].facts });
      this.thinkAhead(picks.slice(1));
    }, 30);
  }

  /** That the board is already scored. It is offered as a call opens, and beside each question about time. @param {Step} at */
  latePick(at) {
    const opening = !this.hasAnswers(at) || (at === (this.trail[0] ?? this.step) && !this.wasFinished);
    const aboutTime = at.question && this.book.compiled.late_call.beside.includes(factOf(at.question.fact));
    if (!at.late || !(opening || aboutTime)) return undefined;
    return { label: at.late.text, facts: { [at.late.fact]: at.late.value } };
  }

  /** Whether this is the answer that she gave at an earlier step. @param {Facts} facts @param {Step} at */
  gave(facts, at) {
    const given = this.step.facts;
    const next = Object.keys(given).find((fact) => given[fact] !== at.facts[fact]) ?? "";
    return Object.hasOwn(facts, next) && Object.entries(facts).every(([fact, value]) => given[fact] === value);
  }

  /** The steps of this visit that came before one. @param {Step} at */
  before(at) {
    return this.trail.filter(({ facts }) => !same(facts, at.facts) && isPartOf(facts, at.facts));
  }

  /** At an earlier step, the same answer changes nothing, and another replaces those that followed.
   * @param {Facts} facts @param {Step} at */
  answer(facts, at = this.step) {
    if (this.gave(facts, at)) return;
    const next = this.trying(facts, at);
    this.trail = [...this.before(at), at];
    this.step = next;
    this.recorder.save(next);
  }

  /** Take back every answer from this step on. @param {Step} at */
  returnTo(at) {
    this.trail = this.before(at);
    this.step = at;
    this.recorder.save(at);
  }

  putOff() {
    if (this.step.question) this.answer({ [this.step.question.fact]: UNKNOWN });
  }

  /** @param {Facts} facts @param {Facts} seats */
  reseated(facts, seats) {
    return { ...only(facts, (fact) => !this.book.wordingFacts.includes(fact)), ...seats };
  }

  /** Name every seat and suit at once: all of them are taken, or none. An empty value forgets one. @param {Facts} chosen */
  reword(chosen) {
    const seats = only(chosen, (_, value) => value);
    const { irregularity, facts } = this.step;
    const step = stepIfAny(this.book, irregularity, this.reseated(facts, seats));
    if (!step) throw new RangeError("These seats do not fit each other and your answers. Nothing was changed.");
    this.trail = this.trail.flatMap(
      (each) => stepIfAny(this.book, irregularity, this.reseated(each.facts, seats)) ?? [],
    );
    this.step = step;
    if (this.recorder.entry) this.recorder.save(step);
  }

  /** Each answer, with the step at which it was given. The facts keep the order in which she gave them.
   * One that no question asked for, such as a fact read from her search, has no `question`. */
  answersGiven() {
    const { irregularity, facts, answers } = this.step;
    const given = [];
    let at = decide(this.book, irregularity, this.seatsIn(facts));
    for (const [fact, value] of Object.entries(facts)) {
      if (Object.hasOwn(at.facts, fact)) continue;
      const picks = at.question ? menu(at.question) : [];
      const pick = picks.find((each) => this.gave(each.facts, at));
      const stated = () =>
        answers.find((each) => each.fact === fact)?.text ?? statement(this.book, irregularity, fact, value);
      if (value !== UNKNOWN) given.push({ at, question: pick && at.question, label: pick?.label ?? stated() });
      at = this.trying(pick?.facts ?? { [fact]: value }, at);
    }
    return given;
  }

  linesSinceLastAnswer() {
    const said = this.trail.at(-1)?.lines.map(({ say }) => say) ?? [];
    return this.step.lines.filter(({ say }) => !said.includes(say));
  }

  /** The lines that were read out at a pause that she has come back from. */
  alreadyGiven() {
    const { book, step } = this;
    const seats = this.seatsIn(step.facts);
    const pause = this.recorder.seen
      .map(({ set }) => set.ruling)
      .filter((ruling) => ruling?.status === "paused" && isPartOf(this.reseated(ruling.facts, seats), step.facts))
      .filter((ruling) => stepOf(book, ruling))
      .map((ruling) => decide(book, step.irregularity, this.reseated(ruling.facts, seats)))
      .findLast(({ question }) => question?.fact !== step.question?.fact);
    return step.lines.filter((line, position) => line.say === pause?.lines[position]?.say);
  }

  /** The answers that mattered. Special cases that did not arise take one line between them. @returns {string[]} */
  reasons({ answers } = this.step) {
    const ruledOut = answers.filter(({ fact, value }) => value === "no" && this.book.facts[factOf(fact)].screen);
    const texts = answers.filter((answer) => ruledOut.length < 3 || !ruledOut.includes(answer)).map(({ text }) => text);
    return ruledOut.length < 3 ? texts : [...texts, "No other special case"];
  }
}
