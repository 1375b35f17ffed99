"""Large campaigns, against an ordinary tap in the same run."""

import json
from statistics import median

from calculators.form.own import MOST_OWN
from calculators.table.cards import rules_link
from calculators.table.storage import backup
from tests.bench.browser import new_profile
from tests.bench.sheet import TAP, TIMED, ordinary_tap_ms
from tests.support.browsing import open_table

ROUNDS = 7
FIGHTERS = 100
# It follows a link, or taps the button that has these words, and waits for the answer's words.
UNTIL_SHOWN = f"""async (root, [target, words]) => {{
    await new Promise(resolve => setTimeout(resolve, 1000));
    const control = target.startsWith("#")
        ? document.body.appendChild(Object.assign(document.createElement("a"), {{href: target}}))
        : [...root.querySelectorAll("button")].find(x => x.textContent.startsWith(target));
    const time = await ({TIMED})(root, () => control.click());
    if (!root.textContent.includes(words)) throw new Error(`Never saw ${{words}}`);
    return time;
}}"""


def _campaign(key, name, word, die):
    """The ordinary fight, and a garrison that waits. All hold weapons that are named `word`."""
    weapons = {
        f"{word} {n}": {"weapon": "homebrew", "grade": str(n % 5 + 1), "damage": str(die)}
        for n in range(MOST_OWN)
    }
    party, foes, garrison = key + 1, key + 2, key + 3
    places = [*[(party, 1)] * 5, (foes, 6), (foes, 1), (foes, 5)]
    places += [(garrison, 1)] * (FIGHTERS - len(places))
    roster = [
        {
            "id": garrison + 1 + n,
            "name": f"{name} fighter {n}",
            "group": group,
            "count": count,
            "figures": {"skill": str(n % 7), "ac": str(10 + n % 6)},
            "weapons": [{"kind": f"{word} {n % MOST_OWN}"}],
        }
        for n, (group, count) in enumerate(places)
    ]
    groups = [
        {"id": party, "name": "Party", "side": "party"},
        {"id": foes, "name": "Ambush", "side": "foes"},
        {"id": garrison, "name": "Garrison", "side": "foes", "fighting": False},
    ]
    named = {"id": key, "name": name, "ruleset": "measure"}
    return named | {"own": {"weapon": weapons}, "groups": groups, "roster": roster}


def _table(*campaigns):
    return json.dumps({"format": "within-reach-table", "version": 4, "campaigns": campaigns})


def _round(table, number):
    """Each has weapons of new names, so that nothing is remembered from the last."""
    hook, flail = f"Hook{'s' * number}", f"Flail{'s' * number}"
    ordinary = ordinary_tap_ms(table.turn("Fight"), "measure")
    table.store(_table(_campaign(1, "Thursday", hook, 6), _campaign(1001, "Sunday", flail, 6)))
    assert table.root.locator("[id^=kind-] .wr-row").count() == 5 * 3
    tap = median(table.root.evaluate(TAP))

    table.tap("Campaign: Thursday").reaches()
    change = table.root.evaluate(UNTIL_SHOWN, ["Sunday", "Sunday fighter 0"])

    sent = backup.load(_table(_campaign(1, "Sunday", flail, 8))).campaign
    address = f"#rules={rules_link.write(sent)}"
    link = table.root.evaluate(UNTIL_SHOWN, [address, "Changes the figures of Sunday fighter 0"])
    return ordinary, link, tap, change


def large_campaign(playwright, host):
    with new_profile(playwright) as page:
        table = open_table(page, host)
        rounds = [_round(table, number) for number in range(ROUNDS)]
    ordinary, *times = map(median, zip(*rounds, strict=True))
    targets = {"a rules link": 10, "a tap on the sheet": 2, "a change of campaign": 5}
    for (what, most), ms in zip(targets.items(), times, strict=True):
        size = f"With {MOST_OWN} own weapons and {FIGHTERS} fighters"
        found = f"{ms:.0f} ms against {ordinary:.0f} ms, {ms / ordinary:.2f} times"
        yield f"{size}, {what} (within {most} ordinary taps)", found, ms / ordinary <= most


MEASURES = (large_campaign,)
