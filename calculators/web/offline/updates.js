// A bar on any page that offers a new version, or says why the site is not saved.

import { button, element } from "../widget/notice.js";
import { explain } from "./causes.js";

/** @param {import("./copy.js").OfflineCopy} copy */
export function offerUpdates(copy) {
  const bar = element("div", "", { class: "wr-update", role: "status" });
  document.body.append(bar);
  let shown = "";

  copy.addEventListener("change", () => {
    // A failed update leaves the saved copy whole, so it is no reason to cover a fight.
    const isUnsaved = copy.status === "none" || copy.status === "incomplete";
    const failed =
      copy.trouble && isUnsaved && !document.querySelector("offline-panel")
        ? `Saving for offline use failed. ${explain(copy.trouble)}`
        : "";
    const text = copy.update ? "A new version is ready." : failed;
    if (text === shown) return;
    shown = text;
    const accept = copy.update ? [button("Update now", "update", () => copy.acceptUpdate())] : [];
    const dismiss = button(copy.update ? "Later" : "Dismiss", "dismiss", () =>
      bar.replaceChildren(),
    );
    bar.replaceChildren(...(text ? [element("span", text), ...accept, dismiss] : []));
  });
}
