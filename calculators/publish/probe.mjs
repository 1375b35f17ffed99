// Runs the site's Python in real Pyodide, under Node, and reports what it imported and answered.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Node's own report would quote Pyodide's source, which is one line a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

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
const { respond } = pyodide.pyimport("calculators.bridge");
const responses = job.requests.map((/** @type {string} */ request) => respond(request));
const files = pyodide.runPython(`
import json, sys, traceback
try:
    1 / 0
except ZeroDivisionError:
    traceback.format_exc()  # So that a fault of ours can still be reported.
specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
json.dumps([spec.origin for spec in specs if spec and spec.origin])`);
process.stdout.write(JSON.stringify({ responses, files: JSON.parse(files) }));
