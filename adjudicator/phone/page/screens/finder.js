// Finding the irregularity, from the list or from her own words.

import { factOf, unpack } from "../engine/book.js";
import { Frame } from "../engine/frame.js";
import { Searcher } from "../lookup/search.js";
import { showLaw } from "./law.js";
import { button, el, field, list, showBeside, thisScreen } from "./view.js";

/** @typedef {import("../engine/book.js").Book} Book */
/** @typedef {(call: {irregularity: string, facts: import("../engine/book.js").Facts}) => unknown} Start */

const MOST_RESULTS = 8;
const LONGEST_GIST = 130;

/** @type {Promise<Searcher> | undefined} */
let searching;

/** An answer in words. @param {Book} book @param {string} fact @param {string} value */
export const statement = (book, fact, value) => new Frame(book, {}, "").statement(factOf(fact), value).text;

/** Facts read from her words count only once she has agreed to them. @param {Book} book @param {any} result @param {Start} start */
function begin(book, { title, irregularity, laws, facts }, start) {
  if (!irregularity) return showLaw(book, laws, thisScreen());
  if (!Object.keys(facts).length) return start({ irregularity, facts });
  const statements = Object.entries(facts).map(([fact, value]) => statement(book, fact, value));
  return showBeside(
    thisScreen(),
    el("p.quiet", title),
    el("h1", "Is this right?"),
    list("ul", statements),
    button(".pick", () => start({ irregularity, facts }), "Yes, all of it"),
    button(".pick", () => start({ irregularity, facts: {} }), "No, or not sure: ask me"),
  );
}

/** @param {Book} book @param {string[]} laws */
function gist(book, laws) {
  const texts = book.family(laws[0] ?? "none").map((law) => book.provisions[law].text);
  const words = texts.join(" ").trim();
  return `${book.cite(laws.slice(0, 1))}. ${words.length > LONGEST_GIST ? `${words.slice(0, LONGEST_GIST)}…` : words}`;
}

/** @param {Book} book @param {string} text @param {Start} start */
async function results(book, text, start) {
  searching ??= unpack("search").then((index) => new Searcher(book, index));
  const searcher = await searching;
  const cited = searcher.citationsIn(text);
  const read = button(".pick", () => showLaw(book, cited, thisScreen()), `Read ${book.cite(cited)}`);
  const found = searcher
    .search(text, MOST_RESULTS, !text.endsWith(" "))
    .map((each) => button(".pick", () => begin(book, each, start), each.title, el("small", gist(book, each.laws))));
  const answers = searcher.answers(text).map((each) => el("p", el("b", each.title), `: ${each.text}`));
  const shown = [...answers, ...(cited.length ? [read] : []), ...found];
  return shown.length ? shown : [el("p", "Nothing fits. Try other words.")];
}

/** @param {Book} book @param {Start} start @param {string[]} listed the irregularities to show until she types */
export function finder(book, start, listed = book.compiled.order.irregularities) {
  const all = listed.map((irregularity) => {
    const { title, summary } = book.irregularities[irregularity];
    return button(".pick", () => start({ irregularity, facts: {} }), title, el("small", summary));
  });
  const found = el("div.many", all);
  let latest = "";
  const filter = async (text) => {
    latest = text;
    const shown = text.trim() ? await results(book, text, start) : all;
    if (latest === text) found.replaceChildren(...shown);
  };
  return [field("Type it in your own words", "", filter), found];
}
