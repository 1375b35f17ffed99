"""Space: feet on the floor."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from rules_py._checks import Amount, not_negative, one_of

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
    ground: Amount
    """The people's figure from `GROUND`, or their own."""
    build: Build = "average"
    slight: bool = False

    def wanted(self, *, drilled: bool = False, squeeze: bool = False) -> Fraction:
        """All the adjustments added up, before the least space applies."""
        one_of(BUILDS, build=self.build)
        savings = ((self.slight, SLIGHT_FRAME), (drilled, DRILL), (squeeze, SQUEEZE))
        given_up = sum(saving for applies, saving in savings if applies)
        return not_negative("ground", self.ground) + BUILDS[self.build] - given_up

    def space(self, *, drilled: bool = False, squeeze: bool = False) -> Fraction:
        """Floor needed (`space/ground`, `space/squeeze`, `space/drill`)."""
        return max(self.wanted(drilled=drilled, squeeze=squeeze), LEAST_SPACE)


def abreast(width: Amount, space: Amount) -> int:
    """How many of one kind fit side by side (`space/abreast`)."""
    width, space = not_negative("width", width), not_negative("space", space)
    if space == 0:
        raise ValueError("space must be more than 0")
    return width // space


def short_of_one_more(width: Amount, space: Amount) -> Fraction:
    width, space = not_negative("width", width), not_negative("space", space)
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


def form_ranks(width: Amount, spaces: Sequence[Amount]) -> Formation:
    """Fill each rank in marching order, while the spaces sum to no more than the width."""
    width = not_negative("width", width)
    ranks: list[list[int]] = []
    spares: list[Fraction] = []
    too_wide = []
    for place, space in enumerate(not_negative("spaces", space) for space in spaces):
        if space > width:
            too_wide.append(place)
            continue
        if not ranks or space > spares[-1]:
            ranks.append([])
            spares.append(Fraction(width))
        ranks[-1].append(place)
        spares[-1] -= space
    return Formation(list(map(Rank, ranks, spares)), too_wide)


def vertical_space(height: Amount) -> Fraction:
    """`space/vertical`."""
    height = not_negative("height", height)
    return height + height * HEADROOM_SHARE


class Headroom(NamedTuple):
    """Heights are from the fighter's feet."""

    vertical_space: Fraction
    overhead: Fraction
    below: Fraction

    def fits_under(self, ceiling: Amount) -> bool:
        return not_negative("vertical_space", self.vertical_space) <= not_negative(
            "ceiling", ceiling
        )

    def under(self, ceiling: Amount) -> "Headroom":
        """A strike stops at the ceiling. The space needed stays as it is."""
        highest = min(not_negative("overhead", self.overhead), not_negative("ceiling", ceiling))
        return self._replace(overhead=Fraction(highest))

    def reaches_up(self, height: Amount) -> bool:
        return not_negative("height", height) <= not_negative("overhead", self.overhead)

    def reaches_down(self, depth: Amount) -> bool:
        return not_negative("depth", depth) <= not_negative("below", self.below)


def headroom(height: Amount, weapon: Amount) -> Headroom:
    """How far up and down a weapon strikes (`space/strike`)."""
    weapon = not_negative("weapon", weapon)
    space = vertical_space(height)
    return Headroom(space, overhead=space + weapon, below=Fraction(weapon))


def fighting_distance(weapon: Amount, enemy_weapon: Amount) -> Fraction:
    """`space/distance`."""
    return Fraction(min(not_negative("weapon", weapon), not_negative("enemy_weapon", enemy_weapon)))


class SecondRank(NamedTuple):
    gap: Fraction
    needed: Fraction
    reaches: bool


def second_rank(
    weapon: Amount, ally_space: Amount, ally_weapon: Amount, enemy_weapon: Amount
) -> SecondRank:
    """Striking past an ally (`space/second-rank`)."""
    gap = fighting_distance(not_negative("ally_weapon", ally_weapon), enemy_weapon)
    needed = not_negative("ally_space", ally_space) + gap
    return SecondRank(gap, needed, not_negative("weapon", weapon) >= needed)
