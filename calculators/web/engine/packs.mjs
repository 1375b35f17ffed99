// The call into Python, made again if it wanted a library that is not here yet. The build's probe
// shares it, and Node needs the .mjs where there is no package.json.

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {string[]} packages
 * @param {(name: string) => Promise<Uint8Array>} fetchPack Fails in words for the reader.
 * @returns {(request: string) => Promise<string>}
 */
export function respondWithPacks(pyodide, packages, fetchPack) {
  // Strings cross by value, so there is no proxy to leak.
  const { respond } = pyodide.pyimport("calculators.bridge");
  const finder = pyodide.pyimport("calculators.packs").PackFinder(...packages);

  /** @param {string} name */
  async function install(name) {
    const archive = `/lib/${name}.zip`;
    try {
      pyodide.FS.writeFile(archive, await fetchPack(name));
      finder.add(name, archive);
    } catch (error) {
      finder.excuse(name, /** @type {Error} */ (error).message);
    }
  }

  return async (request) => {
    const tried = new Set();
    for (;;) {
      finder.wanted = "";
      const response = respond(request); // It keeps no state, so a response can be thrown away.
      const { wanted } = finder;
      if (!wanted || tried.has(wanted)) return response;
      tried.add(wanted);
      await install(wanted);
    }
  };
}
