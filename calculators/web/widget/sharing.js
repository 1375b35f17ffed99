// A widget's Share, Copy and Print buttons.

import { copy, share } from "./handover.js";
import { fragmentFor } from "./said.js";

/**
 * @param {HTMLElement} widget @param {Edition} edition
 * @param {import("./storage.js").TableStorage} storage
 * @param {() => import("./visits.js").Visit} wake Starts the widget, and gives its visit.
 */
export function listenForSharing(widget, edition, storage, wake) {
  const voice = /** @type {HTMLElement} */ (widget.querySelector("[data-voice]"));

  /** @param {HTMLElement} button @param {Pairs | null} link */
  function shareAnswer(button, link) {
    if (!link || widget.hasAttribute("data-stale")) return;
    const text = widget.querySelector("[data-answer]")?.textContent ?? "";
    const page = `calculators/${widget.dataset.calculator}/?${new URLSearchParams(link)}`;
    const said = widget.dataset.state === "live" ? fragmentFor(text) : "";
    // A path on this device would mean nothing to anyone else.
    return share(
      button,
      edition.site ? { text, url: edition.site + page + said } : { text },
      voice,
    );
  }

  widget.addEventListener("click", async ({ target }) => {
    const button = target instanceof Element && target.closest("[data-action]");
    if (!(button instanceof HTMLElement)) return;
    const { action, url, text } = button.dataset;
    if (action === "print") return print();
    const copyOrShare = action === "copy" ? copy : share;
    if (url || text) return copyOrShare(button, url ? { url } : { text }, voice);
    if (action !== "share" && action !== "copy-table") return;
    const visit = wake();
    // It waits only if it must, as Safari allows copying during the tap and not after a wait.
    if (visit.running) await visit.running;
    if (action === "share") return shareAnswer(button, visit.link);
    await copy(button, { text: storage.text ?? "" }, voice);
  });
}
