// The interview's screens: a question, and a ruling or a pause. Back shows an earlier screen, and changes nothing.

import { distinct, factOf } from "../engine/book.js";
import { decide } from "../engine/decide.js";
import { inForce, tonight } from "../table/entries.js";
import { Interview, isScreen, menu } from "../table/interview.js";
import { keepPlace } from "./browser.js";
import { closeButton, details, where } from "./details.js";
import { showHelp, showLarge, showWhatFollows } from "./help.js";
import { citedLines } from "./law.js";
import { seats } from "./seats.js";
import { button, el, field, list, live, showScreen, tell } from "./view.js";

/** @typedef {import("../engine/decide.js").Step} Step */

const MOST_NUMBERS = 30;
const MOST_THOUGHT_AHEAD = 8;

const heading = (question) => (isScreen(question) ? "Any of these?" : question.text);

export class Table {
  /** @param {Interview} interview @param {() => unknown} leave where she came from @param {() => unknown} done where closing the call leads */
  constructor(interview, leave, done = leave) {
    this.interview = interview;
    this.recorder = interview.recorder;
    this.book = interview.book;
    this.title = this.book.irregularities[interview.step.irregularity].title;
    this.leave = leave;
    this.done = done;
  }

  show() {
    const { interview } = this;
    const here = () => this.show();
    const putOff = () => {
      interview.putOff();
      here();
    };
    if (interview.step.status !== "question") return this.rule();
    const fresh = interview.linesSinceLastAnswer();
    return this.ask(interview.step, this.backFrom(interview.step), here, {
      above: fresh.length > 0 && el("div.ruling", citedLines(this.book, fresh, here)),
      beside: button("", putOff, "Don't know yet"),
    });
  }

  /** The question that a pause waits for. @param {() => unknown} back */
  comeBack(back) {
    this.ask(this.interview.step, back, () => this.comeBack(back), {
      beside: [button("", () => this.show(), "Don't know yet"), button("", () => this.show(), "Ruling so far")],
    });
  }

  /** A question that she has answered. @param {Step} at @param {() => unknown} back */
  revisit(at, back) {
    this.ask(at, back, () => this.revisit(at, back), {
      above: el("p.judgement", "Answered already. Another answer changes it."),
      beside: button("", () => this.show(), "Leave it as it is"),
    });
  }

  /** @param {Step} at @returns {() => unknown} */
  backFrom(at) {
    const before = this.interview.before(at).findLast(({ question }) => question);
    return before ? () => this.revisit(before, this.backFrom(before)) : this.leave;
  }

  /** @param {() => unknown} back */
  showAnswers(back) {
    const change = ({ at, question, label }) => {
      const takeBack = () => {
        this.interview.returnTo(at);
        this.show();
      };
      return question
        ? button(".pick", () => this.revisit(at, () => this.showAnswers(back)), el("small", heading(question)), label)
        : button(".pick", takeBack, label, el("small", "Take this back"));
    };
    showScreen(back, el("h1", "Change which answer?"), this.interview.answersGiven().map(change));
  }

  /** @param {() => unknown} here */
  changeButton(here) {
    const { interview } = this;
    return interview.hasAnswers(interview.step) && button("", () => this.showAnswers(here), "Change an answer");
  }

  /** Where this call is. From here on, a reload comes back to it. */
  place(title = "") {
    const { book, recorder } = this;
    keepPlace({ uid: recorder.entry?.uid, evening: tonight(book) });
    const text = () => [title, where(book, recorder.place)].filter(Boolean).join(" · ");
    return live(text, (shown) => [el("p.quiet", shown)]);
  }

  /** What earlier rulings have left in force on this board. */
  fromTheLog() {
    const { log } = this.recorder;
    const others = () => log.openAt(this.recorder.place).filter(({ uid }) => uid !== this.recorder.entry?.uid);
    return live(
      () => distinct(others().flatMap(({ ruling }) => inForce(this.book, ruling))),
      (says) => says.map((say) => el("p.judgement", `In force here: ${say}`)),
    );
  }

  /** @param {Step} at @param {string} classes @param {import("../engine/book.js").Facts} facts @param {import("./view.js").Parts} words */
  answerButton(at, classes, facts, ...words) {
    const answer = () => {
      this.interview.answer(facts, at);
      this.show();
    };
    const made = button(classes, answer, ...words);
    if (this.interview.gave(facts, at)) made.setAttribute("aria-current", "true");
    return made;
  }

