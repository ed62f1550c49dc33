// Where a call begins: the first screen with the calls that are still open, and a board as it stands.

import { stillOwed, tonight, where } from "../table/entries.js";
import { Interview } from "../table/interview.js";
import { Recorder } from "../table/recorder.js";
import { keepPlace } from "./browser.js";
import { eventButton } from "./event.js";
import { finder } from "./finder.js";
import { askPlace } from "./places.js";
import { entryButton, openEntry } from "./rulings.js";
import { Table } from "./table.js";
import { button, capital, drawer, el, list, live, showScreen } from "./view.js";

/** @typedef {{table: string, board: string, event?: string}} Place */
/** @typedef {import("../table/in-force.js").Standing} Standing */

export class Home {
  /** @param {import("../table/log.js").Log} log */
  constructor(log) {
    this.log = log;
    this.book = log.book;
    this.show = this.show.bind(this);
  }

  /** @param {any} call @param {Place} [place] @param {Standing} [about] */
  begin(call, place, about) {
    const leave = () => (place ? this.showBoard(place) : this.show());
    const interview = Interview.begin(Recorder.at(this.log, place ?? {}), call, { about });
    new Table(this, interview, leave).show();
  }

  /** An unfinished ruling is taken up. One that only leaves something in force leads to its board.
   * @param {import("../table/records.js").Entry} entry */
  comeBackTo({ uid, event, table, board, ruling, conflicts }) {
    if (table && event === tonight(this.book) && !stillOwed(ruling) && !conflicts.length)
      this.showBoard({ table, board });
    else openEntry(this, uid, this.show, true);
  }

  stillOpen() {
    const { log } = this;
    const buttons = (entries) => entries.map((entry) => entryButton(log, entry, () => this.comeBackTo(entry)));
    return live(
      () => ({ evening: tonight(this.book), open: log.open() }),
      ({ evening, open }) => {
        const [now, earlier] = [true, false].map((is) => open.filter(({ event }) => (event === evening) === is));
        return [
          now.length > 0 && el("p.quiet", "Still open"),
          buttons(now),
          earlier.length > 0 && drawer(`Left open on other days: ${earlier.length}`, () => buttons(earlier)),
        ];
      },
    );
  }

  show() {
    keepPlace({});
    const toBoard = () => askPlace({}, this.show, (place) => (place.table ? this.showBoard(place) : this.show()));
    showScreen(
      undefined,
      el("h1", "What happened?"),
      el("div.row", button("", toBoard, "Table and board"), eventButton(this.log, this.show)),
      this.stillOpen(),
      finder(this.book, (call) => this.begin(call)),
    );
  }

  /** @param {Place} place */
  asItStands(place) {
    const { dealt } = this.book.settings;
    const source = () => {
      const board = Recorder.at(this.log, place).board();
      return {
        declarer: board.declarer,
        inForce: board.standing.map((thing) => board.says(thing)),
        likely: board.likelyCalls(),
        owed: board.owed(),
        entries: [...board.entries.values()],
      };
    };
    const deal = /^\d{1,4}$/.test(place.board) && dealt[(Number(place.board) - 1) % dealt.length];
    const open = ({ uid }) => openEntry(this, uid, () => this.showBoard(place), true);
    return live(source, ({ declarer, inForce, likely, owed, entries }) => [
      el("p.quiet", [deal, declarer && `${capital(declarer)} declares`].filter(Boolean).join(" · ")),
      list("ul.in-force", inForce),
      likely.map(({ call, about }) =>
        button(".pick", () => this.begin(call, place, about), call.when, el("small", call.say)),
      ),
      owed.map(({ entry, say }) =>
        button(entry.state === "open" ? ".pick.open" : ".pick", () => open(entry), entry.ruling.title, el("span", say)),
      ),
      entries.length > 0 &&
        drawer(`Rulings on this board: ${entries.length}`, () =>
          entries.map((entry) => entryButton(this.log, entry, () => open(entry))),
        ),
    ]);
  }

  /** @param {Place} place @param {Standing} [ended] what she has just said is over */
  showBoard(place, ended) {
    keepPlace({});
    const undo = () => {
      if (ended) Recorder.at(this.log, place).setEnded(ended, false);
      this.showBoard(place);
    };
    showScreen(
      this.show,
      el("h1", where(this.book, place)),
      ended && button(".pick.aside", undo, "Undo: it still holds"),
      this.asItStands(place),
      el("h2", "What happened?"),
      finder(this.book, (call) => this.begin(call, place)),
    );
  }
}
