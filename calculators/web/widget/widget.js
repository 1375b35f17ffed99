// Every calculator, and the table. It queues what the reader does, sends it to Python, and
// shows what comes back. It knows no rule, field or calculator.

import { listen, prefill } from "./controls.js";
import { download, rewriteAddress, share } from "./handover.js";
import { element, showEngine } from "./notice.js";
import { render } from "./render.js";
import { TableStorage } from "./storage.js";

const ANNOUNCE_AFTER_MS = 600;
const COPIED_FOR_MS = 2000;
const LATE_AFTER_MS = 120;

/** Fired on `window` when the address has changed but the widgets have stayed. */
export const NAVIGATED = "wr-navigated";

/**
 * It outlives its element, so that going back to a page finds the fields as they were left.
 * @typedef {object} Visit
 * @property {string} query The link that it opened with, or last wrote.
 * @property {object | null} memory
 * @property {WidgetEvent[]} events Not yet applied.
 * @property {boolean} touched
 * @property {Promise<void> | null} running
 */

/** @param {Edition} edition */
export function defineWidget(edition) {
  const { engine } = edition;
  const storage = new TableStorage(edition.scope);
  /** @type {Map<string, Visit>} */
  const visits = new Map();

  class Widget extends HTMLElement {
    #name = this.dataset.calculator ?? this.dataset.widget ?? "";
    #page = location.pathname;
    #body = /** @type {HTMLFieldSetElement} */ (this.querySelector("fieldset"));
    #voice = /** @type {HTMLElement} */ (this.querySelector("[data-voice]"));
    /** @type {Visit} */
    #visit = { query: "", memory: null, events: [], touched: false, running: null };
    /** @type {Pairs | undefined} */
    #link;
    #awake = false;
    #due = false;
    #saving = false;
    #listeners = new AbortController();
    #nearby = new IntersectionObserver((entries) => this.#noticed(entries));
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    #announcement;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    #lateness;

    connectedCallback() {
      const { signal } = this.#listeners;
      this.#body.disabled = false;
      listen(this, (event) => this.#send(event));
      this.addEventListener("focusin", () => this.#wake());
      this.addEventListener("click", (event) => this.#clicked(event));
      engine.addEventListener("change", () => this.#engineChanged(), { signal });
      storage.addEventListener("change", () => this.#awake && !this.#saving && this.#refresh(), {
        signal,
      });
      addEventListener(NAVIGATED, () => this.#navigated(), { signal });
      this.#nearby.observe(this);
      this.#open();
    }

    disconnectedCallback() {
      this.#listeners.abort();
      this.#nearby.disconnect();
    }

    #open() {
      const query = edition.query(this);
      const key = `${this.#page} ${this.#name}`;
      const earlier = visits.get(key);
      this.#visit =
        earlier?.query === query
          ? earlier
          : { query, memory: null, events: [], touched: false, running: null };
      visits.set(key, this.#visit);
      prefill(this, [...new URLSearchParams(query)]);
      const stale = Boolean(query) || this.#visit.touched || this.#awake;
      this.#markStale(stale);
      if (stale || edition.startsAtOnce(this)) this.#refresh();
    }

    /**
     * Only a late answer is struck out. Doing it at each keystroke would flicker, and cost a layout
     * of the whole working.
     * @param {boolean} stale
     */
    #markStale(stale) {
      if (stale === this.hasAttribute("data-stale")) return;
      this.toggleAttribute("data-stale", stale);
      clearTimeout(this.#lateness);
      if (stale) this.#lateness = setTimeout(() => (this.dataset.stale = "late"), LATE_AFTER_MS);
    }

    #navigated() {
      if (location.pathname === this.#page && edition.query(this) !== this.#visit.query)
        this.#open();
    }

    /** A GM's house rules and roster belong in every widget. @param {IntersectionObserverEntry[]} entries */
    #noticed(entries) {
      if (entries.some((entry) => entry.isIntersecting) && !storage.isEmpty) this.#wake();
    }

    #wake() {
      if (!this.#awake) this.#refresh();
    }

    #engineChanged() {
      if (!this.#awake) return;
      if (engine.status === "failed") this.dataset.state = "error";
      else if (this.dataset.state === "error" && engine.status === "starting") this.#refresh();
      this.#showEngine();
    }

    #showEngine() {
      const slot = this.querySelector("[data-notice]");
      if (slot) showEngine(slot, engine, this.hasAttribute("data-stale") && !this.dataset.widget);
    }

    /** @param {WidgetEvent} event */
    #send(event) {
      this.#visit.events.push(event);
      this.#visit.touched = true;
      this.#markStale(true);
      this.#refresh();
    }

    /** One request at a time. Whatever happens meanwhile goes in the next, all together. */
    #refresh() {
      const visit = this.#visit;
      this.#awake = this.#due = true;
      engine.start();
      this.dataset.state = engine.status === "failed" ? "error" : "loading";
      this.#showEngine();
      if (visit.running) {
        // It may belong to the element that this one replaced.
        visit.running.then(
          () => this.#due && !visit.running && engine.status === "ready" && this.#refresh(),
        );
        return;
      }
      visit.running = this.#catchUp(visit)
        .catch((error) => {
          if (engine.status !== "failed") reportError(error); // The engine shows its own failures.
        })
        .finally(() => (visit.running = null));
    }

    /** @param {Visit} visit */
    async #catchUp(visit) {
      await engine.started();
      while (this.#due && visit === this.#visit) {
        this.#due = false;
        const exchange = () => this.#exchange(visit);
        const response = await (this.dataset.widget ? storage.exclusively(exchange) : exchange());
        if (!response) this.#due = true;
        else if (!this.#due && visit === this.#visit && this.isConnected) this.#show(response);
      }
    }

    /** @param {Visit} visit @returns {Promise<WidgetResponse | null>} Null if it must be tried again. */
    async #exchange(visit) {
      /** @type {WidgetRequest} */
      const request = {
        widget: this.#name,
        base: edition.base,
        link: [...new URLSearchParams(visit.query)],
        memory: visit.memory,
        events: [...visit.events],
        storage: storage.read(),
      };
      /** @type {WidgetResponse} */
      const response = JSON.parse(await engine.call(JSON.stringify(request)));
      if (response.save && !this.#save(response.save, request.storage)) return null;
      visit.events.splice(0, request.events.length);
      visit.memory = response.memory;
      if (request.events.length) this.#announce(response.announce);
      if (response.download) download(response.download);
      return response;
    }

    /** @param {Save} save @param {StoredTable} before */
    #save(save, before) {
      this.#saving = true;
      const written = storage.write(save, before);
      this.#saving = false;
      // The reply in hand already shows the change, but not what became of storing it.
      if (save.mode === "set-aside" || storage.read().trouble !== before.trouble) this.#due = true;
      return written;
    }

    /** @param {WidgetResponse} response */
    #show(response) {
      render(this.#body, response.html);
      this.#link = response.link;
      this.#markStale(false);
      this.dataset.state = response.state;
      this.#showEngine();
      if (this.#link && this.#visit.touched && this.hasAttribute("data-own-page")) {
        const query = String(new URLSearchParams(this.#link));
        rewriteAddress(() => {
          if (!this.isConnected || location.pathname !== this.#page) return;
          history.replaceState(history.state, "", edition.address(this.#name, query));
          this.#visit.query = query;
        });
      }
    }

    /** Waits for a pause in typing, so that a screen reader hears one answer. @param {string} text */
    #announce(text) {
      clearTimeout(this.#announcement);
      this.#announcement = setTimeout(() => {
        if (this.#voice.textContent !== text) this.#voice.textContent = text;
      }, ANNOUNCE_AFTER_MS);
    }

    /** @param {MouseEvent} event */
    async #clicked({ target }) {
      const button = target instanceof Element && target.closest("[data-action=share]");
      if (!(button instanceof HTMLElement)) return;
      this.#wake();
      await this.#visit.running;
      if (!this.#link || this.hasAttribute("data-stale")) return;
      const url = edition.address(this.#name, String(new URLSearchParams(this.#link)));
      const outcome = await share(url);
      if (outcome === "copied") {
        const label = (button.dataset.label ??= button.textContent ?? "");
        button.textContent = this.#voice.textContent = "Link copied";
        setTimeout(() => (button.textContent = label), COPIED_FOR_MS);
      } else if (outcome === "refused") {
        const box = element("input", "", {
          value: url,
          readonly: "",
          "aria-label": "Link to copy",
        });
        button.parentElement?.querySelector("input")?.remove();
        button.after(box);
        /** @type {HTMLInputElement} */ (box).select();
      }
    }
  }

  customElements.define("reach-widget", Widget);
}