  /** @param {Step} at */
  picks(at) {
    const picks = menu(at.question);
    if (at === this.interview.step) this.interview.thinkAhead(picks.slice(0, MOST_THOUGHT_AHEAD));
    if (this.book.facts[factOf(at.question?.fact ?? "")].type !== "count") {
      return picks.map(({ label, facts, consequence, laws = [] }) =>
        this.answerButton(
          at,
          ".pick",
          facts,
          label,
          consequence && [el("span", consequence), el("small", this.book.cite(laws))],
        ),
      );
    }
    const numbers = picks.map(({ label, facts }) => this.answerButton(at, "", facts, label));
    if (picks.length <= MOST_NUMBERS) return el("div.row.numbers", numbers);
    let typed = picks.find(({ facts }) => this.interview.gave(facts, at))?.label ?? "";
    const asked = `A number from ${picks[0].label} to ${picks.at(-1)?.label}`;
    const give = () => {
      const number = numbers.find(({ textContent }) => textContent === typed.trim());
      return number ? number.click() : tell(`${asked} is needed.`);
    };
    return [field(asked, typed, (value) => (typed = value)), button(".pick", give, "Go on")];
  }

  /** @param {Step} at */
  late(at) {
    const pick = this.interview.latePick(at);
    return pick && this.answerButton(at, ".pick.aside", pick.facts, pick.label);
  }

  /** @param {Step} at @param {() => unknown} back @param {() => unknown} here @param {{above?: any, beside: any}} extra */
  ask(at, back, here, { above, beside }) {
    const { interview, book, recorder } = this;
    /** @type {any} */
    const question = at.question;
    const options = question.choices.map(({ consequence }) => consequence).filter(Boolean);
    const judged = question.by === "director" && !isScreen(question);
    const isLatest = at === interview.step;
    showScreen(
      back,
      this.place(this.title),
      list("ul.reasons", interview.reasons(at).slice(-2)),
      this.fromTheLog(),
      isLatest && interview.isChanging() && el("p.judgement", "What you ruled stands until you reach a new ruling."),
      above,
      (judged || options.length > 0) && el("p.judgement", judged ? "Your judgement" : "Read out every option first"),
      el("h1", heading(question)),
      judged && question.help && el("p", question.help, el("small", book.cite(question.laws))),
      this.picks(at),
      this.late(at),
      el(
        "div.row",
        options.length > 0 && button("", () => showLarge(question.text, options, here), "Large type"),
        button("", () => showHelp(interview, question, here), "Help"),
        button("", () => showWhatFollows(interview, at, here), "Why"),
        beside,
        isLatest && [this.changeButton(here), closeButton(recorder, here, this.done)],
      ),
      isLatest && [details(recorder, here, this.done), seats(interview, here)],
    );
  }

  /** @param {any} followUp */
  follow({ irregularity, facts }) {
    const interview = new Interview(this.recorder.followUp(), decide(this.book, irregularity, facts));
    new Table(interview, () => this.show(), this.done).show();
  }

  rule() {
    const { interview, book, recorder } = this;
    const { step } = interview;
    const here = () => this.show();
    const given = interview.alreadyGiven();
    const lines = step.lines.filter((line) => !given.includes(line));
    const spoken = lines.filter(({ kind }) => kind === "say").map(({ say }) => say);
    const followUp = (each) =>
      button(
        ".pick.follow-up",
        () => this.follow(each),
        each.when,
        el("span", each.say),
        el("small", book.cite(each.laws)),
      );
    showScreen(
      this.backFrom(step),
      this.place(),
      el("h1", `${this.title}: ${step.question ? "so far" : "ruling"}`),
      list("ul.reasons", interview.reasons()),
      this.fromTheLog(),
      given.length > 0 && el("p.given", el("small", "Already ruled"), given.map(({ say }) => say).join(" ")),
      el("div.ruling", lines.length ? citedLines(book, lines, here) : el("p", "Nothing more can be ruled yet.")),
      step.question && [
        el("h2", `Come back: ${step.question.when}`),
        button(
          ".pick.open.follow-up",
          () => this.comeBack(here),
          isScreen(step.question) ? "Check the special cases" : step.question.text,
        ),
      ],
      step.follow_ups.length > 0 && el("h2", "Follow up"),
      step.follow_ups.map(followUp),
      this.late(step),
      el(
        "div.row",
        spoken.length > 0 && button("", () => showLarge("The ruling", spoken, here), "Large type"),
        step.question && button("", () => showWhatFollows(interview, step, here), "What may follow"),
        button("", () => window.print(), "Print"),
        this.changeButton(here),
        closeButton(recorder, here, this.done),
      ),
      details(recorder, here, this.done),
      seats(interview, here),
    );
  }
}
