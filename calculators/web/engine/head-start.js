// Starts Python before it is wanted, but only where that downloads nothing.

/** @param {() => void} work */
const whenIdle = (work) =>
  "requestIdleCallback" in window
    ? requestIdleCallback(work, { timeout: 2000 }) // eslint-disable-line compat/compat
    : setTimeout(work, 500);

/** @param {string} url @param {boolean} ranHere */
async function isOnDevice(url, ranHere) {
  if (await globalThis.caches?.match(url, { ignoreSearch: true })) return true;
  if (!ranHere) return false;
  const response = await fetch(url, { cache: "only-if-cached", mode: "same-origin" });
  response.body?.cancel();
  return response.ok;
}

/** Python imports a little on each call, so that a real request never waits long behind one. @param {import("./engine.js").Engine} engine */
async function warmUp(engine) {
  for (let step = 0; JSON.parse(await engine.call(JSON.stringify({ warm: step }))); step++) {
    await new Promise((resolve) => whenIdle(() => resolve(null)));
  }
}

/**
 * @param {import("./engine.js").Engine} engine
 * @param {string[]} urls All that Python needs to start.
 * @param {string} key Where to note that it has run on this device.
 */
export function giveHeadStart(engine, urls, key) {
  const release = urls.join(" ");
  engine.addEventListener("change", () => {
    try {
      if (engine.status === "ready") localStorage.setItem(key, release);
    } catch {
      // Without this note, Python can start early only from a saved copy of the site.
    }
  });

  async function start() {
    const ranHere = localStorage.getItem(key) === release;
    for (const url of urls) if (!(await isOnDevice(url, ranHere))) return;
    if (await engine.startUnasked()) await warmUp(engine);
  }
  // Nobody asked, so nobody is told of a failure.
  addEventListener("load", () => whenIdle(() => start().catch(() => {})));
}
