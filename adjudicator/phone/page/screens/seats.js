// Naming the seats and suits that a ruling speaks of.

import { button, drawer, el } from "./view.js";

/** @param {import("../table/interview.js").Interview} interview @param {() => unknown} again */
function choosers(interview, again) {
  const { book, step } = interview;
  const selects = book.wordingFacts.map((fact) => {
    const select = document.createElement("select");
    select.name = fact;
    select.append(
      new Option("Not given", ""),
      ...book.values(fact).map((value) => new Option(value[0].toUpperCase() + value.slice(1), value)),
    );
    select.value = step.facts[fact] ?? "";
    return select;
  });
  const apply = () => {
    interview.reword(Object.fromEntries(selects.map(({ name, value }) => [name, value])));
    again();
  };
  const { asking } = book.decisions[book.irregularities[step.irregularity].decision];
  const labels = selects.map((select) => el("label", asking[select.name] ?? book.facts[select.name].ask, select));
  return [labels, button(".pick", apply, "Use these")];
}

/** @param {import("../table/interview.js").Interview} interview @param {() => unknown} again */
export const seats = (interview, again) =>
  interview.book.wordingFacts.length > 0 && drawer("Name the seats", () => choosers(interview, again));
