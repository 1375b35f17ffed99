// Starts Pyodide, in a worker or on the page. loadPyodide() never settles if its wasm is bad,
// and only logs a bad standard library, so everything is fetched and checked here first.

import { unpack } from "./embedded.js";
import { respondWithPacks } from "./packs.mjs";

/** A failure in words that a reader can act on. */
export class StartError extends Error {}

export const DAMAGED_OR_TOO_OLD = "Its download is damaged, or this browser is too old.";
const CUT_SHORT = "Its download was cut short or damaged.";

// Not a real scheme, so a request that slipped past us could reach no host.
const STAND_IN = "checked:/";
const PROGRESS_EVERY_MS = 200;
const APP = "/lib/within-reach.zip";
const PACK = "pack:";
const WASM_PART = "wasm:";
// One at a time would leave the connection idle, and all at once would crowd out the page's files.
const PARTS_AT_ONCE = 2;
// Well short of the time after which the engine takes Python to have hung.
const PACK_PATIENCE_MS = 20_000;

/** @param {RuntimeFile} file @param {RequestCache} cache */
async function request(file, cache) {
  const arriving = file.text
    ? Promise.resolve(new Response(unpack(file.text)))
    : fetch(file.url, { cache });
  const response = await arriving.catch(() => {
    throw new StartError("It could not be downloaded. Check your connection.");
  });
  if (!response.ok || !response.body) {
    throw new StartError(
      `Part of it is missing (error ${response.status}). If the site was just updated, reload the page.`,
    );
  }
  return file.gzipped ? response.body.pipeThrough(new DecompressionStream("gzip")) : response.body;
}

/** @param {RuntimeFile} file @param {RequestCache} cache @param {(bytes: number) => void} count */
async function download(file, cache, count) {
  const reader = (await request(file, cache)).getReader();
  const whole = new Uint8Array(file.size);
  let arrived = 0;
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      whole.set(part.value, arrived); // This throws if the file is too long.
      arrived += part.value.length;
      count(part.value.length);
    }
  } catch {
    throw new StartError(CUT_SHORT);
  }
  if (arrived !== file.size) throw new StartError(CUT_SHORT);
  return whole;
}

/** Compiles each part once those before it are in. @param {Promise<Uint8Array>[]} parts */
function compile(parts) {
  const body = new ReadableStream({
    async start(onward) {
      for (const part of parts) onward.enqueue(await part);
      onward.close();
    },
  });
  const response = new Response(body, { headers: { "Content-Type": "application/wasm" } });
  return WebAssembly.compileStreaming(response).catch(async () => {
    await Promise.all(parts); // A part that failed knows better why.
    throw new StartError(DAMAGED_OR_TOO_OLD);
  });
}

/** @param {RuntimeFile} file @param {RequestCache} cache */
async function importModule(file, cache) {
  // A browser remembers a failed import, so a retry needs a new address.
  let url = cache === "reload" ? `${file.url}?retry=${Date.now()}` : file.url;
  if (file.gzipped) {
    // Not a blob URL: WebKit will not import one in a worker of a page opened from disk.
    const source = await new Response(await request(file, cache)).text();
    url = `data:text/javascript,${encodeURIComponent(source)}`;
  }
  return import(url).catch((error) => {
    if (error instanceof SyntaxError) throw new StartError(DAMAGED_OR_TOO_OLD);
    throw new StartError("One of its scripts could not be downloaded. Check your connection.");
  });
}

/**
 * @param {RuntimeFiles} files @param {(error: Error) => Promise<Error>} explain
 * @returns {(name: string) => Promise<Uint8Array>}
 */
