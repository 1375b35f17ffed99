// Keeps the table's text for Python, which alone knows what is in it.

/** Fires "change" when any tab, this one included, has saved. */
export class TableStorage extends EventTarget {
  #key;
  /** What could not be stored, and what was stored at that moment. @type {(Save & {over: string | null}) | null} */
  #held = null;
  /** @type {StoredTable["trouble"]} */
  #trouble = "";
  #persistent = false;
  #askedToPersist = false;

  /** @param {string} scope */
  constructor(scope) {
    super();
    this.#key = `within-reach:${scope}:table`;
    window.addEventListener("storage", ({ key }) => {
      if (key === null || key === this.#key) this.dispatchEvent(new Event("change"));
    });
    addEventListener("beforeunload", (event) => this.#held && event.preventDefault());
    navigator.storage?.persisted?.().then(
      (yes) => (this.#persistent = yes),
      () => {},
    );
  }

  /** @param {string} [suffix] */
  #get(suffix = "") {
    try {
      return localStorage.getItem(this.#key + suffix);
    } catch {
      this.#trouble = "blocked";
      return null;
    }
  }

  #kept() {
    const kept = [];
    for (let text; (text = this.#get(`:kept:${kept.length}`)) !== null;) kept.push(text);
    return kept;
  }

  get isEmpty() {
    return !this.#held && this.#get() === null;
  }

  /** @returns {StoredTable} */
  read() {
    const saved = this.#get();
    return {
      saved,
      unsaved: this.#held?.table ?? null,
      history: this.#held?.history ?? this.#get(":undo"),
      kept: this.#kept(),
      trouble: this.#held && this.#held.over !== saved ? "conflict" : this.#trouble,
      persistent: this.#persistent,
    };
  }

  /**
   * Runs a read, a change and a write with no other tab doing the same.
   * @template T @param {() => Promise<T>} work @returns {Promise<T>}
   */
  async exclusively(work) {
    let ran = false;
    const once = () => ((ran = true), work());
    try {
      return await navigator.locks.request(this.#key, once);
    } catch (error) {
      // No locks on plain http, or with storage blocked. `write` still checks for a lost race.
      if (ran) throw error;
      return work();
    }
  }

  /**
   * @param {Save} save @param {StoredTable} before What the change was made to.
   * @returns {boolean} False if another tab got there first, and the change must be made again.
   */
  write(save, before) {
    const stored = this.#get();
    if (stored !== before.saved) return false;
    const over = this.#held ? this.#held.over : stored;
    this.#held = { ...save, over };
    if (over === stored && save.mode !== "hold") this.#store(save, stored);
    this.dispatchEvent(new Event("change"));
    return true;
  }

  /** @param {Save} save @param {string | null} stored */
  #store(save, stored) {
    try {
      if (save.mode === "set-aside" && stored !== null) {
        localStorage.setItem(`${this.#key}:kept:${this.#kept().length}`, stored);
      }
      // The old history goes first: the table has the better claim on the room.
      localStorage.removeItem(`${this.#key}:undo`);
      localStorage.setItem(this.#key, save.table);
      if (this.#held) this.#held.over = save.table;
      localStorage.setItem(`${this.#key}:undo`, save.history);
      this.#held = null;
      this.#trouble = "";
      this.#askToPersist();
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#trouble = full ? "full" : "blocked";
    }
  }

  #askToPersist() {
    if (this.#askedToPersist) return;
    this.#askedToPersist = true;
    navigator.storage?.persist?.().then(
      (yes) => (this.#persistent = yes),
      () => {},
    );
  }
}
