// The one-file edition's entry point. Every page is a section, and its address a fragment.

import { Engine } from "./engine/engine.js";
import { defineWidget, NAVIGATED } from "./widget/widget.js";

const files = () => JSON.parse(document.getElementById("runtime")?.textContent ?? "");
// A page opened from disk may not start a module worker from a blob, but may from a data URL.
const engine = new Engine(files, `data:text/javascript,${encodeURIComponent(WORKER)}`);

/** The last query that each page was sent to. @type {Map<string, string>} */
const queries = new Map();

function readAddress() {
  const [, page, query] = /^#?([^?]*)\??(.*)/s.exec(location.hash) ?? [];
  if (!query) return;
  queries.set(page, query);
  document.getElementById(page)?.scrollIntoView();
}

readAddress();
addEventListener("hashchange", () => {
  readAddress();
  dispatchEvent(new Event(NAVIGATED));
});

// A link to the present address fires no event, and no element has a query in its id.
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a")?.hash === location.hash) readAddress();
});

defineWidget({
  engine,
  base: "#",
  scope: "one-file",
  query: (widget) => queries.get(`calculators/${widget.dataset.calculator}/`) ?? "",
  address(name, query) {
    queries.set(`calculators/${name}/`, query);
    return `${location.href.split("#")[0]}#calculators/${name}/?${query}`;
  },
  startsAtOnce: () => true,
});
