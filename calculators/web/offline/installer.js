// Has the browser install the host's version. An install may be cut short, by the link or by
// Firefox's limit of a minute, so it is begun again for as long as each attempt keeps more.

import { requireFile, STALLED_AFTER_MS, Trouble } from "./trouble.js";

// A worker's last message may arrive just after the news that it has ended.
const LAST_WORD_MS = 250;

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @template T @param {Promise<T>} work @returns {Promise<T>} */
export const unlessSilent = (work, patience = STALLED_AFTER_MS) =>
  Promise.race([work, pause(patience).then(() => Promise.reject(new Trouble("silent")))]);

/** @param {ServiceWorker} worker @param {ServiceWorkerState[]} states */
export async function reaches(worker, states) {
  while (![...states, "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker.state !== "redundant";
}

export class Installer {
  #root;
  /** Whether this attempt has kept a whole file. */
  #gained = false;
  /** @type {OfflineTrouble | null} */
  #trouble = null;

  /** @param {URL} root @param {(share: number) => void} onProgress */
  constructor(root, onProgress) {
    this.#root = root;
    if (!navigator.serviceWorker) return;
    /** @param {MessageEvent<OfflineNews>} event */
    navigator.serviceWorker.onmessage = ({ data: news }) => {
      if (news.type === "failed") {
        this.#trouble = news;
      } else {
        this.#gained = news.gained;
        onProgress(news.done / news.total);
      }
    };
  }

  async registration() {
    const found = await navigator.serviceWorker?.getRegistration(this.#root).catch(() => undefined);
    // A site further up the path may have a worker of its own.
    return found?.scope === this.#root.href ? found : undefined;
  }

  /** Settles once the host's version is wholly on the device. */
  async install() {
    for (let begun = false; ; begun = true) {
      if (await this.#attempt(begun)) return;
      await pause(LAST_WORD_MS);
      const { reason, file, status } = this.#trouble ?? { reason: "network" };
      const mayBeTemporary = reason === "network" || reason === "silent";
      if (!mayBeTemporary || !this.#gained) throw new Trouble(reason, file, status);
    }
  }

  /** @param {boolean} begun */
  async #attempt(begun) {
    this.#trouble = null;
    this.#gained = false;
    let registration = await this.registration();
    if (!registration?.installing) {
      await this.#reachHost(begun);
      registration = await unlessSilent(
        registration?.active
          ? registration.update()
          : navigator.serviceWorker.register(`${this.#root}sw.js`, { updateViaCache: "none" }),
      );
    }
    const { installing, waiting, active } = registration;
    const next = installing ?? waiting ?? active;
    if (!next) return false;
    const isUpdate = active && next !== active;
    return reaches(next, isUpdate ? ["installed", "activating", "activated"] : ["activated"]);
  }

  /** The browser's own errors do not tell these causes apart. @param {boolean} begun */
  async #reachHost(begun) {
    const asked = fetch(`${this.#root}sw.js`, { cache: "no-store", redirect: "manual" });
    const response = await unlessSilent(
      asked.catch(() => Promise.reject(new Trouble(begun ? "network" : "unreachable"))),
    );
    response.body?.cancel().catch(() => {});
    requireFile(response, "sw.js");
    if (!response.headers.get("Content-Type")?.includes("script")) throw new Trouble("type");
  }
}
