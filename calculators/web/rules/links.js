// The button beside each rule's heading.

import { copy } from "../widget/handover.js";

export function copyRuleLinks() {
  addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.dataset.ruleLink) return;
    const address = new URL(target.dataset.ruleLink, location.href);
    address.search = "";
    const voice = /** @type {HTMLElement} */ (target.parentElement?.querySelector("[role=status]"));
    copy(target, { url: address.href }, voice);
  });
}
