"""The box in which a draft's weapons are written, and read back."""

import random

import pytest

from calculators.roster_text import read_roster, read_weapons, written_weapons
from tests.support import rosters

MORE_WEAPONS = {
    "measure": ["pike +2", "Old ash (pike) -1", "dagger (d6)", "bite (grade 1, d6)", "scimitar"],
    "clash": ["pike", "kick (0.7 m, unarmed)", "bite (1 m, not unarmed)", "weapon 2 m"],
    "engagement": ["pike", "sword (martial one-handed)", "spiked gauntlets", "bite"],
    "touch": ["pike", "huge pike reach 3", "claws (natural), reach 1", "tail (reach 2)"],
    "space": ["pike", "spear (5'6\")", "sword 1,5 m", "axe 2 1/2 ft", "bite 1 ft"],
}


@pytest.mark.parametrize("ruleset", rosters.WEAPONS)
def test_written_weapons_are_read_back(ruleset):
    rng = random.Random(ruleset)
    texts = [text for text, _ in rosters.WEAPONS[ruleset]] + MORE_WEAPONS[ruleset]
    read = [read_roster(f"Bran, {text}", ruleset) for text in texts]
    assert all(map(rosters.is_sure, read))
    each = [roster.fighters[0].weapons[0] for roster in read]
    for _ in range(200):
        weapons = tuple(rng.sample(each, rng.randint(0, 4)))
        text = written_weapons(weapons)
        assert read_weapons(text, ruleset, None, ()) == (weapons, ""), text


@pytest.mark.parametrize(
    ("text", "fault"), [("pike, AC 14", "ac 14"), ("pike, " * 7, "limit of 6"), ("pike, 3", "“3”")]
)
def test_a_weapons_box_says_what_is_no_weapon(text, fault):
    assert fault in read_weapons(text, "measure", None, ())[1]
