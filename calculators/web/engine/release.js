// A tab left open over a deploy asks for files that are gone, which looks like a bad connection.

export const OUTDATED = "The site has been updated since this page was opened.";

/** @param {string} script The address of this page's script. The one-file edition has none. */
export async function isOutdated(script) {
  if (!script) return false;
  const home = await fetch(new URL("..", script), { cache: "no-cache" })
    .then((response) => response.text())
    .catch(() => "");
  const current = /assets\/site\.\w+\.js/.exec(home)?.[0];
  return current !== undefined && !script.endsWith(current);
}
