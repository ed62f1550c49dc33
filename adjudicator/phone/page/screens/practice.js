// Practice questions. They were set by the trainer when the page was made, and are ruled on here.

import { unpack } from "../engine/book.js";
import { decide } from "../engine/decide.js";
import { citedLines } from "./law.js";
import { button, el, showScreen } from "./view.js";

/** @param {import("../engine/book.js").Book} book @param {() => unknown} back */
export async function practise(book, back) {
  /** @type {any[]} */
  const questions = await unpack("practice");
  let position = Math.floor(Math.random() * questions.length);
  let [asked, right] = [0, 0];

  function verdict(question, option) {
    const { lines } = decide(book, question.irregularity, question.facts);
    showScreen(
      back,
      el("h1", option.why_wrong ? "Not that ruling" : "Right"),
      el("p", option.why_wrong),
      el("p.quiet", question.story),
      el(
        "div.ruling",
        citedLines(book, lines, () => verdict(question, option)),
      ),
      button(".pick", ask, "Next question", el("small", `${right} of ${asked} right so far`)),
    );
  }

  function ask() {
    const question = questions[position++ % questions.length];
    const pick = (option) => {
      asked++;
      right += option.why_wrong ? 0 : 1;
      verdict(question, option);
    };
    showScreen(
      back,
      el("h1", "What is the ruling?"),
      el("p", question?.story ?? "This code has no practice questions."),
      question?.options.map((option) => button(".pick", () => pick(option), el("span", option.text))),
    );
  }

  ask();
}
