// One call in the log. It writes on from what this screen has seen, so what another tab has changed is never undone.
// The same method as table/log/recorder.py.

import { linesWith, rulingOf, same, stateOf, tonight, unsays } from "./entries.js";
import { fold, recordAfter } from "./records.js";
import { THIS_PAGE } from "./store.js";

/** @typedef {import("./entries.js").Ruling} Ruling */

/** What was read out stands until she reaches another ruling or pause. @param {Ruling} old @param {Ruling} ruling */
function movesOn(old, ruling) {
  if (ruling.status === "question" && (old.status === "ruling" || unsays(ruling, old, false))) return false;
  const plain = { time: "", amended_because: "" };
  return !same({ ...old, ...plain }, { ...ruling, ...plain });
}

export class Recorder {
  /** @param {import("./log.js").Log} log @param {string} [uid] of the entry to take up */
  constructor(log, uid) {
    this.log = log;
    this.book = log.book;
    this.seen = uid ? log.recordsOf(uid) : [];
    this.entry = uid ? log.entry(uid) : undefined;
    /** @type {{[field: string]: string}} what is known of its place before it has an entry */
    this.early = {};
    /** @type {Recorder | undefined} the finished ruling whose penalty this follows up */
    this.parent = undefined;
    this.reason = "";
  }

  /** @returns {any} */
  get place() {
    return this.entry ?? this.early;
  }

  followUp() {
    const { event, table, board } = this.place;
    const next = new Recorder(this.log);
    next.early = { event, table, board };
    if (this.entry?.state === "open" && this.entry.ruling.status === "ruling") next.parent = this;
    return next;
  }

  /** @param {object} changes */
  write(changes, why = "") {
    const record = recordAfter(this.seen, changes, why);
    this.seen.push(record);
    this.entry = fold(this.seen);
    this.log.add([{ page: THIS_PAGE, id: record.id, game: this.log.game, record }]);
  }

  /** Only what she changes is recorded, so that it cannot clash with what another tab changes. @param {object} wanted */
  change(wanted) {
    const changes = Object.fromEntries(Object.entries(wanted).filter(([field, value]) => value !== this.place[field]));
    if (!this.entry) Object.assign(this.early, changes);
    else if (Object.keys(changes).length) this.write(changes);
  }

  /** Naming a seat does not reopen what she has closed. @param {Ruling} old @param {Ruling} ruling */
  stateAfter(old, ruling) {
    const facts = Object.keys({ ...old.facts, ...ruling.facts });
    const changed = facts.filter((fact) => old.facts[fact] !== ruling.facts[fact]);
    const reworded = changed.length > 0 && changed.every((fact) => this.book.wordingFacts.includes(fact));
    return reworded ? this.place.state : stateOf(this.book, ruling);
  }

  /** @param {import("../engine/decide.js").Step} step */
  save(step) {
    const { book, entry } = this;
    const ruling = rulingOf(book, step, this.reason);
    if (!entry) {
      const given = Object.entries({ event: tonight(book), ...this.early, laws_path: book.settings.lawsPath });
      this.write({ ...Object.fromEntries(given.filter(([, text]) => text)), ruling, state: stateOf(book, ruling) });
    } else if (movesOn(entry.ruling, ruling)) {
      this.change({ ruling, state: this.stateAfter(entry.ruling, ruling), laws_path: book.settings.lawsPath });
      this.reason = "";
    } else return;
    this.parent?.change({ state: linesWith(ruling, book.settings.lifting).length ? "closed" : "open" });
  }

  /** A card that only this ruling lifted is down again. */
  withdraw() {
    this.change({ state: "void" });
    this.parent?.change({ state: "open" });
  }

  /** @param {string} field @param {any} side */
  settle(field, side) {
    const state = field === "ruling" && this.place.state !== "void" && { state: stateOf(this.book, side) };
    this.write({ [field]: side, ...state }, "Settled");
  }
}
