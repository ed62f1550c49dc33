// Starting up, the bar at the foot of every screen, and the warnings above it.

import { Book, unpack } from "../engine/book.js";
import { decide } from "../engine/decide.js";
import { tonight } from "../table/entries.js";
import { carryOver } from "../table/first-release.js";
import { Log } from "../table/log.js";
import { countOf, THIS_PAGE } from "../table/store.js";
import { catchBackGesture, keptPlace, stayInstalled } from "./browser.js";
import { Home } from "./home.js";
import { showLawList } from "./law.js";
import { practise } from "./practice.js";
import { openEntry, saveButton, showRulings } from "./rulings.js";
import { button, el, fill, finishTyping, goBack, live, redraw, tell, thisScreen } from "./view.js";

const MOST_BEGUN = 9;
const MINUTE = 60_000;

/** It stays until storing works. @param {Log} log */
function storageWarning(log) {
  const trouble = () =>
    (log.cannotStore &&
      "Not stored: this phone is full or bars storage. Save the rulings before you close the page.") ||
    (log.cannotRead && "This browser will not open its storage, so earlier rulings are not shown.");
  return live(trouble, (text) => [text && el("div.warning", text, saveButton(log))]);
}

/** @param {Log} log @param {() => unknown} home */
function watchComingAndGoing(log, home) {
  let evening = tonight(log.book);
  document.addEventListener("click", () => (evening = tonight(log.book)));
  document.addEventListener("visibilitychange", () => {
    finishTyping();
    if (document.hidden) return;
    log.catchUp();
    // Another evening's question must not be taken for tonight's.
    if (evening !== tonight(log.book)) home();
    evening = tonight(log.book);
  });
  window.addEventListener("pagehide", finishTyping);
  window.addEventListener("beforeunload", (event) => {
    finishTyping();
    if (log.cannotStore) event.preventDefault();
  });
  setInterval(redraw, MINUTE);
}

/** @param {Log} log */
async function reload(log) {
  await log.store();
  if (log.cannotStore) tell("The new rules can be loaded once your rulings are stored.");
  else location.reload();
}

/** @param {Book} book */
async function start(book) {
  const log = new Log(book, redraw);
  const home = new Home(log);
  await log.catchUp();
  const wasOpen = await carryOver(log);
  fill("trouble", storageWarning(log));
  fill(
    "bar",
    button("", goBack, "Back"),
    button("", home.show, "New"),
    button("", () => showRulings(home), "Rulings"),
    button("", () => showLawList(book, thisScreen()), "Laws"),
    button("", () => practise(book, thisScreen()), "Practice"),
  );
  const { uid = "", evening } = keptPlace();
  const current = log.entry(wasOpen ?? (evening === tonight(book) ? uid : ""));
  if (current && current.state !== "void" && log.isOfOurGame(current)) openEntry(home, current.uid, home.show, false);
  else home.show();
  catchBackGesture();
  watchComingAndGoing(log, home.show);
  stayInstalled(() => reload(log));
  navigator.storage?.persist?.();
  // The commonest interviews are begun while she reads, so that her first tap finds the work done.
  for (const [position, name] of book.compiled.order.irregularities.slice(0, MOST_BEGUN).entries()) {
    setTimeout(() => decide(book, name, {}), 30 * (position + 1));
  }
}

// Storage opens while the book is unpacked. If it cannot, the log says so.
Promise.all([unpack("book"), countOf(THIS_PAGE).catch(() => {})]).then(
  ([compiled]) => start(new Book(compiled)),
  () => tell("This browser is too old for the page, or the file is damaged."),
);
