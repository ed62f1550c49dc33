// What the page asks of the browser: its back gesture, this tab's place after a reload, and new rules from the host.

import { THIS_PAGE } from "../table/store.js";
import { button, canGoBack, fill, goBack } from "./view.js";

const MOST_STEPS_BACK = 20;
const LOOK_AGAIN_AFTER = 600_000;
const CURRENT = `adjudicator ${THIS_PAGE}`;

/** The phone's own back gesture goes back a screen, and leaves the page only from the first. */
export function catchBackGesture() {
  let depth = history.state?.depth ?? 0;
  const stepIn = () => history.pushState({ depth: ++depth }, "");
  // A browser skips history that no tap asked for, so each tap adds a step.
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button") && depth < MOST_STEPS_BACK) stepIn();
  });
  window.addEventListener("popstate", ({ state }) => {
    const wentBack = (state?.depth ?? 0) < depth;
    depth = state?.depth ?? 0;
    if (!wentBack) return;
    goBack();
    if (canGoBack() && !depth) stepIn();
    if (!canGoBack() && depth) history.go(-depth);
  });
  if (canGoBack() && !depth) stepIn();
}

/** The call that this tab has open, and the evening on which it was opened. @param {{uid?: string, evening?: string}} current */
export function keepPlace(current) {
  try {
    sessionStorage.setItem(CURRENT, JSON.stringify(current));
  } catch {
    // A reload then starts at the first screen, which lists the call.
  }
}

/** @returns {{uid?: string, evening?: string}} */
export function keptPlace() {
  try {
    return JSON.parse(sessionStorage.getItem(CURRENT) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {() => unknown} reload */
export function stayInstalled(reload) {
  const workers = navigator.serviceWorker;
  if (!document.querySelector("link[rel=manifest]") || !workers) return;
  workers.onmessage = ({ data }) => {
    const isNew = data && data !== document.getElementById("version")?.getAttribute("value");
    fill("update", isNew && button("", reload, "The rules have changed. Load them"));
  };
  let looked = Date.now();
  const lookAgain = () => {
    looked = Date.now();
    workers.controller?.postMessage("look again");
  };
  window.addEventListener("online", lookAgain);
  document.addEventListener("visibilitychange", () => Date.now() - looked > LOOK_AGAIN_AFTER && lookAgain());
  // Offline, the worker that is installed serves on.
  workers.register("worker.js").catch(() => {});
  const askVersion = () => workers.controller?.postMessage("version");
  workers.addEventListener("controllerchange", askVersion);
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", askVersion);
  else askVersion();
}
