// What Python last drew for the stored table, so that a returning reader need not wait for it.

// Long enough for a run of taps to finish: this must never be what delays one.
const QUIET_MS = 400;

/** Reduces a text to two 32-bit sums, as a copy would double the room it takes. @param {string} text */
function fingerprint(text) {
  let [a, b] = [1, 2];
  for (let at = 0; at < text.length; at++) {
    a = Math.imul(a ^ text.charCodeAt(at), 16777619);
    b = (Math.imul(b, 31) + text.charCodeAt(at)) | 0;
  }
  return `${text.length} ${a} ${b}`;
}

/** A widget that was opened by a link has a drawing of its own. @param {string} widget @param {string} query */
const drawingName = (widget, query) => (query ? `${widget}-link` : widget);

export class LastDrawn {
  #edition;
  #storage;
  /** The link of each widget to keep drawn, by its name. @type {Map<string, string>} */
  #wanted = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Edition} edition @param {import("./storage.js").TableStorage} storage */
  constructor(edition, storage) {
    this.#edition = edition;
    this.#storage = storage;
  }

  /** All that a fresh drawing depends on. @param {string} widget @param {string} query */
  #request(widget, query) {
    const { base, site } = this.#edition;
    const link = [...new URLSearchParams(query)];
    return { widget, base, site, link, memory: null, events: [], storage: this.#storage.read() };
  }

  /** @param {WidgetRequest} request */
  #fingerprintOf(request) {
    // The browser says only later whether it has promised to keep the table.
    const storage = { ...request.storage, persistent: false };
    return fingerprint(JSON.stringify([this.#edition.release, { ...request, storage }]));
  }

  /** @param {string} widget @param {string} query @returns {string | null} */
  recall(widget, query) {
    const prefix = `${this.#fingerprintOf(this.#request(widget, query))}\n`;
    const kept = this.#storage.drawing(drawingName(widget, query));
    return kept?.startsWith(prefix) ? kept.slice(prefix.length) : null;
  }

  /** Draws a widget as a new tab would find it, with no panel open. @param {string} widget @param {string} query */
  renewSoon(widget, query) {
    this.#wanted.set(widget, query);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#renew().catch(() => {}), QUIET_MS);
  }

  async #renew() {
    if (this.#storage.isEmpty || this.#edition.engine.status !== "ready") return;
    for (const [widget, linked] of this.#wanted) {
      for (const query of new Set(["", linked])) {
        if (this.recall(widget, query) !== null) continue;
        const request = this.#request(widget, query);
        const { html } = JSON.parse(await this.#edition.engine.call(JSON.stringify(request)));
        this.#storage.keepDrawing(
          drawingName(widget, query),
          `${this.#fingerprintOf(request)}\n${html}`,
        );
      }
    }
  }
}
