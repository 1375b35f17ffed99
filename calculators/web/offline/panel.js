// The status and button on the offline page.

/** @param {import("./copy.js").OfflineCopy} copy */
function describe({ status, progress, report, persistent, update, upToDate }) {
  const keeping = persistent
    ? "The browser has promised to keep it."
    : "The browser may still clear it: install the site, and look here before a game.";
  const remedy = update ? "Take the update to mend it." : "Repair it while you have a signal.";
  return {
    unsupported:
      "This browser cannot save the site here: that needs HTTPS, and some private windows forbid it. Use the one-file edition.",
    checking: "Checking…",
    none: "Not saved on this device yet.",
    saving: `Saving… ${Math.floor(progress * 100)}%`,
    ready: `Ready offline. All ${report?.total} files of version ${report?.version} are checked${upToDate ? ", and it is the latest" : ""}. ${keeping}`,
    incomplete: `Not ready: ${report?.damaged ?? "some"} of the saved files are missing or damaged. ${remedy} Your table is not affected.`,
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
      const { status, failure } = copy;
      this.#status.dataset.offline = status === "none" && failure ? "failed" : status;
      this.#status.ariaBusy = String(status === "saving");
      this.#status.textContent = `${describe(copy)} ${failure}`;
      this.#bar.hidden = status !== "saving";
      this.#bar.value = copy.progress;
      this.#button.disabled = status === "unsupported" || status === "saving";
      this.#button.textContent =
        status === "ready"
          ? "Check for an update"
          : status === "incomplete"
            ? "Repair"
            : this.#saveLabel;
    };

    connectedCallback() {
      this.#button.addEventListener("click", () => copy.save());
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
