// The page's view of the saved copy: saving it, checking it and updating it.

const REPLY_WITHIN_MS = 120_000;

const REASONS = {
  full: "There is not enough room on this device. Free some space and try again.",
  network:
    "The download was interrupted. Try again when you have a signal: it resumes where it stopped.",
};

/** @param {ServiceWorker} worker @param {"check" | "repair"} order @returns {Promise<OfflineReport>} */
function ask(worker, order) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(order, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(reject, REPLY_WITHIN_MS);
  });
}

/** @param {ServiceWorker} worker @param {ServiceWorkerState[]} states */
async function reaches(worker, states) {
  while (![...states, "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker.state !== "redundant";
}

const isInstalledApp = () =>
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

/** Fires "change" whenever one of its fields changes. */
export class OfflineCopy extends EventTarget {
  /** @type {"unsupported" | "checking" | "none" | "saving" | "ready" | "incomplete"} */
  status = "checking";
  progress = 0;
  /** Why the last download failed. */
  failure = "";
  /** @type {OfflineReport | null} */
  report = null;
  /** @type {ServiceWorker | null} */
  update = null;
  persistent = false;
  /** The host has just been asked, and has nothing newer. */
  upToDate = false;
  #root;

  /** @param {URL} root */
  constructor(root) {
    super();
    this.#root = root;
    if (!navigator.serviceWorker) {
      this.status = "unsupported";
      return;
    }
    /** @param {MessageEvent<OfflineNews>} event */
    navigator.serviceWorker.onmessage = ({ data: news }) =>
      this.#set(
        news.type === "failed"
          ? { failure: REASONS[news.reason] }
          : { progress: news.done / news.total },
      );
  }

  /** @param {Partial<Pick<OfflineCopy, "status" | "progress" | "failure" | "report" | "update" | "persistent" | "upToDate">>} fields */
  #set(fields) {
    Object.assign(this, fields);
    this.dispatchEvent(new Event("change"));
  }

  async #registration() {
    const found = await navigator.serviceWorker?.getRegistration(this.#root).catch(() => undefined);
    // A site further up the path may have a worker of its own.
    return found?.scope === this.#root.href ? found : undefined;
  }

  /** On every visit: look for an update, and let an installed app save or mend itself. */
  async resume() {
    const registration = await this.#registration();
    if (registration?.active) {
      registration.addEventListener("updatefound", () => this.#follow(registration));
      this.#follow(registration);
      registration.update().catch(() => {}); // No signal is the normal case.
    }
    if (!isInstalledApp()) return;
    await this.check();
    if (this.status === "none" || this.status === "incomplete") await this.save();
  }

  /** @param {ServiceWorkerRegistration} registration */
  async #follow(registration) {
    const next = registration.installing ?? registration.waiting;
    if (!next) return;
    const arrived = await reaches(next, ["installed", "activating", "activated"]);
    if (!arrived) this.#set({ failure: this.failure || REASONS.network });
    else if (registration.active) this.#set({ update: registration.waiting, failure: "" });
  }

  async check() {
    if (this.status === "unsupported" || this.status === "saving") return;
    this.#set({ status: "checking", upToDate: false });
    const registration = await this.#registration();
    // The first download goes on after the page that began it has gone.
    await (registration && !registration.active ? this.save() : this.#verify("check"));
  }

  /** @param {"check" | "repair"} order */
  async #verify(order) {
    const worker = (await this.#registration())?.active;
    const report = worker ? await ask(worker, order).catch(() => null) : null;
    const persistent = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
    const status = !worker ? "none" : report?.damaged === 0 ? "ready" : "incomplete";
    this.#set({ status, report, persistent });
  }

  /** Saves, repairs or updates, whichever is needed. It never touches the reader's table. */
  async save() {
    if (this.status === "unsupported" || this.status === "saving") return;
    this.#set({ status: "saving", progress: 0, failure: "" });
    navigator.storage?.persist?.().catch(() => {});
    try {
      const earlier = await this.#registration();
      const registration = earlier?.active
        ? await earlier.update()
        : await navigator.serviceWorker.register(`${this.#root}sw.js`, { updateViaCache: "none" });
      const first = !registration.active && (registration.installing ?? registration.waiting);
      if (first && !(await reaches(first, ["activated"]))) throw new Error("Not installed");
      if (!first) await this.#follow(registration);
    } catch (error) {
      const blocked = error instanceof DOMException && /NotSupported|Security/.test(error.name);
      const reason = blocked
        ? "This browser does not allow saving here. Use the one-file edition."
        : REASONS.network;
      this.#set({ failure: this.failure || reason });
    }
    this.upToDate = !this.failure && !this.update;
    // The host no longer has an old version's files, so then the update is the repair.
    await this.#verify(this.update ? "check" : "repair");
  }

  async acceptUpdate() {
    const { update } = this;
    if (!update) return;
    update.postMessage("take-over");
    await reaches(update, ["activated"]);
    location.reload();
  }
}
