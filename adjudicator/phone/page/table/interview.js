// One call to a table: its answers, the way back, and its place in the log.

import { factOf } from "../engine/book.js";
import { decide, UNKNOWN } from "../engine/decide.js";

/** @typedef {import("../engine/book.js").Facts} Facts */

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

export class Interview {
  /** @param {import("./log.js").Log} log @param {string} irregularity @param {Facts} facts @param {any} entry what is known of its log entry */
  constructor(log, irregularity, facts, entry = {}) {
    this.log = log;
    this.book = log.book;
    this.step = decide(this.book, irregularity, facts);
    this.uid =
      entry.uid ??
      Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, "0")).join("");
    /** @type {Facts[]} */
    this.trail = [...(entry.trail ?? [])];
    this.place = { table: entry.table ?? "", board: entry.board ?? "" };
    if (entry.uid) log.change((kept) => Object.assign(kept, { current: entry.uid }));
    else if (this.step.answers.length || this.step.lines.length) this.moveTo(facts);
  }

  /** @param {Facts} facts */
  trying(facts) {
    return decide(this.book, this.step.irregularity, { ...this.step.facts, ...facts });
  }

  /** Work out each answer's step while she reads, so that her tap finds it remembered. @param {{facts: Facts}[]} picks */
  thinkAhead(picks) {
    const { step } = this;
    setTimeout(() => {
      if (this.step !== step || !picks.length) return;
      try {
        this.trying(picks[0].facts);
      } catch (error) {
        // She is told if she does give that answer.
        if (!(error instanceof RangeError)) throw error;
      }
      this.thinkAhead(picks.slice(1));
    }, 30);
  }

  /** @param {Facts} facts @param {Facts[]} trail */
  moveTo(facts, trail = this.trail) {
    this.step = decide(this.book, this.step.irregularity, facts);
    this.trail = trail;
    this.log.save(this.uid, this.step, trail, this.place);
  }

  /** @param {Facts} facts */
  answer(facts) {
    this.moveTo({ ...this.step.facts, ...facts }, [...this.trail, this.step.facts]);
  }

  putOff() {
    if (this.step.question) this.answer({ [this.step.question.fact]: UNKNOWN });
  }

  /** Name a seat or suit, or with an empty value forget it. @param {string} fact @param {string} value */
  reword(fact, value) {
    const named = (facts) => Object.fromEntries(Object.entries({ ...facts, [fact]: value }).filter(([, each]) => each));
    this.moveTo(named(this.step.facts), this.trail.map(named));
  }

  /** Whether there was an answer to take back. With none, the entry is void. */
  back() {
    const before = this.trail.at(-1);
    if (before) this.moveTo(before, this.trail.slice(0, -1));
    else this.log.update(this.uid, { state: "void" });
    return Boolean(before);
  }

  linesSinceLastAnswer() {
    const before = this.trail.at(-1);
    const said = before ? decide(this.book, this.step.irregularity, before).lines.map(({ say }) => say) : [];
    return this.step.lines.filter(({ say }) => !said.includes(say));
  }

  /** The lines that were read out at a pause that she has come back from. */
  alreadyGiven() {
    const steps = this.trail.map((facts) => decide(this.book, this.step.irregularity, facts));
    const pause = steps
      .filter((step) => step.status === "paused" && step.question?.fact !== this.step.question?.fact)
      .at(-1);
    return this.step.lines.filter((line, position) => line.say === pause?.lines[position]?.say);
  }

  /** The answers that mattered. Special cases that did not arise take one line between them. @returns {string[]} */
  reasons() {
    const ruledOut = this.step.answers.filter(
      ({ fact, value }) => value === "no" && this.book.facts[factOf(fact)].screen,
    );
    const texts = this.step.answers
      .filter((answer) => ruledOut.length < 3 || !ruledOut.includes(answer))
      .map(({ text }) => text);
    return ruledOut.length < 3 ? texts : [...texts, "No other special case"];
  }
}
