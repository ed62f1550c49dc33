// What holds for the whole event, and changing it.

import { Frame } from "../engine/frame.js";
import { tonight } from "../table/entries.js";
import { button, el, marked, showScreen } from "./view.js";

/** @param {import("../table/log.js").Log} log @param {() => unknown} back */
function showEvent(log, back) {
  const { book, events } = log;
  const frame = new Frame(book, {}, "");
  const known = events.factsOf(tonight(book));
  const choice = (fact, value) => {
    const choose = () => {
      events.remember(tonight(book), { [fact]: value });
      showEvent(log, back);
    };
    return marked(known[fact] === value, button(".pick", choose, frame.word(book.facts[fact].choices[value].label)));
  };
  showScreen(
    back,
    el("h1", "This event"),
    el("p.quiet", "A change holds for the calls to come. Rulings already given stand."),
    book.compiled.event.flatMap((fact) => [
      el("h2", frame.ask(fact)),
      ...book.values(fact).map((value) => choice(fact, value)),
    ]),
    el("div.row", button("", back, "Done")),
  );
}

/** @param {import("../table/log.js").Log} log @param {() => unknown} back */
export const eventButton = (log, back) =>
  log.book.compiled.event.length > 0 && button("", () => showEvent(log, back), "This event");
