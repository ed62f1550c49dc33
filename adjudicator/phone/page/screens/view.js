// Building the screen. Text only ever goes in as text nodes, so nobody's words become markup.

/** @typedef {Node | string | false | undefined} Part */

/** @param {string} written a tag with any classes, as in "p.quiet" @param {(Part | Part[])[]} parts @returns {HTMLElement} */
export function el(written, ...parts) {
  const [tag, ...classes] = written.split(".");
  const made = document.createElement(tag);
  if (classes.length) made.className = classes.join(" ");
  for (const part of parts.flat()) if (part) made.append(part);
  return made;
}

/** @param {string} classes @param {() => unknown} act @param {(Part | Part[])[]} parts */
export function button(classes, act, ...parts) {
  const made = el(`button${classes}`, ...parts);
  made.addEventListener("click", async () => {
    tell("");
    try {
      await act();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      tell(error.message);
    }
  });
  return made;
}

/** @param {string} label @param {string} value @param {(value: string) => unknown} changed */
export function field(label, value, changed) {
  const input = document.createElement("input");
  input.value = value;
  input.autocomplete = "off";
  input.maxLength = 1000;
  input.addEventListener("input", () => changed(input.value));
  return el("label", label, input);
}

/** @param {string} message */
export function tell(message) {
  document.getElementById("notice")?.replaceChildren(message);
}

/** @type {() => unknown} */
let onBack = () => {};

export const goBack = () => onBack();

/** Focus goes to the heading, so that a screen reader starts there.
 * @param {() => unknown} back @param {(Part | Part[])[]} parts */
export function showScreen(back, ...parts) {
  onBack = back;
  document.getElementById("screen")?.replaceChildren(...el("div", ...parts).childNodes);
  const heading = document.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
  window.scrollTo(0, 0);
}
