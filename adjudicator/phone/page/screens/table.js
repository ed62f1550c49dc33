// The interview's screens: a question, and a ruling or a pause.

import { distinct, factOf } from "../engine/book.js";
import { Interview, isScreen, menu } from "../table/interview.js";
import { showHelp, showLarge, showWhatFollows } from "./help.js";
import { citedLines } from "./law.js";
import { button, el, field, showScreen, tell } from "./view.js";

const MOST_NUMBERS = 30;
const MOST_THOUGHT_AHEAD = 8;

export class Table {
  /** @param {Interview} interview @param {() => unknown} home @param {() => unknown} leave where Back goes from the start */
  constructor(interview, home, leave = home) {
    this.interview = interview;
    this.book = interview.book;
    this.home = home;
    this.leave = leave;
  }

  /** @param {boolean} returned she has come back to a pause, so its question is asked */
  show(returned = false) {
    const { status, question } = this.interview.step;
    if (question && (status === "question" || returned)) this.ask(question, returned);
    else this.rule();
  }

  back() {
    if (this.interview.back()) this.show();
    else this.leave();
  }

  /** @param {number} most */
  reasons(most) {
    const texts = this.interview.reasons().slice(-most);
    return (
      texts.length > 0 &&
      el(
        "ul.reasons",
        texts.map((text) => el("li", text)),
      )
    );
  }

  /** What earlier rulings have left in force on this board. */
  fromTheLog() {
    const { log, uid, place } = this.interview;
    const { table, board } = log.entry(uid) ?? place;
    const here = log.kept.entries.filter(
      (each) => table && each.uid !== uid && each.state === "open" && each.table === table && each.board === board,
    );
    return distinct(here.flatMap(({ ruling }) => log.inForce(ruling))).map((say) =>
      el("p.judgement", `In force here: ${say}`),
    );
  }

  picks(question) {
    const answer = (facts) => {
      this.interview.answer(facts);
      this.show();
    };
    const picks = menu(question);
    this.interview.thinkAhead(picks.slice(0, MOST_THOUGHT_AHEAD));
    if (this.book.facts[factOf(question.fact)].type !== "count") {
      const words = ({ label, consequence, laws }) => [
        label,
        consequence && el("span", consequence),
        consequence && el("small", this.book.cite(laws)),
      ];
      return picks.map((pick) =>
        button(".pick", () => answer(pick.facts), words({ consequence: "", laws: [], ...pick })),
      );
    }
    if (picks.length <= MOST_NUMBERS)
      return el(
        "div.row.numbers",
        picks.map(({ label, facts }) => button("", () => answer(facts), label)),
      );
    let typed = "";
    const asked = `A number from ${picks[0].label} to ${picks.at(-1)?.label}`;
    const give = () => {
      const pick = picks.find(({ label }) => label === typed.trim());
      return pick ? answer(pick.facts) : tell(`${asked} is needed.`);
    };
    return [field(asked, "", (value) => (typed = value)), button(".pick", give, "Go on")];
  }

  /** @param {any} question @param {boolean} returned */
  ask(question, returned) {
    const { interview, book } = this;
    const here = () => this.show(returned);
    const options = question.choices.map(({ consequence }) => consequence).filter(Boolean);
    const judged = question.by === "director" && !isScreen(question);
    const fresh = returned ? [] : interview.linesSinceLastAnswer();
    const putOff = () => {
      if (!returned) interview.putOff();
      this.show();
    };
    showScreen(
      returned ? () => this.show() : () => this.back(),
      el("p.quiet", book.irregularities[interview.step.irregularity].title),
      this.reasons(2),
      this.fromTheLog(),
      fresh.length > 0 && el("div.ruling", citedLines(book, fresh, here)),
      (judged || options.length > 0) && el("p.judgement", judged ? "Your judgement" : "Read out every option first"),
      el("h1", isScreen(question) ? "Any of these?" : question.text),
      judged && question.help && el("p", question.help, el("small", book.cite(question.laws))),
      this.picks(question),
      el(
        "div.row",
        options.length > 0 && button("", () => showLarge(question.text, options, here), "Large type"),
        button("", () => showHelp(interview, question, here), "Help"),
        button("", () => showWhatFollows(interview, question, here), "Why"),
        button("", putOff, "Don't know yet"),
      ),
      this.seats(here),
    );
  }

