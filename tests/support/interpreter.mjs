// A built site's own Python, under Node. Each line in is a request, and each line out its response.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { gunzipSync } from "node:zlib";

import { loadPyodide } from "pyodide";

import { respondWithPacks } from "../../calculators/web/engine/packs.mjs";

const [indexURL, published, stdLibURL, ...packages] = process.argv.slice(2);

function archive(name) {
  const file = readdirSync(published).find((x) => x.startsWith(`${name}.`));
  return gunzipSync(readFileSync(join(published, file)));
}

writeFileSync(stdLibURL, archive("python_stdlib"));
const pyodide = await loadPyodide({ indexURL, stdLibURL, stdout: console.error });
pyodide.FS.writeFile("/app.zip", archive("within-reach"));
pyodide.pyimport("sys").path.insert(0, "/app.zip");
const respond = respondWithPacks(pyodide, packages, async (name) => archive(name));

for await (const request of createInterface({ input: process.stdin })) {
  console.log(await respond(request));
}
