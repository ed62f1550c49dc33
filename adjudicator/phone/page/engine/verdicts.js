// The outcome of a ruling or a pause, to take in at a glance. The same method as engine/verdicts.py.

/** @typedef {import("./book.js").Book} Book */

/** @param {Book} book @param {string} text @param {string[]} laws */
export const withItsLaw = (book, text, laws) => (laws.length ? `${text} (${book.cite(laws.slice(0, 1))})` : text);

/** The last verdict written. With none, the last line that has an effect, or else the first to be said.
 * @param {Book} book @param {any[]} written @param {any[]} lines */
export function headline(book, written, lines) {
  const { mostWords, notYet, tooLong } = book.settings.verdict;
  const penalty = lines.findLast(({ effects }) => effects.length);
  const line = written.at(-1) ?? penalty ?? lines.find(({ kind }) => kind === "say") ?? lines[0];
  const { rule = "", kind = "say", laws = [], say = notYet, authority, displaces = [] } = line ?? {};
  // A club's rule may have no verdict, and words too many to serve as one.
  const fits = (text) => (withItsLaw(book, text, laws).match(/\S+/g) ?? []).length <= mostWords;
  const fitted = [say, say.split(/(?<=[.!?]) /)[0]].find(fits) ?? tooLong;
  return { rule, kind, laws, say: fitted, because: [], effects: [], authority, displaces };
}
