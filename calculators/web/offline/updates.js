// A bar on any page that offers a new version, or says why a download failed.

import { button, element } from "../widget/notice.js";
import { explain } from "./causes.js";

/** @param {import("./copy.js").OfflineCopy} copy */
export function offerUpdates(copy) {
  const bar = element("div", "", { class: "wr-update", role: "status" });
  document.body.append(bar);
  let shown = "";

  copy.addEventListener("change", () => {
    const intact =
      copy.status === "none" || copy.status === "incomplete"
        ? ""
        : " What you saved before is untouched.";
    const failed =
      copy.trouble && !document.querySelector("offline-panel")
        ? `Saving for offline use failed. ${explain(copy.trouble)}${intact}`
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
