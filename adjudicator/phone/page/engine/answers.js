// Whether answers can all be so. The same method as engine/answers.py.

import { factOf, scopeOf } from "./book.js";
import { dropAvoidable, hasPoint, narrow } from "./boxes.js";

/** @param {import("./book.js").Book} book @param {import("./book.js").Facts} answers */
export function isPossible(book, answers) {
  const facts = { ...book.compiled.parameters, ...answers };
  const barred = book.inScopes(book.linked(Object.keys(facts).map(factOf)), Object.keys(facts).map(scopeOf));
  return hasPoint(new Map(), dropAvoidable(narrow(barred, book.point(facts)), [], book.full), book.full);
}
