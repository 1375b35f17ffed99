// Which of the stored house rules apply, for what is shown before Python has started: a
// calculator's fields, and the marks on a rules page. It is the only script that looks into the
// stored table's rules, and `tests/calculators/view/test_rules_before_python.py` holds it to Python.

/** @typedef {{ruleset?: string, house?: Record<string, string>, own?: object}} StoredRules */

/**
 * The rules of each campaign, with the one that was open last first. Until its first change, a
 * table of an older format is one set of rules for every ruleset.
 * @param {string | null} stored @returns {StoredRules[]}
 */
function campaigns(stored) {
  try {
    const table = JSON.parse(stored ?? "");
    if (!table.campaigns) return [{ house: table.house, own: table.own }];
    const byId = new Map(table.campaigns.map((/** @type {{id: number}} */ x) => [x.id, x]));
    return table.opened.flatMap((/** @type {number} */ id) => byId.get(id) ?? []);
  } catch {
    return [];
  }
}

/** A weapon of the group's own counts, as it may replace a listed one. @param {string | null} stored */
export const hasHouseRules = (stored) =>
  campaigns(stored).some(({ house, own }) => Object.keys({ ...house, ...own }).length);

/**
 * What the campaign that this ruleset follows has changed, by name. With none, only the unit applies.
 * @param {string | null} stored @param {string | undefined} ruleset @returns {Record<string, string>}
 */
export function houseRules(stored, ruleset) {
  const all = campaigns(stored);
  const followed = all.find((x) => (x.ruleset ?? ruleset) === ruleset);
  const unit = all[0]?.house?.unit;
  if (followed) return { ...followed.house };
  return unit ? { unit } : {};
}

/**
 * Those of the table's rules that a calculator will use. A link that has any of its own leaves
 * only the unit to the reader.
 * @param {Record<string, string>} house @param {string[]} fields The names of its house fields.
 * @param {Pairs} link @returns {Pairs}
 */
export function leftToTheTable(house, fields, link) {
  const spelled = link.map(([name]) => name.trim().toLowerCase().replaceAll("-", "_"));
  const isShared = spelled.some((name) => name.startsWith("house.") || fields.includes(name));
  const named = spelled.map((name) => name.replace(/^house\./, ""));
  return Object.entries(house).filter(
    ([name]) => fields.includes(name) && !named.includes(name) && (!isShared || name === "unit"),
  );
}
