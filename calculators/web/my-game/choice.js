// Which ruleset the reader plays. Here it is only a key, which the build's markup also carries.

/** Fires "change" when any tab, this one included, has chosen. */
export class GameChoice extends EventTarget {
  #prefix;
  /** A choice that could not be stored, and lasts as long as the tab. @type {string | null} */
  #held = null;

  /** @param {string} scope */
  constructor(scope) {
    super();
    this.#prefix = `within-reach:${scope}:`;
    const changed = () => this.dispatchEvent(new Event("change"));
    window.addEventListener("storage", ({ key }) => {
      if ([null, `${this.#prefix}game`, `${this.#prefix}table`].includes(key)) changed();
    });
    // A page that Back restores has slept through other pages' changes.
    window.addEventListener("pageshow", ({ persisted }) => persisted && changed());
  }

  /** @param {"game" | "table"} name */
  #get(name) {
    try {
      return localStorage.getItem(this.#prefix + name);
    } catch {
      return null;
    }
  }

  /** Whether a player's card is kept, in either format that has them. */
  get hasCard() {
    return /"card": ?"|"cards": ?\["/.test(this.#get("table") ?? "");
  }

  /** The ruleset's key, which is empty until the reader chooses. */
  get key() {
    return this.#held ?? this.#get("game") ?? "";
  }

  set key(key) {
    try {
      if (key) localStorage.setItem(`${this.#prefix}game`, key);
      else localStorage.removeItem(`${this.#prefix}game`);
      this.#held = null;
    } catch {
      this.#held = key;
    }
    this.dispatchEvent(new Event("change"));
  }
}

/** @type {Map<string, GameChoice>} */
const choices = new Map();

/** The pages and the table share one, so that they agree even with storage blocked. @param {string} scope */
export function gameChoice(scope) {
  const choice = choices.get(scope) ?? new GameChoice(scope);
  choices.set(scope, choice);
  return choice;
}
