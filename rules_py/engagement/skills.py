"""Which weapons each level of skill can use, make and mend."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from rules_py._checks import one_of
from rules_py.engagement.weapons import ARCHETYPES, EXOTIC, Family
from rules_py.working import Ruling

__all__ = [  # noqa: RUF022 - A rule's rulings are listed in this order.
    "LEVELS",
    "LEVELS_BUILD_UP",
    "GAUNTLETS_FOR_ALL",
    "MADE_FROM",
    "USED_FROM",
    "Level",
    "Skill",
    "has_level",
    "makes_and_mends",
    "making_ruling",
    "skill",
    "under_skilled",
    "uses",
]

Level = Literal["unskilled", "beginner", "trainee", "adept", "master"]

LEVELS: tuple[Level, ...] = ("unskilled", "beginner", "trainee", "adept", "master")
USED_FROM: Mapping[Family, Level] = {
    "natural": "unskilled",
    "improvised": "unskilled",
    "simple": "beginner",
    "martial": "adept",
}
MADE_FROM: Mapping[Family, Level] = {"simple": "trainee", "martial": "master", "exotic": "master"}

LEVELS_BUILD_UP = Ruling(
    "engagement/skill/build-up",
    "Each level keeps what the lower ones have.",
    "Otherwise a fighter would forget things by improving.",
)
GAUNTLETS_FOR_ALL = Ruling(
    "engagement/skill/gauntlets",
    "Anyone may use bare hands or gauntlets.",
    "No level lists them, and gauntlets are used like fists.",
)


def has_level(level: Level, needed: Level) -> bool:
    """Tells whether a level is enough. Each keeps what the lower ones have (`engagement/skill`).

    >>> has_level("master", "adept")
    True
    """
    one_of(LEVELS, level=level, needed=needed)
    return LEVELS.index(level) >= LEVELS.index(needed)


def uses(level: Level) -> list[Family]:
    """Gives the families that a level uses without penalty (`engagement/skill`).

    >>> uses("beginner")
    ['natural', 'improvised', 'simple']
    """
    return [family for family, needed in USED_FROM.items() if has_level(level, needed)]


def makes_and_mends(level: Level) -> list[Family]:
    """Gives the families that a level can make and mend (`engagement/skill`).

    >>> makes_and_mends("trainee")
    ['simple']
    """
    return [family for family, needed in MADE_FROM.items() if has_level(level, needed)]


def making_ruling(level: Level) -> Ruling | None:
    """Gives the ruling behind `makes_and_mends`, if a level only keeps a lower one's craft.

    >>> making_ruling("adept") is LEVELS_BUILD_UP, making_ruling("trainee")
    (True, None)
    """
    inherited = makes_and_mends(level) and level not in MADE_FROM.values()
    return LEVELS_BUILD_UP if inherited else None


def under_skilled(archetype: str, level: Level) -> bool:
    """Tells whether the wielder takes a penalty for lack of skill. Its size is not covered.

    >>> under_skilled("martial-light", "trainee")
    True
    """
    one_of(ARCHETYPES, archetype=archetype)
    return ARCHETYPES[archetype].family not in uses(level)


class Skill(NamedTuple):
    """What a weapon asks of its wielder, and whether they fall short."""

    family: Family
    needed: Level
    under_skilled: bool
    ruling: Ruling | None


def skill(archetype: str, level: Level) -> Skill | None:
    """Gives `under_skilled` with the reason, or None for Exotic, which is not covered.

    >>> skill("martial-light", "trainee")
    Skill(family='martial', needed='adept', under_skilled=True, ruling=None)
    """
    one_of((*ARCHETYPES, EXOTIC), archetype=archetype)
    one_of(LEVELS, level=level)
    if archetype == EXOTIC:
        return None
    family = ARCHETYPES[archetype].family
    ruling = GAUNTLETS_FOR_ALL if family == "natural" else None
    return Skill(family, USED_FROM[family], under_skilled(archetype, level), ruling)
