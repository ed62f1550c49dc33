// The first screen: the calls that are still open, and what happened at this one.

import { unpack } from "../engine/book.js";
import { decide } from "../engine/decide.js";
import { Searcher } from "../lookup/search.js";
import { tonight } from "../table/entries.js";
import { Interview, statement } from "../table/interview.js";
import { Recorder } from "../table/recorder.js";
import { keepPlace } from "./browser.js";
import { showLaw } from "./law.js";
import { entryButton, openEntry } from "./rulings.js";
import { Table } from "./table.js";
import { button, drawer, el, field, list, live, showScreen, thisScreen } from "./view.js";

const MOST_RESULTS = 8;
const LONGEST_GIST = 130;

export class Home {
  /** @param {import("../table/log.js").Log} log */
  constructor(log) {
    this.log = log;
    this.book = log.book;
    /** @type {Promise<Searcher> | undefined} */
    this.searcher = undefined;
    this.show = this.show.bind(this);
  }

  /** Facts read from her words count only once she has agreed to them. */
  begin({ title, irregularity, laws, facts }) {
    const { book } = this;
    const start = (given) =>
      new Table(new Interview(new Recorder(this.log), decide(book, irregularity, given)), this.show).show();
    if (!irregularity) return showLaw(book, laws, thisScreen());
    if (!Object.keys(facts).length) return start({});
    const statements = Object.entries(facts).map(([fact, value]) => statement(book, irregularity, fact, value));
    return showScreen(
      thisScreen(),
      el("p.quiet", title),
      el("h1", "Is this right?"),
      list("ul", statements),
      button(".pick", () => start(facts), "Yes, all of it"),
      button(".pick", () => start({}), "No, or not sure: ask me"),
    );
  }

  /** @param {string[]} laws */
  gist(laws) {
    const { book } = this;
    const texts = book.family(laws[0] ?? "none").map((law) => book.provisions[law].text);
    const words = texts.join(" ").trim();
    return `${book.cite(laws.slice(0, 1))}. ${words.length > LONGEST_GIST ? `${words.slice(0, LONGEST_GIST)}…` : words}`;
  }

  irregularities() {
    return this.book.compiled.order.irregularities.map((irregularity) => {
      const { title, summary, laws } = this.book.irregularities[irregularity];
      return button(".pick", () => this.begin({ title, irregularity, laws, facts: {} }), title, el("small", summary));
    });
  }

  /** @param {string} text */
  async results(text) {
    const { book } = this;
    if (!text.trim()) return this.irregularities();
    this.searcher ??= unpack("search").then((index) => new Searcher(book, index));
    const searcher = await this.searcher;
    const cited = searcher.citationsIn(text);
    const read = button(".pick", () => showLaw(book, cited, thisScreen()), `Read ${book.cite(cited)}`);
    const found = searcher
      .search(text, MOST_RESULTS, !text.endsWith(" "))
      .map((result) => button(".pick", () => this.begin(result), result.title, el("small", this.gist(result.laws))));
    return found.length ? [...(cited.length ? [read] : []), ...found] : [el("p", "Nothing fits. Try other words.")];
  }

  stillOpen() {
    const { log } = this;
    const buttons = (entries) =>
      entries.map((entry) => entryButton(log, entry, () => openEntry(log, entry.uid, this.show, true)));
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
    const found = el("div.many", this.irregularities());
    let latest = "";
    const filter = async (text) => {
      latest = text;
      const results = await this.results(text);
      if (latest === text) found.replaceChildren(...results);
    };
    showScreen(
      undefined,
      el("h1", "What happened?"),
      this.stillOpen(),
      field("Type it in your own words", "", filter),
      found,
    );
  }
}
