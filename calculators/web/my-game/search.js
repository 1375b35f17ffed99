// Material starts the search's worker itself and has no hook for it, so the game is added to each
// message on its way there. Each reply is announced first, for the box to take it or refuse it.

/** @param {import("./choice.js").GameChoice} choice */
export function tellSearch(choice) {
  window.Worker = class extends Worker {
    /** @param {string | URL} address @param {WorkerOptions} [options] */
    constructor(address, options) {
      super(address, options);
      if (!String(address).includes("/search-worker.")) return;
      /** @param {object} message */
      this.postMessage = (message) => super.postMessage({ ...message, game: choice.key });
      choice.addEventListener("change", () => this.postMessage({}));
      this.addEventListener("message", (reply) => {
        const { query } = reply.data;
        if (query === undefined) return; // The worker is only saying that it is ready.
        const news = new CustomEvent("search-answered", { detail: query, cancelable: true });
        if (!document.dispatchEvent(news)) reply.stopImmediatePropagation();
      });
    }
  };
}
