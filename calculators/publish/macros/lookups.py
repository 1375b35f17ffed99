"""Ready-made tables for the rule pages and cheat sheets, all worked out by `rules_py`."""

from fractions import Fraction
from itertools import permutations

from calculators.publish.macros.markdown import table
from calculators.sides.engagement import REACH_NAMES
from calculators.words import (
    capital,
    feet,
    label,
    listing,
    metres,
    mixed,
    percent,
    signed,
    target_odds,
)
from rules_py import clash, engagement, measure, space, touch
from rules_py.measure.duel import solve_duel

DUEL_SKILL = 2
DUEL_HIT_POINTS = 10
_MATCHUPS = (
    ("unarmed", "pike"),
    ("dagger", "polearm"),
    ("dagger", "spear-2h"),
    ("dagger", "arming-sword"),
    ("arming-sword", "pike"),
    ("arming-sword", "spear-2h"),
    ("arming-sword", "great-weapon"),
    ("long-sword-2h", "pike"),
    ("rapier", "pike"),
)


def weapons() -> str:
    armed = [weapon for weapon in measure.WEAPONS.values() if not weapon.unarmed]
    rows = (
        (grade, capital(", ".join(f"{x.name} d{x.die}" for x in armed if x.grade == grade)))
        for grade in measure.GRADES
    )
    return table(("Grade", "Weapon and damage die"), rows)


def close_rolls(span: int) -> str:
    rows = (
        (
            signed(lead),
            target_odds(measure.close_roll(lead, 0)),
            percent(measure.close_within(lead, 0, 2)),
        )
        for lead in range(-span, span + 1)
    )
    return table(("Your skill minus theirs", "Roll", "Within two rounds"), rows)


def grade_gaps() -> str:
    def weapon(grade: int) -> measure.Weapon:
        return next(x for x in measure.WEAPONS.values() if x.grade == grade and not x.unarmed)

    rows = []
    for gap in measure.GRADES:
        short, long = weapon(0), weapon(gap)
        cramped = measure.is_cramped(long, short, "inside")
        die = f"d{measure.damage_die(long, short, 'inside')}" if cramped else "its own die"
        rows.append((gap, signed(measure.length_modifier(short, long, "measure")), die))
    return table(("Grades apart", "Shorter, at measure", "Longer, inside"), rows)


def _duels() -> list[tuple[str, float, float]]:
    solved = []
    for keys in _MATCHUPS:
        a, b = (measure.Fighter(measure.WEAPONS[key], DUEL_SKILL) for key in keys)
        duel = solve_duel(a, b, DUEL_HIT_POINTS, DUEL_HIT_POINTS)
        solved.append(
            (capital(f"{a.weapon.name} against {b.weapon.name}"), duel.a_wins_standing, duel.a_wins)
        )
    return solved


def duels() -> str:
    rows = ((name, percent(standing), percent(best)) for name, standing, best in _duels())
    return table(("Shorter weapon’s chance to win", "Nobody closes", "Best play"), rows)


def duel_findings() -> str:
    solved = _duels()
    gains = [round(100 * (best - standing)) for _, standing, best in solved]
    turned = sum(standing < 0.5 < best for _, standing, best in solved)
    return (
        f"Closing gains a point or more in {sum(gain > 0 for gain in gains)} of these "
        f"{len(solved)} matchups, by at most {max(gains)} points, and makes the underdog the "
        f"favourite in {turned or 'none'} of them."
    )


def size_bonuses() -> str:
    step = clash.SIZE_LEVELS_PER_STEP
    rows = (
        (
            f"{size}–{size + step - 1}",
            f"+{metres(clash.size_bonus(size))}",
            *(metres(clash.reach(x, size)) for x in (1, 2)),
        )
        for size in range(0, 6 * step, step)
    )
    return table(("Size", "Bonus", "1 m weapon", "2 m weapon"), rows)


