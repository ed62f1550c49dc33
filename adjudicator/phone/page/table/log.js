// The evening's rulings, kept in the browser in the form that `adjudicator log import` reads.

import { tell } from "../screens/view.js";

/** @typedef {import("../engine/decide.js").Step} Step */

const STORED_FORMAT = 1;

export class Log {
  /** @param {import("../engine/book.js").Book} book */
  constructor(book) {
    this.book = book;
    this.key = `adjudicator ${book.compiled.id}`;
    /** @type {{format: number, current: string, entries: any[]}} */
    this.kept = { format: STORED_FORMAT, current: "", entries: [] };
    this.saving = true;
    this.read();
  }

  read() {
    try {
      const kept = JSON.parse(localStorage.getItem(this.key) ?? "null") ?? this.kept;
      const isWhole = (entry) => entry.ruling.lines.length >= 0 && entry.trail.length >= 0;
      if (kept.format !== STORED_FORMAT || !kept.entries.every(isWhole)) throw new TypeError("Another format");
      this.kept = kept;
    } catch {
      this.saving = false;
      tell("Stored rulings cannot be read here, and are left as they are. New ones last until this page closes.");
    }
  }

  /** Read again first, so that what another tab stored is kept. @param {(kept: Log["kept"]) => unknown} edit */
  change(edit) {
    if (this.saving) this.read();
    edit(this.kept);
    try {
      if (this.saving) localStorage.setItem(this.key, JSON.stringify(this.kept));
    } catch {
      this.saving = false;
      tell("Rulings cannot be stored on this phone. Save them as a file before you close the page.");
    }
  }

  /** @param {string} uid */
  entry(uid) {
    return this.kept.entries.find((entry) => entry.uid === uid);
  }

  /** @param {string} uid @param {object} fields */
  update(uid, fields) {
    this.change(() => Object.assign(this.entry(uid) ?? {}, fields, { updated: new Date().toISOString() }));
  }

  /** @param {Step} step */
  rulingOf(step) {
    const { book } = this;
    const later = step.follow_ups.map(
      ({ when, say, laws }) => `${when}: ${say}${laws.length ? ` (${book.cite(laws)})` : ""}`,
    );
    return {
      time: new Date().toISOString(),
      code: step.code,
      code_title: book.compiled.title,
      irregularity: step.irregularity,
      title: book.irregularities[step.irregularity].title,
      status: step.status,
      facts: step.facts,
      laws: step.laws,
      reasons: step.answers.map(({ text }) => text),
      lines: step.lines.map((line) => ({
        kind: line.kind,
        say: line.say,
        law: book.citeLine(line),
        effects: line.effects,
      })),
      come_back: step.question ? [`${step.question.when ?? "Not finished"}: ${step.question.text}`, ...later] : later,
      result: "",
      amended_because: "",
    };
  }

  /** The words of the penalties that outlast a ruling. @returns {string[]} */
  inForce(ruling) {
    /** @type {{whose?: string, say: string}[]} */
    let standing = [];
    for (const { say, effects } of ruling.lines) {
      for (const { kind, whose } of effects) {
        if (this.book.settings.standing.includes(kind)) standing.push({ whose, say });
        if (this.book.settings.lifting.includes(kind)) standing = standing.filter((each) => each.whose !== whose);
      }
    }
    return standing.map(({ say }) => say);
  }

  /** @param {string} uid @param {Step} step @param {object[]} trail the facts before each answer @param {object} place */
  save(uid, step, trail, place) {
    const ruling = this.rulingOf(step);
    const state = step.status !== "ruling" || this.inForce(ruling).length ? "open" : "closed";
    this.change((kept) => {
      const evening = new Date(
        Date.now() - (this.book.settings.nightEnds * 60 + new Date().getTimezoneOffset()) * 60_000,
      );
      const blank = {
        event: evening.toISOString().slice(0, 10),
        table: "",
        board: "",
        who: "",
        note: "",
        table_result: "",
        earlier: [],
      };
      if (!this.entry(uid)) kept.entries.push({ uid, time: ruling.time, ...blank, ...place, ruling });
      const entry = this.entry(uid);
      const unsaid = entry.ruling.lines.some(
        (old) => !ruling.lines.some(({ say, law }) => say === old.say && law === old.law),
      );
      if (unsaid && entry.ruling.status !== "question") entry.earlier.push(entry.ruling);
      Object.assign(entry, { ruling, state, trail, updated: ruling.time });
      kept.current = uid;
    });
  }

  reminder({ ruling }) {
    return ruling.status === "ruling" ? (this.inForce(ruling)[0] ?? "") : ruling.come_back[0];
  }

  download() {
    const entries = this.kept.entries.map(({ trail, ...entry }) => ({
      ...entry,
      laws_path: this.book.settings.lawsPath,
    }));
    const file = new Blob([JSON.stringify({ ...this.book.settings.export, entries }, null, 1)], {
      type: "application/json",
    });
    const link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    link.download = `rulings-${entries.at(-1)?.event ?? "none"}.json`;
    link.click();
  }
}
