// Runs the site's Python in real Pyodide, under Node, and reports what it imported and answered.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";

import { respondWithPacks } from "../web/engine/packs.mjs";

// Node's own report would quote Pyodide's source, which is one line a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

setFlagsFromString("--liftoff-only"); // The run is over before optimising the wasm would pay.

const job = JSON.parse(readFileSync(0, "utf8"));
const { loadPyodide } = await import(pathToFileURL(join(job.pyodide, "pyodide.mjs")).href);

/** @type {import("pyodide").PyodideAPI} */
const pyodide = await loadPyodide({
  indexURL: job.pyodide, // Left to itself it reads a stack trace, and loses parentheses.
  stdLibURL: job.stdlib,
  env: { PYTHONPATH: "/app.zip" },
  stdout: console.error,
  /** @param {{writeFile(path: string, bytes: Uint8Array): void}} disk */
  fsInit: (disk) => disk.writeFile("/app.zip", readFileSync(job.app)),
});

for (const name of job.imports) pyodide.pyimport(name);
const responses = [];
/** The requests, by number, that asked for each pack. @type {Record<string, number[]>} */
const wanted = Object.fromEntries(job.packages.map((/** @type {string} */ name) => [name, []]));
const respond = respondWithPacks(pyodide, job.packages, async (name) => {
  wanted[name].push(responses.length);
  if (!job.packs[name]) throw new Error("It is withheld.");
  return readFileSync(job.packs[name]);
});
for (const request of job.requests) responses.push(await respond(request));
const files = pyodide.runPython(`
import json, sys, traceback
try:
    1 / 0
except ZeroDivisionError:
    traceback.format_exc()  # So that a fault of ours can still be reported.
specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
json.dumps([spec.origin for spec in specs if spec and spec.origin])`);
process.stdout.write(JSON.stringify({ responses, wanted, files: JSON.parse(files) }));
