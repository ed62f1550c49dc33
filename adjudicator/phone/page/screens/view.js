// Building the screen. Text only ever goes in as text nodes, so nobody's words become markup.

/** @typedef {Node | string | false | undefined} Part */
/** @typedef {(Part | Part[])[]} Parts */

// Longer than a double tap, and shorter than reading the next question.
const DEAF_FOR = 400;

/** @param {string} written a tag with any classes, as in "p.quiet" @param {Parts} parts @returns {HTMLElement} */
export function el(written, ...parts) {
  const [tag, ...classes] = written.split(".");
  const made = document.createElement(tag);
  if (classes.length) made.className = classes.join(" ");
  for (const part of parts.flat()) if (part) made.append(part);
  return made;
}

/** @param {string} id @param {Parts} parts */
export function fill(id, ...parts) {
  document.getElementById(id)?.replaceChildren(...el("div", ...parts).childNodes);
}

/** Shown until her next tap. @param {string} message */
export const tell = (message) => fill("notice", message);

let hearing = 0;

/** The second half of a double tap must not land on whatever the first has put under her finger. */
function ignoreTaps() {
  document.body.classList.add("deaf");
  clearTimeout(hearing);
  hearing = setTimeout(() => document.body.classList.remove("deaf"), DEAF_FOR);
}

/** @type {(() => unknown) | undefined} */
let stillTyping;

/** Hand over what is in a field that she has not left. */
export function finishTyping() {
  const finish = stillTyping;
  stillTyping = undefined;
  finish?.();
}

/** @param {string} classes @param {() => unknown} act @param {Parts} parts */
export function button(classes, act, ...parts) {
  const made = el(`button${classes}`, ...parts);
  made.addEventListener("click", async () => {
    ignoreTaps();
    tell("");
    finishTyping();
    try {
      await act();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      tell(error.message);
    }
    ignoreTaps();
  });
  return made;
}

/** @param {boolean} isCurrent @param {HTMLElement} control */
export function marked(isCurrent, control) {
  if (isCurrent) control.setAttribute("aria-current", "true");
  return control;
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Its contents are built when it is first opened. @param {string} title @param {() => Parts} contents */
export function drawer(title, contents) {
  const summary = el("summary", title);
  summary.addEventListener("click", () => summary.after(el("div", ...contents())), { once: true });
  summary.addEventListener("click", ignoreTaps);
  return el("details", summary);
}

/** @param {string} label @param {string} value @param {(value: string) => unknown} changed called at every key */
export function field(label, value, changed) {
  const input = document.createElement("input");
  input.value = value;
  input.autocomplete = "off";
  input.maxLength = 1000;
  input.addEventListener("input", () => changed(input.value));
  return el("label", label, input);
}

/** @param {string} label @param {string} value @param {(value: string) => unknown} finished called when she has typed it all */
export function loggedField(label, value, finished) {
  const made = field(label, value, (typed) => {
    stillTyping = () => finished(typed.trim());
  });
  made.addEventListener("focusout", finishTyping);
  return made;
}

/** @param {string} classes @param {string[]} texts */
export const list = (classes, texts) => texts.length > 0 && el(classes, ...texts.map((text) => el("li", text)));

/** @type {WeakMap<Element, () => void>} */
const redrawing = new WeakMap();

/** A part that follows the log and the date. It is rebuilt only when `source` gives something new, so that it does not
 * move under her finger. @template T @param {() => T} source @param {(shown: T) => Parts} contents */
export function live(source, contents) {
  const made = el("div.live");
  let drawn = "";
  const draw = () => {
    const shown = source();
    if (JSON.stringify(shown) !== drawn) made.replaceChildren(el("div", ...contents(shown)));
    drawn = JSON.stringify(shown);
  };
  redrawing.set(made, draw);
  draw();
  return made;
}

export function redraw() {
  for (const part of document.querySelectorAll(".live")) redrawing.get(part)?.();
}

/** @type {(() => unknown) | undefined} */
let onBack;

export const canGoBack = () => onBack !== undefined;

export function goBack() {
  finishTyping();
  return onBack?.();
}

/** Focus goes to the heading, so that a screen reader starts there.
 * @param {(() => unknown) | undefined} back none on the first screen @param {Parts} parts */
export function showScreen(back, ...parts) {
  onBack = back;
  fill("screen", ...parts);
  const heading = document.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
  window.scrollTo(0, 0);
}

/** A screen that keeps the heading of the call in hand, if there is one. @param {() => unknown} back @param {Parts} parts */
export const showBeside = (back, ...parts) => showScreen(back, document.querySelector(".call") ?? undefined, ...parts);

/** A way back to the screen as it is now. */
export function thisScreen() {
  const [back, parts, scrolled] = [onBack, [...(document.getElementById("screen")?.childNodes ?? [])], window.scrollY];
  return () => {
    showScreen(back, parts);
    redraw();
    window.scrollTo(0, scrolled);
  };
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
}
