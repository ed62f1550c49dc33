// The law text, and a ruling's lines with their laws one tap away.

import { distinct } from "../engine/book.js";
import { button, drawer, el, showBeside, showScreen, thisScreen } from "./view.js";

/** @typedef {import("../engine/book.js").Book} Book */

/** @param {Book} book @param {string} citation @param {boolean} notes */
function provision(book, citation, notes) {
  const { title, text, readings, mistake } = book.provisions[citation];
  return [
    el("h2", `${book.lineage(citation).length > 1 ? citation : book.cite([citation])} ${title}`),
    text && el("p.provision", text),
    ...(notes ? readings : []).map((reading) => el("p.quiet", `${reading.authority}: ${reading.text}`)),
    notes && mistake && el("p.quiet", `Common mistake: ${mistake}`),
  ];
}

/** Provisions under their headings. @param {Book} book @param {string[]} citations */
export function provisions(book, citations) {
  const asked = new Set(citations.flatMap((citation) => book.family(citation)));
  const shown = distinct([...asked].flatMap((citation) => book.lineage(citation)));
  return shown.flatMap((citation) => provision(book, citation, asked.has(citation)));
}

/** @param {Book} book @param {string[]} citations @param {() => unknown} back */
export function showLaw(book, citations, back) {
  showBeside(back, el("h1", book.cite(citations)), provisions(book, citations), el("p.quiet", book.compiled.notice));
}

/** @param {Book} book @param {() => unknown} back */
export function showLawList(book, back) {
  const laws = book.compiled.order.provisions.filter((citation) => book.lineage(citation).length === 1);
  const terms = Object.entries(book.compiled.glossary).map(([term, meaning]) => el("p", el("b", term), `: ${meaning}`));
  const about = (law) => book.provisions[law].title || `${book.provisions[law].text.slice(0, 70)}…`;
  showScreen(
    back,
    el("h1", "The laws"),
    el("p.quiet", book.compiled.notice),
    terms.length > 0 && drawer("Glossary", () => terms),
    laws.map((law) =>
      button(".pick", () => showLaw(book, [law], thisScreen()), book.cite([law]), el("span", about(law))),
    ),
  );
}

/** The deciding law, and any reading or house rule that it rests on. The rest are with the law's text.
 * @param {Book} book @param {any} line @param {() => unknown} back */
export function citeButton(book, line, back, inFull = false) {
  const shown = inFull || line.displaces.length ? line : { ...line, laws: line.laws.slice(0, 1) };
  return line.laws.length > 0 && button(".cite", () => showLaw(book, line.laws, back), book.citeLine(shown));
}

/** @param {Book} book @param {any[]} lines @param {() => unknown} back */
export function citedLines(book, lines, back, inFull = false) {
  return lines.flatMap((line, position) => [
    el(
      `p.line.${line.kind}`,
      line.kind !== lines[position - 1]?.kind && el("small", line.kind === "say" ? "Say" : "Do"),
      line.say,
    ),
    citeButton(book, line, back, inFull),
  ]);
}