function packFetcher(files, explain) {
  const asked = new Set();
  return (name) =>
    new Promise((resolve, reject) => {
      // A second request means that the first failed, and the browser may have kept what it got.
      const cache = asked.has(name) ? "reload" : "default";
      asked.add(name);
      download(files[`${PACK}${name}`], cache, () => {}).then(resolve, (error) =>
        explain(error).then(reject),
      );
      const stalled = new StartError("Its download stalled. Check your connection.");
      setTimeout(reject, PACK_PATIENCE_MS, stalled);
    });
}

/**
 * Answers the loader's own two downloads with files that are checked as they arrive.
 * @template T
 * @param {Promise<WebAssembly.Module>} module @param {Promise<Uint8Array<ArrayBuffer>>} stdlib
 * @param {Promise<void>} everything @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
async function withCheckedFiles(module, stdlib, everything, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const loaded = await new Promise((resolve, reject) => {
    // `everything` reports a failure. The loader would leave it as an unhandled rejection.
    const goodStdlib = stdlib.catch(() => new Promise(() => {}));
    globalThis.fetch = async (url, options) =>
      String(url).startsWith(STAND_IN)
        ? new Response(String(url).endsWith(".zip") ? await goodStdlib : null)
        : fetch(url, options);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(await module, imports);
      instance.catch(reject);
      return { module: await module, instance: await instance };
    };
    everything.catch(reject);
    load().then(resolve, reject);
  });
  // Not after a failure: the loader runs on, and may not have asked for its files yet.
  globalThis.fetch = fetch;
  WebAssembly.instantiateStreaming = instantiateStreaming;
  return loaded;
}

/**
 * @param {RuntimeFiles} files
 * @param {RequestCache} cache
 * @param {(share: number) => void} onProgress Reaches 1 once everything has arrived.
 * @param {(error: Error) => Promise<Error>} explainPack May know better why a pack did not come.
 * @returns {Promise<(request: string) => Promise<string>>}
 */
export async function boot(files, cache, onProgress, explainPack) {
  const wasm = Object.entries(files).filter(([key]) => key.startsWith(WASM_PART));
  const counted = [files.stdlib, files.app, ...wasm.map(([, file]) => file)];
  const total = counted.reduce((sum, file) => sum + file.size, 0);
  let [arrived, reported] = [0, -Infinity];
  /** @param {number} bytes */
  const count = (bytes) => {
    arrived += bytes;
    if (performance.now() - reported < PROGRESS_EVERY_MS) return;
    reported = performance.now();
    onProgress(arrived / (total + 1));
  };

  const scripts = Promise.all([importModule(files.loader, cache), importModule(files.glue, cache)]);
  const [stdlib, app] = [files.stdlib, files.app].map((file) => download(file, cache, count));
  /** @type {Promise<Uint8Array>[]} */
  const parts = [];
  for (const [, file] of wasm) {
    const turn = Promise.resolve(parts.at(-PARTS_AT_ONCE));
    parts.push(turn.then(() => download(file, cache, count)));
  }
  const module = compile(parts);
  const everything = Promise.all([module, stdlib, app, ...parts, scripts]).then(() =>
    onProgress(1),
  );

  // The loader sets itself up while the wasm is still on its way.
  /** @type {Promise<import("pyodide").PyodideAPI>} */
  const loading = scripts.then(([loader, glue]) =>
    withCheckedFiles(module, stdlib, everything, () =>
      loader.loadPyodide({
        indexURL: STAND_IN,
        createPyodideModule: glue.default,
        // No packages are ever loaded, and naming a base keeps the makers' CDN out of it.
        packageBaseUrl: STAND_IN,
        lockFileContents: { info: PYODIDE_INFO, packages: {} },
      }),
    ),
  );
  const [pyodide] = await Promise.all([loading, everything]);
  pyodide.FS.writeFile(APP, await app);
  pyodide.pyimport("sys").path.insert(0, APP);
  const packs = Object.keys(files).filter((key) => key.startsWith(PACK));
  const packages = packs.map((key) => key.slice(PACK.length));
  return respondWithPacks(pyodide, packages, packFetcher(files, explainPack));
}
