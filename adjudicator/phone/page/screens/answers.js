// The answers to one question, as things to tap.

import { factOf } from "../engine/book.js";
import { stepIfAny } from "../table/entries.js";
import { hasAWayOut, isScreen } from "../table/menus.js";
import { nextNaming } from "../table/prompts.js";
import { button, capital, el, field, marked, tell } from "./view.js";

/** @typedef {import("../engine/book.js").Facts} Facts */
/** @typedef {import("../table/menus.js").Pick} Pick */

const MOST_NUMBERS = 30;
const MOST_THOUGHT_AHEAD = 8;

export class Answers {
  /** @param {import("../table/interview.js").Interview} interview @param {import("../table/interview.js").Position} at
   * @param {() => unknown} next shows where her answer leads */
  constructor(interview, at, next) {
    this.interview = interview;
    this.book = interview.book;
    this.at = at;
    this.next = next;
  }

  /** Work out each answer's step while she reads, so that her tap finds it remembered. @param {Facts[]} answers */
  thinkAhead(answers) {
    const { irregularity, facts } = this.at.step;
    setTimeout(() => {
      if (this.interview.position !== this.at || !answers.length) return;
      const step = stepIfAny(this.book, irregularity, { ...facts, ...answers[0] });
      if (step) nextNaming(this.book, step, [...this.at.passed, ...Object.keys(this.interview.namesIn(answers[0]))]);
      this.thinkAhead(answers.slice(1, MOST_THOUGHT_AHEAD));
    }, 30);
  }

  /** @param {Facts} facts */
  give(facts) {
    this.interview.answer(facts, this.at);
    this.next();
  }

  /** @param {string} classes @param {Pick} pick */
  button(classes, { label, facts, consequence, laws = [] }) {
    const more = consequence && [el("span", consequence), el("small", this.book.cite(laws.slice(0, 1)))];
    return marked(
      this.interview.gave(facts, this.at),
      button(classes, () => this.give(facts), label, more),
    );
  }

  late() {
    const pick = this.interview.latePick(this.at);
    return pick && this.button(".pick.aside", pick);
  }

  /** @param {string | boolean} reply */
  replied(reply) {
    return this.at !== this.interview.position && this.at.reply === reply;
  }

  /** Seats are laid out as at a table, and one that is ruled out leaves its place empty.
   * @param {import("../table/prompts.js").Naming} naming */
  names({ fact, values }) {
    const named = (classes, value, label) => {
      const give = () => {
        this.interview.name(value, this.at);
        this.next();
      };
      return marked(this.replied(value), button(classes, give, label));
    };
    const isSeat = this.book.seatFacts.includes(factOf(fact));
    const { choices } = this.book.facts[factOf(fact)];
    const buttons = values.map((value) => named(isSeat ? `.${value}` : ".pick", value, capital(choices[value].label)));
    this.thinkAhead(values.map((value) => ({ [fact]: value })));
    return [el(isSeat ? "div.compass" : "div", buttons), named(".pick.aside", "", "Skip")];
  }

  /** @param {() => unknown} over when there is no longer a call to rule on */
  yesOrNo(over) {
    const reply = (still) => (this.interview.confirm(still, this.at) ? this.next() : over());
    return [true, false].map((still) =>
      marked(
        this.replied(still),
        button(".pick", () => reply(still), still ? "Yes" : "No"),
      ),
    );
  }

  /** @param {Pick[]} picks */
  ticks([none, ...cases]) {
    const { interview, at } = this;
    const ticked = new Set(Object.keys(none.facts).filter((fact) => interview.step.facts[fact] === "yes"));
    const done = button(".pick.ticked", () =>
      this.give(
        interview.withTicks(
          Object.keys(none.facts).filter((fact) => ticked.has(fact)),
          at,
        ),
      ),
    );
    const boxes = cases.map(({ label, facts }) => {
      const [fact] = Object.keys(facts);
      const toggle = () => {
        if (!ticked.delete(fact)) ticked.add(fact);
        draw();
      };
      return { fact, box: button(".pick.tick", toggle, label) };
    });
    const draw = () => {
      done.textContent = ticked.size ? "Those are all: go on" : none.label;
      done.classList.toggle("ready", ticked.size > 0);
      for (const { fact, box } of boxes) box.setAttribute("aria-pressed", String(ticked.has(fact)));
    };
    draw();
    this.thinkAhead([none.facts]);
    return [el("div", done, ...boxes.map(({ box }) => box))];
  }

  /** @param {Pick[]} picks */
  numbers(picks) {
    const numbers = picks.map((pick) => this.button("", pick));
    if (picks.length <= MOST_NUMBERS) return [el("div.grid", numbers)];
    let typed = picks.find(({ facts }) => this.interview.gave(facts, this.at))?.label ?? "";
    const asked = `A number from ${picks[0].label} to ${picks.at(-1)?.label}`;
    const give = () => {
      const number = numbers.find(({ textContent }) => textContent === typed.trim());
      return number ? number.click() : tell(`${asked} is needed.`);
    };
    return [field(asked, typed, (value) => (typed = value)), button(".pick", give, "Go on")];
  }

  /** @param {() => unknown} wayOut when none of them is true */
  all(wayOut) {
    const { interview, book, at } = this;
    /** @type {any} */
    const question = at.step.question;
    const picks = interview.picks(at);
    if (isScreen(question)) return this.ticks(picks);
    this.thinkAhead(picks.map(({ facts }) => facts));
    if (book.facts[factOf(question.fact)].type === "count") return this.numbers(picks);
    const buttons = (some) => some.map((pick) => this.button(".pick", pick));
    const out = hasAWayOut(book, question) ? [button(".pick.other", wayOut, "None of these")] : [];
    const [rare, common] = [picks.filter((pick) => pick.rare), picks.filter((pick) => !pick.rare)];
    if (!rare.length || !common.length || rare.some(({ facts }) => interview.gave(facts, at)))
      return [...buttons(picks), ...out];
    const reveal = () => {
      const shown = buttons(rare);
      other.replaceWith(...shown, ...out);
      shown[0].focus();
      [...shown, ...out].at(-1)?.scrollIntoView({ block: "nearest" });
    };
    const other = button(".pick.other", reveal, "Something else");
    return [...buttons(common), other];
  }
}
