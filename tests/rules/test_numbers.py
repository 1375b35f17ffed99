"""Each number that a group may change, against the rule restated here with its dice counted out."""

import dataclasses
import inspect
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_py import clash, engagement, measure, rulebook, space, touch
from rules_py.measure.duel import solve_duel
from tests.support.duels import brute_force

HALF = Fraction(1, 2)
WRITTEN = {
    measure: {
        **{"shorter_penalty": -2, "unarmed_penalty": -4, "base": 8, "base_ac": 8},
        **{"cramped_gap": 2, "cramped_die": 3, "charge_dice": 2, "draw_penalty": -2},
    },
    clash: {"levels_per_step": 2, "reach_per_step": 1, "wp_against_runner": 5},
    engagement: {"close_edge": 5, "reach_edge": 10, "shove_die": 6},
    touch: {
        **{"reach_per_size": 1, "crowding_margin": 1},
        **{"crowded_share": HALF, "crowding_penalty": -5},
    },
    space: {"squeeze_by": 1, "drill_by": HALF, "headroom_share": Fraction(1, 3)},
}

weapons = st.just(measure.UNARMED) | st.sampled_from(list(measure.WEAPONS.values()))
fighters = st.builds(measure.Fighter, weapons, st.integers(0, 6), st.just(0), st.none())
blow_numbers = st.fixed_dictionaries(
    {
        "shorter_penalty": st.integers(-9, 0),
        "unarmed_penalty": st.integers(-9, 0),
        "base_ac": st.integers(2, 16),
        "cramped_gap": st.integers(1, 6),
        "cramped_die": st.integers(1, 9),
    }
)


def quarters(low, high):
    return st.integers(low, high).map(lambda count: Fraction(count, 4))


@pytest.mark.parametrize("ruleset", WRITTEN)
def test_a_record_starts_as_written_and_never_changes(ruleset):
    record = ruleset.Numbers()
    assert dataclasses.asdict(record) == WRITTEN[ruleset]
    assert {record} == {ruleset.AS_WRITTEN}
    for name, declared in record.declared().items():
        assert rulebook.rule_title(declared.rule)
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(record, name, 1)
        for wrong in (declared.low - 1, declared.high + 1, float("nan")):
            with pytest.raises(ValueError, match=f"^{name} must be"):
                ruleset.Numbers(**{name: wrong})


@pytest.mark.parametrize(
    ("ruleset", "numbers", "says"),
    [
        (engagement, {"reach_edge": 4}, "reach_edge must be more than close_edge"),
        (engagement, {"close_edge": 10}, "reach_edge must be more than close_edge"),
        (engagement, {"close_edge": 0}, "close_edge must be more than 0"),
        (touch, {"crowded_share": 0}, "crowded_share must be more than 0"),
        (measure, {"cramped_die": 2.5}, "cramped_die must be a whole number"),
    ],
)
def test_an_impossible_record_is_refused_by_name(ruleset, numbers, says):
    with pytest.raises(ValueError, match=says):
        ruleset.Numbers(**numbers)


def test_a_float_is_the_decimal_that_was_written():
    assert space.Numbers(drill_by=0.1).drill_by == Fraction(1, 10)


@pytest.mark.parametrize("ruleset", WRITTEN)
def test_numbers_are_only_ever_passed_by_keyword(ruleset):
    functions = [x for x in vars(ruleset).values() if inspect.isfunction(x)]
    taken = [inspect.signature(x).parameters.get("numbers") for x in functions]
    assert {(x.kind, x.default) for x in taken if x} == {
        (inspect.Parameter.KEYWORD_ONLY, ruleset.AS_WRITTEN)
    }


@given(fighters, fighters, st.booleans(), blow_numbers)
def test_a_measure_blow(me, them, inside, ours):
    mine, theirs, modifier, die = me.weapon, them.weapon, 0, me.weapon.die
    if inside and mine.grade - theirs.grade >= ours["cramped_gap"]:
        die = min(die, ours["cramped_die"])
    elif not inside and mine.unarmed:
        modifier = 0 if theirs.unarmed else ours["unarmed_penalty"]
    elif not inside and mine.grade < theirs.grade:
        modifier = ours["shorter_penalty"]
    hits = [
        20,
        *(x for x in range(2, 20) if x + me.skill + modifier >= ours["base_ac"] + them.skill),
    ]

    position = "inside" if inside else "measure"
    blow = measure.attack(me, them, position, numbers=measure.Numbers(**ours))
    assert (blow.modifier, blow.die, blow.roll.chance) == (modifier, die, Fraction(len(hits), 20))
    assert them.defence == 8 + them.skill


