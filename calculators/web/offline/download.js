// Downloads that are checked against the build's hashes, and given up if they stall. fetch() can
// check a hash itself, but then shows nothing until the last byte, so slow looks like stalled.

import { requireFile, STALLED_AFTER_MS, Trouble } from "./trouble.js";

/** @param {BufferSource} body @param {SavedFile} file */
export async function isIntact(body, file) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return `sha256-${btoa(String.fromCharCode(...digest))}` === file.integrity;
}

/** @param {SavedFile} file @param {RequestCache} cache @param {(bytes: number) => void} onProgress */
async function receive(file, cache, onProgress) {
  const stop = new AbortController();
  const watch = () => setTimeout(() => stop.abort(new Trouble("silent")), STALLED_AFTER_MS);
  let [watchdog, arrived] = [watch(), 0];
  const counter = new TransformStream({
    transform(part, onward) {
      clearTimeout(watchdog);
      watchdog = watch();
      onProgress((arrived += part.length));
      onward.enqueue(part);
    },
  });
  try {
    const response = await fetch(file.packed ?? file.url, { cache, signal: stop.signal });
    requireFile(response, file.packed ?? file.url);
    const body = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    return { body, type: response.headers.get("Content-Type") ?? "" };
  } catch (error) {
    throw stop.signal.reason ?? error;
  } finally {
    clearTimeout(watchdog);
  }
}

/** Unpacks gzip. Anything else comes out empty. @param {ArrayBuffer} packed */
const unpack = (packed) =>
  new Response(new Response(packed).body?.pipeThrough(new DecompressionStream("gzip")))
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));

/** @param {SavedFile} file @param {RequestCache} cache @param {(bytes: number) => void} onProgress */
async function receiveIntact(file, cache, onProgress) {
  let { body, type } = await receive(file, cache, onProgress);
  if (file.packed) [body, type] = [await unpack(body), "text/html; charset=utf-8"];
  if (!(await isIntact(body, file))) throw new Trouble("changed", file.packed ?? file.url);
  return new Response(body, { headers: { "Content-Type": type } });
}

/**
 * What the browser has already fetched will do, however old, since the hash decides.
 * @param {SavedFile} file @param {(bytes: number) => void} onProgress
 */
export const download = (file, onProgress) =>
  receiveIntact(file, "force-cache", onProgress).catch((error) => {
    const mayBeStale = error instanceof Trouble && error.cause.reason !== "silent";
    if (!mayBeStale) throw error;
    return receiveIntact(file, "reload", onProgress);
  });