def first_strikes() -> str:
    short = clash.Fighter(1)
    opponents = {
        "Equal": short,
        "Unequal": clash.Fighter(2),
        "Unequal, and the longer is unarmed": clash.Fighter(2, unarmed=True),
    }
    says = {"a": "Shorter, with advantage", "b": "Longer, with advantage", None: "Faster"}
    rows = (
        (name, *(says[clash.first_strike(short, other, at).advantage] for at in clash.POSITIONS))
        for name, other in opponents.items()
    )
    return table(("Reach", "First while apart", "First up close"), rows)


def archetypes() -> str:
    rows = ((label(key), *map(signed, x.modifiers)) for key, x in engagement.ARCHETYPES.items())
    return table(("Archetype", "Finesse", "Agility", "Force"), rows)


def skill_levels() -> str:
    rows = (
        (
            label(level),
            listing(label(x) for x in engagement.uses(level) if x != "natural"),
            listing(map(label, engagement.makes_and_mends(level))) or "Nothing",
        )
        for level in engagement.LEVELS
    )
    return table(("Level", "Uses without penalty", "Makes and mends"), rows)


def moves() -> str:
    inside = {"Beyond": engagement.REACH_EDGE + 1, "Reach": engagement.REACH_EDGE, "Close": 0}

    def attacks(reach: engagement.Reach, start: str, end: str) -> str:
        given = engagement.free_attacks(reach, inside[start], inside[end])
        return ", ".join(attack.kind[0].upper() for attack in given) or "none"

    rows = (
        (f"{start} to {end}", *(attacks(reach, start, end) for reach in REACH_NAMES))
        for start, end in permutations(inside, 2)
    )
    return table(("They move", *(f"{name} weapon" for name in REACH_NAMES.values())), rows)


def shoves() -> str:
    span = engagement.SHOVE_DIE - 1
    rows = (
        (
            signed(lead),
            *(percent(engagement.shove(lead, 0, ties).chance) for ties in engagement.TIES),
        )
        for lead in range(-span, span + 1)
    )
    return table(("Your Force minus theirs", "Ties to defender", "To shover", "Rerolled"), rows)


def touch_ranges() -> str:
    rows = (
        (label(size), f"{tiles}{' (from drafts)' * (size in touch.DRAFT_TOUCH_RANGES)}")
        for size, tiles in touch.TOUCH_RANGES.items()
    )
    return table(("Wielder", "Touch range in tiles"), rows)


def pike_sizes() -> str:
    rows = (
        (label(size), mixed(touch.weapon_reach(touch.PIKE_REACH, touch.PIKE_SIZE, size)))
        for size in touch.SIZES
    )
    return table(("Pike’s size", "Reach"), rows)


def threats() -> str:
    def cell(threat: touch.Threat) -> str:
        return mixed(threat.melee_range) + f" ({mixed(threat.crowded_within)})" * threat.unwieldy

    ranges = sorted(set(touch.TOUCH_RANGES.values()))
    rows = ((reach, *(cell(touch.Threat(x, reach)) for x in ranges)) for reach in range(8))
    return table(("Weapon reach", *(f"Touch {x}" for x in ranges)), rows)


def ground() -> str:
    rows = (
        (
            label(people),
            feet(need),
            feet(space.Body(need).space(drilled=True)),
            feet(space.Body(need).space(squeeze=True)),
        )
        for people, need in space.GROUND.items()
    )
    return table(("People", "Space", "Drilled", "Squeezing"), rows)


def abreast(*widths: int) -> str:
    rows = (
        (feet(width), *(space.abreast(width, need) for need in space.GROUND.values()))
        for width in widths
    )
    return table(("Width", *map(label, space.GROUND)), rows)


def second_ranks() -> str:
    spaces = sorted(set(space.GROUND.values()))
    rows = (
        (feet(gap), *(feet(space.second_rank(0, ally, gap, gap).needed) for ally in spaces))
        for gap in range(6)
    )
    allies = ("Ally " + feet(ally).replace(" ", "\N{NO-BREAK SPACE}") for ally in spaces)
    return table(("Shorter front weapon", *allies), rows)


def heights() -> str:
    rows = (
        (feet(x), feet(space.vertical_space(x))) for x in (Fraction(n, 2) for n in range(6, 15))
    )
    return table(("Height", "Vertical space"), rows)
