from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_py import space
from rules_py.space import GROUND, Body

widths = st.fractions(0, 30, max_denominator=12)
spaces = st.fractions(1, 6, max_denominator=2)


def test_a_ten_foot_hall_holds_what_the_game_says():
    held = {people: space.abreast(10, need) for people, need in GROUND.items()}
    assert held == {"human": 3, "elf": 4, "dwarf": 4, "gnome": 5, "halfling": 5}


def test_adjustments_add_up():
    assert Body(GROUND["human"], "large").space() == Fraction(7, 2)
    assert Body(GROUND["human"], "large", slight=True).space(
        drilled=True, squeeze=True
    ) == Fraction(3, 2)


def test_a_tiny_squeezing_halfling_still_needs_a_foot():
    assert Body(GROUND["halfling"], "small", slight=True).space(drilled=True, squeeze=True) == 1


def test_an_ogre_too_wide_for_the_passage_stands_in_no_rank():
    formation = space.form_ranks(5, [2, 6, 2, 3])
    assert formation.too_wide == [1]
    assert formation.ranks == [([0, 2], 1), ([3], 2)]


def test_a_halfling_does_not_jump_the_queue_to_fill_a_gap():
    assert space.form_ranks(5, [3, 3, 2]).head_counts == [1, 2]


@given(widths, widths, st.lists(spaces, min_size=1, max_size=12))
def test_a_wider_hall_never_holds_fewer(width, extra, party):
    assert space.abreast(width + extra, party[0]) >= space.abreast(width, party[0])
    least = width + max(party)
    narrow, wide = space.form_ranks(least, party), space.form_ranks(least + extra, party)
    assert wide.head_counts[0] >= narrow.head_counts[0]
    assert len(wide.ranks) <= len(narrow.ranks)


@given(widths, st.lists(spaces, max_size=12))
def test_everyone_is_placed_once_and_no_rank_overflows(width, party):
    formation = space.form_ranks(width, party)
    placed = [place for rank in formation.ranks for place in rank.members]
    assert sorted([*placed, *formation.too_wide]) == list(range(len(party)))
    for members, spare in formation.ranks:
        assert width - sum(party[place] for place in members) == spare >= 0


def test_a_spear_exactly_long_enough_reaches_past_an_ally():
    assert space.second_rank(5, 3, 3, 2).reaches
    assert not space.second_rank(Fraction(49, 10), 3, 3, 2).reaches


def test_off_a_ledge_a_weapon_reaches_its_own_length():
    room = space.headroom(height=6, weapon=3)
    assert (room.reaches_down(3), room.reaches_down(4)) == (True, False)


def test_a_negative_length_is_refused_by_name():
    with pytest.raises(ValueError, match="enemy_weapon"):
        space.second_rank(6, 3, 3, -1)


def test_a_ceiling_stops_a_strike_and_changes_nothing_else():
    room = space.headroom(height=6, weapon=3)
    assert [room.under(ceiling) for ceiling in (12, 9, 7.5)] == [(8, 11, 3), (8, 9, 3), (8, 7.5, 3)]
    with pytest.raises(ValueError, match="ceiling"):
        room.under(-1)


def test_a_second_ranker_strikes_if_any_ally_can_be_passed():
    human, halfling = (space.second_rank(4, floor, 3, 2) for floor in (3, 2))
    assert space.strikes_from(1, []) is True
    assert space.strikes_from(2, [human]) is False
    assert space.strikes_from(2, [human, halfling]) is True
    assert space.strikes_from(3, [halfling]) is None
    with pytest.raises(ValueError, match="rank"):
        space.strikes_from(0, [])
