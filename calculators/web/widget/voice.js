// What a screen reader hears of a widget.

const ANNOUNCE_AFTER_MS = 600;

export class Voice {
  #region;
  /** The reader has done something whose answer is still being worked out. */
  #owesAnswer = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #announcement;

  /** @param {HTMLElement} widget */
  constructor(widget) {
    this.#region = /** @type {HTMLElement} */ (widget.querySelector("[data-voice]"));
  }

  /** Tells only the answer to something that the reader did. @param {WidgetRequest} request @param {WidgetResponse} response */
  tell(request, response) {
    const isNews = request.events.length > 0 || this.#owesAnswer;
    this.#owesAnswer = isNews && response.state === "loading";
    if (isNews && !this.#owesAnswer) this.#announce(response.announce);
  }

  /** Waits for a pause in typing, so that a screen reader hears one answer. @param {string} text */
  #announce(text) {
    clearTimeout(this.#announcement);
    this.#announcement = setTimeout(() => {
      if (this.#region.textContent !== text) this.#region.textContent = text;
    }, ANNOUNCE_AFTER_MS);
  }
}
