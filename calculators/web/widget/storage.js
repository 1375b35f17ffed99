// Keeps the table's text for Python, which alone knows what it means.

import { gameChoice } from "../my-game/choice.js";

/** @param {string} key @param {string} text */
function storeIfRoom(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Fires "change" when any tab, this one included, has saved. */
export class TableStorage extends EventTarget {
  #key;
  #game;
  /**
   * A save that could not be stored. `over` is the text that it should have replaced.
   * @type {(Save & {over: string | null}) | null}
   */
  #held = null;
  /** The last save, if there was room for its table but not its history. @type {Save | null} */
  #halfStored = null;
  /** @type {StoredTable["trouble"]} */
  #trouble = "";
  #persistent = false;
  #askedToPersist = false;

  /** @param {string} scope */
  constructor(scope) {
    super();
    this.#key = `within-reach:${scope}:table`;
    this.#game = gameChoice(scope);
    // The game's choice also fires when another tab changes the table.
    this.#game.addEventListener("change", () => this.dispatchEvent(new Event("change")));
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

  #setAsideTables() {
    const kept = [];
    while (true) {
      const text = this.#get(`:kept:${kept.length}`);
      if (text === null) return kept;
      kept.push(text);
    }
  }

  get isEmpty() {
    return this.text === null;
  }

  /** The newest table, stored or not. */
  get text() {
    return this.#held?.table ?? this.#get();
  }

  /** @returns {StoredTable} */
  read() {
    const saved = this.#get();
    // Another tab may have stored a newer table since, which this history would not fit.
    const halfStored = this.#halfStored?.table === saved ? this.#halfStored : null;
    return {
      saved,
      unsaved: this.#held?.table ?? null,
      history: (this.#held ?? halfStored)?.history ?? this.#get(":undo"),
      kept: this.#setAsideTables(),
      trouble: this.#held && this.#held.over !== saved ? "conflict" : this.#trouble,
      persistent: this.#persistent,
      game: this.#game.key,
    };
  }

  /** @param {string} name */
  drawing(name) {
    return this.#get(`:drawn:${name}`);
  }

  /** @param {string} name @param {string} text */
  keepDrawing(name, text) {
    storeIfRoom(`${this.#key}:drawn:${name}`, text);
  }

  /**
   * Runs a read, a change and a write with no other tab doing the same.
   * @template T @param {() => Promise<T>} work @returns {Promise<T>}
   */
  async exclusively(work) {
    let gotLock = false;
    try {
      return await navigator.locks.request(this.#key, () => {
        gotLock = true;
        return work();
      });
    } catch (error) {
      // No locks on plain http, or with storage blocked. `write` still checks for a lost race.
      if (gotLock) throw error;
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
    const undoKey = `${this.#key}:undo`;
    const history = this.#get(":undo");
    try {
      if (
        save.mode === "set-aside" &&
        stored !== null &&
        !this.#setAsideTables().includes(stored)
      ) {
        localStorage.setItem(`${this.#key}:kept:${this.#setAsideTables().length}`, stored);
      }
      // The old history and drawings make way, as the table has the better claim on the room.
      for (const key of Object.keys(localStorage)) {
        if (key === undoKey || key.startsWith(`${this.#key}:drawn:`)) localStorage.removeItem(key);
      }
      localStorage.setItem(this.#key, save.table);
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#trouble = full ? "full" : "blocked";
      if (history !== null) storeIfRoom(undoKey, history);
      return;
    }
    this.#halfStored = storeIfRoom(undoKey, save.history) ? null : save;
    this.#held = null;
    this.#trouble = this.#halfStored ? "cramped" : "";
    this.askToPersist();
  }

  /** Asks the browser, once a visit, never to clear what is stored. */
  askToPersist() {
    if (this.#askedToPersist) return;
    this.#askedToPersist = true;
    navigator.storage?.persist?.().then(
      (yes) => {
        if (yes === this.#persistent) return;
        this.#persistent = yes;
        this.dispatchEvent(new Event("change")); // The warning on show is now out of date.
      },
      () => {},
    );
  }
}
