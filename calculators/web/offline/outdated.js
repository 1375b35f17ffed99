// A tab left open over a deploy asks for files that are gone, which looks like a bad connection.

/** @param {import("../engine/engine.js").Engine} engine @param {URL} root @param {string} script This release's. */
export function noticeNewRelease(engine, root, script) {
  engine.addEventListener("change", async () => {
    if (engine.status !== "failed" || engine.outdated) return;
    const home = await fetch(root, { cache: "no-cache" })
      .then((response) => response.text())
      .catch(() => "");
    const current = /assets\/site\.\w+\.js/.exec(home)?.[0];
    if (current && !script.endsWith(current)) engine.outdate();
  });
}
