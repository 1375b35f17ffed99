"""Seeded walks over the page's own buttons, menus and boxes, in two windows."""

import json
import random

import pytest

from calculators.table.storage import backup, undo
from rules_py.rulebook import RULESETS
from tests.calculators.table.page.tapping import GM
from tests.support.fights import notes

STEPS = 90
"""Fewer than the history holds."""
TYPED = ["", " ", "1", "3", "7", "-2", "250", "12 ft", "1,8", "x", "pike", "bite", "dwarf", "Bran"]
TYPED += ["Party", "My campaign", "half-orc", "<img src=x>", "𝔸"]
ROSTERS = [
    "Bran, pike +1, dagger",
    "Andrea, zorp",
    "Foes: Den\n3 Guard, bite\nGuard",
    "Foes:\nOgre",
]


def documents(ruleset):
    """What somebody might paste anywhere: a backup, a rules link, and rosters."""
    other = GM().start("Theirs", ruleset).do(["example"]).add_entry("weapon", "bite")
    return [other.storage["saved"], other.rules_link(), notes(ruleset), *ROSTERS]


def _typed(box, chance, pastes):
    if box.name == "select":
        return chance.choice([x.get("value", x.text) for x in box("option")])
    if box.get("type") == "checkbox":
        return chance.choice(["yes", "no"])
    if box.get("type") == "radio":
        return box["value"]
    return chance.choice(pastes if box["name"] in ("paste", "backup_text", "book") else TYPED)


def _event(control, chance, pastes):
    if not control.has_attr("data-do"):
        return ["set", control["name"], 0, _typed(control, chance, pastes)]
    event = json.loads(control["data-do"])
    return [*event, _typed(control, chance, pastes)] if control.name == "select" else event


def step(tab, chance, pastes):
    """Each kind of tap is as likely as another, however many buttons it has."""
    kinds = {}
    for control in tab.page.select("button[data-do], select, textarea, input[name]"):
        event = _event(control, chance, pastes)
        kinds.setdefault(event[1] if event[0] == "set" else event[0], []).append(event)
    roll = chance.random()
    if roll < 0.1:
        tab.turn(chance.choice(["fight", "fight", "roster", "roster", "house", "backup"]))
    elif roll < 0.12:
        tab.leave()
    elif roll < 0.14:
        tab.do(["settle"])
    else:
        tab.do(chance.choice(chance.choice([*kinds.values()])))


def walk(ruleset, seed):
    chance, pastes = random.Random(f"{ruleset} {seed}"), documents(ruleset)
    first = GM().start("Other", chance.choice([*RULESETS])).start("Ours", ruleset)
    if seed % 3:
        first.do(["example"]).add_entry("weapon", "pike")
    start = first.storage["saved"]
    storage = {"saved": start}
    tabs = [GM(storage), GM(storage)]
    for _ in range(STEPS):
        tab = tabs[chance.random() < 0.2]
        step(tab, chance, pastes)
        # The line break makes it a fresh reading, and not a table that is remembered.
        assert backup.dump(backup.load(storage["saved"] + "\n")) == storage["saved"]
        assert "<img" not in tab.html
        ids = [x["id"] for x in tab.page.select("[id]")]
        assert len(ids) == len(set(ids)), [x for x in ids if ids.count(x) > 1]
    done, _, _ = undo.read(storage.get("history", ""), storage["saved"])
    GM(storage).do(*[["undo"]] * len(done))
    assert storage["saved"] == start


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("ruleset", RULESETS)
def test_whatever_is_tapped_the_table_loads_and_undoes_to_its_start(ruleset, seed):
    walk(ruleset, seed)
