"""What the library makes of floats, and what it refuses."""

import re
from decimal import Decimal
from fractions import Fraction
from math import inf, nan

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_py import clash, dice, engagement, measure, rulebook, space, touch
from rules_py.measure.duel import solve_duel
from rules_py.touch import Threat

PIKE, DAGGER = measure.WEAPONS["pike"], measure.WEAPONS["dagger"]
THUG = measure.Fighter(DAGGER)
DUEL = solve_duel(THUG, measure.Fighter(PIKE), 2, 2)
MODIFIERS = engagement.Modifiers(3, 2, 4)

# Each function's parameters are named as the error must name them.
TAKE_LENGTHS = [
    lambda length: clash.reach(length, 2),
    lambda length: clash.Fighter(length).reach,
    lambda length: clash.first_strike(clash.Fighter(length, 2), clash.Fighter(1.3), "apart"),
    lambda distance: engagement.band(distance),
    lambda distance: engagement.in_band("reach", distance),
    lambda distance: engagement.too_close("reach", distance),
    lambda distance: engagement.can_attack("close", distance),
    lambda distance: engagement.modifiers_at(MODIFIERS, "reach", distance),
    lambda stops: engagement.free_attacks("reach", 15, stops, shoved=False),
    lambda ground: space.Body(ground).wanted(drilled=True),
    lambda ground: space.Body(ground, "large").space(),
    lambda width, spaces: space.form_ranks(width, [0.1, spaces, spaces]),
    lambda width: (space.abreast(width, 0.1), space.short_of_one_more(width, 0.1)),
    lambda height: space.vertical_space(height),
    lambda height, weapon: space.headroom(height, weapon),
    lambda ceiling: space.headroom(0.9, 1).fits_under(ceiling),
    lambda height: space.headroom(0.9, 1).reaches_up(height),
    lambda depth: space.headroom(0.9, 1).reaches_down(depth),
    lambda weapon, enemy_weapon: space.fighting_distance(weapon, enemy_weapon),
    lambda weapon, ally_space, ally_weapon, enemy_weapon: space.second_rank(
        weapon, ally_space, ally_weapon, enemy_weapon
    ),
    lambda reach: touch.weapon_reach(reach, "large", "small"),
    lambda touch, reach: Threat(touch, reach).melee_range,
    lambda touch, reach: Threat(touch, reach).crowded_within,
    lambda touch, reach, margin: Threat(touch, reach, margin=margin).unwieldy,
    lambda distance, sideways: Threat(1, 3).in_range(distance, sideways),
    lambda distance, sideways: Threat(1, 3).at_half(distance, sideways),
    lambda distance, sideways: Threat(1, 3).crowded(distance, sideways),
    lambda distance, sideways: Threat(1, 3, natural=True).crowded(distance, sideways),
]
TAKE_WHOLE_NUMBERS = [
    lambda sides, needs: dice.Roll(sides, needs).chance,
    lambda sides, needs: dice.Roll(sides, needs).lowest_success,
    lambda sides: dice.contest(sides, 0),
    lambda tries: dice.at_least_once(0.5, tries),
    lambda skill, opponent_skill, base: measure.reopen_chance(skill, opponent_skill, base=base),
    lambda rounds: measure.close_within(0, 0, rounds),
    lambda skill, agility, armour, shield: measure.armour_class(skill, agility, armour, shield),
    lambda grade, die: measure.damage_die(measure.Weapon("", grade, die), DAGGER, "measure"),
    lambda skill, bonus, ac: measure.attack(
        THUG, measure.Fighter(PIKE, skill, bonus, ac), "inside"
    ),
    lambda a_hp, b_hp: solve_duel(THUG, THUG, a_hp, b_hp),
    lambda a_hp, b_hp: DUEL.moves("a", "measure", a_hp, b_hp, first=True),
    lambda stat: engagement.shove_force(stat, MODIFIERS, "close"),
]
TAKE_ANY_NUMBER = [
    lambda size: clash.size_bonus(size, unarmed=True),
    lambda speed: clash.first_strike(clash.Fighter(1, speed=speed), clash.Fighter(1), "apart"),
    lambda lead: dice.contest(6, lead),
    lambda chance: dice.at_least_once(chance, 2),
    lambda force, opponent_force: engagement.shove(force, opponent_force),
    lambda space, abreast=space.abreast: abreast(10, space),
]


def names(call):
    return call.__code__.co_varnames[: call.__code__.co_argcount - len(call.__defaults__ or ())]


def each_argument(calls):
    return [(call, name) for call in calls for name in names(call)]


def call_with(call, name, value):
    return call(**dict.fromkeys(names(call), 1) | {name: value})


