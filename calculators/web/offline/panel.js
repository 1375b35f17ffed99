// The status and button on the offline page.

import { explain } from "./causes.js";

const UPDATE_FAILED = "No update could be fetched, and this copy still works. ";

/** @param {import("./copy.js").OfflineCopy} copy */
function describe({ status, progress, report, persistent, update, upToDate }) {
  const keeping = persistent
    ? "The browser has promised to keep it."
    : "The browser may still clear it: install the site, and look here before a game.";
  const newer = update ? " A new version is ready." : "";
  const remedy = update ? "Take the update to mend it." : "Repair it while you have a signal.";
  return {
    unsupported:
      "This browser cannot save the site here: that needs HTTPS, and some private windows forbid it. Use the one-file edition.",
    checking: "Checking…",
    none: "Not saved on this device yet.",
    saving: progress ? `Saving… ${Math.floor(progress * 100)}%` : "Asking the site…",
    ready: `Ready offline. All ${report?.total} files of version ${report?.version} are checked${upToDate && !update ? ", and it is the latest" : ""}.${newer} ${keeping}`,
    incomplete: `Not ready: ${report?.damaged} of the saved files are missing or damaged. ${remedy} Your table is not affected.`,
    unanswered:
      "The saved copy has not answered, so it is not checked yet. Your table is not affected.",
  }[status];
}

/** @param {import("./copy.js").OfflineCopy} copy */
export function defineOfflinePanel(copy) {
  class Panel extends HTMLElement {
    #button = /** @type {HTMLButtonElement} */ (this.querySelector("[data-action=save-offline]"));
    #status = /** @type {HTMLElement} */ (this.querySelector("[data-offline]"));
    #bar = /** @type {HTMLProgressElement} */ (this.querySelector("progress"));
    #saveLabel = this.#button.textContent;

    #show = () => {
      const { status, trouble, update } = copy;
      this.#status.dataset.offline = status === "none" && trouble ? "failed" : status;
      this.#status.setAttribute("aria-busy", String(status === "saving"));
      this.classList.toggle("wr-ready", status === "ready");
      const failed = trouble && status === "ready" ? UPDATE_FAILED : "";
      this.#status.textContent = `${describe(copy)} ${failed}${explain(trouble)}`;
      this.#bar.hidden = status !== "saving";
      this.#bar.value = copy.progress;
      this.#button.disabled = status === "unsupported" || status === "saving";
      if (update) this.#button.textContent = "Take the update";
      else if (status === "ready") this.#button.textContent = "Check for an update";
      else if (status === "unanswered") this.#button.textContent = "Check again";
      else this.#button.textContent = status === "incomplete" ? "Repair" : this.#saveLabel;
    };

    connectedCallback() {
      this.#button.addEventListener("click", () => {
        if (copy.update) copy.acceptUpdate();
        else if (copy.status === "unanswered") copy.check();
        else copy.save();
      });
      copy.addEventListener("change", this.#show);
      copy.check();
      this.#show();
    }

    disconnectedCallback() {
      copy.removeEventListener("change", this.#show);
    }
  }

  customElements.define("offline-panel", Panel);
}
