// A link brings its answer in the fragment, to be read while Python is still on its way.
// `view/links.py` writes the same fragment for the site's own examples.

import { element } from "./notice.js";

const LONGEST = 300;

/** A long answer gets no fragment, since half of it could mislead. @param {string} answer */
export const fragmentFor = (answer) =>
  answer.length > LONGEST ? "" : `#${new URLSearchParams({ said: answer })}`.replace(/\.$/, "%2E");

/** Anyone can write a link, so this is only ever text, and marked as theirs. @param {HTMLElement} widget */
export function showSaid(widget) {
  const said = new URLSearchParams(location.hash.slice(1)).get("said");
  const answer = widget.querySelector("[data-answer]");
  if (!said || said.length > LONGEST || !answer) return;
  const [load] = performance.getEntriesByType("navigation");
  // A page that was swapped in, and not loaded, came from one of the site's own examples.
  const whose = load?.name.split("#")[0] === location.href.split("#")[0] ? "sender’s" : "example’s";
  answer.textContent = said;
  const sent = element("div", "", { class: "wr-sent" });
  sent.append(element("p", `The ${whose} answer, not yet checked`, { class: "wr-whose" }), answer);
  widget.querySelector(".wr-sent")?.remove();
  widget.querySelector(".wr-answer")?.prepend(sent);
  widget.dataset.said = "";
}
