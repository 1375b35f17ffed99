"""A tap on the fight sheet."""

from statistics import median

from rules_py.rulebook import RULESETS
from tests.bench.browser import ANSWERED, new_profile
from tests.support.browsing import open_table
from tests.support.fights import PUBLISHED, bystanders, notes, stored

TARGET_MS = 50
# It waits for the sheet to be at rest, and then times something that must change it.
TIMED = f"""async (root, act) => {{
    do await new Promise(resolve => setTimeout(resolve, 40));
    while (root.querySelector(".wr-coming"));
    const before = root.innerHTML, time = await ({ANSWERED})(root, act);
    if (root.innerHTML === before) throw new Error("No change");
    return time;
}}"""
# It taps the first button whose label or text has these words.
TAP_BUTTON = f"""(root, words) => {{
    const has = x => (x.ariaLabel ?? x.textContent).includes(words);
    return ({TIMED})(root, () => [...root.querySelectorAll("button")].find(has).click());
}}"""
# The goblins fall and get up in turn, through more fights than a cache of the last few could hold.
# Opening each one's number changes nothing, so it is not counted.
TAP = f"""async root => {{
    const timed = {TIMED}, times = [];
    const numbers = () => root.querySelectorAll(".wr-kind .wr-tokens button");
    const goblin = tap => numbers()[Math.log2(tap & -tap)];
    for (let tap = 1; tap <= 31; tap++) {{
        await timed(root, () => goblin(tap).click());
        const before = goblin(tap).dataset.is;
        const choice = [...root.querySelectorAll(".wr-panel button")]
            .find(x => ["Out of the fight", "Bring back in"].includes(x.textContent));
        times.push(await timed(root, () => choice.click()));
        if (goblin(tap).dataset.is === before) throw new Error("Nobody fell or got up");
    }}
    return times;
}}"""


def ordinary_tap_ms(table, ruleset, *others):
    both = ("Goblin ambush", "Ogre den")
    table.store(stored(ruleset, notes(ruleset, wolves=5), *others, fighting=both))
    assert table.root.locator("[id^=kind-] .wr-row[id^=pair-]").count() == 5 * 3
    return median(table.root.evaluate(TAP))


def _listed(times):
    return ", ".join(f"{RULESETS[key].title} {ms:.0f}" for key, ms in times.items()) + " ms"


def fight_sheet(playwright, host):
    alone, among = {}, {}
    with new_profile(playwright) as page:
        table = open_table(page, host)
        for ruleset in PUBLISHED:
            alone[ruleset] = ordinary_tap_ms(table, ruleset)
            among[ruleset] = ordinary_tap_ms(table, ruleset, bystanders(ruleset, 300))
    met = max(alone.values()) <= TARGET_MS
    yield f"A tap on a sheet of 5 against 12 (within {TARGET_MS} ms)", _listed(alone), met
    ratio = max(among[key] / alone[key] for key in PUBLISHED)
    found = f"{_listed(among)}: at most {ratio:.2f} times"
    yield "The same with 300 out of the fight (within twice that)", found, ratio <= 2


MEASURES = (fight_sheet,)
