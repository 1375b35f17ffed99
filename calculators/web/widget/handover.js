// Handing things to the reader: links, text and files.

import { element } from "./notice.js";

const COPIED_FOR_MS = 2000;

/** Chrome shares no .json file. An import goes by what a file holds, and not by its name. */
const asText = (text = "", name = "table.json") =>
  new File([text], name.replace(/\.json$/, ".txt"), { type: "text/plain" });

/** A desktop may have a share sheet too, but a Mac's cannot save a file. */
const onPhone = () => "share" in navigator && matchMedia("(pointer: coarse)").matches;

export const canShareFiles = () =>
  onPhone() && Boolean(navigator.canShare?.({ files: [asText()] }));

/** @param {ShareData} data @returns {Promise<boolean>} False if the browser refused. */
const offerToApps = (data) =>
  navigator.share(data).then(
    () => true,
    (error) => error.name === "AbortError", // The reader changed their mind.
  );

/**
 * In an installed iPhone app a download may do nothing, so the share sheet comes first.
 * @param {NonNullable<WidgetResponse["download"]>} download
 */
export async function handOver({ name, text, share }) {
  if (share && canShareFiles() && (await offerToApps({ files: [asText(text, name)] }))) return;
  const url = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/**
 * Copies the link, or else the text, and says so on the button. If the browser refuses, shows it
 * in a box instead.
 * @param {HTMLElement} button @param {ShareData} data @param {Element} voice
 */
export async function copy(button, data, voice) {
  const text = data.url ?? data.text ?? "";
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const box = element("input", "", { value: text, readonly: "", "aria-label": "Text to copy" });
    button.parentElement?.querySelector("input")?.remove();
    button.after(box);
    return /** @type {HTMLInputElement} */ (box).select();
  }
  const label = (button.dataset.label ??= button.textContent ?? "");
  button.textContent = voice.textContent = data.url ? "Link copied" : "Copied";
  setTimeout(() => (button.textContent = label), COPIED_FOR_MS);
}

/** @param {HTMLElement} button @param {ShareData} data @param {Element} voice */
export async function share(button, data, voice) {
  if (!(onPhone() && (await offerToApps(data)))) await copy(button, data, voice);
}
