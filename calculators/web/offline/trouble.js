// Why a download failed. The worker finds the cause, and the page words it.

export class Trouble extends Error {
  /** @param {OfflineTrouble["reason"]} reason @param {string} [file] @param {number} [status] */
  constructor(reason, file, status) {
    super(reason);
    /** Plain, so that it can be posted. @type {OfflineTrouble} */
    this.cause = { reason, file, status };
  }
}

export const STALLED_AFTER_MS = 15_000;

const SIGN_IN_STATUSES = [401, 407, 511];

/** Saving never asks for HTML, so a page in reply is somebody else's. @param {Response} response @param {string} file */
export function requireFile(response, file) {
  const { ok, status, type, headers } = response;
  const isPage = ok && headers.get("Content-Type")?.includes("text/html");
  if (isPage || type === "opaqueredirect" || SIGN_IN_STATUSES.includes(status)) {
    throw new Trouble("sign-in");
  }
  if (!ok) throw new Trouble("refused", file, status);
}

/** @param {unknown} error @returns {OfflineTrouble} */
export function causeOf(error) {
  if (error instanceof Trouble) return error.cause;
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return { reason: "full" };
  return { reason: /NotSupported|Security/.test(name) ? "forbidden" : "network" };
}
