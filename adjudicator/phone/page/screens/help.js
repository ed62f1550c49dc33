// Help with a question, where its answers lead, and words in large type to turn towards the players.

import { factOf } from "../engine/book.js";
import { isScreen, menu } from "../table/menus.js";
import { citedLines, provisions } from "./law.js";
import { button, el, list, showBeside } from "./view.js";

/** @typedef {import("../table/interview.js").Interview} Interview */

/** @param {Interview} interview @param {any} question @param {() => unknown} back */
export function showHelp({ book }, question, back) {
  if (isScreen(question)) {
    const item = ({ text, laws, help }) => [el("h2", text), help && el("p", help), el("p.quiet", book.cite(laws))];
    showBeside(back, el("h1", "How to tell"), question.screen_items.flatMap(item));
    return;
  }
  const label = (value) => question.choices.find((choice) => choice.value === value)?.label ?? value;
  showBeside(
    back,
    el("h1", question.text),
    question.help && el("p", question.help, el("small", question.authority)),
    question.examples.length > 0 && el("h2", "Nearest examples"),
    question.examples.map(({ text, answer, source }) =>
      el("p", `${text} `, el("b", label(answer)), el("small", source)),
    ),
    provisions(book, [...question.laws, ...question.choices.flatMap((choice) => choice.laws)]),
    !question.help && !question.laws.length && el("p", "Ask the players, and check the cards where you can."),
  );
}

/** @param {Interview} interview @param {import("../table/interview.js").Position} at @param {() => unknown} back */
export function showWhatFollows(interview, at, back) {
  const said = at.step.lines.map(({ say }) => say);
  const follows = ({ label, facts }) => {
    const after = interview.trying(facts, at);
    const lines = after.lines.filter(({ say }) => !said.includes(say)).slice(0, 2);
    const next = after.question && (isScreen(after.question) ? "the special cases" : after.question.text);
    const parts = lines.map((line) => el("p", line.say, el("small", interview.book.citeLine(line))));
    return [el("h2", label), ...parts, lines.length < 2 && el("p.quiet", next ? `Next: ${next}` : "Nothing more.")];
  };
  showBeside(back, el("h1", "Where each answer leads"), menu(at.step.question).slice(0, 20).flatMap(follows));
}

/** The answers that mattered. Special cases that did not arise take one line between them. @param {Interview} interview */
function reasons({ book, step: { answers } }) {
  const ruledOut = answers.filter(({ fact, value }) => value === "no" && book.facts[factOf(fact)].screen);
  const texts = answers.filter((answer) => ruledOut.length < 3 || !ruledOut.includes(answer)).map(({ text }) => text);
  return ruledOut.length < 3 ? texts : [...texts, "No other special case"];
}

/** The whole ruling, with what she has read out already. @param {Interview} interview @param {() => unknown} back */
export function showInFull(interview, back) {
  const { book, step, position } = interview;
  const here = () => showInFull(interview, back);
  showBeside(
    back,
    el("h1", step.question ? "The ruling so far" : "The ruling in full"),
    list("ul.reasons", reasons(interview)),
    el("p.say", step.verdict),
    step.lines.length > 0 && el("div.ruling", citedLines(book, step.lines, here, true)),
    step.question && el("p", `${step.question.when}: ${step.question.text}`),
    step.follow_ups.map(({ when, say, laws }) => el("p", `${when}: ${say}`, el("small", book.cite(laws)))),
    el(
      "div.row",
      step.question && button("", () => showWhatFollows(interview, position, here), "What may follow"),
      button("", () => window.print(), "Print"),
    ),
  );
}

/** @param {string} title @param {string[]} texts @param {() => unknown} back */
export function showLarge(title, texts, back) {
  showBeside(
    back,
    el("h1", title),
    el(
      "ol.large",
      texts.map((text) => el("li", text)),
    ),
  );
}
