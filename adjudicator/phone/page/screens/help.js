// Help with a question, where its answers lead, and words in large type to turn towards the players.

import { isScreen, menu } from "../table/interview.js";
import { provisions } from "./law.js";
import { el, showScreen } from "./view.js";

/** @typedef {import("../table/interview.js").Interview} Interview */

/** @param {Interview} interview @param {any} question @param {() => unknown} back */
export function showHelp({ book }, question, back) {
  if (isScreen(question)) {
    const item = ({ text, laws, help }) => [el("h2", text), help && el("p", help), el("p.quiet", book.cite(laws))];
    showScreen(back, el("h1", "How to tell"), question.screen_items.flatMap(item));
    return;
  }
  const label = (value) => question.choices.find((choice) => choice.value === value)?.label ?? value;
  showScreen(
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

/** @param {Interview} interview @param {import("../engine/decide.js").Step} at @param {() => unknown} back */
export function showWhatFollows(interview, at, back) {
  const said = at.lines.map(({ say }) => say);
  const follows = ({ label, facts }) => {
    const after = interview.trying(facts, at);
    const lines = after.lines.filter(({ say }) => !said.includes(say)).slice(0, 2);
    const next = after.question && (isScreen(after.question) ? "the special cases" : after.question.text);
    const parts = lines.map((line) => el("p", line.say, el("small", interview.book.citeLine(line))));
    return [el("h2", label), ...parts, lines.length < 2 && el("p.quiet", next ? `Next: ${next}` : "Nothing more.")];
  };
  showScreen(back, el("h1", "Where each answer leads"), menu(at.question).slice(0, 20).flatMap(follows));
}

/** @param {string} title @param {string[]} texts @param {() => unknown} back */
export function showLarge(title, texts, back) {
  showScreen(
    back,
    el("h1", title),
    el(
      "ol.large",
      texts.map((text) => el("li", text)),
    ),
  );
}
