// Handing things to the reader: links, files and the address bar.

/** @param {{name: string, text: string}} file */
export function download({ name, text }) {
  const url = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** @param {string} url @returns {Promise<"shared" | "copied" | "refused">} */
export async function share(url) {
  if (navigator.share && url.startsWith("http") && matchMedia("(pointer: coarse)").matches) {
    try {
      await navigator.share({ url });
      return "shared";
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return "shared";
    }
  }
  try {
    await navigator.clipboard.writeText(url);
    return "copied";
  } catch {
    return "refused";
  }
}

// Browsers refuse history changes past about a hundred in ten seconds, and navigation needs some.
const BURST = 40;
const WINDOW_MS = 10_000;
let recent = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let later;

/** @param {() => void} rewrite */
export function rewriteAddress(rewrite) {
  clearTimeout(later);
  if (recent >= BURST) {
    later = setTimeout(rewrite, 500);
    return;
  }
  recent += 1;
  setTimeout(() => (recent -= 1), WINDOW_MS);
  rewrite();
}
