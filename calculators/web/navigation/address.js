// Rewriting the address as a reader edits, within what the browser allows.

import { isPanelEntry } from "./panels.js";

// Safari refuses more than 100 changes to the history in 30 seconds, and navigation needs some.
// So edits get a burst of 30, and then one change a second at most: 60 in all.
const BURST = 30;
const WINDOW_MS = 30_000;
const PAUSE_MS = 1000;
let recent = 0;
/** The rewrite that the address is still waiting for. @type {(() => void) | null} */
let owed = null;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let later;

function catchUp() {
  clearTimeout(later);
  if (!owed) return;
  // A panel's entry is soon dropped, and the address would go with it.
  if (isPanelEntry()) return void (later = setTimeout(catchUp, PAUSE_MS));
  try {
    owed();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    later = setTimeout(catchUp, PAUSE_MS); // Something else has used up the ration.
    return;
  }
  owed = null;
  recent += 1;
  setTimeout(() => (recent -= 1), WINDOW_MS);
}

// The address catches up before a link is followed, so that Back returns to the last edit.
addEventListener(
  "click",
  ({ target }) => target instanceof Element && target.closest("a[href]") && catchUp(),
  { capture: true },
);

/** @param {() => void} rewrite */
export function rewriteAddress(rewrite) {
  owed = rewrite;
  clearTimeout(later);
  if (recent < BURST) catchUp();
  else later = setTimeout(catchUp, PAUSE_MS);
}
