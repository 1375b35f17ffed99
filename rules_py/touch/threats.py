"""The tiles that a wielder can hit, and those on which they are crowded."""

from fractions import Fraction
from math import ceil, floor
from typing import Literal, NamedTuple

from rules_py._checks import Amount, Exact, not_negative, one_of
from rules_py.house import Ungiven
from rules_py.touch.numbers import AS_WRITTEN, CROWDING_MARGIN, Numbers
from rules_py.touch.sizes import SIZES, sizes_above
from rules_py.working import Ruling

__all__ = [
    "MARGIN_HALVES_BELOW",
    "STRAIGHT_LINE",
    "TILE_FEET",
    "Crowding",
    "DiagonalThreat",
    "Span",
    "Threat",
    "crowding_margin",
    "melee_range",
]

Crowding = Literal["natural", "handy", "inside", "at the limit", "outside"]

TILE_FEET = 5

MARGIN_HALVES_BELOW = "small"

STRAIGHT_LINE = Ruling(
    "touch/crowding/straight-line",
    "Distance is a straight line between tile centres, from a big creature’s nearest tile.",
    "Measuring between centres suggests a ruler, and a big creature has several centres. "
    "So a range of one tile misses the diagonal neighbour.",
)


def melee_range(touch: Amount, reach: Amount) -> Fraction:
    """Adds touch range and the weapon's reach at its actual size (`touch/range`).

    >>> melee_range(1, 3)
    Fraction(4, 1)
    """
    return Fraction(not_negative("touch", touch) + not_negative("reach", reach))


def crowding_margin(
    wielder_size: str = "medium", *, little_wielders: bool = False, numbers: Numbers = AS_WRITTEN
) -> Fraction:
    """Says how far weapon reach may exceed touch range before crowding starts (`touch/crowding`).

    >>> crowding_margin("tiny"), crowding_margin("tiny", little_wielders=True)
    (Fraction(1, 1), Fraction(1, 2))
    """
    one_of(SIZES, wielder_size=wielder_size)
    halvings = max(sizes_above(MARGIN_HALVES_BELOW, wielder_size), 0) if little_wielders else 0
    return Fraction(numbers.crowding_margin, 2**halvings)


class Span(NamedTuple):
    """The distances between two limits, in tiles."""

    near: Fraction
    far: Fraction
    with_near: bool = False
    with_far: bool = True
    """Whether each limit is itself one of the distances."""

    @property
    def whole_tiles(self) -> range:
        """Gives the tiles straight ahead that lie in it, from the neighbouring one.

        >>> list(Span(Fraction(2), Fraction(9, 2)).whole_tiles)
        [3, 4]
        """
        first = ceil(self.near) if self.with_near else floor(self.near) + 1
        last = floor(self.far) if self.with_far else ceil(self.far) - 1
        return range(max(first, 1), last + 1)


def _overlap(a: Span, b: Span) -> Span | None:
    # Where two limits are equal, the pairs sort so that the one that leaves the limit out wins.
    near, without_near = max((a.near, not a.with_near), (b.near, not b.with_near))
    far, with_far = min((a.far, a.with_far), (b.far, b.with_far))
    if near < far or (near == far and with_far and not without_near):
        return Span(near, far, not without_near, with_far)
    return None


