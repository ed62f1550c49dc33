// The first screen, the list of rulings, and starting up.

import { Book, factOf, unpack } from "./engine/book.js";
import { decide } from "./engine/decide.js";
import { Frame } from "./engine/frame.js";
import { Searcher } from "./lookup/search.js";
import { showLaw, showLawList } from "./screens/law.js";
import { practise } from "./screens/practice.js";
import { Table } from "./screens/table.js";
import { button, el, field, goBack, showScreen, tell } from "./screens/view.js";
import { Interview } from "./table/interview.js";
import { Log } from "./table/log.js";

const MOST_RESULTS = 8;
const LONGEST_GIST = 130;

class App {
  /** @param {Book} book */
  constructor(book) {
    this.book = book;
    this.log = new Log(book);
    /** @type {Promise<Searcher> | undefined} */
    this.searcher = undefined;
    this.home = this.home.bind(this);
  }

  /** @param {any} entry @param {boolean} returned */
  resume(entry, returned) {
    new Table(new Interview(this.log, entry.ruling.irregularity, entry.ruling.facts, entry), this.home).show(returned);
  }

  /** @param {any} entry @param {() => unknown} act */
  entryButton(entry, act) {
    const time = new Date(entry.time).toTimeString().slice(0, 5);
    const place = [entry.table && `Table ${entry.table}`, entry.board && `board ${entry.board}`]
      .filter(Boolean)
      .join(", ");
    const open = entry.state === "open";
    return button(
      open ? ".pick.open" : ".pick",
      act,
      `${place || time}: ${entry.ruling.title}`,
      open && el("span", this.log.reminder(entry)),
    );
  }

  /** Facts read from her words count only once she has agreed to them. */
  begin({ title, irregularity, laws, facts }) {
    const start = (given) => new Table(new Interview(this.log, irregularity, given), this.home).show();
    if (!irregularity) return showLaw(this.book, laws, this.home);
    if (!Object.keys(facts).length) return start({});
    const frame = new Frame(this.book, {}, this.book.irregularities[irregularity].decision);
    const statements = Object.entries(facts).map(([key, value]) => el("li", frame.statement(factOf(key), value).text));
    const yes = button(".pick", () => start(facts), "Yes, all of it");
    return showScreen(
      this.home,
      el("p.quiet", title),
      el("h1", "Is this right?"),
      el("ul", statements),
      yes,
      button(".pick", () => start({}), "No, or not sure: ask me"),
    );
  }

  /** @param {string} text */
  async results(text) {
    const { book } = this;
    if (!text.trim()) {
      return book.compiled.order.irregularities.map((irregularity) => {
        const { title, summary, laws } = book.irregularities[irregularity];
        return button(".pick", () => this.begin({ title, irregularity, laws, facts: {} }), title, el("small", summary));
      });
    }
    this.searcher ??= unpack("search").then((index) => new Searcher(book, index));
    const found = (await this.searcher).search(text, MOST_RESULTS, !text.endsWith(" "));
    const gist = ({ laws }) => {
      const words = book
        .family(laws[0] ?? "none")
        .map((law) => book.provisions[law].text)
        .join(" ")
        .trim();
      return `${book.cite(laws.slice(0, 1))}. ${words.length > LONGEST_GIST ? `${words.slice(0, LONGEST_GIST)}…` : words}`;
    };
    const buttons = found.map((result) =>
      button(".pick", () => this.begin(result), result.title, el("small", gist(result))),
    );
    return buttons.length ? buttons : [el("p", "Nothing fits. Try other words.")];
  }

  async home() {
    this.log.change((kept) => Object.assign(kept, { current: "" }));
    const open = this.log.kept.entries.filter(({ state }) => state === "open").reverse();
    const list = el("div.many", await this.results(""));
    let latest = "";
    const filter = async (text) => {
      latest = text;
      const results = await this.results(text);
      if (latest === text) list.replaceChildren(...results);
    };
    const still = open.map((entry) => this.entryButton(entry, () => this.resume(entry, true)));
    showScreen(
      this.home,
      el("h1", "What happened?"),
      still.length > 0 && el("p.quiet", "Still open"),
      still,
      field("Type it in your own words", "", filter),
      list,
    );
  }

  /** A closed ruling is shown in the words that were read out. */
  showEntry(entry) {
    const lines = entry.ruling.lines.map(({ kind, say, law }) => el(`p.${kind}`, say, el("small", law)));
    const again = button(".pick", () => this.resume(entry, false), "Open it again");
    showScreen(
      () => this.rulings(),
      el("h1", entry.ruling.title),
      el(
        "ul.reasons",
        entry.ruling.reasons.map((text) => el("li", text)),
      ),
      el("div.ruling", lines),
      el("p", entry.note),
      again,
    );
  }

  rulings() {
    const entries = this.log.kept.entries.filter(({ state }) => state !== "void").reverse();
    const clear = () => {
      if (!window.confirm("Remove the closed rulings from this phone? Save them as a file first.")) return;
      this.log.change((kept) => Object.assign(kept, { entries: kept.entries.filter(({ state }) => state === "open") }));
      this.rulings();
    };
    showScreen(
      this.home,
      el("h1", "Rulings"),
      entries.length
        ? el(
            "div.row",
            button("", () => this.log.download(), "Save as a file"),
            button("", clear, "Remove closed"),
          )
        : el("p", "None yet."),
      entries.map((entry) => this.entryButton(entry, () => this.showEntry(entry))),
    );
  }

  async start() {
    const bar = [
      button("", goBack, "Back"),
      button("", this.home, "New"),
      button("", () => this.rulings(), "Rulings"),
      button("", () => showLawList(this.book, this.home), "Laws"),
      button("", () => practise(this.book, this.home), "Practice"),
    ];
    document.getElementById("bar")?.replaceChildren(...bar);
    // The commonest interviews are begun while she reads, so that her first tap finds the work done.
    for (const [position, name] of this.book.compiled.order.irregularities.slice(0, MOST_RESULTS + 1).entries()) {
      setTimeout(() => decide(this.book, name, {}), 30 * (position + 1));
    }
    const current = this.log.entry(this.log.kept.current);
    try {
      if (current && current.state !== "void") return this.resume(current, false);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      tell(error.message);
    }
    return this.home();
  }
}

function stayInstalled() {
  if (!document.querySelector("link[rel=manifest]") || !navigator.serviceWorker) return;
  const wasInstalled = Boolean(navigator.serviceWorker.controller);
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (wasInstalled)
      document
        .getElementById("notice")
        ?.replaceChildren(button("", () => location.reload(), "The rules have changed. Load them"));
  });
  navigator.serviceWorker
    .register("worker.js")
    .then((worker) => worker.update())
    .catch(() => {});
}

/** The phone's own back gesture goes back a screen, and does not leave the page. */
function catchBackGesture() {
  document.addEventListener("click", () => history.state === "inside" || history.pushState("inside", ""));
  window.addEventListener("popstate", () => {
    if (document.querySelector("h1")?.textContent === "What happened?") return;
    history.pushState("inside", "");
    goBack();
  });
}

unpack("book").then(
  (compiled) => {
    catchBackGesture();
    stayInstalled();
    return new App(new Book(compiled)).start();
  },
  () => tell("This browser is too old for the page, or the file is damaged."),
);
