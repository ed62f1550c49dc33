// What she can do to any entry, whatever has become of its rules: say where it was, close it, or withdraw it.

import { linesWith, stillOwed, where } from "../table/entries.js";
import { earlierOffences, weighsOffences } from "../table/recall.js";
import { button, drawer, el, list, live, loggedField, redraw, showBeside } from "./view.js";

/** @typedef {import("../table/recorder.js").Recorder} Recorder */

export const LABELS = { table: "Table", board: "Board", who: "Pair or player", note: "Note" };

/** What a call is, and where. @param {Recorder} recorder @param {string} about @param {() => unknown} move */
export function callBar(recorder, about, move) {
  const place = () => where(recorder.book, { ...recorder.place, time: "" }) || "Table and board";
  return el(
    "div.call",
    el("p.quiet", about),
    live(place, (text) => [button(".place", move, text)]),
  );
}

/** @param {Recorder} recorder @param {"who" | "note"} name */
const input = (recorder, name) =>
  loggedField(LABELS[name], recorder.place[name] ?? "", (text) => {
    recorder.put({ [name]: text });
    redraw();
  });

/** Where she is to weigh them. @param {Recorder} recorder @param {import("../engine/decide.js").Step} step */
export function offences(recorder, step) {
  if (!weighsOffences(recorder.book, step)) return false;
  const shown = (texts) => [
    el("p.quiet", texts.length ? "Earlier in this event" : "Nothing earlier on this phone"),
    list("ul", texts),
  ];
  return el(
    "div.offences",
    input(recorder, "who"),
    live(() => earlierOffences(recorder, step), shown),
  );
}

/** @param {Recorder} recorder @param {() => unknown} back @param {() => unknown} done */
function withdrawButton(recorder, back, done) {
  const withdraw = () => {
    recorder.change({ state: "void" });
    done();
  };
  const ask = () =>
    showBeside(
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
  return drawer("Pair and note", () => [
    !document.querySelector(".offences") && input(recorder, "who"),
    input(recorder, "note"),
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
    showBeside(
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
