// A widget's requests to Python, and storing what the responses ask to have stored.

import { showWorking } from "./notice.js";

/** @typedef {import("./visits.js").Visit} Visit */

/**
 * What a conversation needs of its widget.
 * @typedef {object} WidgetHandle
 * @property {HTMLElement} element
 * @property {string} name
 * @property {string} key Where its visit is kept.
 * @property {() => Visit} visit
 * @property {() => string} fragment
 * @property {() => void} refresh
 * @property {(event: WidgetEvent) => void} send
 * @property {(request: WidgetRequest, response: WidgetResponse) => void} heard Gets every response.
 * @property {(response: WidgetResponse) => void} show Gets only one that is still current.
 */

export class Conversation {
  /** While this is true, a change to the stored table is the widget's own. */
  isSaving = false;
  /** Whether another request must be made. */
  #due = false;
  /** What to store on leaving, and what it was made from. @type {(Leaving & {over: StoredTable}) | null} */
  #draft = null;
  #widget;
  #element;
  #edition;
  #engine;
  #storage;
  #visits;

  /**
   * @param {WidgetHandle} widget @param {Edition} edition
   * @param {import("./storage.js").TableStorage} storage @param {import("./visits.js").Visits} visits
   */
  constructor(widget, edition, storage, visits) {
    this.#widget = widget;
    this.#element = widget.element;
    this.#edition = edition;
    this.#engine = edition.engine;
    this.#storage = storage;
    this.#visits = visits;
  }

  /** Makes one request at a time. Whatever happens meanwhile goes in the next, all together. */
  ask() {
    const visit = this.#widget.visit();
    this.#due = true;
    if (visit.running) {
      // That request may belong to the element that this one replaced, which cannot see `#due`.
      visit.running.then(() => {
        if (this.#due && !visit.running && this.#engine.status === "ready") this.#widget.refresh();
      });
      return;
    }
    visit.running = this.#catchUp(visit)
      .catch((error) => {
        if (this.#engine.status !== "failed") reportError(error); // The engine shows its own failures.
      })
      .finally(() => (visit.running = null));
  }

  /** @param {Visit} visit */
  async #catchUp(visit) {
    await this.#engine.started();
    while (this.#due && visit === this.#widget.visit()) {
      this.#due = false;
      const exchange = () => this.#exchange(visit);
      const mayStore = Boolean(this.#element.dataset.widget); // It is the table or a card.
      const response = await (mayStore ? this.#storage.exclusively(exchange) : exchange());
      if (!response) this.#due = true;
      else if (!this.#due && visit === this.#widget.visit() && this.#element.isConnected)
        this.#widget.show(response);
      if (response?.working) await this.#advanceSlowWork(visit);
    }
  }

  /**
   * Has Python do its slow work a slice at a time, with no lock held, until a request is due.
   * @param {Visit} visit
   */
  async #advanceSlowWork(visit) {
    const slot = this.#element.querySelector("[data-notice]");
    const lacksAnswer =
      this.#element.dataset.calculator && this.#element.hasAttribute("data-stale");
    if (slot && lacksAnswer && !this.#due) showWorking(slot);
    while (!this.#due) {
      const wanted = this.#element.isConnected && visit === this.#widget.visit();
      const order = { [wanted ? "advance" : "drop"]: this.#widget.name };
      const shareDone = JSON.parse(await this.#engine.call(JSON.stringify(order)));
      if (!wanted) return;
      if (shareDone === null) this.#due = true;
      else this.#element.querySelector("[data-work]")?.setAttribute("value", shareDone);
    }
  }

  /** @param {Visit} visit @returns {Promise<WidgetResponse | null>} Null if it must be tried again. */
  async #exchange(visit) {
    /** @type {WidgetRequest} */
    const request = {
      widget: this.#widget.name,
      base: this.#edition.base,
      site: this.#edition.site,
      link: [...new URLSearchParams(visit.query)],
      memory: visit.memory,
      events: [...visit.events],
      storage: this.#storage.read(),
      fragment: this.#widget.fragment(),
      now: Date.now(),
      hurried: true,
    };
    /** @type {WidgetResponse} */
    const response = JSON.parse(await this.#engine.call(JSON.stringify(request)));
    // The draft was stored on leaving meanwhile, and this answer would store it a second time.
    if (visit.memory !== request.memory) return null;
    if (response.save && !this.#save(response.save, request.storage)) return null;
    visit.events.splice(0, request.events.length);
    visit.memory = response.memory;
    visit.link = response.link ?? null;
    const over = response.save ? this.#storage.read() : request.storage;
    this.#draft = response.on_leaving ? { ...response.on_leaving, over } : null;
    this.#visits.keep(this.#widget.key, visit);
    this.#widget.heard(request, response);
    return response;
  }

  /** @param {Save} save @param {StoredTable} before */
  #save(save, before) {
    this.isSaving = true;
    const written = this.#storage.write(save, before);
    this.isSaving = false;
    // The reply in hand already shows the change, but not what became of storing it.
    if (save.mode === "set-aside" || this.#storage.read().trouble !== before.trouble)
      this.#due = true;
    return written;
  }

  /** Stores a form that is still open, as a reader who is leaving may not wait for Python. */
  storeDraft() {
    const [visit, draft] = [this.#widget.visit(), this.#draft];
    this.#draft = null;
    if (this.#element.dataset.widget !== "table") return;
    if (visit.events.length) return this.#widget.send(["settle"]);
    if (!draft) return;
    const { memory } = visit;
    visit.memory = draft.memory;
    if (!this.#storage.write(draft.save, draft.over)) visit.memory = memory;
    this.#visits.keep(this.#widget.key, visit);
  }
}