class Threat(NamedTuple):
    """The ground that one wielder covers. Distances run straight between tile centres."""

    touch: Amount
    reach: Amount
    natural: bool = False
    """A natural attack, brawling or wrestling."""
    margin: Amount = Ungiven(CROWDING_MARGIN)
    """Unless it is given, the one in `numbers`."""
    half_is_within: bool = True
    """Whether a target exactly at `crowded_within` is crowded."""

    def _squared(self, distance: Amount, sideways: Amount) -> Exact:
        """Gives the distance squared, as comparing squares keeps a diagonal exact."""
        return not_negative("distance", distance) ** 2 + not_negative("sideways", sideways) ** 2

    @property
    def melee_range(self) -> Fraction:
        """Gives the range in tiles (`touch/range`).

        >>> Threat(touch=1, reach=3).melee_range
        Fraction(4, 1)
        """
        return melee_range(self.touch, self.reach)

    @property
    def unwieldy(self) -> bool:
        """Tells whether the weapon is long enough ever to be crowded (`touch/crowding`).

        >>> Threat(1, 3).unwieldy, Threat(1, 2).unwieldy
        (True, False)
        """
        return self.unwieldy_under(AS_WRITTEN)

    def unwieldy_under(self, numbers: Numbers) -> bool:
        """Gives `unwieldy`, with a group's numbers.

        >>> Threat(1, 3).unwieldy_under(Numbers(crowding_margin=2))
        False
        """
        margin = numbers.crowding_margin if isinstance(self.margin, Ungiven) else self.margin
        longest = not_negative("touch", self.touch) + not_negative("margin", margin)
        return not_negative("reach", self.reach) > longest and not self.natural

    @property
    def crowded_within(self) -> Fraction:
        """Says how far out an unwieldy weapon is crowded.

        >>> Threat(1, 3).crowded_within
        Fraction(2, 1)
        """
        return self.crowded_within_under(AS_WRITTEN)

    def crowded_within_under(self, numbers: Numbers) -> Fraction:
        """Gives `crowded_within`, with a group's numbers.

        >>> Threat(1, 3).crowded_within_under(Numbers(crowded_share=0.75))
        Fraction(3, 1)
        """
        return self.melee_range * numbers.crowded_share

    @property
    def misses_diagonal(self) -> bool:
        """Tells whether it hits the next tile but not the diagonal one, by `STRAIGHT_LINE`.

        >>> Threat(1, 0).misses_diagonal, Threat(1, 1).misses_diagonal
        (True, False)
        """
        return self.in_range(1) and not self.in_range(1, 1)

    def in_range(self, distance: Amount, sideways: Amount = 0) -> bool:
        """Tells whether it hits a target so many tiles ahead, and so many to one side.

        >>> Threat(1, 3).in_range(4), Threat(1, 3).in_range(3, 3)
        (True, False)
        """
        return self._squared(distance, sideways) <= self.melee_range**2

    def at_half(
        self, distance: Amount, sideways: Amount = 0, *, numbers: Numbers = AS_WRITTEN
    ) -> bool:
        """Tells whether a target is exactly at `crowded_within`.

        >>> Threat(1, 3).at_half(2)
        True
        """
        return self._squared(distance, sideways) == self.crowded_within_under(numbers) ** 2

    def crowding(
        self, distance: Amount, sideways: Amount = 0, *, numbers: Numbers = AS_WRITTEN
    ) -> Crowding:
        """Gives the reason behind `crowded`. A "natural" or "handy" weapon is never crowded.

        >>> [Threat(1, 3).crowding(distance) for distance in (1, 2, 3)]
        ['inside', 'at the limit', 'outside']
        """
        target = self._squared(distance, sideways)
        if not self.unwieldy_under(numbers):
            return "natural" if self.natural else "handy"
        limit = self.crowded_within_under(numbers) ** 2
        if target == limit:
            return "at the limit"
        return "inside" if target < limit else "outside"

    def crowded(
        self, distance: Amount, sideways: Amount = 0, *, numbers: Numbers = AS_WRITTEN
    ) -> bool:
        """Tells whether an attack on this target is crowded (`touch/crowding`).

        >>> Threat(1, 3).crowded(2), Threat(1, 3, half_is_within=False).crowded(2)
        (True, False)
        """
        reason = self.crowding(distance, sideways, numbers=numbers)
        return self.half_is_within if reason == "at the limit" else reason == "inside"

    @property
    def unhindered(self) -> Span:
        """Gives the distances at which a target is in range and the weapon is not crowded.

        >>> list(Threat(1, 3).unhindered.whole_tiles)
        [3, 4]
        """
        return self.unhindered_under(AS_WRITTEN)

    def unhindered_under(self, numbers: Numbers) -> Span:
        """Gives `unhindered`, with a group's numbers.

        >>> list(Threat(1, 3).unhindered_under(Numbers(crowded_share=0.25)).whole_tiles)
        [2, 3, 4]
        """
        if self.unwieldy_under(numbers):
            limit = self.crowded_within_under(numbers)
            return Span(limit, self.melee_range, with_near=not self.half_is_within)
        return Span(Fraction(0), self.melee_range, with_near=True)

    def outreaches(self, other: "Threat", *, numbers: Numbers = AS_WRITTEN) -> Span | None:
        """Gives the distances, if any, at which it hits unhindered and the other cannot reach.

        >>> list(Threat(1, 3).outreaches(Threat(1, 2)).whole_tiles)
        [4]
        """
        mine = self.unhindered_under(numbers)
        return _overlap(mine, Span(other.melee_range, mine.far))

    def crowded_span(self, *, numbers: Numbers = AS_WRITTEN) -> Span | None:
        """Gives the distances, if any, at which the weapon is crowded.

        >>> list(Threat(1, 3).crowded_span().whole_tiles), Threat(1, 2).crowded_span()
        ([1, 2], None)
        """
        if not self.unwieldy_under(numbers):
            return None
        limit = self.crowded_within_under(numbers)
        return Span(Fraction(0), limit, with_near=True, with_far=self.half_is_within)

    def crowds(self, other: "Threat", *, numbers: Numbers = AS_WRITTEN) -> Span | None:
        """Gives the distances, if any, at which it hits unhindered and the other is crowded.

        >>> list(Threat(1, 0).crowds(Threat(1, 3)).whole_tiles)
        [1]
        """
        crowded = other.crowded_span(numbers=numbers)
        return _overlap(self.unhindered_under(numbers), crowded) if crowded else None


class DiagonalThreat(Threat):
    """A `Threat` under the switch by which a diagonal step counts as one tile.

    >>> Threat(1, 0).in_range(1, 1), DiagonalThreat(1, 0).in_range(1, 1)
    (False, True)
    """

    __slots__ = ()

    @staticmethod
    def steps(distance: Amount, sideways: Amount) -> Exact:
        """Says how many tiles away a target counts as.

        >>> DiagonalThreat.steps(3, 2)
        3
        """
        return max(not_negative("distance", distance), not_negative("sideways", sideways))

    def _squared(self, distance: Amount, sideways: Amount) -> Exact:
        return self.steps(distance, sideways) ** 2
