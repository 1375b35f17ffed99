"""Engagement: range bands in feet, and a d6."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import pairwise
from typing import Literal, NamedTuple

from rules_py._checks import Amount, exact, not_negative, one_of, whole
from rules_py.dice import contest

Family = Literal["natural", "improvised", "simple", "martial", "exotic"]
Level = Literal["unskilled", "beginner", "trainee", "adept", "master"]
Band = Literal["close", "reach", "beyond"]
Reach = Literal["close", "reach", "reach-plus"]
Ties = Literal["defender", "shover", "reroll"]

AVERAGE_STAT = 5


class Modifiers(NamedTuple):
    finesse: int
    agility: int
    force: int


class Archetype(NamedTuple):
    family: Family
    modifiers: Modifiers


# Bare hands and gauntlets are "natural": they ask for no skill.
ARCHETYPES: Mapping[str, Archetype] = {
    "unarmed": Archetype("natural", Modifiers(0, 0, 0)),
    "gauntlets": Archetype("natural", Modifiers(0, 1, 0)),
    "spiked-gauntlets": Archetype("natural", Modifiers(0, 1, 1)),
    "improvised": Archetype("improvised", Modifiers(1, 1, 0)),
    "simple-light": Archetype("simple", Modifiers(1, 1, 1)),
    "simple-one-handed": Archetype("simple", Modifiers(2, 1, 1)),
    "simple-two-handed": Archetype("simple", Modifiers(2, 2, 1)),
    "martial-light": Archetype("martial", Modifiers(2, 2, 2)),
    "martial-one-handed": Archetype("martial", Modifiers(3, 2, 3)),
    "martial-two-handed": Archetype("martial", Modifiers(3, 2, 4)),
}

LEVELS: tuple[Level, ...] = ("unskilled", "beginner", "trainee", "adept", "master")
USED_FROM: Mapping[Family, Level] = {
    "natural": "unskilled",
    "improvised": "unskilled",
    "simple": "beginner",
    "martial": "adept",
}
MADE_FROM: Mapping[Family, Level] = {"simple": "trainee", "martial": "master", "exotic": "master"}

CLOSE_EDGE = 5
REACH_EDGE = 10
BANDS: tuple[Band, ...] = ("close", "reach", "beyond")
WORKS_IN: Mapping[Reach, tuple[Band, ...]] = {
    "close": ("close",),
    "reach": ("reach",),
    "reach-plus": ("close", "reach"),
}

SHOVE_DIE = 6
TIES: tuple[Ties, ...] = ("defender", "shover", "reroll")
DEFAULT_TIES: Ties = "defender"


def has_level(level: Level, needed: Level) -> bool:
    """Each level keeps what the lower ones have (`engagement/skill`)."""
    one_of(LEVELS, level=level, needed=needed)
    return LEVELS.index(level) >= LEVELS.index(needed)


def uses(level: Level) -> list[Family]:
    return [family for family, needed in USED_FROM.items() if has_level(level, needed)]


def makes_and_mends(level: Level) -> list[Family]:
    return [family for family, needed in MADE_FROM.items() if has_level(level, needed)]


def under_skilled(archetype: str, level: Level) -> bool:
    """Whether a penalty applies. Its size is not covered."""
    one_of(ARCHETYPES, archetype=archetype)
    return ARCHETYPES[archetype].family not in uses(level)


def trained_for_close(level: Level, enough: Level | None) -> bool:
    """The GM's switch: the level, if any, that lifts a Reach weapon's loss at Close."""
    one_of(LEVELS, level=level)
    one_of((*LEVELS, None), enough=enough)
    return enough is not None and has_level(level, enough)


def band(distance: Amount) -> Band:
    """An edge belongs to the nearer band (`engagement/bands`)."""
    distance = not_negative("distance", distance)
    if distance <= CLOSE_EDGE:
        return "close"
    return "reach" if distance <= REACH_EDGE else "beyond"


def in_band(reach: Reach, distance: Amount) -> bool:
    one_of(WORKS_IN, reach=reach)
    return band(distance) in WORKS_IN[reach]


def too_close(reach: Reach, distance: Amount) -> bool:
    """A plain Reach weapon used at Close."""
    return not in_band(reach, distance) and band(distance) == "close"


def can_attack(reach: Reach, distance: Amount) -> bool:
    return in_band(reach, distance) or too_close(reach, distance)


def modifiers_at(
    modifiers: Modifiers, reach: Reach, distance: Amount, *, trained: bool = False
) -> Modifiers:
    if too_close(reach, distance) and not trained:
        return modifiers._replace(finesse=0, force=0)
    return modifiers


class FreeAttack(NamedTuple):
    kind: Literal["engagement", "disengagement"]
    edge: int
    """The distance at which the mover sets it off."""
    inward: bool


def free_attacks(reach: Reach, *stops: Amount, shoved: bool = False) -> list[FreeAttack]:
    """Attacks on someone who moves straight from each distance to the next, in order."""
    one_of(WORKS_IN, reach=reach)
    attacks = []
    for start, end in pairwise(BANDS.index(band(not_negative("stops", stop))) for stop in stops):
        step = 1 if end > start else -1
        for left in range(start, end, step):
            was_in, now_in = (BANDS[at] in WORKS_IN[reach] for at in (left, left + step))
            if was_in != now_in:
                edge = (CLOSE_EDGE, REACH_EDGE)[min(left, left + step)]
                attacks.append(
                    FreeAttack("engagement" if now_in else "disengagement", edge, step < 0)
                )
    return [] if shoved else attacks


def shove_force(stat: int, modifiers: Modifiers, reach: Reach, *, trained: bool = False) -> int:
    """Force, with the weapon's modifier as it stands at Close (`engagement/shove`)."""
    at_close = modifiers_at(modifiers, reach, CLOSE_EDGE, trained=trained)
    return whole("stat", stat) + whole("modifiers.force", at_close.force)


class Shove(NamedTuple):
    chance: Fraction
    tie: Fraction
    """Of one roll, whoever ties go to."""


def shove(force: int, opponent_force: int, ties: Ties = DEFAULT_TIES) -> Shove:
    one_of(TIES, ties=ties)
    lead = exact("force", force) - exact("opponent_force", opponent_force)
    win, tie, lose = contest(SHOVE_DIE, lead)
    chances = {"defender": win, "shover": win + tie, "reroll": win / (win + lose)}
    return Shove(chances[ties], tie)
