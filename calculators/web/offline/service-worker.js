// Workbox keeps one whole version of the site. A new one installs beside it and waits.

import { setCacheNameDetails, cacheNames } from "workbox-core";
import { PrecacheController } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

import { CheckedDownload, isIntact } from "./checked-download.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Workbox adds the scope to the name, so two copies on one origin keep apart.
setCacheNameDetails({ prefix: "within-reach" });

const PROGRESS_EVERY_MS = 200;

const FILES = new Map(MANIFEST.map((file) => [new URL(file.url, location.href).href, file]));
let reported = -Infinity;

/** Files arrive in order. @param {SavedFile[]} files @param {SavedFile} file @param {number} bytes */
function reportProgress(files, file, bytes) {
  if (performance.now() - reported < PROGRESS_EVERY_MS) return;
  reported = performance.now();
  /** @param {SavedFile[]} some */
  const size = (some) => some.reduce((sum, each) => sum + each.size, 0);
  const done = size(files.slice(0, files.indexOf(file))) + bytes;
  tell({ type: "progress", done, total: size(files) });
}

/** @type {import("workbox-core/types.js").WorkboxPlugin} */
const checkDownloads = {
  async requestWillFetch({ request, state = {} }) {
    state.file = FILES.get(request.url);
    state.download = new CheckedDownload(state.file);
    return state.download.request;
  },
  fetchDidSucceed: ({ response, event, state = {} }) =>
    state.download.finish(response, (/** @type {number} */ bytes) => {
      if (event.type === "install") reportProgress(MANIFEST, state.file, bytes);
    }),
};
const precache = new PrecacheController({ plugins: [checkDownloads] });
precache.addToCacheList(MANIFEST);

/** @param {OfflineNews} news */
async function tell(news) {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(worker.registration.scope)) page.postMessage(news);
  }
}

/** @param {unknown} error @returns {Promise<never>} */
async function reportFailure(error) {
  const full = error instanceof Error && error.name === "QuotaExceededError";
  await tell({ type: "failed", reason: full ? "full" : "network" });
  throw error;
}

/** @param {string} url */
const keyFor = (url) => /** @type {string} */ (precache.getCacheKeyForURL(url));

/** Files that are missing from the cache, or are not what the build made. */
async function findDamage() {
  const cache = await caches.open(cacheNames.precache);
  const damaged = [];
  for (const entry of MANIFEST) {
    const body = await cache.match(keyFor(entry.url)).then(
      (found) => found?.arrayBuffer(),
      () => null,
    );
    if (!body || !(await isIntact(body, entry))) damaged.push(entry);
  }
  return damaged;
}

async function repair() {
  const cache = await caches.open(cacheNames.precache);
  const damaged = await findDamage();
  for (const file of damaged) {
    const download = new CheckedDownload(file);
    const response = await fetch(download.request);
    const whole = await download.finish(response, (bytes) => reportProgress(damaged, file, bytes));
    await cache.put(keyFor(file.url), whole);
  }
}

worker.addEventListener("install", (event) => {
  if (PREVIEW) worker.skipWaiting();
  event.waitUntil(precache.install(event).catch(reportFailure));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(precache.activate(event).then(() => worker.clients.claim()));
});

worker.addEventListener("message", (event) => {
  const answer = async () => {
    if (event.data === "take-over") return worker.skipWaiting();
    if (event.data === "repair")
      await repair()
        .catch(reportFailure)
        .catch(() => {});
    /** @type {OfflineReport} */
    const report = {
      version: VERSION,
      total: MANIFEST.length,
      damaged: (await findDamage()).length,
    };
    event.ports[0].postMessage(report);
  };
  event.waitUntil(answer());
});

/** The saved file for an address, whatever its query. @param {URL} url */
const savedFile = ({ origin, pathname }) =>
  FILES.get(origin + (pathname.endsWith("/") ? `${pathname}index.html` : pathname));

registerRoute(
  ({ url }) => savedFile(url),
  async ({ url, request, event }) => {
    const { url: address, integrity } = /** @type {SavedFile} */ (savedFile(url));
    // Given the hash, Workbox fetches and saves again a file that the browser has cleared.
    const params = { cacheKey: keyFor(address), integrity };
    const saved = () => precache.strategy.handle({ request: new Request(address), event, params });
    // If the host has moved on, its page names its own script and Python, so nothing mixes.
    return PREVIEW ? fetch(request).catch(saved) : saved().catch(() => fetch(request));
  },
);

// What a host does for rules/measure, with no slash.
registerRoute(
  ({ url }) => savedFile(new URL(`${url.pathname}/`, url)),
  async ({ url }) => Response.redirect(`${url.origin}${url.pathname}/${url.search}`),
);
