// The page's view of the saved copy: saving it, checking it and updating it.

import { Installer, reaches, unlessSilent } from "./installer.js";
import { causeOf } from "./trouble.js";

const REPLY_WITHIN_MS = 120_000;

/** @param {ServiceWorker} worker @param {"check" | "repair"} order @returns {Promise<OfflineReport | null>} */
function ask(worker, order) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(order, [port2]);
  const reply = new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  return unlessSilent(reply, REPLY_WITHIN_MS).catch(() => null);
}

/** A worker mends what it can in one short turn. @param {ServiceWorker} worker */
async function repair(worker) {
  for (let before = Infinity; ;) {
    const report = await ask(worker, "repair");
    if (!report?.damaged || report.damaged >= before) return report;
    before = report.damaged;
  }
}

const isInstalledApp = () =>
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

/** Fires "change" whenever one of its fields changes. */
export class OfflineCopy extends EventTarget {
  /** @type {"unsupported" | "checking" | "none" | "saving" | "ready" | "incomplete" | "unanswered"} */
  status = "checking";
  progress = 0;
  /** Why the last download failed. @type {OfflineTrouble | null} */
  trouble = null;
  /** @type {OfflineReport | null} */
  report = null;
  /** @type {ServiceWorker | null} */
  update = null;
  persistent = false;
  /** The host has just been asked, and has nothing newer. */
  upToDate = false;
  #installer;
  /** @type {Promise<void> | null} */
  #installing = null;

  /** @param {URL} root */
  constructor(root) {
    super();
    this.#installer = new Installer(root, (progress) => this.#set({ progress }));
    if (!navigator.serviceWorker) this.status = "unsupported";
  }

  /** @param {Partial<Pick<OfflineCopy, "status" | "progress" | "trouble" | "report" | "update" | "persistent" | "upToDate">>} fields */
  #set(fields) {
    Object.assign(this, fields);
    this.dispatchEvent(new Event("change"));
  }

  /** Carries on a download, looks for an update, and lets an installed app save itself. */
  async resume() {
    addEventListener("online", () => {
      if (/network|silent|unreachable/.test(this.trouble?.reason ?? "")) this.save();
    });
    const registration = await this.#installer.registration();
    if (registration?.active) {
      registration.addEventListener("updatefound", () => this.#install());
      this.#set({ update: registration.waiting });
      if (registration.installing) this.#install();
      else registration.update().catch(() => {}); // No signal is the normal case.
    } else if (registration) {
      // The first download goes on after the page that began it has gone.
      await this.save();
    }
    if (!isInstalledApp()) return;
    await this.check();
    if (this.status === "none" || this.status === "incomplete") await this.save();
  }

  #install() {
    const install = async () => {
      const trouble = await this.#installer.install().then(() => null, causeOf);
      const registration = await this.#installer.registration();
      this.#installing = null;
      this.#set({ trouble, update: registration?.active ? registration.waiting : null });
    };
    return (this.#installing ??= install());
  }

  get #isBusy() {
    return this.status === "unsupported" || this.status === "saving";
  }

  async check() {
    if (this.#isBusy) return;
    this.#set({ status: "checking", upToDate: false });
    const registration = await this.#installer.registration();
    if (registration && !registration.active) return this.save();
    const findings = await this.#examine((worker) => ask(worker, "check"));
    if (!this.#isBusy) this.#set(findings);
  }

  /** @param {(worker: ServiceWorker) => Promise<OfflineReport | null>} question */
  async #examine(question) {
    const worker = (await this.#installer.registration())?.active;
    const report = worker ? await question(worker) : null;
    const persistent = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
    /** @type {OfflineCopy["status"]} */
    let status = worker ? "unanswered" : "none";
    if (report) status = report.damaged ? "incomplete" : "ready";
    return { status, report, persistent };
  }

  /** Saves, repairs or updates, whichever is needed. It never touches the reader's table. */
  async save() {
    if (this.#isBusy) return;
    this.#set({ status: "saving", progress: 0, trouble: null });
    navigator.storage?.persist?.().catch(() => {});
    await this.#install();
    // The host no longer has an old version's files, so then the update is the repair.
    const upToDate = !this.trouble && !this.update;
    const findings = await this.#examine(upToDate ? repair : (worker) => ask(worker, "check"));
    this.#set({ ...findings, upToDate, trouble: this.trouble ?? findings.report?.trouble ?? null });
  }

  async acceptUpdate() {
    const { update } = this;
    if (!update) return;
    update.postMessage("take-over");
    await reaches(update, ["activated"]);
    location.reload();
  }
}
