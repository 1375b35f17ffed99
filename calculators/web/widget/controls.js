// Turns what a reader does to a widget's controls into events for Python.

/** @param {Element} element @returns {WidgetEvent} */
const declared = (element) => JSON.parse(element.getAttribute("data-do") ?? "[]");

/** @param {HTMLInputElement} box @param {number} step */
function nudge(box, step) {
  const [low, high] = [-1, 1].map((way) =>
    Number(box.parentElement?.querySelector(`[data-step="${way}"]`)?.getAttribute("data-limit")),
  );
  const value = Number(box.value.replace("−", "-"));
  if (!Number.isSafeInteger(value) || (step < 0 ? value <= low : value >= high)) return;
  box.value = String(Math.min(Math.max(value + step, low), high)).replace("-", "−");
  for (const type of ["input", "change"]) box.dispatchEvent(new Event(type, { bubbles: true }));
}

/**
 * The tile under a tap, counted right and down from the middle one.
 * @param {MouseEvent} tap @returns {WidgetEvent | null}
 */
function tappedTile({ target, clientX, clientY }) {
  const svg = target instanceof Element ? target.closest("[data-tiles] svg") : null;
  if (!(svg instanceof SVGSVGElement)) return null;
  const [x, y, side, radius] = JSON.parse(svg.parentElement?.dataset.tiles ?? "");
  const point = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  const tile = [point.x - x, point.y - y].map((offset) => Math.round(offset / side));
  return tile.every((count) => Math.abs(count) <= radius) ? ["tile", ...tile] : null;
}

/** @param {File} file @param {number} mostBytes @returns {Promise<string | null>} Null if too big. */
async function base64(file, mostBytes) {
  if (file.size > mostBytes) return null;
  const reader = new FileReader();
  reader.readAsDataURL(file);
  await new Promise((resolve) => (reader.onloadend = resolve));
  return String(reader.result ?? "").split(",")[1] ?? "";
}

/** @param {HTMLElement} root @param {(event: WidgetEvent) => void} send */
export function listen(root, send) {
  root.addEventListener("input", async ({ target: control }) => {
    const isBox = control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement;
    if (!(isBox || control instanceof HTMLSelectElement)) return;
    // Typing changes no attribute, and the next render would take the control for unchanged.
    control.dataset.edited = "";
    if (control instanceof HTMLInputElement && control.files?.[0]) {
      const content = await base64(control.files[0], Number(control.dataset.mostBytes));
      control.value = "";
      send([...declared(control), content]);
    } else if (control.name) {
      const unticked =
        control instanceof HTMLInputElement && control.type === "checkbox" && !control.checked;
      const row = control.dataset.row ? Number(control.dataset.row) : null;
      send(["set", control.name, row, unticked ? "no" : control.value]);
    } else if (control instanceof HTMLSelectElement) {
      send([...declared(control), control.value]);
    }
  });

  // A box that stands alone has no Done, and is stored when the reader has finished with it.
  root.addEventListener("change", ({ target }) => {
    if (target instanceof Element && target.closest("[data-settles]")) send(["settle"]);
  });

  root.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button) return;
    const box = button.dataset.step && button.parentElement?.querySelector("input");
    if (box) nudge(box, Number(button.dataset.step));
    else if (button.dataset.do) send(declared(button));
    if (declared(button)[0] === "set" && button.closest("[data-settles]")) send(["settle"]);
  });

  root.addEventListener("click", (tap) => {
    const tile = tappedTile(tap);
    if (tile) send(tile);
  });

  root.addEventListener("keydown", (event) => {
    const box = event.target;
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (
      step &&
      box instanceof HTMLInputElement &&
      box.parentElement?.querySelector("[data-step]")
    ) {
      event.preventDefault();
      nudge(box, step);
    }
  });
}

/**
 * Shows a link's fields while Python starts, so that the reader edits what the link says.
 * @param {HTMLElement} root @param {Pairs} link
 */
export function prefill(root, link) {
  const values = new Map(link);
  for (const control of root.querySelectorAll("input[name], select[name]")) {
    const box = /** @type {HTMLInputElement} */ (control);
    const value = values.get(box.name);
    if (value === undefined) continue;
    box.dataset.edited = "";
    if (box.type === "checkbox" || box.type === "radio") box.checked = box.value === value;
    else box.value = value;
  }
  // Only Python can lay out a list's rows.
  for (const list of root.querySelectorAll("[data-list]")) {
    const names = list.getAttribute("data-list")?.split(" ") ?? [];
    list.toggleAttribute(
      "inert",
      names.some((name) => values.has(name)),
    );
  }
}
