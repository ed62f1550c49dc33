// What she can do to any entry, whatever has become of its rules: say where it was, close it, or withdraw it.

import { linesWith, stillOwed, tonight } from "../table/entries.js";
import { button, drawer, el, list, loggedField, redraw, showScreen } from "./view.js";

/** @typedef {import("../table/recorder.js").Recorder} Recorder */

export const LABELS = { table: "Table", board: "Board", who: "Pair or player", note: "Note" };

/** "Table 4, board 12", or else the time, after the date if that is not tonight's.
 * @param {import("../engine/book.js").Book} book @param {any} place */
export function where(book, { event, table, board, time }) {
  const named = [table && `table ${table}`, board && `board ${board}`].filter(Boolean).join(", ");
  const clock = time ? new Date(time).toTimeString().slice(0, 5) : "";
  const text = [event !== tonight(book) && event, named || clock].filter(Boolean).join(", ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {Recorder} recorder @param {() => unknown} back @param {() => unknown} done */
function withdrawButton(recorder, back, done) {
  const withdraw = () => {
    recorder.withdraw();
    done();
  };
  const ask = () =>
    showScreen(
      back,
      el("h1", "Withdraw this call?"),
      el("p", "It will not count, and the scorer will not see it. You can bring it back from Rulings."),
      button(".pick", back, "Keep it"),
      button(".pick", withdraw, "Withdraw it"),
    );
  return button(".pick.aside", ask, "Withdraw it: started by mistake");
}

/** @param {Recorder} recorder @param {() => unknown} here @param {() => unknown} done */
export function details(recorder, here, done) {
  const input = ([name, label]) =>
    loggedField(label, recorder.place[name] ?? "", (text) => {
      recorder.change({ [name]: text });
      redraw();
    });
  return drawer("Table, board and note", () => [
    Object.entries(LABELS).map(input),
    recorder.entry && recorder.entry.state !== "void" && withdrawButton(recorder, here, done),
  ]);
}

/** She is asked first if tricks or a score may still be owed. @param {Recorder} recorder @param {() => unknown} here @param {() => unknown} done */
export function closeButton(recorder, here, done) {
  if (recorder.entry?.state !== "open") return false;
  const { ruling } = recorder.entry;
  const waiting = stillOwed(ruling);
  const owed = linesWith(ruling, recorder.book.settings.changingTheScore).map(({ say }) => say);
  const close = () => {
    recorder.change({ state: "closed" });
    done();
  };
  const ask = () =>
    showScreen(
      here,
      el("h1", waiting ? "Close it unfinished?" : "Has the scorer been told?"),
      waiting && el("p.judgement", "Tricks or a score may still be owed"),
      list("ul", owed),
      waiting && el("p", waiting),
      waiting && el("p", "Close it now, and the rest of the ruling never reaches the scorer."),
      button(".pick", here, "Keep it open"),
      button(".pick", close, waiting ? "Close it anyway" : "Yes, close it"),
      waiting && withdrawButton(recorder, here, done),
    );
  return button("", waiting || owed.length ? ask : close, "Close it");
}
