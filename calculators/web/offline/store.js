// One version's files in the cache. Each is kept under its hash, so versions lie side by side and
// share what has not changed. A file that has arrived stays, so any later attempt resumes.

import { download, isIntact } from "./download.js";
import { causeOf } from "./trouble.js";

// Saved copies of release 527e095 are under this name, and an update must clear them away.
const CACHE = `within-reach-precache-v2-${new URL(".", location.href)}`;
const PAUSES_AFTER_A_DROP_MS = [0, 500, 2000];

const open = () => caches.open(CACHE);

/** @param {SavedFile} file */
const keyFor = (file) =>
  new URL(`${file.url}?${encodeURIComponent(file.integrity)}`, location.href).href;

/** @param {SavedFile} file */
export const read = (file) =>
  caches.match(keyFor(file), { cacheName: CACHE }).catch(() => undefined);

/** @param {SavedFile} file @param {(bytes: number) => void} onProgress */
export async function keep(file, onProgress = () => {}) {
  for (let drops = 0; ; drops++) {
    try {
      const response = await download(file, onProgress);
      return await (await open()).put(keyFor(file), response);
    } catch (error) {
      const pause = PAUSES_AFTER_A_DROP_MS[drops];
      if (causeOf(error).reason !== "network" || pause === undefined) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}

export async function findMissing() {
  const held = new Set((await (await open()).keys()).map((key) => key.url));
  return MANIFEST.filter((file) => !held.has(keyFor(file)));
}

/** Files that are missing, or are not what the build made. */
export async function findDamage() {
  const damaged = [];
  for (const file of MANIFEST) {
    const body = await (await read(file))?.arrayBuffer().catch(() => null);
    if (!body || !(await isIntact(body, file))) damaged.push(file);
  }
  return damaged;
}

export async function dropOtherVersions() {
  const [cache, ours] = [await open(), new Set(MANIFEST.map(keyFor))];
  for (const key of await cache.keys()) {
    if (!ours.has(key.url)) await cache.delete(key);
  }
}
