// Material's drawer and search. An open search has an entry in the history, so Back closes it.

/** @param {"drawer" | "search"} name @param {boolean} open */
function setOpen(name, open) {
  const toggle = document.getElementById(`__${name}`);
  if (toggle instanceof HTMLInputElement && toggle.checked !== open) toggle.click();
}

export const isSearchEntry = () => Boolean(history.state?.search);

export function closePanels() {
  setOpen("drawer", false);
  setOpen("search", false);
}

export function matchPanelsToEntry() {
  setOpen("drawer", false);
  setOpen("search", isSearchEntry());
}

/** @param {() => boolean} isLeaving Whether another page is on its way. */
export function watchSearch(isLeaving) {
  const toggle = /** @type {HTMLInputElement} */ (document.getElementById("__search"));
  const box = /** @type {HTMLElement} */ (document.querySelector(".md-search__input"));

  function opened() {
    try {
      if (!isSearchEntry()) history.pushState({ ...history.state, search: true }, "");
    } catch {
      // Safari's limit on history changes. The search works without its entry.
    }
  }

  function closed() {
    box.blur();
    // Material keeps the old scroll position here, and would soon put it back on the new page.
    document.body.style.top = "";
    // A tap on a result closes the search first, and is then followed.
    setTimeout(() => {
      if (isSearchEntry() && !toggle.checked && !isLeaving()) history.back();
    });
  }

  toggle.addEventListener("change", () => (toggle.checked ? opened() : closed()));
  if (isSearchEntry()) setOpen("search", true);
}
