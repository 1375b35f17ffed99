// The house rules that fill a calculator's fields before Python has started.

import { fieldsOf } from "./visits.js";

/**
 * The table's house rules that a calculator will use. A link that has any of its own leaves
 * only the unit to the reader, as `Form.from_link` does.
 * @param {HTMLElement} widget @param {import("./visits.js").Visit} visit
 * @param {import("./storage.js").TableStorage} storage
 * @returns {Pairs}
 */
export function houseRulesBeside(widget, visit, storage) {
  if (!widget.dataset.calculator) return [];
  const { link, query } = visit;
  /** @param {string} name */
  const isRule = (name) => widget.querySelector(`[data-house][name="${CSS.escape(name)}"]`);
  const isShared = [...new URLSearchParams(link ?? query)].some(
    ([name]) => name.startsWith("house.") || isRule(name),
  );
  const given = new Map(fieldsOf(visit));
  return Object.entries(storage.house(widget.dataset.plays)).filter(
    ([name]) => isRule(name) && !given.has(name) && (!isShared || name === "unit"),
  );
}
