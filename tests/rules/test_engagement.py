from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_py import engagement
from rules_py.engagement import ARCHETYPES

HALBERD = ARCHETYPES["martial-two-handed"].modifiers
distances = st.integers(0, 14)


def test_the_archetypes_are_the_games():
    assert {key: "{}{}{}".format(*x.modifiers) for key, x in ARCHETYPES.items()} == {
        "unarmed": "000",
        "gauntlets": "010",
        "spiked-gauntlets": "011",
        "improvised": "110",
        "simple-light": "111",
        "simple-one-handed": "211",
        "simple-two-handed": "221",
        "martial-light": "222",
        "martial-one-handed": "323",
        "martial-two-handed": "324",
    }


@pytest.mark.parametrize(
    ("level", "penalised", "mends"),
    [
        ("unskilled", {"simple-light", "martial-light"}, []),
        ("beginner", {"martial-light"}, []),
        ("trainee", {"martial-light"}, ["simple"]),
        ("adept", set(), ["simple"]),
        ("master", set(), ["simple", "martial", "exotic"]),
    ],
)
def test_what_each_level_uses_and_mends(level, penalised, mends):
    tried = ("spiked-gauntlets", "improvised", "simple-light", "martial-light")
    assert {key for key in tried if engagement.under_skilled(key, level)} == penalised
    assert engagement.makes_and_mends(level) == mends


@pytest.mark.parametrize(
    ("feet", "band"),
    [(0, "close"), (5, "close"), (Fraction(51, 10), "reach"), (10, "reach"), (11, "beyond")],
)
def test_an_edge_belongs_to_the_nearer_band(feet, band):
    assert engagement.band(feet) == band


def test_a_halberd_at_close_keeps_only_its_agility():
    assert engagement.modifiers_at(HALBERD, "reach", 5) == (0, 2, 0)
    assert engagement.modifiers_at(HALBERD, "reach", 5, trained=True) == (3, 2, 4)
    assert engagement.modifiers_at(HALBERD, "reach-plus", 5) == (3, 2, 4)


def test_a_halberdier_shoves_without_the_halberds_force():
    assert engagement.shove_force(5, HALBERD, "reach") == 5
    assert engagement.shove_force(5, HALBERD, "reach-plus") == 9


@given(
    st.sampled_from(["close", "reach", "reach-plus"]), st.lists(distances, min_size=2, max_size=3)
)
def test_free_attacks_match_walking_a_foot_at_a_time(reach, stops):
    covered = {"close": range(6), "reach": range(6, 11), "reach-plus": range(11)}[reach]
    expected, at = [], stops[0]
    for stop in stops[1:]:
        while at != stop:
            was, at = at, at + (1 if stop > at else -1)
            if (was in covered) != (at in covered):
                expected.append("engagement" if at in covered else "disengagement")
    assert [attack.kind for attack in engagement.free_attacks(reach, *stops)] == expected


def test_being_shoved_into_reach_gives_no_attack():
    assert engagement.free_attacks("reach", 3, 8, shoved=True) == []


@pytest.mark.parametrize("lead", range(-7, 8))
def test_shove_odds_match_icepool(lead):
    margin = icepool.d6 + lead - icepool.d6
    assert engagement.shove(5 + lead, 5) == (margin.probability(">", 0), margin.probability(0))
    assert engagement.shove(5 + lead, 5, "shover").chance == margin.probability(">=", 0)
    rerolled = margin.reroll([0], depth="inf")
    assert engagement.shove(5 + lead, 5, "reroll").chance == rerolled.probability(">", 0)


def test_an_exotic_weapon_has_no_figures():
    assert engagement.weapon_modifiers("exotic", engagement.Modifiers(1, 1, 1)) is None
    assert engagement.skill("exotic", "master") is None


@pytest.mark.parametrize(
    ("reach", "stops", "shoved", "reason", "idle_edge"),
    [
        ("reach-plus", (15, 3), False, "crosses", 5),
        ("reach-plus", (15, 3), True, "shoved", None),
        ("reach-plus", (5, 2), False, "inside", None),
        ("reach", (8, 3), False, "crosses", None),
        ("close", (15, 8), False, "outside", None),
    ],
)
def test_a_move_gives_its_reason(reach, stops, shoved, reason, idle_edge):
    move = engagement.move(reach, *stops, shoved=shoved)
    assert (move.reason, move.idle_edge) == (reason, idle_edge)


def test_a_close_weapons_edge_needs_no_ruling():
    (attack,) = engagement.free_attacks("close", 15, 3)
    assert engagement.attack_ruling("close", attack) is None


def test_only_a_plain_reach_weapon_has_two_edges():
    edges = {reach: engagement.attack_edges(reach) for reach in engagement.WORKS_IN}
    assert edges == {"close": [5], "reach": [10, 5], "reach-plus": [10]}
