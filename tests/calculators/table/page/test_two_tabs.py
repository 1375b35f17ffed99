"""Seeded evenings in two tabs, against a model that is only a list of names and their skills."""

import random

import pytest

from calculators.table.storage import backup
from rules_py.rulebook import RULESETS
from tests.calculators.table.page.tapping import GM
from tests.support.asking import Tab

BO = 4
TYPED = ["", "7", "12 ft", "pike", "huge", "reach", "close", "250", "x", "1,8", "Den", "foes"]
BOXES = [
    "weapon",
    "size",
    "reach",
    "length",
    "people",
    "weapon_name",
    "count",
    "group",
    "width",
    "unit",
    "speed",
]


class Model:
    """Each campaign's fighters and their skills, with the open one first, and undo and redo."""

    def __init__(self):
        self.now, self.done, self.undone = [("First", {})], [], []

    def change(self, campaigns):
        self.done.append(self.now)
        self.now, self.undone = campaigns, []

    def travel(self, source, to):
        to.append(self.now)
        self.now = source.pop()


def seen(storage):
    """Through a fresh reading of the text, not through the tables that are remembered."""
    table = backup.load(storage["saved"] + "\n")
    assert backup.dump(table) == storage["saved"]
    campaigns = map(table.campaign_with, table.opened)
    return [(x.name, {y.name: y.figures.get("skill") for y in x.roster}) for x in campaigns]


@pytest.mark.parametrize("seed", range(12))
def test_two_tabs_follow_the_model(seed):
    chance, storage, model = random.Random(seed), GM().start("First", "measure").storage, Model()
    tabs = [GM(storage) for _ in range(2)]
    for step in range(40):
        # A browser draws a window again when another has stored something.
        tab, ((title, skills), *others) = chance.choice(tabs).do(), model.now
        name = chance.choice([*skills]) if skills else None
        match chance.choice(
            ["paste", "paste", "edit", "edit", "remove", "start", "open", "delete", "undo", "redo"]
        ):
            case "paste":
                tab.paste(f"F{step}x")
                model.change([(title, skills | {f"F{step}x": None}), *others])
            case "edit" if name:
                tab.edit(name).set(skill=step + 1).set(skill="lots").do(["cancel", "fighter"])
                model.change([(title, skills | {name: str(step + 1)}), *others])
            case "remove" if name:
                tab.do(["remove", tab.id_of(name)])
                model.change([(title, {x: y for x, y in skills.items() if x != name}), *others])
            case "start":
                tab.start(f"C{step}x", "measure")
                model.change([(f"C{step}x", {}), *model.now])
            case "open" if others:
                tab.open(others[-1][0])
                model.change([others[-1], *model.now[:-1]])
            case "delete" if others:
                tab.options(title).tap("Delete").do(["campaigns", False])
                model.change(others)
            case "undo" if model.done:
                tab.do(["undo"])
                model.travel(model.done, model.undone)
            case "redo" if model.undone:
                tab.do(["redo"])
                model.travel(model.undone, model.done)
        assert seen(storage) == model.now


@pytest.mark.parametrize("seed", range(12))
def test_whatever_two_tabs_do_what_is_stored_loads(seed):
    chance, storage = random.Random(seed), Tab("table").do(["example"]).storage
    tabs = [Tab("table", storage) for _ in range(2)]

    def event():
        a, b, flag = chance.randint(2, 9), chance.randint(2, 9), chance.random() < 0.7
        i, j = chance.randint(1, 2), chance.randint(1, 5)
        return chance.choice(
            [
                *(["set", chance.choice(BOXES), None, chance.choice(TYPED)] for _ in range(6)),
                *(["set", "ruleset", None, chance.choice([*RULESETS])], ["example"], ["example"]),
                *(
                    ["edit", a],
                    ["edit", a],
                    ["finish", "fighter"],
                    ["settle"],
                    ["add", "foes"],
                    ["remove", a],
                ),
                *(["near", flag, a, i, b, j], ["near", flag, a, 1, 7, j], ["out", flag, a, j]),
                *(["against", flag, a, b], ["group", flag, chance.choice([2, 6])]),
                *(
                    ["draw", a, i],
                    ["add-weapon"],
                    ["weapon", i],
                    ["take-weapon"],
                    ["remove-weapon"],
                ),
                *(
                    ["march", a, 1],
                    ["undo"],
                    ["redo"],
                    ["new-fight"],
                    ["open", "own", a, "cell", i],
                ),
                ["open", "pair", a, 7, "apart", *chance.choice([["who"], ["cell", i]])],
            ]
        )

    for _ in range(60):
        chance.choice(tabs).do(*(event() for _ in range(chance.randint(1, 3))))
        seen(storage)
        assert all("is damaged" not in tab.html for tab in tabs)


def _start_again(tab):
    other = Tab("table").paste("Cy, club\nNewcomer, club")
    tab.options("My campaign").tap("Delete").paste(other.storage["saved"])


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda tab: tab.do(["remove", BO]).add(name="Newcomer"),
        lambda tab: tab.do(["remove", BO]).paste("Newcomer, club"),
        lambda tab: tab.do(["undo"]).paste("Newcomer, club"),
        lambda tab: Tab("table", tab.do(["remove", BO]).storage).paste("Newcomer, club"),
        _start_again,
    ],
    ids=["added", "pasted", "undone", "third tab", "imported"],
)
def test_a_stale_tap_never_reaches_whoever_came_after(meanwhile):
    tab = GM().paste("Al, club").paste("Bo, club")
    assert tab.id_of("Bo") == BO
    stale = Tab("table", tab.storage)
    meanwhile(tab)
    before = stale.saved
    assert "Newcomer" in stale.names
    assert stale.do(["out", True, BO, 1], ["move", BO, -1], ["remove", BO]).saved == before


def test_positions_follow_fighters_who_get_new_ids():
    other = Tab("table").paste("Cy, pike\nFoes:\n3 Rat")
    other.do(["near", True, other.id_of("Cy"), 1, other.id_of("Rat"), 3])
    tab = Tab("table").paste("Al\nRat (party)\nBo").set(paste=other.storage["saved"])
    assert "Cy no. 3 inside" in tab.do(["import", "add"]).text
