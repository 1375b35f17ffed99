// Python behind a message port, so that a worker and the page can run the same code.

import { boot, StartError } from "./boot.js";
import { isOutdated, OUTDATED } from "./release.js";

/**
 * @typedef {{files: RuntimeFiles, cache: RequestCache, lock: string, script: string, touchPoints: number} | {request: string}} Order
 * @typedef {{progress: number} | {reply: string} | {failure: string} | {holding: string} | {outdated: true}} Report
 */

/** @param {{onmessage: ((event: MessageEvent<Order>) => void) | null, postMessage(report: Report): void}} port */
export function hostPython(port) {
  /** @type {(request: string) => Promise<string>} */
  let respond;
  port.onmessage = async ({ data: order }) => {
    try {
      if ("request" in order) return port.postMessage({ reply: await respond(order.request) });
      // Pyodide avoids a crash on iOS, and tells an iPad from a Mac by a figure that workers lack.
      /** @type {{maxTouchPoints?: number}} */ (navigator).maxTouchPoints ??= order.touchPoints;
      holdLock(order.lock, () => port.postMessage({ holding: order.lock }));
      /** @param {Error} error */
      const explainPack = async (error) => {
        if (!(await isOutdated(order.script))) return error;
        port.postMessage({ outdated: true });
        return new StartError(`${OUTDATED} Reload it.`);
      };
      respond = await boot(
        order.files,
        order.cache,
        (progress) => port.postMessage({ progress }),
        explainPack,
      );
      port.postMessage({ reply: "" });
    } catch (error) {
      console.error(error);
      const known = error instanceof StartError;
      port.postMessage({ failure: known ? error.message : "It ran into a fault of ours." });
    }
  };
}

/**
 * A worker that is killed fires no event, but it does let go of its locks.
 * @param {string} name Empty where nobody is watching. @param {() => void} onHeld
 */
function holdLock(name, onHeld) {
  if (!name) return;
  const forEver = () => new Promise(() => onHeld());
  navigator.locks?.request(name, forEver).catch(() => {});
}
