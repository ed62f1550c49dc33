// The interview's screens: a question, and a ruling or a pause. Back shows an earlier screen, and changes nothing.

import { distinct, factOf } from "../engine/book.js";
import { seatFact } from "../engine/seats.js";
import { includes, tonight } from "../table/entries.js";
import { isScreen, menu } from "../table/menus.js";
import { isSuggestedBy } from "../table/recall.js";
import { Answers } from "./answers.js";
import { keepPlace } from "./browser.js";
import { callBar, closeButton, details, offences } from "./details.js";
import { finder, statement } from "./finder.js";
import { showHelp, showInFull, showLarge, showWhatFollows } from "./help.js";
import { citeButton, citedLines } from "./law.js";
import { askPlace } from "./places.js";
import { seats } from "./seats.js";
import { button, capital, el, list, live, showBeside, showScreen } from "./view.js";

/** @typedef {import("../table/interview.js").Position} Position */

const heading = (question) => (isScreen(question) ? "Any of these?" : question.text);

export class Table {
  /** @param {import("./home.js").Home} home @param {import("../table/interview.js").Interview} interview
   * @param {() => unknown} leave where she came from @param {() => unknown} done where closing the call leads */
  constructor(home, interview, leave, done = leave) {
    this.home = home;
    this.interview = interview;
    this.recorder = interview.recorder;
    this.book = interview.book;
    this.leave = leave;
    this.done = done;
  }

  show() {
    const { interview } = this;
    const { position, step } = interview;
    const here = () => this.show();
    const putOff = () => {
      interview.putOff();
      here();
    };
    if (step.status !== "question" && !position.about && !interview.prompt()?.naming) return this.rule();
    const first = step.question?.say_first ? interview.unsaid().filter(({ more }) => !more) : [];
    return this.ask(position, this.backFrom(position), here, {
      above: first.length > 0 && !interview.prompt() && el("div.ruling", citedLines(this.book, first, here)),
      beside: !interview.prompt() && button("", putOff, "Don't know yet"),
    });
  }

  /** The question that a pause waits for. @param {() => unknown} back */
  comeBack(back) {
    const { interview } = this;
    const { position, step } = interview;
    const stillWaiting = () =>
      interview.step.status === "paused" && interview.step.question?.fact === step.question?.fact;
    const here = () => (stillWaiting() ? this.comeBack(back) : this.show());
    this.ask(position, back, here, {
      beside: [button("", () => this.show(), "Don't know yet"), button("", () => this.show(), "Ruling so far")],
      next: interview.prompt() ? here : undefined,
    });
  }

  /** A question that she has answered. @param {Position} at @param {() => unknown} back */
  revisit(at, back) {
    this.ask(at, back, () => this.revisit(at, back), {
      above: el("p.judgement", "Answered already. Another answer changes it."),
      beside: button("", () => this.show(), "Leave it as it is"),
    });
  }

  /** @param {Position} at @returns {() => unknown} */
  backFrom(at) {
    const before = this.interview.before(at).findLast(({ step, prompt }) => prompt ?? step.question);
    return before ? () => this.revisit(before, this.backFrom(before)) : this.leave;
  }

  /** @param {() => unknown} back */
  showAnswers(back) {
    const { interview, book } = this;
    const change = ({ at, asked, answer }) => {
      const takeBack = () => {
        interview.returnTo(at);
        this.show();
      };
      const [[fact, value]] = Object.entries(answer);
      if (!asked) {
        const stated = interview.step.answers.find((each) => each.fact === fact)?.text ?? statement(book, fact, value);
        return button(".pick", takeBack, stated, el("small", "Take this back"));
      }
      const given = menu(at.step.question).filter(({ facts }) => includes(answer, facts));
      const label = given.map((pick) => pick.label).join("; ") || "None of these";
      return button(
        ".pick",
        () => this.revisit(at, () => this.showAnswers(back)),
        el("small", heading(at.step.question)),
        label,
      );
    };
    showBeside(back, el("h1", "Change which answer?"), interview.answersGiven().map(change));
  }

  /** @param {() => unknown} here */
  changeButton(here) {
    const { interview } = this;
    return interview.hasAnswers(interview.step) && button("", () => this.showAnswers(here), "Change an answer");
  }

  /** @param {() => unknown} back @param {() => unknown} then */
  askPlace(back, then) {
    askPlace(this.recorder.place, back, (place) => {
      this.interview.move(place);
      then();
    });
  }

  /** What the call is, whom it concerns and where. From here on, a reload comes back to it.
   * @param {Position} at @param {() => unknown} here */
  bar(at, here) {
    const { book, recorder, interview } = this;
    keepPlace({ uid: recorder.entry?.uid, evening: tonight(book) });
    const [offender, declarer] = ["offender", "declarer"].map((role) =>
      capital(at.step.seats?.[seatFact(book, role)] ?? ""),
    );
    const about = [
      book.irregularities[at.step.irregularity].title,
      offender !== declarer && offender,
      declarer && `${declarer} declares`,
    ];
    const { position } = interview;
    const move = () => this.askPlace(here, () => (interview.position === position ? here() : this.show()));
    return callBar(recorder, about.filter(Boolean).join(" · "), move);
  }

  /** Her last answer, and any that were given for her. @param {Position} at */
  justAnswered(at) {
    const before = this.interview.before(at).at(-1)?.step.facts ?? at.step.facts;
    const fresh = at.step.answers.filter(({ fact }) => !Object.hasOwn(before, fact) || at.supplied?.includes(fact));
    const worthSaying = ({ fact, value }) => {
      const { type, screen } = this.book.facts[factOf(fact)];
      return type !== "wording" && !(screen && value === "no");
    };
    return list(
      "ul.reasons",
      fresh.filter(worthSaying).map(({ text }) => text),
    );
  }

