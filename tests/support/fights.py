"""A GM's notes for one evening, as they would be written under each published ruleset."""

import re
from itertools import count
from string import ascii_uppercase

from calculators import rulesets
from calculators.fighter import Newcomer, Weapon
from calculators.fighter.fields import only, weapon_fields
from calculators.table.state import newcomers
from calculators.table.state.house_rules import HouseRules
from calculators.table.state.model import Campaign
from rules_py.rulebook import RULESETS
from tests.support.asking import Tab

PUBLISHED = ("measure", "clash", "engagement", "touch", "space")
"""The tests have hand-written figures for these. A test that needs none takes every ruleset."""
WITH_ROUNDS = [key for key in RULESETS if key in PUBLISHED or rulesets.part(key, "rounds")]
"""A new ruleset's page need not open with a fight."""
WITH_EXAMPLES = [key for key in RULESETS if rulesets.sheet(key).example]
"""A sheet need not have one."""

PARTY = ("Bran", "Isolde", "Hob", "Wren", "Pip")
# What a near pair is called, and the buttons that bring it about and end it.
POSITIONS = {
    "measure": ("inside", "foe closes", "to reopen"),
    "clash": ("up close", "Get close", "Move apart"),
    "engagement": ("at Close", "To Close", "Hob to shove"),
}
_FIGURES = {
    "measure": (
        "two-handed spear, dagger, skill 4, AC 14, HP 12",
        "arming sword, skill 3, AC 15, HP 11",
        "polearm, skill 2, AC 13, HP 9",
        "club, skill 1, AC 11, HP 6",
        "dagger, skill 2, AC 12, HP 7",
        "dagger, skill 1, AC 11, HP 4",
        "club, skill 3, AC 13, HP 26",
        "dagger, skill 2, AC 12, HP 9",
    ),
    "clash": (
        "spear 2 m, dagger 0.3 m, speed 3",
        "sword 1 m, speed 4",
        "glaive 2.2 m, speed 1",
        "staff 1.8 m, speed 2",
        "dagger 0.3 m, speed 5",
        "hatchet 0.5 m, speed 2",
        "club 1.5 m, size 4, speed 1",
        "bite (0.2 m, unarmed), speed 6",
    ),
    "engagement": (
        "spear (martial two-handed, range reach), dagger (simple light, range close), force 6",
        "sword (martial one-handed, range close), level master, force 5",
        "glaive (martial two-handed, range reach-plus), level trainee, force 7",
        "staff (simple two-handed, range reach-plus), level beginner, force 4",
        "dagger (simple light, range close), level beginner, force 3",
        "hatchet (simple light, range close), level beginner, force 4",
        "club (simple two-handed, range reach), level adept, force 9",
        "bite (simple light, range close), level adept, force 5",
    ),
    "touch": (
        "spear (reach 3), dagger (reach 0), touch 1",
        "sword (reach 1), touch 1",
        "glaive (reach 3), touch 1",
        "staff (reach 2), touch 1",
        "fists (reach 0, natural), touch 1",
        "hatchet (reach 1), touch 1",
        "club (reach 2), touch 2",
        "bite (reach 0, natural), touch 1",
    ),
    "space": (
        "human, spear 6 ft, dagger 1 ft, height 6 ft",
        "human, sword 3 ft, height 6 ft",
        "dwarf, glaive 7 ft, height 4.5 ft",
        "elf, staff 6 ft, height 5.5 ft",
        "halfling, dagger 1 ft, height 3 ft",
        "people 2.5 ft, hatchet 2 ft, height 3.75 ft",
        "people 5 ft, club 5 ft, height 9 ft",
        "people 3 ft, bite 1 ft, height 3 ft",
    ),
}


def notes(ruleset, wolves=2):
    """The party, and two encounters: six goblins; an ogre with wolves."""
    *party, goblin, ogre, wolf = _FIGURES[ruleset]
    return "\n".join(
        [
            "Party:",
            *(f"{name}, {figures}" for name, figures in zip(PARTY, party, strict=True)),
            "Foes: Goblin ambush",
            f"6 Goblin, {goblin}",
            "Foes: Ogre den",
            f"Ogre, {ogre}",
            f"{wolves} Wolf, {wolf}",
        ]
    )


def guard_post(better_by=0):
    """Under Measure. If all are better by the same amount, the duels are new but no harder."""
    fighters = (
        ("Bran, pike, dagger", 3, 14, 12),
        ("Dagna, hand axe", 4, 15, 14),
        ("Isolde, rapier", 2, 12, 9),
        ("Pip, dagger", 1, 11, 6),
        ("3 Hobgoblin, halberd, short sword", 2, 14, 9),
    )
    *party, foes = (
        f"{who}, skill {skill + better_by}, AC {ac + better_by}, HP {hp}"
        for who, skill, ac, hp in fighters
    )
    return "\n".join(["Party:", *party, "Foes: Guard post", foes])


def bystanders(ruleset, how_many):
    """A group that stays out of the fight."""
    guard = _FIGURES[ruleset][1]
    return "\n".join(["Foes: Garrison", *(f"Guard {n}, {guard}" for n in range(1, how_many + 1))])


def crowd(how_many):
    """Under Measure, more rows than a screen or a page holds."""
    party = (f"Pikeman {letter}, pike" for letter in ascii_uppercase[:how_many])
    return "\n".join(["Party:", *party, "Foes:", "6 Goblin, dagger"])


def newcomer(ruleset, name, side, how_many, figures, spares=()):
    """Someone whose `figures` include those of their usual weapon."""
    usual = only(figures, weapon_fields(ruleset))
    body = {x: text for x, text in figures.items() if x not in usual}
    weapons = tuple(Weapon(figures=x) for x in (usual, *spares))
    return Newcomer(name, side, side, how_many, body, weapons)


def campaign_of(ruleset, arrivals=(), house=None, scene=None):
    """A campaign of these `Newcomer` records."""
    blank = Campaign(1, "Ours", HouseRules(ruleset, house or {}), scene=scene or {})
    return newcomers.appended(blank, arrivals, count(2))


def stored(ruleset, *pastes, fighting=(), **fields):
    """The text of a table that has had these pasted. Groups that are `fighting` have joined."""
    tab = Tab("table").set(ruleset=ruleset, **fields)
    for text in pastes:
        tab.paste(text)
        tab.do(*(["group", True, tab.id_of(group)] for group in fighting))
    return tab.storage["saved"]


def card_of(gm, name):
    """The code of that fighter's card, as the GM's table hands it out."""
    html = gm.do(["card", gm.id_of(name)]).html
    return re.search(r'href="https://example.org/card/#card=([^"]*)', html)[1]


def scan(code, storage=None):
    return Tab("card", storage, link=[("card", code)])


def add_entry(gm, kind, name, **figures):
    """Gives the open campaign a weapon or a people of its own."""
    gm.turn("house").do(["entry", kind, ""]).type(entry_name=name, **figures)
    gm.do(["finish", kind])
    assert name in gm.campaign["own"][kind], gm.text
    return gm
