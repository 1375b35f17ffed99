import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_py.measure import WEAPONS, Fighter, duel
from rules_py.measure.duel import solve_duel
from tests.support.duels import brute_force, icepool_standing

fighters = st.builds(
    Fighter,
    st.sampled_from(list(WEAPONS.values())),
    st.integers(0, 14),
    st.integers(-3, 5),
    st.none() | st.integers(6, 28),
)
hit_points = st.integers(1, 14)
few = st.integers(1, 6)


def close_to(expected):
    return pytest.approx(expected, abs=1e-9)


@settings(max_examples=12)
@given(fighters, fighters, few, few)
def test_standing_matches_icepool(a, b, a_hp, b_hp):
    expected = float(icepool_standing(a, b, a_hp, b_hp))
    assert solve_duel(a, b, a_hp, b_hp).a_wins_standing == close_to(expected)


def check_against_brute_force(a, b, a_hp, b_hp, **switches):
    solved = solve_duel(a, b, a_hp, b_hp, **switches)
    chance, worth = brute_force(a, b, a_hp, b_hp, **switches)
    assert solved.a_wins == close_to(chance)
    for (hp, inside, (who, first)), (attack, move) in worth.items():
        if abs(attack - move) > 1e-9:
            advised = solved.moves("ab"[who], "inside" if inside else "measure", *hp, first=first)
            assert advised == ((move < attack) if who else (move > attack))


@settings(max_examples=30)
@given(fighters, fighters, few, few, st.sampled_from([8, 10, 11]), st.booleans())
def test_best_play_and_its_advice_match_brute_force(a, b, a_hp, b_hp, base, naturals):
    check_against_brute_force(a, b, a_hp, b_hp, base=base, naturals=naturals)


def test_a_brawler_against_a_pike_matches_brute_force():
    check_against_brute_force(Fighter(WEAPONS["unarmed"], 5), Fighter(WEAPONS["pike"], 1), 14, 12)


def test_the_exhaustive_fallback_matches_brute_force_too(monkeypatch):
    monkeypatch.setattr(duel, "_PASSES", 0)
    check_against_brute_force(Fighter(WEAPONS["dagger"], 2), Fighter(WEAPONS["polearm"], 2), 9, 9)


@given(fighters, hit_points)
def test_twins_have_even_chances(fighter, hp):
    assert solve_duel(fighter, fighter, hp, hp).a_wins == close_to(0.5)


@given(fighters, fighters, hit_points, hit_points)
def test_swapping_sides_gives_the_complement(a, b, a_hp, b_hp):
    one, other = solve_duel(a, b, a_hp, b_hp), solve_duel(b, a, b_hp, a_hp)
    assert one.a_wins + other.a_wins == close_to(1)
    assert one.a_wins_standing + other.a_wins_standing == close_to(1)


@given(fighters, fighters, hit_points, hit_points)
def test_one_more_hit_point_never_hurts(a, b, a_hp, b_hp):
    assert solve_duel(a, b, a_hp + 1, b_hp).a_wins >= solve_duel(a, b, a_hp, b_hp).a_wins - 1e-12


def test_rounding_does_not_build_up_in_the_longest_duel():
    veteran = Fighter(WEAPONS["dagger"], ac=40)
    assert solve_duel(veteran, veteran, 200, 200).a_wins == close_to(0.5)


def test_the_dead_do_not_duel():
    with pytest.raises(ValueError, match="a_hp"):
        solve_duel(Fighter(WEAPONS["club"]), Fighter(WEAPONS["club"]), 0, 5)
