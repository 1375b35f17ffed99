// On a cheat sheet: unhides the words for each switch that the stored table has changed.

/** @param {import("./storage.js").TableStorage} storage */
export function defineHouseNote(storage) {
  class HouseNote extends HTMLElement {
    #show = () => {
      const { house } = storage;
      /** @type {NodeListOf<HTMLElement>} */
      const lines = this.querySelectorAll("[data-switch]");
      for (const line of lines) {
        const stored = house[line.dataset.switch ?? ""];
        const { value = stored } = line.dataset;
        line.hidden = stored === undefined || stored !== value;
        if (!("value" in line.dataset)) line.lastElementChild?.replaceChildren(stored ?? "");
      }
      this.hidden = [...lines].every((line) => line.hidden);
    };

    connectedCallback() {
      storage.addEventListener("change", this.#show);
      this.#show();
    }

    disconnectedCallback() {
      storage.removeEventListener("change", this.#show);
    }
  }
  customElements.define("house-note", HouseNote);
}
