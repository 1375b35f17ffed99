// The line under an answer that says why it is not current.

import { OUTDATED } from "../engine/release.js";

/** @param {string} tag @param {string} text @param {Record<string, string>} [attributes] */
export function element(tag, text, attributes = {}) {
  const made = document.createElement(tag);
  made.textContent = text;
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** @param {string} text @param {string} action @param {() => void} onClick */
export function button(text, action, onClick) {
  const made = element("button", text, {
    type: "button",
    class: "wr-button",
    "data-action": action,
  });
  made.addEventListener("click", onClick);
  return made;
}

/**
 * Says that Python is starting, has failed or is outdated. The slot remembers its message by a
 * key, so that the same one is not drawn again.
 * @param {Element} slot @param {import("../engine/engine.js").Engine} engine
 * @param {string} kept A sentence to add, which says that the reader's changes are kept.
 */
export function showEngine(slot, engine, kept) {
  const key =
    engine.status === "ready" && !engine.outdated
      ? ""
      : `${engine.status} ${engine.outdated} ${kept}`;
  if (slot.getAttribute("data-notice") !== key) {
    slot.setAttribute("data-notice", key);
    slot.replaceChildren(...message(engine, kept));
  }
  slot.querySelector("progress")?.setAttribute("value", String(engine.progress));
}

/** Shows a progress bar until `showEngine` is next called. @param {Element} slot */
export function showWorking(slot) {
  slot.setAttribute("data-notice", "starting work");
  const bar = element("progress", "", { "aria-hidden": "true", "data-work": "", value: "0" });
  slot.replaceChildren("Working it out…", bar);
}

/** @param {import("../engine/engine.js").Engine} engine @param {string} kept */
function message(engine, kept) {
  if (engine.status === "starting") {
    return [`Starting the calculator…${kept}`, element("progress", "", { "aria-hidden": "true" })];
  }
  if (engine.outdated)
    return [element("span", OUTDATED + kept), button("Reload", "reload", () => location.reload())];
  if (engine.status !== "failed") return [];
  const text = element("span", `The calculator is not running. ${engine.failure}${kept}`);
  return engine.canRetry ? [text, button("Try again", "retry", () => engine.retry())] : [text];
}
