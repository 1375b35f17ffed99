from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_py import clash
from rules_py.clash import Fighter, first_strike

WOLF = Fighter(Fraction(3, 10), unarmed=True, speed=1)
CLUB = Fighter(Fraction(4, 5), speed=3)
KICK = CLUB._replace(unarmed=True)

fighters = st.builds(
    Fighter, st.integers(0, 3), st.integers(-2, 5), st.booleans(), st.integers(0, 2)
)


@pytest.mark.parametrize(("size", "reach"), [(-3, 1), (0, 1), (1, 1), (2, 2), (3, 2), (5, 3)])
def test_each_two_full_sizes_add_a_metre(size, reach):
    assert clash.reach(1, size) == reach


def test_a_giants_fist_gains_nothing():
    assert clash.reach(1, 6, unarmed=True) == 1


def test_a_club_keeps_a_wolf_off_while_apart():
    assert first_strike(WOLF, CLUB, "apart")[:2] == ("b", "b")


def test_a_wolf_up_close_begins_against_a_faster_club():
    assert first_strike(WOLF, CLUB, "close")[:2] == ("a", "a")


def test_kicking_the_wolf_leaves_it_to_speed():
    assert first_strike(WOLF, KICK, "close")[:2] == ("b", None)


def test_a_darg_with_a_sword_equals_a_human_with_a_spear():
    darg, human = Fighter(1, clash.SIZES["darg"]), Fighter(2)
    assert first_strike(darg, human, "apart")[:2] == ("tie", None)
    assert first_strike(darg._replace(speed=1), human, "close")[:2] == ("a", None)


@given(fighters, fighters, st.sampled_from(clash.POSITIONS))
def test_swapping_the_fighters_mirrors_the_answer(a, b, position):
    mirror = {"a": "b", "b": "a", "tie": "tie", None: None}
    first, advantage, _ = first_strike(a, b, position)
    assert first_strike(b, a, position)[:2] == (mirror[first], mirror[advantage])


@given(fighters, fighters, st.sampled_from(clash.POSITIONS))
def test_an_unknown_limb_has_the_outcomes_of_every_length(a, b, position):
    limbs = (Fraction(halves, 2) for halves in range(14))
    each = {first_strike(a._replace(length=x, unarmed=True), b, position) for x in limbs}
    assert set(clash.first_strikes_unarmed(a, b, position)) == each


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        (CLUB, WOLF, ("a", "b", "shorter")),
        (WOLF, CLUB, ("b", "a", "shorter")),
        (KICK, WOLF, ("a", "b", "unarmed opponent")),
        (CLUB, KICK._replace(speed=9), (None, None, "equal reach")),
        (Fighter(1, size=2), Fighter(1.5), ("a", "b", "shorter")),
    ],
)
def test_apart_suits_the_longer_and_up_close_the_shorter(a, b, expected):
    assert clash.suits(a, b) == expected
