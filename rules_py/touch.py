"""Touch: tiles and size categories."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from rules_py._checks import Amount, Exact, not_negative, one_of

TILE_FEET = 5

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
REACH_PER_SIZE = 1
HALVES_UNDER = 1

CROWDING_MARGIN = 1
MARGIN_HALVES_BELOW = "small"
CROWDED_SHARE = Fraction(1, 2)
CROWDING_PENALTY = -5

DISCARDED_GIANT_RANGE = 8
"""Not a rule: what a discarded draft gave a Huge wielder of a Huge pike."""


def sizes_above(size: str, other: str) -> int:
    """Negative if `size` is the smaller."""
    one_of(SIZES, size=size, other=other)
    return SIZES.index(size) - SIZES.index(other)


def weapon_reach(reach: Amount, listed_size: str, size: str) -> Fraction:
    """A weapon's reach when made at `size` (`touch/weapon-size`)."""
    one_of(SIZES, listed_size=listed_size, size=size)
    growth = sizes_above(size, listed_size)
    tiles = Fraction(not_negative("reach", reach))
    if growth > 0:
        return tiles + REACH_PER_SIZE * min(growth, max(sizes_above(size, GAINS_BEYOND), 0))
    for _ in range(-growth):
        shorter = tiles - REACH_PER_SIZE
        tiles = shorter if shorter >= HALVES_UNDER else tiles / 2
    return tiles


def melee_range(touch: Amount, reach: Amount) -> Fraction:
    """`touch/range`; `reach` is the weapon's at its actual size."""
    return Fraction(not_negative("touch", touch) + not_negative("reach", reach))


def crowding_margin(wielder_size: str = "medium", *, little_wielders: bool = False) -> Fraction:
    """How far weapon reach may exceed touch range before crowding starts (`touch/crowding`)."""
    one_of(SIZES, wielder_size=wielder_size)
    halvings = max(sizes_above(MARGIN_HALVES_BELOW, wielder_size), 0) if little_wielders else 0
    return Fraction(CROWDING_MARGIN, 2**halvings)


def _squared(distance: Amount, sideways: Amount) -> Exact:
    """Comparing squares keeps a diagonal exact."""
    return not_negative("distance", distance) ** 2 + not_negative("sideways", sideways) ** 2


class Threat(NamedTuple):
    """The ground that one wielder covers. Distances run straight between tile centres."""

    touch: Amount
    reach: Amount
    natural: bool = False
    """A natural attack, brawling or wrestling."""
    margin: Amount = CROWDING_MARGIN
    half_is_within: bool = True

    @property
    def melee_range(self) -> Fraction:
        return melee_range(self.touch, self.reach)

    @property
    def unwieldy(self) -> bool:
        longest = not_negative("touch", self.touch) + not_negative("margin", self.margin)
        return not_negative("reach", self.reach) > longest and not self.natural

    @property
    def crowded_within(self) -> Fraction:
        return self.melee_range * CROWDED_SHARE

    def in_range(self, distance: Amount, sideways: Amount = 0) -> bool:
        return _squared(distance, sideways) <= self.melee_range**2

    def at_half(self, distance: Amount, sideways: Amount = 0) -> bool:
        return _squared(distance, sideways) == self.crowded_within**2

    def crowded(self, distance: Amount, sideways: Amount = 0) -> bool:
        target = _squared(distance, sideways)
        if not self.unwieldy:
            return False
        limit = self.crowded_within**2
        return self.half_is_within if target == limit else target < limit