@given(st.integers(-25, 45), st.integers(0, 9), st.integers(0, 9))
def test_a_close_from_any_base(base, skill, theirs):
    chance = (icepool.d20 + skill >= base + theirs).probability(True)
    ours = measure.Numbers(base=base)
    assert measure.close_chance(skill, theirs, numbers=ours) == chance
    assert measure.reopen_chance(skill, theirs, numbers=ours) == chance
    assert measure.close_within(skill, theirs, 2, numbers=ours) == 1 - (1 - chance) ** 2
    assert measure.is_coin_flip(numbers=ours) == (base == 11)
    assert measure.close_chance(0, 0, base=8, numbers=ours) == Fraction(13, 20)


def test_a_charge_and_who_is_hampered():
    dagger, pike = measure.WEAPONS["dagger"], measure.WEAPONS["pike"]
    ours = measure.Numbers(charge_dice=5, base_ac=12, shorter_penalty=0, cramped_gap=5)
    both = measure.Fighter(pike), measure.Fighter(dagger)
    blows = [measure.braced_attack(*both, charging=x, numbers=ours) for x in (True, False)]
    assert [(blow.dice, blow.roll.needs) for blow in blows] == [(5, 12), (1, 12)]
    assert not measure.is_hampered(dagger, pike, "measure", numbers=ours)
    assert not measure.is_hampered(pike, dagger, "inside", numbers=ours)


@settings(max_examples=25)
@given(fighters, fighters, st.integers(1, 5), blow_numbers, st.integers(-2, 23))
def test_a_duel_matches_brute_force(a, b, hp, ours, base):
    solved = solve_duel(a, b, hp, 4, numbers=measure.Numbers(base=base, **ours))
    assert solved.a_wins == pytest.approx(brute_force(a, b, hp, 4, base, **ours)[0], abs=1e-9)


@given(st.integers(-3, 14), st.integers(1, 5), quarters(0, 12), quarters(0, 40))
def test_clash_reach_is_counted_up_step_by_step(size, levels, step, rival):
    reach = 1 + sum(step for level in range(1, size + 1) if level % levels == 0)
    ours = clash.Numbers(levels_per_step=levels, reach_per_step=step)
    giant = clash.Fighter(1, size)
    assert giant.reach_under(ours) == reach
    assert giant.reach == 1 + max(size, 0) // 2
    longer = None if reach == rival else "a" if reach > rival else "b"
    assert (
        clash.first_strike(giant, clash.Fighter(rival), "apart", numbers=ours).advantage == longer
    )
    limbs = clash.first_strikes_unarmed(clash.Fighter(1), giant, "close", numbers=ours)
    assert [x.reason for x in limbs] == ["shorter", "equal reach", "unarmed opponent"]


@given(
    st.sampled_from(["close", "reach", "reach-plus"]),
    *(st.integers(1, 12), st.integers(1, 12), st.integers(0, 30), st.integers(0, 30)),
)
def test_free_attacks_match_a_walk_by_half_feet(reach, close, depth, start, end):
    """Every figure here counts half feet."""
    near = close + 1 if reach == "reach" else 0
    covered = range(near, (close if reach == "close" else close + depth) + 1)
    way = 1 if end > start else -1
    walked = [
        ("engagement" if at + way in covered else "disengagement", min(at, at + way) * HALF)
        for at in range(start, end, way)
        if (at in covered) != (at + way in covered)
    ]
    ours = engagement.Numbers(close_edge=close * HALF, reach_edge=(close + depth) * HALF)
    move = engagement.move(reach, start * HALF, end * HALF, numbers=ours)
    assert [(x.kind, x.edge) for x in move.attacks] == walked
    fit = "full" if end in covered else "hampered" if end < near else "short"
    assert engagement.fit(reach, end * HALF, numbers=ours) == fit
    kept = engagement.modifiers_at(engagement.Modifiers(3, 2, 4), reach, end * HALF, numbers=ours)
    assert kept.force == (0 if fit == "hampered" else 4)
    on_edge = engagement.band_ruling(end * HALF, numbers=ours)
    assert bool(on_edge) == (end in (close, close + depth))