def test_sums_that_binary_floats_get_wrong():
    assert repr(space.abreast(1.2, 0.4)) == "3"
    assert space.short_of_one_more(1.2, 0.4) == Fraction(2, 5)
    assert space.form_ranks(0.3, [0.1, 0.1, 0.1]).head_counts == [3]
    assert space.second_rank(0.3, 0.1, 0.2, 5).reaches
    assert space.headroom(0.9, 0.1).fits_under(1.2)
    assert space.headroom(0.3, 0.7).reaches_up(1.1)
    assert space.headroom(6, Fraction(1, 10)).reaches_down(0.1)
    assert Threat(0.1, 0.7).in_range(0.8)
    assert Threat(0.2, 0.8).at_half(0.3, 0.4)
    assert not Threat(0.1, 0.8, margin=0.7).unwieldy
    assert clash.first_strike(clash.Fighter(0.1, 2), clash.Fighter(1.1), "apart").first == "tie"
    assert dice.at_least_once(0.1, 2) == Fraction(19, 100)
    assert engagement.shove(2.2, 1.2).tie == Fraction(5, 36)
    assert clash.reach(1e-7) == Fraction(1, 10**7)


@given(st.lists(st.integers(0, 1500), min_size=4, max_size=4))
def test_a_float_gives_what_its_decimal_gives(hundredths):
    for call in TAKE_LENGTHS:
        written = hundredths[: len(names(call))]
        wanted = call(*(Fraction(x, 100) for x in written))
        assert repr(call(*(x / 100 for x in written))) == repr(wanted)
        assert repr(call(*(Decimal(x) / 100 for x in written))) == repr(wanted)


@pytest.mark.parametrize("amount", [nan, inf, -inf])
def test_what_is_not_finite_is_refused(amount):
    for call, name in each_argument(TAKE_LENGTHS + TAKE_WHOLE_NUMBERS + TAKE_ANY_NUMBER):
        with pytest.raises(ValueError, match=rf"\b{name} must be a finite number"):
            call_with(call, name, amount)


@pytest.mark.parametrize(("call", "name"), each_argument(TAKE_LENGTHS))
def test_a_negative_length_is_refused(call, name):
    for amount in (-3, -0.1, Fraction(-1, 3)):
        with pytest.raises(ValueError, match=f"^{name} cannot be negative"):
            call_with(call, name, amount)


@pytest.mark.parametrize(("call", "name"), each_argument(TAKE_WHOLE_NUMBERS))
def test_a_whole_number_may_be_a_float_but_not_a_fraction(call, name):
    assert repr(call_with(call, name, 2.0)) == repr(call_with(call, name, 2))
    with pytest.raises(ValueError, match=rf"\b{name} must be a whole number"):
        call_with(call, name, 1.5)


BLUNT = measure.Fighter(DAGGER._replace(die=0))


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("sides", lambda: dice.Roll(0, 1).chance),
        ("sides", lambda: dice.Roll(-6, 1).lowest_success),
        ("sides", lambda: dice.contest(0, 0)),
        ("chance", lambda: dice.at_least_once(1.5, 2)),
        ("tries", lambda: dice.at_least_once(0.5, -1)),
        ("rounds", lambda: measure.close_within(0, 0, -1)),
        ("weapon.die", lambda: measure.damage_die(BLUNT.weapon, PIKE, "measure")),
        ("against.grade", lambda: measure.is_cramped(PIKE, PIKE._replace(grade=-1), "inside")),
        ("attacker.weapon.die", lambda: measure.attack(BLUNT, THUG, "measure")),
        ("bracer.weapon.die", lambda: measure.braced_attack(BLUNT, THUG, charging=True)),
        ("b.weapon.die", lambda: solve_duel(THUG, BLUNT, 1, 1)),
        ("b_hp", lambda: solve_duel(THUG, THUG, 1, 0)),
        ("space", lambda: space.abreast(10, 0.0)),
        ("side", lambda: DUEL.moves("A", "measure", 1, 1, first=True)),
        ("position", lambda: DUEL.moves("a", "Inside", 1, 1, first=True)),
        ("position", lambda: measure.braced_attack(THUG, THUG, charging=True, position="near")),
        ("reach", lambda: engagement.modifiers_at(MODIFIERS, "Reach", 8)),
        ("reach", lambda: engagement.too_close("reach+", 8)),
        ("level", lambda: engagement.trained_for_close("Adept", None)),
        ("enough", lambda: engagement.trained_for_close("adept", "expert")),
        ("wielder_size", lambda: touch.crowding_margin("Medium")),
        ("rule", lambda: rulebook.rule_title("measure/clsoe")),
        ("rule", lambda: rulebook.rule_title("close")),
    ],
)
def test_an_impossible_argument_is_named(name, call):
    with pytest.raises(ValueError, match=f"^{re.escape(name)} (must|cannot)"):
        call()


def test_text_is_not_a_length():
    with pytest.raises(TypeError, match="width must be a number"):
        space.abreast("10", 3)
