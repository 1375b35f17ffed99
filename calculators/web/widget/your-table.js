// Beside a published rule: what the stored table plays instead. `publish/macros/house.py` words it.

import { houseRules } from "./house-rules.js";
import { element } from "./notice.js";

/** @param {import("./storage.js").TableStorage} storage */
export function defineYourTable(storage) {
  class YourTable extends HTMLElement {
    #show = () => {
      const { field = "", written, options, before = "", label, plays } = this.dataset;
      const stored = String(houseRules(storage.text, plays)[field] ?? written);
      const known = new Map(Object.entries(JSON.parse(options ?? "{}")));
      const value = known.get(stored) ?? before + stored.replace(/^-/, "−");
      const badge = { class: "wr-basis", "data-basis": "house" };
      const mark = [element("span", `Your table: ${value}`, badge), label ? ` ${label}` : ""];
      this.replaceChildren(...(stored === written ? [] : mark));
    };

    connectedCallback() {
      storage.addEventListener("change", this.#show);
      this.#show();
    }

    disconnectedCallback() {
      storage.removeEventListener("change", this.#show);
    }
  }
  customElements.define("your-table", YourTable);
}
