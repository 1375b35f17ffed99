"""Size categories, and what size does to a touch range and a weapon's reach."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from rules_py._checks import Amount, not_negative, one_of
from rules_py.touch.numbers import AS_WRITTEN, Numbers
from rules_py.working import Ruling

__all__ = [
    "DISCARDED_GIANT_RANGE",
    "DRAFT_TOUCH_RANGES",
    "GAINS_BEYOND",
    "GAINS_FROM_LISTED",
    "HALVES_UNDER",
    "NO_REACH_STAYS",
    "PIKE_REACH",
    "PIKE_SIZE",
    "SIZES",
    "TOUCH_RANGES",
    "Resizing",
    "resizing",
    "sizes_above",
    "weapon_reach",
]

SIZES = (
    "miniscule",
    "fine",
    "diminutive",
    "tiny",
    "small",
    "medium",
    "large",
    "huge",
    "gigantic",
    "colossal",
    "titanic",
    "monumental",
    "awesome",
)

DRAFT_TOUCH_RANGES: Mapping[str, int] = {"large": 1, "huge": 2, "gigantic": 3}
TOUCH_RANGES: Mapping[str, int] = {"medium": 1, **DRAFT_TOUCH_RANGES}

PIKE_REACH = 3
PIKE_SIZE = "large"

GAINS_BEYOND = "large"
HALVES_UNDER = 1

DISCARDED_GIANT_RANGE = 8
"""Not a rule: what a discarded draft gave a Huge wielder of a Huge pike."""

GAINS_FROM_LISTED = Ruling(
    "touch/weapon-size/listed-above",
    f"A weapon listed above {GAINS_BEYOND.title()} gains only for sizes above its listed one.",
    "Its listed reach already includes its listed size.",
)
NO_REACH_STAYS = Ruling(
    "touch/weapon-size/no-reach",
    "A weapon with no reach still has none when shrunk.",
    "Shrinking should never lengthen a weapon, or take its reach below nothing.",
)


def sizes_above(size: str, other: str) -> int:
    """Says how many sizes `size` is above `other`. Negative if it is the smaller.

    >>> sizes_above("huge", "medium"), sizes_above("small", "medium")
    (2, -1)
    """
    one_of(SIZES, size=size, other=other)
    return SIZES.index(size) - SIZES.index(other)


def weapon_reach(
    reach: Amount, listed_size: str, size: str, *, numbers: Numbers = AS_WRITTEN
) -> Fraction:
    """Gives a weapon's reach when made at `size` (`touch/weapon-size`).

    >>> weapon_reach(3, "large", "huge"), weapon_reach(3, "large", "tiny")
    (Fraction(4, 1), Fraction(1, 2))
    """
    one_of(SIZES, listed_size=listed_size, size=size)
    growth = sizes_above(size, listed_size)
    tiles = Fraction(not_negative("reach", reach))
    if growth > 0:
        sizes_that_gain = min(growth, max(sizes_above(size, GAINS_BEYOND), 0))
        return tiles + numbers.reach_per_size * sizes_that_gain
    for _ in range(-growth):
        shorter = tiles - numbers.reach_per_size
        tiles = shorter if shorter >= HALVES_UNDER else tiles / 2
    return tiles


class Resizing(NamedTuple):
    """How a weapon came by its reach."""

    change: Literal["none", "no gain", "gain", "shrunk"]
    reaches: Sequence[Fraction]
    """At each size, from the listed one to the actual one."""
    gains_beyond: str
    """Only sizes above this one add reach."""
    ruling: Ruling | None


def resizing(
    reach: Amount, listed_size: str, size: str, *, numbers: Numbers = AS_WRITTEN
) -> Resizing:
    """Gives `weapon_reach`, with the reason.

    >>> pike = resizing(3, "large", "small")
    >>> pike.change, [str(reach) for reach in pike.reaches], pike.ruling
    ('shrunk', ['3', '2', '1'], None)
    """
    one_of(SIZES, listed_size=listed_size, size=size)
    start, end = SIZES.index(listed_size), SIZES.index(size)
    step = 1 if end > start else -1
    sizes = (SIZES[at] for at in range(start, end + step, step))
    reaches = [weapon_reach(reach, listed_size, each, numbers=numbers) for each in sizes]
    beyond = max(listed_size, GAINS_BEYOND, key=SIZES.index)
    if end == start:
        return Resizing("none", reaches, beyond, None)
    if end < start:
        return Resizing("shrunk", reaches, beyond, NO_REACH_STAYS if reaches[0] == 0 else None)
    if reaches[-1] == reaches[0]:
        return Resizing("no gain", reaches, beyond, None)
    return Resizing("gain", reaches, beyond, None if beyond == GAINS_BEYOND else GAINS_FROM_LISTED)