@given(st.integers(2, 30), st.integers(-32, 32))
def test_a_shove_with_any_die(sides, lead):
    margin = icepool.d(sides) + lead - icepool.d(sides)
    odds = engagement.shove(lead, 0, numbers=engagement.Numbers(shove_die=sides))
    assert odds == ((margin > 0).probability(True), margin.probability(0))


@pytest.mark.parametrize(
    ("per_size", "reaches"),
    [(2, "1/4 1/2 1 3 5 7"), (HALF, "3/2 2 5/2 3 7/2 4"), (0, "3 3 3 3 3 3")],
)
def test_a_pike_from_tiny_to_gigantic(per_size, reaches):
    ours = touch.Numbers(reach_per_size=per_size)
    sizes = ("tiny", "small", "medium", "large", "huge", "gigantic")
    found = [touch.resizing(3, "large", size, numbers=ours).reaches[-1] for size in sizes]
    assert found == [Fraction(x) for x in reaches.split()]


@given(st.integers(0, 3), st.integers(0, 6), quarters(0, 12), quarters(1, 4))
def test_crowding_tile_by_tile(arm, reach, margin, share):
    ours = touch.Numbers(crowding_margin=margin, crowded_share=share)
    threat, furthest = touch.Threat(arm, reach), arm + reach
    crowded = {
        (x, y)
        for x, y in product(range(10), repeat=2)
        if reach > arm + margin and x * x + y * y <= (furthest * share) ** 2
    }
    assert {x for x in product(range(10), repeat=2) if threat.crowded(*x, numbers=ours)} == crowded
    free = [x for x in range(1, furthest + 1) if (x, 0) not in crowded]
    assert list(threat.unhindered_under(ours).whole_tiles) == free
    fists = touch.Threat(2, 0)
    safe, pressing = threat.outreaches(fists, numbers=ours), fists.crowds(threat, numbers=ours)
    assert list(safe.whole_tiles if safe else ()) == [x for x in free if x > 2]
    assert list(pressing.whole_tiles if pressing else ()) == [
        x for x in (1, 2) if (x, 0) in crowded
    ]
    assert touch.crowding_margin("tiny", little_wielders=True, numbers=ours) == margin / 2
    assert threat.crowded_within == furthest * HALF


@given(quarters(4, 20), quarters(0, 10), quarters(0, 10), st.booleans(), st.booleans())
def test_floor_space(ground, squeeze_by, drill_by, squeeze, drilled):
    ours = space.Numbers(squeeze_by=squeeze_by, drill_by=drill_by)
    wanted = ground - squeeze_by * squeeze - drill_by * drilled
    how = {"squeeze": squeeze, "drilled": drilled, "numbers": ours}
    assert space.Body(ground).space(**how) == max(wanted, 1)
    assert (space.NEVER_UNDER_LEAST in space.Body(ground).rulings(**how)) == (wanted < 1)


@pytest.mark.parametrize(("share", "needed"), [(HALF, 9), (0, 6), (1, 12), (0.25, 7.5)])
def test_headroom(share, needed):
    ours = space.Numbers(headroom_share=share)
    assert space.headroom(6, 3, numbers=ours) == (needed, needed + 3, 3)


@pytest.mark.parametrize(
    ("key", "numbers", "says"),
    [
        ("measure", measure.Numbers(cramped_die=5), "The d5 for"),
        ("clash", clash.Numbers(wp_against_runner=7), "The +7 WP"),
        ("clash", clash.Numbers(reach_per_step=1.5), "its +1.5 is"),
        ("engagement", engagement.Numbers(reach_edge=15), "at 15 ft is Reach"),
        ("touch", touch.Numbers(crowding_penalty=-3), "take −3 to hit"),
        ("touch", touch.Numbers(crowded_share=0.75), "three quarters of the melee range"),
    ],
)
def test_a_ruling_is_worded_for_the_record(key, numbers, says):
    pairs = zip(rulebook.rulings(key), rulebook.rulings(key, numbers=numbers), strict=True)
    ((written, ours),) = [(a, b) for a, b in pairs if a != b]
    assert says in ours.text
    assert ours.id == written.id
