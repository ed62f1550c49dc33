// Bids as they are dictated, and a pair of them that shows a bid to be too low. As lookup/spoken_bids.py.

const LEVELS = ["one", "two", "three", "four", "five", "six", "seven"];
const STRAINS = "cdhsn";

const SPOKEN = new RegExp(String.raw`\b(${LEVELS.join("|")}|[1-7]) ?(club|diamond|heart|spade|no ?trump|nt)s?\b`, "g");
const BID = String.raw`([1-7])([cdhsn])t?\b`;
const OVER = new RegExp(
  String.raw`\b${BID} (?:over|after|(?:in )?(?:response|reply) to|to(?= p))(?: [a-z]+){0,2} ${BID}`,
  "g",
);
const THEN = new RegExp(
  String.raw`\bopen(?:ed|s) ${BID}(?: [a-z]+){0,4} (?:overcall|respond|repl|bid)[a-z]* ${BID}`,
  "g",
);
const NEXT = new RegExp(String.raw`\b${BID}(?=(?: (?:p|pass|x|dbl))* ${BID})`, "g");

/** How far the first bid of a pair ranks above the second. @param {string[]} pair */
const margin = ([, level, strain, otherLevel, otherStrain]) =>
  (Number(level) - Number(otherLevel)) * STRAINS.length + STRAINS.indexOf(strain) - STRAINS.indexOf(otherStrain);

/** Turns "two hearts over two spades" into "insufficient 2h over 2s". @param {string} spoken */
export function withBidsRead(spoken) {
  const words = spoken.replace(
    SPOKEN,
    (_, level, strain) => `${LEVELS.indexOf(level) + 1 || level}${strain[0] === "n" ? "nt" : strain[0]}`,
  );
  const tooLow =
    [...words.matchAll(OVER)].some((pair) => margin(pair) <= 0) ||
    [...words.matchAll(THEN), ...words.matchAll(NEXT)].some((pair) => margin(pair) >= 0);
  return tooLow ? `insufficient ${words}` : words;
}
