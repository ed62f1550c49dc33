// Saying which table and board: one tap for each, or typed where they are not small numbers.

import { key } from "../table/entries.js";
import { button, drawer, el, field, marked, showScreen } from "./view.js";

const [TABLES, BOARDS] = [24, 36];

/** @param {number} most @param {string} given @param {(number: string) => unknown} pick */
function numbers(most, given, pick) {
  const all = Array.from({ length: most }, (_, position) => String(position + 1));
  return el(
    "div.grid",
    ...all.map((number) =>
      marked(
        number === key(given),
        button("", () => pick(number), number),
      ),
    ),
  );
}

/** @param {{table?: string, board?: string}} place @param {() => unknown} back
 * @param {(place: {table: string, board: string}) => unknown} chosen */
export function askPlace(place, back, chosen) {
  const typing = ({ table = "", board = "" }) => {
    const typed = { table, board };
    return drawer("Type them instead", () => [
      field("Table", table, (text) => (typed.table = text.trim())),
      field("Board", board, (text) => (typed.board = text.trim())),
      button(".pick", () => chosen(typed), "Use these"),
    ]);
  };
  const askBoard = (table) =>
    showScreen(
      () => askPlace(place, back, chosen),
      el("h1", `Table ${table}. Which board?`),
      numbers(BOARDS, place.board ?? "", (board) => chosen({ table, board })),
      typing({ table, board: place.board }),
    );
  showScreen(back, el("h1", "Which table?"), numbers(TABLES, place.table ?? "", askBoard), typing(place));
}
