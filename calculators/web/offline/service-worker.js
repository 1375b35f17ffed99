// Workbox keeps one whole version of the site. A new one installs beside it and waits.

import { setCacheNameDetails, cacheNames } from "workbox-core";
import { PrecacheController } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Workbox adds the scope to the name, so two copies on one origin keep apart.
setCacheNameDetails({ prefix: "within-reach" });

let done = 0;
const countProgress = {
  /** @param {{event: ExtendableEvent}} call */
  async handlerDidComplete({ event }) {
    if (event.type === "install")
      await tell({ type: "progress", done: ++done, total: MANIFEST.length });
  },
};
const precache = new PrecacheController({ plugins: [countProgress] });
// Each file carries its hash, so a release that lands in mid-download fails the download.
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
    const digest = body && new Uint8Array(await crypto.subtle.digest("SHA-256", body));
    if (!digest || `sha256-${btoa(String.fromCharCode(...digest))}` !== entry.integrity)
      damaged.push(entry);
  }
  return damaged;
}

async function repair() {
  const cache = await caches.open(cacheNames.precache);
  const damaged = await findDamage();
  for (const [at, { url, integrity }] of damaged.entries()) {
    const fresh = await fetch(url, { integrity, cache: "reload" });
    // A copy, because a redirected response may not answer a navigation.
    await cache.put(keyFor(url), new Response(fresh.body, fresh));
    await tell({ type: "progress", done: at + 1, total: damaged.length });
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
function savedFile({ origin, pathname }) {
  const file = origin + (pathname.endsWith("/") ? `${pathname}index.html` : pathname);
  return precache.getCacheKeyForURL(file) ? file : null;
}

registerRoute(
  ({ url }) => savedFile(url),
  async ({ url, request, event }) => {
    const saved = () =>
      precache.createHandlerBoundToURL(String(savedFile(url)))({ url, request, event });
    return PREVIEW ? fetch(request).catch(saved) : saved().catch(() => fetch(request));
  },
);

// What a host does for rules/measure, with no slash.
registerRoute(
  ({ url }) => savedFile(new URL(`${url.pathname}/`, url)),
  async ({ url }) => Response.redirect(`${url.origin}${url.pathname}/${url.search}`),
);