  /** What other rulings have left in force on this board. @param {(kind: string) => unknown} wanted */
  inForce(wanted) {
    const source = () => {
      const board = this.recorder.board();
      const things = board.standing.filter(({ entry, kind }) => entry !== this.recorder.entry?.uid && wanted(kind));
      return distinct(things.map((thing) => board.says(thing)));
    };
    return live(source, (says) => says.map((say) => el("p.judgement", `In force here: ${say}`)));
  }

  /** @param {Position} at @param {() => unknown} back */
  showWayOut(at, back) {
    const { book, interview } = this;
    const go = (call) => {
      interview.switchTo(call, at);
      this.show();
    };
    const nearest = book.irregularities[at.step.irregularity].see_also;
    const listed = distinct([...nearest, ...book.compiled.order.irregularities]).filter(
      (each) => each !== at.step.irregularity,
    );
    showBeside(
      back,
      el("h1", "This entry holds no rule for it"),
      el("p", "The nearest are first. If none fits, we hold no rule: use the law book."),
      finder(book, go, listed),
    );
  }

  /** @param {Answers} answers @param {() => unknown} here */
  question(answers, here) {
    const { interview, book, recorder } = this;
    const { at } = answers;
    /** @type {any} */
    const question = at.step.question;
    const options = question.choices.map(({ consequence }) => consequence).filter(Boolean);
    const judged = question.by === "director" && !isScreen(question);
    // A club's own question may have no test but its help.
    const test = judged && (question.test ?? question.help);
    return {
      body: [
        this.inForce((kind) => isSuggestedBy(book, at.step, kind)),
        (judged || options.length > 0) && el("p.judgement", judged ? "Your judgement" : "Read out every option first"),
        el("h1", heading(question)),
        test && el("p", test, el("small", book.cite(question.laws.slice(0, 1)))),
        offences(recorder, at.step),
        ...answers.all(() => this.showWayOut(at, here)),
        answers.late(),
      ],
      aids: [
        options.length > 0 && button("", () => showLarge(question.text, options, here), "Large type"),
        button("", () => showHelp(interview, question, here), "Help"),
        button("", () => showWhatFollows(interview, at, here), "Why"),
      ],
    };
  }

  /** @param {Answers} answers @param {import("../table/interview.js").Prompt} prompt */
  prompt(answers, { text, naming, thing }) {
    const { table, board } = this.recorder.place;
    const replies = naming
      ? answers.names(naming)
      : answers.yesOrNo(() => this.home.showBoard({ table, board }, thing));
    return { body: [el("h1", text), ...replies], aids: [] };
  }

  /** @param {Position} at @param {() => unknown} back @param {() => unknown} here
   * @param {{above?: any, beside: any, next?: () => unknown}} extra */
  ask(at, back, here, { above, beside, next = () => this.show() }) {
    const { interview, recorder } = this;
    const [answers, prompt] = [new Answers(interview, at, next), interview.prompt(at)];
    const { body, aids } = prompt ? this.prompt(answers, prompt) : this.question(answers, here);
    const isLatest = at === interview.position;
    showScreen(
      back,
      this.bar(at, here),
      this.justAnswered(at),
      isLatest && interview.isChanging() && el("p.judgement", "What you ruled stands until you reach a new ruling."),
      above,
      body,
      el(
        "div.row",
        aids,
        beside,
        isLatest && !at.about && [this.changeButton(here), closeButton(recorder, here, this.done)],
      ),
      isLatest && !prompt && [details(recorder, here, this.done), seats(interview, () => this.show())],
    );
  }

  /** A second irregularity on this board can only know of the first if the table is named. @param {() => unknown} here */
  another(here) {
    const go = () => {
      const { table, board } = this.recorder.place;
      return table ? this.home.showBoard({ table, board }) : here();
    };
    return this.recorder.place.table ? go() : this.askPlace(here, go);
  }

  rule() {
    const { interview, book, recorder } = this;
    const { step, position } = interview;
    const here = () => this.show();
    /** @type {any} */
    const verdict = step.headline;
    const unsaid = interview.unsaid().filter(({ more }) => !more);
    const lines = unsaid.filter(({ say }) => say !== verdict.say);
    const spoken = unsaid.filter(({ kind }) => kind === "say").map(({ say }) => say);
    const followUp = (each) => {
      const follow = () => new Table(this.home, interview.follow(each), here, this.done).show();
      return button(".pick.follow-up", follow, each.when, el("small", each.say));
    };
    showScreen(
      this.backFrom(position),
      this.bar(position, here),
      this.justAnswered(position),
      el("div.verdict", el("h1", verdict.say), citeButton(book, verdict, here)),
      citedLines(book, lines, here),
      offences(recorder, step),
      this.inForce(() => true),
      step.question &&
        button(".pick.open.follow-up", () => this.comeBack(here), "Come back", el("span", step.question.when)),
      step.follow_ups.map(followUp),
      new Answers(interview, position, here).late(),
      el(
        "div.row",
        button("", () => showInFull(interview, here), "More"),
        button("", () => showLarge("The ruling", distinct([verdict.say, ...spoken]), here), "Large type"),
        this.changeButton(here),
        recorder.event === tonight(book) && button("", () => this.another(here), "Another call here"),
        closeButton(recorder, here, this.done),
      ),
      details(recorder, here, this.done),
      seats(interview, here),
    );
  }
}
