// Keeps one whole version of the site. A new one installs beside it and waits. Pages of release
// 527e095 install this worker too, so it needs no help from the page and keeps their messages.

import { dropOtherVersions, findDamage, findMissing, keep, read } from "./store.js";
import { causeOf, STALLED_AFTER_MS } from "./trouble.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PROGRESS_EVERY_MS = 200;
// Firefox ends a worker's task after a minute. The page asks again for the rest.
const REPAIR_FOR_MS = 20_000;

const ROOT = new URL(".", location.href);
const FILES = new Map(MANIFEST.map((file) => [new URL(file.url, ROOT).href, file]));

/** @param {OfflineNews} news */
async function tell(news) {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(ROOT.href)) page.postMessage(news);
  }
}

/** @param {SavedFile[]} files */
const sizeOf = (files) => files.reduce((sum, file) => sum + file.size, 0);

/** @param {SavedFile[]} files @param {number} until When to begin no more files. */
async function keepAll(files, until = Infinity) {
  const total = sizeOf(MANIFEST);
  const before = total - sizeOf(files);
  let [kept, reported] = [before, -Infinity];
  /** @param {number} bytes */
  const send = (bytes) =>
    tell({ type: "progress", gained: kept > before, done: kept + bytes, total });
  /** @param {number} bytes */
  const report = (bytes) => {
    if (performance.now() - reported < PROGRESS_EVERY_MS) return;
    reported = performance.now();
    send(bytes);
  };
  try {
    for (const file of files) {
      if (performance.now() > until) return;
      await keep(file, report);
      kept += file.size;
    }
  } finally {
    await send(0);
  }
}

async function install() {
  try {
    // It looks again, as a version that took over meanwhile may have cleared some files away.
    for (let missing; (missing = await findMissing()).length;) await keepAll(missing);
  } catch (error) {
    await tell({ type: "failed", ...causeOf(error) });
    throw error;
  }
}

worker.addEventListener("install", (event) => {
  if (PREVIEW) worker.skipWaiting();
  event.waitUntil(install());
});

async function activate() {
  const { installing, waiting } = worker.registration;
  if (!installing && !waiting) await dropOtherVersions();
  await worker.clients.claim();
}

worker.addEventListener("activate", (event) => event.waitUntil(activate()));

/** @param {"check" | "repair"} order @returns {Promise<OfflineReport>} */
async function examine(order) {
  let [damaged, trouble] = [await findDamage(), /** @type {OfflineTrouble | void} */ (undefined)];
  if (order === "repair" && damaged.length) {
    trouble = await keepAll(damaged, performance.now() + REPAIR_FOR_MS).catch(causeOf);
    damaged = await findDamage();
  }
  const report = { version: VERSION, total: MANIFEST.length, damaged: damaged.length };
  return trouble ? { ...report, trouble } : report;
}

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") return event.waitUntil(worker.skipWaiting());
  event.waitUntil(examine(event.data).then((report) => event.ports[0].postMessage(report)));
});

/** The saved file for an address, whatever its query. @param {string} address */
const savedFile = (address) => FILES.get(address.endsWith("/") ? `${address}index.html` : address);

/** @param {FetchEvent} event @param {SavedFile} file */
async function serve(event, file) {
  const saved = await read(file);
  if (saved) return PREVIEW ? fetch(event.request).catch(() => saved) : saved;
  // The browser has cleared it. If the host has moved on, its page names its own script and
  // Python, so nothing mixes.
  const response = await fetch(event.request);
  const arrived = response.clone().arrayBuffer();
  event.waitUntil(arrived.then(() => keep(file)).catch(() => {}));
  return response;
}

/** Only the host knows whether it has gained such a page. @param {Request} request */
async function serveUnknown(request) {
  /** @type {Response | undefined} */
  const response = await new Promise((resolve) => {
    setTimeout(resolve, STALLED_AFTER_MS);
    fetch(request).then(resolve, () => resolve(undefined));
  });
  if (response) return response;
  const saved = await read(/** @type {SavedFile} */ (savedFile(`${ROOT}404.html`)));
  if (!saved) return Response.error();
  return new Response(saved.body, { status: 404, headers: saved.headers });
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const { origin, pathname, search } = new URL(request.url);
  const address = origin + pathname;
  const file = savedFile(address);
  if (file && file.url !== "404.html") event.respondWith(serve(event, file));
  // An address such as rules/measure gains its last slash, as it would from a host.
  else if (savedFile(`${address}/`)) event.respondWith(Response.redirect(`${address}/${search}`));
  else if (request.mode === "navigate") event.respondWith(serveUnknown(request));
});
