from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d20

from rules_py import measure
from rules_py.measure import WEAPONS, Fighter, Melee, Weapon

weapons = st.sampled_from(list(WEAPONS.values()))
skills = st.integers(-25, 25)


def test_the_weapon_list_is_the_games():
    by_grade = [
        {"unarmed": 3, "improvised": 3, "cestus": 3, "whip": 3, "garrote": 6},
        {"dagger": 4, "club": 4},
        {"arming-sword": 6, "hand-axe": 6, "long-sword-1h": 4, "mancatcher": 6},
        {"long-sword-2h": 8, "war-flail": 8},
        {"spear-1h": 4, "staff": 6, "rapier": 8, "great-weapon": 10},
        {"spear-2h": 6, "polearm": 8, "pike": 8, "lance": 10},
    ]
    expected = {key: (grade, die) for grade, row in enumerate(by_grade) for key, die in row.items()}
    assert {key: (weapon.grade, weapon.die) for key, weapon in WEAPONS.items()} == expected


@pytest.mark.parametrize(
    ("mine", "theirs", "modifier"),
    [
        ("dagger", "arming-sword", -2),
        ("dagger", "pike", -2),
        ("pike", "dagger", 0),
        ("rapier", "staff", 0),
        ("unarmed", "pike", -4),
        ("unarmed", "cestus", -4),
        ("cestus", "unarmed", 0),
        ("unarmed", "unarmed", 0),
    ],
)
def test_length_penalty_at_measure(mine, theirs, modifier):
    assert measure.length_modifier(WEAPONS[mine], WEAPONS[theirs], "measure") == modifier


@given(weapons, weapons)
def test_nobody_takes_a_length_penalty_inside(mine, theirs):
    assert measure.length_modifier(mine, theirs, "inside") == 0


@pytest.mark.parametrize(
    ("mine", "theirs", "die"),
    [("long-sword-2h", "dagger", 3), ("arming-sword", "dagger", 6), ("arming-sword", "unarmed", 3)],
)
def test_two_grades_longer_jabs_with_the_shaft(mine, theirs, die):
    assert measure.damage_die(WEAPONS[mine], WEAPONS[theirs], "inside") == die


def test_jabbing_never_improves_a_reed():
    assert measure.damage_die(Weapon("reed", 5, 2), WEAPONS["dagger"], "inside") == 2


@pytest.mark.parametrize(("base", "percent"), [(8, 65), (10, 55), (11, 50)])
def test_equal_skill_is_a_coin_flip_only_at_base_eleven(base, percent):
    assert measure.close_chance(3, 3, base=base) == Fraction(percent, 100)


@given(skills, skills, st.sampled_from([8, 10, 11]), st.booleans(), st.integers(1, 4))
def test_closing_odds_match_icepool(skill, theirs, base, naturals, rounds):
    def succeeds(face):
        return face == 20 if naturals and face in (1, 20) else face + skill >= base + theirs

    roll, switches = d20.map(lambda face: int(succeeds(face))), {"base": base, "naturals": naturals}
    assert measure.close_chance(skill, theirs, **switches) == roll.probability(1)
    assert measure.reopen_chance(skill, theirs, **switches) == roll.probability(1)
    assert measure.close_within(skill, theirs, rounds, **switches) == (rounds @ roll).probability(
        ">", 0
    )


@given(skills, skills, st.integers(-5, 45))
def test_attack_odds_match_icepool(skill, bonus, ac):
    hits = d20.map(lambda face: face == 20 or (face > 1 and face + skill + bonus - 2 >= ac))
    attacker, target = Fighter(WEAPONS["dagger"], skill, bonus), Fighter(WEAPONS["pike"], ac=ac)
    assert measure.attack(attacker, target, "measure").roll.chance == hits.probability(True)


def test_armour_class_adds_everything_to_eight():
    assert measure.armour_class(skill=2, agility=1, armour=3, shield=1) == 15


@pytest.mark.parametrize(
    ("weapon", "charging", "damage"),
    [("pike", True, (2, 8)), ("spear-2h", False, (1, 6)), ("lance", True, (2, 8))],
)
def test_a_braced_weapon_doubles_only_against_a_charge(weapon, charging, damage):
    blow = measure.braced_attack(
        Fighter(WEAPONS[weapon]), Fighter(WEAPONS["club"]), charging=charging
    )
    assert (blow.dice, blow.die) == damage


def test_a_rapier_cannot_brace_and_a_pike_cannot_once_they_are_in():
    thug = Fighter(WEAPONS["club"])
    assert measure.braced_attack(Fighter(WEAPONS["rapier"]), thug, charging=True) is None
    pike = Fighter(WEAPONS["pike"])
    assert measure.braced_attack(pike, thug, charging=True, position="inside") is None


def test_a_pikeman_with_a_cutpurse_inside_is_still_at_measure_with_the_thug():
    pikeman, cutpurse, thug = 1, 2, 3
    melee = Melee().close(cutpurse, pikeman)
    assert melee.position(pikeman, cutpurse) == "inside"
    assert melee.position(pikeman, thug) == "measure"
    assert not melee.is_swarmed(pikeman)
    assert melee.close(thug, pikeman).is_swarmed(pikeman)
    assert melee.reopen(pikeman, cutpurse) == melee.without(cutpurse) == Melee()


def test_a_mistyped_position_is_refused():
    with pytest.raises(ValueError, match="position"):
        measure.length_modifier(WEAPONS["dagger"], WEAPONS["pike"], "close")
