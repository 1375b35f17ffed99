import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_py.measure import WEAPONS, Fighter, Weapon, _solver
from rules_py.measure.duel import solve_duel
from tests.support.duels import SLOW_KINDS, brute_force, icepool_standing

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


@pytest.mark.parametrize(("a_die", "b_die"), [(13, 20), (100, 12)])
def test_big_homebrew_dice_match_brute_force(a_die, b_die):
    a, b = Fighter(Weapon("maul", 1, a_die), 3), Fighter(Weapon("lance", 4, b_die), 2)
    check_against_brute_force(a, b, 2, 42)
    check_against_brute_force(a, b, 42, 2)


def test_a_hopeless_fighter_gets_true_advice_from_either_side():
    weak, strong = Fighter(WEAPONS["dagger"], 3), Fighter(WEAPONS["polearm"], 5)
    chance, worth = brute_force(weak, strong, 2, 48)
    attack, move = worth[(2, 48), False, (0, True)]
    assert attack * 1.01 < move < 1e-11
    one, other = solve_duel(weak, strong, 2, 48), solve_duel(strong, weak, 48, 2)
    assert one.a_wins == pytest.approx(chance, rel=1e-9, abs=0)
    for (hp, inside, (who, first)), (attack, move) in worth.items():
        if abs(attack - move) > 1e-9 * attack:
            better = (move < attack) if who else (move > attack)
            position = "inside" if inside else "measure"
            assert one.moves("ab"[who], position, *hp, first=first) == better
            assert other.moves("ba"[who], position, *hp[::-1], first=first) == better


def test_gains_at_the_edge_of_the_noise_do_not_start_the_exhaustive_search(monkeypatch):
    monkeypatch.setattr(_solver.Round, "_search", lambda *_: pytest.fail("It searched"))
    for a, b in SLOW_KINDS.values():
        solve_duel(a, b, 70, 70, base=11)


def test_the_exhaustive_fallback_matches_brute_force_too(monkeypatch):
    monkeypatch.setattr(_solver, "_PASSES", 0)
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
