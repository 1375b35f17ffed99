from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_py import touch
from rules_py.touch import Threat

PIKEMAN = Threat(touch=1, reach=3)


def test_a_pike_shrinks_by_ones_and_then_by_halves():
    sizes = ("gigantic", "huge", "large", "medium", "small", "tiny", "diminutive")
    reaches = [touch.weapon_reach(3, "large", size) for size in sizes]
    assert reaches == [5, 4, 3, 2, 1, Fraction(1, 2), Fraction(1, 4)]


@pytest.mark.parametrize(
    ("reach", "listed", "size", "expected"),
    [
        (1, "small", "large", 1),
        (1, "small", "huge", 2),
        (4, "huge", "gigantic", 5),
        (0, "medium", "tiny", 0),
    ],
)
def test_only_sizes_beyond_large_and_the_listed_one_add_reach(reach, listed, size, expected):
    assert touch.weapon_reach(reach, listed, size) == expected


@given(st.fractions(0, 9), st.sampled_from(touch.SIZES))
def test_a_bigger_weapon_never_reaches_less(reach, listed):
    reaches = [touch.weapon_reach(reach, listed, size) for size in touch.SIZES]
    assert all(0 <= smaller <= bigger for smaller, bigger in pairwise(reaches))


def test_a_medium_pikeman_is_crowded_out_to_two_tiles():
    assert [PIKEMAN.crowded(tiles) for tiles in (1, 2, 3)] == [True, True, False]
    assert [PIKEMAN.in_range(tiles) for tiles in (4, 5)] == [True, False]
    assert not PIKEMAN._replace(half_is_within=False).crowded(2)


def test_diagonals_are_straight_lines():
    assert PIKEMAN.crowded(1, 1)
    assert not PIKEMAN.crowded(2, 1)
    assert not PIKEMAN.in_range(3, 3)


def test_a_spear_one_past_touch_range_and_a_tentacle_are_never_crowded():
    assert not Threat(1, 2).crowded(1)
    assert not Threat(1, 5, natural=True).crowded(1)


def test_the_margin_halves_below_small_only_with_the_switch():
    margins = [
        touch.crowding_margin(x, little_wielders=True) for x in ("small", "tiny", "diminutive")
    ]
    assert margins == [1, Fraction(1, 2), Fraction(1, 4)]
    assert touch.crowding_margin("tiny") == 1


halves = st.integers(0, 10).map(lambda n: Fraction(n, 2))
threats = st.builds(Threat, halves, halves, st.booleans(), st.just(1), st.booleans())


@given(threats, threats)
def test_a_span_holds_just_the_distances_that_pass_one_by_one(me, other):
    distances = [Fraction(eighths, 8) for eighths in range(90)]
    free = [x for x in distances if me.in_range(x) and not me.crowded(x)]
    for span, expected in (
        (me.unhindered, free),
        (me.crowded_span(), [x for x in distances if me.crowded(x)]),
        (me.outreaches(other), [x for x in free if not other.in_range(x)]),
        (me.crowds(other), [x for x in free if other.crowded(x)]),
    ):
        assert (span is None) == (not expected)
        if span:
            limits = [span.near] * span.with_near + [span.far] * span.with_far
            assert [x for x in distances if span.near < x < span.far or x in limits] == expected
            assert list(span.whole_tiles) == [x for x in expected if x and x.denominator == 1]
