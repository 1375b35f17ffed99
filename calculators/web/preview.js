// Under `serve`: reload when the site has been rebuilt.

const POLL_MS = 1000;

/** @param {URL} root */
export async function followRebuilds(root) {
  let first = "";
  for (;;) {
    const build = await fetch(`${root}__build`).then(
      (reply) => reply.text(),
      () => first,
    );
    first ||= build;
    if (build !== first) return location.reload();
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
