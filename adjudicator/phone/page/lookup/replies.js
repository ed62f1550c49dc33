// Straight answers to a search that asks for a term or a provision. As lookup/replies.py, less the commands.

import { tidied } from "./named-laws.js";

const ASKING = new RegExp(
  "^(?:(?:what|who)(?: exactly)?(?:['’]?s| is| are| does| do| counts as| constitutes) (?:exactly |meant by )?)?" +
    "(?:(?:the )?(?:meaning|definition) of |define |explain )?(?:an? |the )?" +
    '| (?:means?|meaning|definition|stands? for|exactly)$|["“”]',
  "g",
);

/** @param {string} term */
const key = (term) =>
  term
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "-")
    .replaceAll("our", "or")
    .replace(/s$/, "");

/** @param {import("../engine/book.js").Book} book @param {import("./named-laws.js").LawNumbers} numbers @param {string} words */
export function replies(book, numbers, words) {
  const { glossary, order, id } = book.compiled;
  const find = (typed) => Object.keys(glossary).find((term) => key(term) === key(typed));
  const term = find(tidied(words)) ?? find(tidied(words).replace(ASKING, ""));
  const { found, missing } = numbers.namedIn(words);
  return [
    ...(term ? [{ kind: "term", title: term, text: glossary[term], laws: [] }] : []),
    ...Array.from(missing, ([typed, above]) => ({
      kind: "no-such-law",
      title: `There is no ${book.provisions[order.provisions[0]].cite_as} ${typed}`,
      text: `${id} has no such provision.${above && ` The nearest is ${book.cite([above])}.`}`,
      laws: above ? [above] : [],
    })),
    ...found
      .filter((law) => book.provisions[law].text && ![...missing.values()].includes(law))
      .map((law) => ({ kind: "provision", title: book.cite([law]), text: book.provisions[law].text, laws: [law] })),
  ];
}
