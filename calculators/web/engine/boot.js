// Starts Pyodide, in a worker or on the page. loadPyodide() never settles if its wasm is bad,
// and only logs a bad standard library, so everything is fetched and checked here first.

/** A failure in words that a reader can act on. */
export class StartError extends Error {}

const STAND_IN = "https://runtime.invalid/";
const APP = "/lib/within-reach.zip";

/** @param {RuntimeFile} file @param {RequestCache} cache */
async function request(file, cache) {
  const response = await fetch(file.url, { cache }).catch(() => {
    throw new StartError("It could not be downloaded. Check your connection.");
  });
  if (!response.ok || !response.body) {
    throw new StartError(
      `Part of it is missing (error ${response.status}). If the site was just updated, reload the page.`,
    );
  }
  if (!file.gzipped) return response;
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
}

/** @param {Response} response @param {number} size @param {(bytes: number) => void} count */
async function readWhole(response, size, count) {
  const bytes = new Uint8Array(size);
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let filled = 0;
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes.set(part.value, filled);
      filled += part.value.length;
      count(part.value.length);
    }
  } catch {
    filled = -1;
  }
  if (filled !== size) throw new StartError("Its download was cut short or damaged.");
  return bytes;
}

/** @param {RuntimeFile} file @param {RequestCache} cache */
async function importModule(file, cache) {
  // A browser remembers a failed import, so a retry needs a new address.
  let url = cache === "reload" ? `${file.url}?retry=${Date.now()}` : file.url;
  if (file.gzipped) {
    // Not a blob URL: WebKit will not import one in a worker of a page opened from disk.
    url = `data:text/javascript,${encodeURIComponent(await (await request(file, cache)).text())}`;
  }
  return import(url).catch(() => {
    throw new StartError("One of its scripts could not be downloaded. Check your connection.");
  });
}

/** @param {RuntimeFile} file @param {RequestCache} cache @param {(bytes: number) => void} count */
async function compileWasm(file, cache, count) {
  const response = await request(file, cache);
  // Streaming is faster, but needs the right type, which not every host sends.
  const streamed =
    response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response.clone()).catch(() => null)
      : null;
  const bytes = await readWhole(response, file.size, count);
  return (
    (await streamed) ??
    WebAssembly.compile(bytes).catch(() => {
      throw new StartError("Its download is damaged, or this browser is too old to run it.");
    })
  );
}

/**
 * Answers the loader's own two downloads from what has been checked already.
 * @template T
 * @param {WebAssembly.Module} module @param {Uint8Array<ArrayBuffer>} stdlib @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
async function withCheckedFiles(module, stdlib, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (url, options) =>
        String(url).startsWith(STAND_IN)
          ? new Response(String(url).endsWith(".zip") ? stdlib : null)
          : fetch(url, options);
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = WebAssembly.instantiate(module, imports);
        instance.catch(reject);
        return { module, instance: await instance };
      };
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/**
 * @param {RuntimeFiles} files
 * @param {RequestCache} cache
 * @param {(share: number) => void} onProgress Reaches 1 once everything has arrived.
 * @returns {Promise<(request: string) => string>}
 */
export async function boot(files, cache, onProgress) {
  const total = files.wasm.size + files.stdlib.size + files.app.size;
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => onProgress((arrived += bytes) / (total + 1));
  /** @param {RuntimeFile} file */
  const download = async (file) => readWhole(await request(file, cache), file.size, count);

  const [module, loader, glue, stdlib, app] = await Promise.all([
    compileWasm(files.wasm, cache, count),
    importModule(files.loader, cache),
    importModule(files.glue, cache),
    download(files.stdlib),
    download(files.app),
  ]);
  onProgress(1);

  /** @type {import("pyodide").PyodideAPI} */
  const pyodide = await withCheckedFiles(module, stdlib, () =>
    loader.loadPyodide({
      indexURL: STAND_IN,
      createPyodideModule: glue.default,
      // No packages are ever loaded, and naming a base keeps the makers' CDN out of it.
      packageBaseUrl: STAND_IN,
      lockFileContents: { info: PYODIDE_INFO, packages: {} },
      env: { PYTHONPATH: APP },
      /** @param {{writeFile(path: string, bytes: Uint8Array): void}} disk */
      fsInit: (disk) => disk.writeFile(APP, app),
    }),
  );
  // Strings cross by value, so there is no proxy to leak.
  return pyodide.pyimport("calculators.bridge").respond;
}
