"""Seeded walks over the page's own buttons, menus and boxes, in two windows."""

import json
import random

import pytest

from calculators import rulesets
from calculators.table.storage import backup, undo
from rules_py.rulebook import RULESETS
from tests.calculators.table.page.tapping import GM
from tests.calculators.table.page.test_advice import CORRIDOR, GUARD_POST
from tests.support.fights import PUBLISHED, notes

STEPS = 90
"""Fewer than the history holds."""
TYPED = ["", " ", "1", "3", "7", "-2", "250", "12 ft", "1,8", "x", "pike", "bite", "dwarf", "Bran"]
TYPED += ["Party", "My campaign", "half-orc", "<img src=x>", "𝔸"]
ROSTERS = [
    "Bran, pike +1, dagger",
    "Andrea, zorp",
    "Foes: Den\n3 Guard, bite\nGuard",
    "Foes:\nOgre",
    "Name,Item 1,<img src=x>\nOdo,spear,scimitar",
    "Orc, club, HD 1, AC 6\n2d4 goblins, spear",
    "Foes: Ford (4 ft wide)\n5 reavers: 2 with clubs, 3 with pikes\nBran – a healer, with herbs",
]


def documents(ruleset):
    """What somebody might paste anywhere: a backup, a rules link, and rosters."""
    other = GM().start("Theirs", ruleset).do(["example"]).add_entry("weapon", "bite")
    roster = notes(ruleset) if ruleset in PUBLISHED else rulesets.sheet(ruleset).example
    return [other.storage["saved"], other.rules_link(), roster, *ROSTERS]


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
        row = int(control.get("data-row", 0))
        return ["set", control["name"], row, _typed(control, chance, pastes)]
    event = json.loads(control["data-do"])
    return [*event, _typed(control, chance, pastes)] if control.name == "select" else event


def _kind(event):
    match event:
        case ["review", "tell", "columns" | "headings" as subject, *_]:
            return subject
        case ["review", "tell", _, subject, *_]:
            return subject
        case ["set", _, row, _] if row:
            return "mend"
        case ["set" | "review", subject, *_]:
            return subject
        case ["open", *_, "give"]:
            return "ask"
    return event[0]


def _events_by_kind(place, chance, pastes):
    kinds = {}
    for control in place.select("button[data-do], select, textarea, input[name]"):
        event = _event(control, chance, pastes)
        kinds.setdefault(_kind(event), []).append(event)
    return kinds


def step(tab, chance, pastes, wanted):
    """Makes the first of the `wanted` kinds of tap that is on offer, and gives the kind it made.

    With none on offer, each kind is as likely as another, however many buttons it has.
    """
    page = tab.page
    kinds = _events_by_kind(page, chance, pastes)
    for kind in wanted:
        if kind in kinds:
            tab.do(chance.choice(kinds[kind]))
            return kind
    panel = page.select_one(".wr-asking") or page.select_one(".wr-panel:has(button)")
    if panel and chance.random() < 0.7:
        kinds = _events_by_kind(panel, chance, pastes)
    roll = chance.random()
    if roll < 0.1:
        tab.turn(chance.choice(["fight", "fight", "roster", "roster", "house", "backup"]))
    elif roll < 0.12:
        tab.leave()
    elif roll < 0.14:
        tab.do(["settle"])
    else:
        kind = chance.choice([*kinds])
        tab.do(chance.choice(kinds[kind]))
        return kind
    return None


def walk(ruleset, seed, begin=lambda tab: None, every=15, wanted=()):
    """Gives the kinds of tap that it made. It leaves none that is `wanted` to luck."""
    chance, pastes = random.Random(f"{ruleset} {seed}"), documents(ruleset)
    first = GM().start("Other", chance.choice([*RULESETS])).start("Ours", ruleset)
    if seed % 3:
        first.do(["example"]).add_entry("weapon", "pike")
    start = first.storage["saved"]
    storage = {"saved": start}
    tabs = [GM(storage), GM(storage)]
    made = set()
    for count in range(STEPS):
        missing = [kind for kind in wanted if kind not in made]
        tab = tabs[chance.random() < 0.2]
        if count % every == 0:
            begin(tab)
        made.add(step(tab, chance, pastes, missing))
        # The line break makes it a fresh reading, and not a table that is remembered.
        assert backup.dump(backup.load(storage["saved"] + "\n")) == storage["saved"]
        assert "<img" not in tab.html
        ids = [x["id"] for x in tab.page.select("[id]")]
        assert len(ids) == len(set(ids)), [x for x in ids if ids.count(x) > 1]
    done, _, _ = undo.read(storage.get("history", ""), storage["saved"])
    GM(storage).do(*[["undo"]] * len(done))
    assert storage["saved"] == start
    return made


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("ruleset", RULESETS)
def test_whatever_is_tapped_the_table_loads_and_undoes_to_its_start(ruleset, seed):
    walk(ruleset, seed)


def back_to_the_table(tab):
    """Opens it afresh, with no form, list or preview in the way."""
    tab.memory = None
    return tab.turn("roster")


def test_walks_through_a_preview_reach_each_of_its_taps():
    def begin(tab):
        back_to_the_table(tab).do(["paste"]).type(paste="\n\n".join(ROSTERS[-3:]))

    wanted = ["mend", "is", "others", "same as", "chosen side", "columns", "headings"]
    wanted += ["all right", "import"]
    walks = (walk(x, 1, begin, wanted=wanted) for x in ("measure", "touch", "space"))
    assert not set(wanted).difference(*walks)


def test_walks_over_unknown_figures_reach_each_way_of_giving_them():
    def begin(tab):
        back_to_the_table(tab).paste("Party:\nAl, scimitar\nBo, scimitar\nFoes:\nOrc, spear")
        if ask := tab.turn("fight").page.select_one(".wr-ask"):
            tab.do(json.loads(ask["data-do"]))

    wanted = ["alone", "give", "given", "ask", "finish"]
    walks = (walk(x, 0, begin, wanted=wanted) for x in ("measure", "clash", "space"))
    assert not set(wanted).difference(*walks)


@pytest.mark.parametrize(
    ("ruleset", "wanted"), [("measure", ["draw", "modify", "wound", "out"]), ("space", ["reorder"])]
)
def test_walks_through_a_fight_reach_what_its_advice_offers(ruleset, wanted):
    def begin(tab):
        if not back_to_the_table(tab).turn("fight").page.select(".wr-row .wr-who"):
            tab.turn("roster").paste(GUARD_POST if ruleset == "measure" else CORRIDOR)
        if turn := tab.turn("fight").page.select(".wr-pick .wr-item"):
            tab.do(json.loads(turn[-1]["data-do"]))
        if ruleset == "measure" and (name := tab.page.select_one(".wr-row .wr-who")):
            tab.do(json.loads(name["data-do"]))

    assert not set(wanted) - walk(ruleset, 0, begin, every=2, wanted=wanted)
