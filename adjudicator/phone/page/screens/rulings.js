// The list of rulings, and an entry in the words that were read out.

import { distinct } from "../engine/book.js";
import { outcome, stepOf, stillOwed, tonight, where } from "../table/entries.js";
import { stateOf } from "../table/in-force.js";
import { Interview } from "../table/interview.js";
import { Recorder } from "../table/recorder.js";
import { keepPlace } from "./browser.js";
import { callBar, closeButton, details, LABELS } from "./details.js";
import { showLarge } from "./help.js";
import { otherPages } from "./other-pages.js";
import { askPlace } from "./places.js";
import { Table } from "./table.js";
import { button, download, drawer, el, list, live, showScreen } from "./view.js";

/** @typedef {import("./home.js").Home} Home */
/** @typedef {import("../table/log.js").Log} Log */
/** @typedef {import("../table/records.js").Entry} Entry */
/** @typedef {import("../table/entries.js").Ruling} Ruling */

/** @param {Entry} entry */
function reminder({ ruling, state, conflicts }) {
  if (state === "void") return "Withdrawn";
  if (conflicts.length) return "It was changed in two ways. Choose one.";
  if (state === "closed" && stillOwed(ruling)) return "Closed unfinished";
  return stillOwed(ruling) || outcome(ruling);
}

/** @param {Log} log @param {Entry} entry @param {() => unknown} act */
export function entryButton(log, entry, act) {
  return button(
    entry.state === "open" ? ".pick.open" : ".pick",
    act,
    `${where(log.book, entry)}: ${entry.ruling.title}`,
    el("span.reminder", reminder(entry)),
    !log.isOfOurGame(entry) && el("small", entry.ruling.code_title),
  );
}

/** @param {Log} log */
export function saveButton(log) {
  const save = () => download(`rulings-${tonight(log.book)}.json`, JSON.stringify(log.exported()));
  return button("", save, "Save as a file");
}

/** @param {Ruling} ruling */
function asReadOut({ reasons, lines }) {
  const spoken = lines.map(({ kind, say, law }) => el(kind === "say" ? "p.say" : "p.do", say, el("small", law)));
  return [lines.length > 0 && el("div.ruling", spoken), list("ul.reasons", reasons)];
}

/** @param {Home} home @param {Recorder} recorder @param {Entry} entry @param {() => unknown} leave */
function showConflict(home, recorder, entry, leave) {
  const [{ field, sides }] = entry.conflicts;
  const keep = (side) => {
    recorder.settle(field, side);
    showEntry(home, entry.uid, leave);
  };
  const choice = (side) =>
    field === "ruling"
      ? [...asReadOut(side), button(".pick", () => keep(side), "Keep this one")]
      : [button(".pick", () => keep(side), `${LABELS[field] ?? field}: ${side || "none"}`)];
  showScreen(
    leave,
    el("p.quiet", `${where(recorder.book, entry)}: ${entry.ruling.title}`),
    el("h1", "Two tabs changed this in different ways. Which holds?"),
    sides.flatMap(choice),
  );
}

/** The one way on from an entry as it stands, with the reason if its rules have changed.
 * @param {Home} home @param {Recorder} recorder @param {Entry} entry @param {() => unknown} here @param {() => unknown} leave */
function wayOn(home, recorder, entry, here, leave) {
  const { book, log } = recorder;
  const { ruling } = entry;
  const restore = () => {
    recorder.change({ state: stateOf(book, ruling) });
    here();
  };
  if (entry.state === "void") return { why: "Withdrawn", act: button(".pick", restore, "Bring it back") };
  if (!log.isOfOurGame(entry) || !Object.hasOwn(book.irregularities, ruling.irregularity))
    return { why: "Its rules are no longer on this page. What was read out stands." };
  if (stepOf(book, ruling))
    return { act: button(".pick", () => openEntry(home, entry.uid, leave, false), "Open it again") };
  const again = () => new Table(home, Interview.afresh(recorder, ruling), leave).show();
  return {
    why: "The rule has changed since this was read out. What was read out stands.",
    act: button(".pick", again, "Rule again, by the new rules"),
  };
}

/** @param {Home} home @param {string} uid @param {() => unknown} leave */
function showEntry(home, uid, leave) {
  const { log } = home;
  const recorder = new Recorder(log, uid);
  const { entry } = recorder;
  if (!entry) return leave();
  if (entry.conflicts.length) return showConflict(home, recorder, entry, leave);
  const { ruling, earlier } = entry;
  const here = () => showEntry(home, uid, leave);
  const { why, act } = wayOn(home, recorder, entry, here, leave);
  const spoken = ruling.lines.filter(({ kind }) => kind === "say").map(({ say }) => say);
  const move = (place) => {
    recorder.move(place);
    here();
  };
  const about = [new Date(entry.time).toTimeString().slice(0, 5), entry.who].filter(Boolean).join(" · ");
  return showScreen(
    leave,
    callBar(recorder, about, () => askPlace(entry, here, move)),
    el("h1", ruling.title),
    why && el("p.judgement", why),
    ruling.verdict && el("p.say", ruling.verdict),
    asReadOut(ruling),
    ruling.come_back.map((text) => el("p", text)),
    entry.note && el("p", el("small", "Note"), entry.note),
    act,
    el(
      "div.row",
      spoken.length > 0 && button("", () => showLarge("The ruling", spoken, here), "Large type"),
      button("", () => window.print(), "Print"),
      closeButton(recorder, here, leave),
    ),
    details(recorder, here, leave),
    earlier.length > 0 && drawer("Ruled earlier, and replaced", () => earlier.map(asReadOut)),
  );
}

/** Go on with an entry. One that cannot simply go on is shown as it was read out, and she chooses.
 * @param {Home} home @param {string} uid @param {() => unknown} leave @param {boolean} returned she is back at its pause */
export function openEntry(home, uid, leave, returned) {
  const { log } = home;
  const recorder = new Recorder(log, uid);
  const { entry } = recorder;
  const step = entry && !entry.conflicts.length && stepOf(log.book, entry.ruling);
  if (!step) return showEntry(home, uid, leave);
  const table = new Table(home, Interview.resume(recorder, step), leave);
  return returned && entry.ruling.status === "paused" ? table.comeBack(leave) : table.show();
}

/** @param {Home} home */
export function showRulings(home) {
  const { log } = home;
  keepPlace({});
  const here = () => showRulings(home);
  const buttons = (entries) => entries.map((entry) => entryButton(log, entry, () => showEntry(home, entry.uid, here)));
  const byEvent = (/** @type {{evening: string, entries: Entry[]}} */ { evening, entries }) => {
    const [withdrawn, kept] = [true, false].map((is) => entries.filter(({ state }) => (state === "void") === is));
    const [latest, ...older] = distinct(kept.map(({ event }) => event));
    const of = (event) => kept.filter((entry) => entry.event === event);
    return [
      entries.length ? el("div.row", saveButton(log)) : el("p", "None yet."),
      latest !== undefined && [el("h2", latest === evening ? "Today" : latest), ...buttons(of(latest))],
      older.map((event) => drawer(`${event}: ${of(event).length}`, () => buttons(of(event)))),
      withdrawn.length > 0 && drawer(`Withdrawn: ${withdrawn.length}`, () => buttons(withdrawn)),
    ];
  };
  showScreen(
    home.show,
    el("h1", "Rulings"),
    live(() => ({ evening: tonight(log.book), entries: log.entries() }), byEvent),
    otherPages(log, here),
  );
}
