"""Space: feet on the floor."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from rules_py._checks import Exact, not_negative, one_of

Build = Literal["average", "large", "small"]

GROUND: Mapping[str, Fraction] = {
    "human": Fraction(3),
    "elf": Fraction(5, 2),
    "dwarf": Fraction(5, 2),
    "gnome": Fraction(2),
    "halfling": Fraction(2),
}
BUILDS: Mapping[Build, Fraction] = {
    "average": Fraction(0),
    "large": Fraction(1, 2),
    "small": Fraction(-1, 2),
}
SLIGHT_FRAME = Fraction(1, 2)
SQUEEZE = Fraction(1)
DRILL = Fraction(1, 2)
LEAST_SPACE = Fraction(1)

STANDARD_HALL = Fraction(10)
HEADROOM_SHARE = Fraction(1, 3)
UNARMED_LENGTH = Fraction(0)


class Body(NamedTuple):
    ground: Exact
    """The people's figure from `GROUND`, or their own."""
    build: Build = "average"
    slight: bool = False

    def wanted(self, *, drilled: bool = False, squeeze: bool = False) -> Fraction:
        """All the adjustments added up, before the least space applies."""
        not_negative(ground=self.ground)
        one_of(BUILDS, build=self.build)
        savings = ((self.slight, SLIGHT_FRAME), (drilled, DRILL), (squeeze, SQUEEZE))
        given_up = sum(saving for applies, saving in savings if applies)
        return self.ground + BUILDS[self.build] - given_up

    def space(self, *, drilled: bool = False, squeeze: bool = False) -> Fraction:
        """Floor needed (`space/ground`, `space/squeeze`, `space/drill`)."""
        return max(self.wanted(drilled=drilled, squeeze=squeeze), LEAST_SPACE)


def abreast(width: Exact, space: Exact) -> int:
    """How many of one kind fit side by side (`space/abreast`)."""
    not_negative(width=width)
    if space <= 0:
        raise ValueError(f"space must be more than 0, but is {space}")
    return width // space


def short_of_one_more(width: Exact, space: Exact) -> Fraction:
    return Fraction((abreast(width, space) + 1) * space - width)


class Rank(NamedTuple):
    members: Sequence[int]
    """Places in the marching order, from 0."""
    spare: Fraction


class Formation(NamedTuple):
    ranks: Sequence[Rank]
    too_wide: Sequence[int]
    """Those who do not fit even alone. They stand in no rank."""

    @property
    def head_counts(self) -> list[int]:
        return [len(rank.members) for rank in self.ranks]


def form_ranks(width: Exact, spaces: Sequence[Exact]) -> Formation:
    """Fill each rank in marching order, while the spaces sum to no more than the width."""
    not_negative(width=width, spaces=min(spaces, default=0))
    ranks: list[list[int]] = []
    spares: list[Fraction] = []
    too_wide = []
    for place, space in enumerate(spaces):
        if space > width:
            too_wide.append(place)
            continue
        if not ranks or space > spares[-1]:
            ranks.append([])
            spares.append(Fraction(width))
        ranks[-1].append(place)
        spares[-1] -= space
    return Formation(list(map(Rank, ranks, spares)), too_wide)


def vertical_space(height: Exact) -> Fraction:
    """`space/vertical`."""
    not_negative(height=height)
    return height + height * HEADROOM_SHARE


class Headroom(NamedTuple):
    """Heights are from the fighter's feet."""

    vertical_space: Fraction
    overhead: Fraction
    below: Fraction

    def fits_under(self, ceiling: Exact) -> bool:
        return self.vertical_space <= ceiling

    def reaches_up(self, height: Exact) -> bool:
        return height <= self.overhead

    def reaches_down(self, depth: Exact) -> bool:
        return depth <= self.below


def headroom(height: Exact, weapon: Exact) -> Headroom:
    """How far up and down a weapon strikes (`space/strike`)."""
    not_negative(weapon=weapon)
    space = vertical_space(height)
    return Headroom(space, overhead=space + weapon, below=Fraction(weapon))


def fighting_distance(weapon: Exact, enemy_weapon: Exact) -> Fraction:
    """`space/distance`."""
    not_negative(weapon=weapon, enemy_weapon=enemy_weapon)
    return Fraction(min(weapon, enemy_weapon))


class SecondRank(NamedTuple):
    gap: Fraction
    needed: Fraction
    reaches: bool


def second_rank(
    weapon: Exact, ally_space: Exact, ally_weapon: Exact, enemy_weapon: Exact
) -> SecondRank:
    """Striking past an ally (`space/second-rank`)."""
    not_negative(weapon=weapon, ally_space=ally_space, ally_weapon=ally_weapon)
    gap = fighting_distance(ally_weapon, enemy_weapon)
    needed = ally_space + gap
    return SecondRank(gap, needed, weapon >= needed)
