// The page's handle on Python: one interpreter, started on first use and restarted on request.

import { DAMAGED_OR_TOO_OLD } from "./boot.js";
import { hostPython } from "./host.js";
import { isOutdated } from "./release.js";

const STALLED_AFTER_MS = 15_000;
const HUNG_AFTER_MS = 60_000;
const STOPPED = "It stopped unexpectedly.";

/** Fires "change" when `status` or `progress` changes. */
export class Engine extends EventTarget {
  /** @type {"idle" | "starting" | "ready" | "failed"} */
  status = "idle";
  progress = 0;
  failure = "";
  canRetry = true;
  /** The site has moved on, so what has not been fetched yet needs a reload. */
  outdated = false;

  /** Whether Python was started ahead of need, and nothing has asked for it since. */
  #unasked = false;
  #files;
  #workerURL;
  #script;
  /** @type {Worker | MessagePort | null} */
  #port = null;
  /** @type {{resolve(reply: string): void, reject(error: Error): void} | null} */
  #waiting = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watchdog;

  /** @param {() => RuntimeFiles} files @param {string} workerURL @param {string} script See `isOutdated`. */
  constructor(files, workerURL, script = "") {
    super();
    this.#files = files;
    this.#workerURL = workerURL;
    this.#script = script;
  }

  /** Starts Python if it is not running. After a failure, that takes `retry`. */
  start() {
    this.#unasked = false;
    if (this.status === "idle") this.#launch("default");
  }

  /**
   * Starts Python from files that the device has. If that fails, nobody is told.
   * @returns {Promise<boolean>} Whether it did start.
   */
  async startUnasked() {
    if (this.status !== "idle") return false;
    this.#unasked = true;
    this.#launch("force-cache");
    await this.#queue;
    return Boolean(this.#port);
  }

  retry() {
    if (this.status === "failed") this.#launch("reload");
  }

  /** Settles once Python is up, so that a request can be made from what is true by then. */
  async started() {
    this.start();
    await this.#queue;
    if (this.status === "failed") throw new Error(this.failure);
  }

  /** @param {string} request @returns {Promise<string>} */
  call(request) {
    const reply = this.#queue.then(() => this.#send({ request }, HUNG_AFTER_MS));
    this.#queue = reply.catch(() => {});
    return reply;
  }

  /** @param {RequestCache} cache */
  #launch(cache) {
    if (typeof WebAssembly !== "object") {
      this.canRetry = false;
      return this.#fail("It needs WebAssembly, which is switched off in this browser.");
    }
    // Of all that Python needs, this came last to Safari, and nearly last to Firefox.
    if (typeof DecompressionStream !== "function") {
      this.canRetry = false;
      return this.#fail("This browser is too old for it. Update the browser, or use another.");
    }
    this.progress = 0;
    const lock = this.#connect() ? `within-reach:${Math.random()}` : "";
    const order = {
      files: this.#files(),
      cache,
      lock,
      script: this.#script,
      touchPoints: navigator.maxTouchPoints,
    };
    this.#queue = this.#send(order, STALLED_AFTER_MS).then(
      () => this.#setStatus("ready"),
      () => {},
    );
    this.#setStatus("starting");
  }

  /** @returns {boolean} Whether Python is in a worker. */
  #connect() {
    /** @type {Worker | MessagePort} */
    let port;
    try {
      port = new Worker(this.#workerURL, { type: "module" });
    } catch {
      port = onPage();
    }
    this.#port = port;
    /** @param {MessageEvent<import("./host.js").Report>} event */
    port.onmessage = ({ data: report }) => this.#port === port && this.#hear(report);
    port.addEventListener("error", (event) => {
      if (this.#port !== port) return;
      if (this.status !== "starting" || this.progress > 0) return this.#fail(STOPPED);
      // Only a script that did arrive can throw.
      if (event instanceof ErrorEvent) return this.#fail(DAMAGED_OR_TOO_OLD);
      this.#fail("It could not be loaded. Check your connection.");
    });
    return !(port instanceof MessagePort);
  }

  /** @param {import("./host.js").Order} order @param {number} patience @returns {Promise<string>} */
  #send(order, patience) {
    return new Promise((resolve, reject) => {
      if (!this.#port) return reject(new Error(this.failure));
      this.#waiting = { resolve, reject };
      this.#watch(patience);
      this.#port.postMessage(order);
    });
  }

  /** @param {import("./host.js").Report} report */
  #hear(report) {
    if ("failure" in report) {
      this.#fail(report.failure);
    } else if ("outdated" in report) {
      this.#markOutdated();
    } else if ("holding" in report) {
      const port = this.#port;
      navigator.locks.request(report.holding, () => this.#port === port && this.#fail(STOPPED));
    } else if ("progress" in report) {
      this.progress = report.progress;
      this.#watch(report.progress < 1 ? STALLED_AFTER_MS : HUNG_AFTER_MS);
      this.#setStatus("starting");
    } else {
      clearTimeout(this.#watchdog);
      this.#waiting?.resolve(report.reply);
    }
  }

  /** @param {number} patience */
  #watch(patience) {
    clearTimeout(this.#watchdog);
    const why =
      this.progress < 1 ? "Its download stalled. Check your connection." : "It stopped answering.";
    this.#watchdog = setTimeout(() => this.#fail(why), patience);
  }

  /** @param {string} why */
  #fail(why) {
    clearTimeout(this.#watchdog);
    if (this.#port instanceof MessagePort) this.#port.close();
    else this.#port?.terminate();
    this.#port = null;
    this.failure = why;
    this.#setStatus(this.#unasked ? "idle" : "failed");
    this.#waiting?.reject(new Error(why));
    if (!this.#unasked) isOutdated(this.#script).then((is) => is && this.#markOutdated());
  }

  #markOutdated() {
    this.outdated = true;
    this.#setStatus(this.status);
  }

  /** @param {Engine["status"]} status */
  #setStatus(status) {
    this.status = status;
    this.dispatchEvent(new Event("change"));
  }
}

/** Runs Python on the page, for a browser that allows no worker. */
function onPage() {
  const { port1, port2 } = new MessageChannel();
  hostPython(port2);
  return port1;
}