  /** @param {() => unknown} again */
  seats(again) {
    // Most screens never open it, and its lists are slow to build.
    const summary = el("summary", "Name the seats");
    summary.addEventListener("click", () => summary.after(...this.seatChoosers(again)), { once: true });
    return this.book.wordingFacts.length > 0 && el("details", summary);
  }

  /** @param {() => unknown} again */
  seatChoosers(again) {
    const chooser = (fact) => {
      const select = document.createElement("select");
      select.append(
        new Option("Not given", ""),
        ...this.book.values(fact).map((value) => new Option(value[0].toUpperCase() + value.slice(1), value)),
      );
      select.value = this.interview.step.facts[fact] ?? "";
      return { fact, select };
    };
    const choosers = this.book.wordingFacts.map(chooser);
    const apply = () => {
      for (const { fact, select } of choosers) this.interview.reword(fact, select.value);
      again();
    };
    const { asking } = this.book.decisions[this.book.irregularities[this.interview.step.irregularity].decision];
    const labels = choosers.map(({ fact, select }) => el("label", asking[fact] ?? this.book.facts[fact].ask, select));
    return [...labels, button(".pick", apply, "Use these")];
  }

  place() {
    const { log, uid } = this.interview;
    const labels = { table: "Table", board: "Board", who: "Pair or player", note: "Note" };
    const fields = Object.entries(labels).map(([name, label]) =>
      field(label, log.entry(uid)?.[name] ?? "", (value) => log.update(uid, { [name]: value.trim() })),
    );
    return el("details", el("summary", "Table, board and note"), fields);
  }

  /** @param {any} followUp */
  follow({ irregularity, facts }) {
    const { log, uid } = this.interview;
    const { table, board } = log.entry(uid) ?? {};
    new Table(new Interview(log, irregularity, facts, { table, board }), this.home, () => this.show()).show();
  }

  rule() {
    const { interview, book } = this;
    const { step, log, uid } = interview;
    const here = () => this.show();
    const given = interview.alreadyGiven();
    const lines = step.lines.filter((line) => !given.includes(line));
    const spoken = lines.filter(({ kind }) => kind === "say").map(({ say }) => say);
    const close = () => {
      log.update(uid, { state: "closed" });
      this.home();
    };
    showScreen(
      () => this.back(),
      el("h1", `${book.irregularities[step.irregularity].title}: ${step.question ? "so far" : "ruling"}`),
      this.reasons(99),
      this.fromTheLog(),
      given.length > 0 && el("p.given", el("small", "Already ruled"), given.map(({ say }) => say).join(" ")),
      el("div.ruling", lines.length ? citedLines(book, lines, here) : el("p", "Nothing more can be ruled yet.")),
      step.question && [
        el("h2", `Come back: ${step.question.when}`),
        button(
          ".pick.open.follow-up",
          () => this.show(true),
          isScreen(step.question) ? "Check the special cases" : step.question.text,
        ),
      ],
      step.follow_ups.length > 0 && el("h2", "Follow up"),
      step.follow_ups.map((each) =>
        button(
          ".pick.follow-up",
          () => this.follow(each),
          each.when,
          el("span", each.say),
          el("small", book.cite(each.laws)),
        ),
      ),
      el(
        "div.row",
        spoken.length > 0 && button("", () => showLarge("The ruling", spoken, here), "Large type"),
        step.question && button("", () => showWhatFollows(interview, step.question, here), "What may follow"),
        button("", () => window.print(), "Print"),
        log.entry(uid)?.state === "open" && button("", close, "Close it"),
      ),
      this.place(),
      this.seats(here),
    );
  }
}
