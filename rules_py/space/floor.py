"""The room that fighters take up, and how far they strike."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from rules_py._checks import Amount, Exact, not_negative, one_of, whole
from rules_py.house import Record, number
from rules_py.working import Ruling

__all__ = [
    "ADJUSTMENTS_ADD_UP",
    "AS_WRITTEN",
    "BUILDS",
    "CEILING_STOPS",
    "DRILL",
    "GROUND",
    "HEADROOM_SHARE",
    "LEAST_SPACE",
    "MIXED_RANK",
    "NEVER_UNDER_LEAST",
    "SLIGHT_FRAME",
    "SQUEEZE",
    "STANDARD_HALL",
    "UNARMED_DISTANCE",
    "UNARMED_LENGTH",
    "Body",
    "Build",
    "Formation",
    "Headroom",
    "Numbers",
    "Rank",
    "SecondRank",
    "abreast",
    "distance_ruling",
    "fighting_distance",
    "form_ranks",
    "headroom",
    "second_rank",
    "short_of_one_more",
    "strikes_from",
    "vertical_space",
]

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
LEAST_SPACE = Fraction(1)

STANDARD_HALL = Fraction(10)
UNARMED_LENGTH = Fraction(0)


@dataclass(frozen=True, kw_only=True)
class Numbers(Record):
    """The numbers that a group may change, for any `numbers` argument. Lengths are in feet."""

    squeeze_by: Exact = number(1, "Squeezing saves", "length", 0, 20, "space/squeeze")
    drill_by: Exact = number(Fraction(1, 2), "Drill saves", "length", 0, 20, "space/drill")
    headroom_share: Exact = number(
        Fraction(1, 3), "Headroom share", "share", 0, 2, "space/vertical"
    )


AS_WRITTEN = Numbers()
SQUEEZE = Fraction(AS_WRITTEN.squeeze_by)
DRILL = Fraction(AS_WRITTEN.drill_by)
HEADROOM_SHARE = Fraction(AS_WRITTEN.headroom_share)

ADJUSTMENTS_ADD_UP = Ruling(
    "space/drill/add-up",
    "Adjustments to a fighter’s space add up.",
    "Nothing says that they exclude each other.",
)
NEVER_UNDER_LEAST = Ruling(
    "space/drill/least",
    f"No space goes under {float(LEAST_SPACE):g} ft.",
    "Together, the adjustments could leave a fighter no room at all.",
)
MIXED_RANK = Ruling(
    "space/abreast/mixed",
    "A mixed rank fits when its spaces sum to no more than the width.",
    "Only ranks of one people are given, and adding up their spaces gives those same counts.",
)
CEILING_STOPS = Ruling(
    "space/strike/ceiling",
    "A ceiling stops a strike.",
    "The range is given for open air, and a weapon does not pass through stone.",
)
UNARMED_DISTANCE = Ruling(
    "space/distance/unarmed",
    f"Unarmed counts as a length of {float(UNARMED_LENGTH):g} ft.",
    "With no weapon there is no length, and brawlers stand toe to toe.",
)


class Body(NamedTuple):
    ground: Amount
    """The people's figure from `GROUND`, or their own."""
    build: Build = "average"
    slight: bool = False

    def wanted(
        self, *, drilled: bool = False, squeeze: bool = False, numbers: Numbers = AS_WRITTEN
    ) -> Fraction:
        """Gives the floor needed with every adjustment made, even if under `LEAST_SPACE`.

        >>> Body(2, "small").wanted(squeeze=True)
        Fraction(1, 2)
        """
        one_of(BUILDS, build=self.build)
        savings = (
            (self.slight, SLIGHT_FRAME),
            (drilled, numbers.drill_by),
            (squeeze, numbers.squeeze_by),
        )
        given_up = sum(saving for applies, saving in savings if applies)
        return not_negative("ground", self.ground) + BUILDS[self.build] - given_up

    def space(
        self, *, drilled: bool = False, squeeze: bool = False, numbers: Numbers = AS_WRITTEN
    ) -> Fraction:
        """Gives the floor needed (`space/ground`, `space/squeeze`, `space/drill`).

        >>> Body(GROUND["human"]).space(drilled=True), Body(2, "small").space(squeeze=True)
        (Fraction(5, 2), Fraction(1, 1))
        """
        return max(self.wanted(drilled=drilled, squeeze=squeeze, numbers=numbers), LEAST_SPACE)

    def rulings(
        self, *, drilled: bool = False, squeeze: bool = False, numbers: Numbers = AS_WRITTEN
    ) -> list[Ruling]:
        """Gives the rulings that `space` rests on.

        >>> [ruling.id for ruling in Body(2, "small").rulings(squeeze=True)]
        ['space/drill/add-up', 'space/drill/least']
        """
        rulings = []
        adjustments = [self.build != "average", self.slight, drilled, squeeze]
        if sum(adjustments) > 1:
            rulings.append(ADJUSTMENTS_ADD_UP)
        if self.wanted(drilled=drilled, squeeze=squeeze, numbers=numbers) < LEAST_SPACE:
            rulings.append(NEVER_UNDER_LEAST)
        return rulings


def abreast(width: Amount, space: Amount) -> int:
    """Says how many of one kind fit side by side (`space/abreast`).

    >>> abreast(10, GROUND["human"])
    3
    """
    width, space = not_negative("width", width), not_negative("space", space)
    if space == 0:
        raise ValueError("space must be more than 0")
    return width // space


def short_of_one_more(width: Amount, space: Amount) -> Fraction:
    """Says how much wider a passage must be to hold one more of a kind.

    >>> short_of_one_more(10, 3)
    Fraction(2, 1)
    """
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
        """Says how many stand in each rank, from the front.

        >>> form_ranks(5, [3, 2, 3]).head_counts
        [2, 1]
        """
        return [len(rank.members) for rank in self.ranks]


def form_ranks(width: Amount, spaces: Sequence[Amount]) -> Formation:
    """Fills each rank in marching order, while the spaces sum to no more than the width.

    >>> form_ranks(5, [2, 6, 2])
    Formation(ranks=[Rank(members=[0, 2], spare=Fraction(1, 1))], too_wide=[1])
    """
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


def vertical_space(height: Amount, *, numbers: Numbers = AS_WRITTEN) -> Fraction:
    """Gives the height that a fighter needs: their own, and a share more (`space/vertical`).

    >>> vertical_space(6)
    Fraction(8, 1)
    """
    height = not_negative("height", height)
    return Fraction(height + height * numbers.headroom_share)


class Headroom(NamedTuple):
    """Heights are from the fighter's feet."""

    vertical_space: Fraction
    overhead: Fraction
    below: Fraction

    def fits_under(self, ceiling: Amount) -> bool:
        """Tells whether a ceiling leaves the fighter their vertical space.

        >>> headroom(6, 3).fits_under(8), headroom(6, 3).fits_under(7)
        (True, False)
        """
        needed = not_negative("vertical_space", self.vertical_space)
        return needed <= not_negative("ceiling", ceiling)

    def under(self, ceiling: Amount) -> "Headroom":
        """Stops a strike at the ceiling. The space needed stays as it is.

        >>> headroom(6, 3).under(9).overhead
        Fraction(9, 1)
        """
        highest = min(not_negative("overhead", self.overhead), not_negative("ceiling", ceiling))
        return self._replace(overhead=Fraction(highest))

    def ruling_under(self, ceiling: Amount) -> Ruling | None:
        """Gives the ruling behind `under`, for a ceiling that cuts the strike short.

        >>> headroom(6, 3).ruling_under(9) is CEILING_STOPS, headroom(6, 3).ruling_under(11)
        (True, None)
        """
        return None if self.under(ceiling) == self else CEILING_STOPS

    def reaches_up(self, height: Amount) -> bool:
        """Tells whether a strike reaches this far above the floor.

        >>> headroom(6, 3).reaches_up(11)
        True
        """
        return not_negative("height", height) <= not_negative("overhead", self.overhead)

    def reaches_down(self, depth: Amount) -> bool:
        """Tells whether a strike reaches this far below a ledge.

        >>> headroom(6, 3).reaches_down(4)
        False
        """
        return not_negative("depth", depth) <= not_negative("below", self.below)


def headroom(height: Amount, weapon: Amount, *, numbers: Numbers = AS_WRITTEN) -> Headroom:
    """Says how far up and down a weapon strikes (`space/strike`).

    >>> headroom(height=6, weapon=3)
    Headroom(vertical_space=Fraction(8, 1), overhead=Fraction(11, 1), below=Fraction(3, 1))
    """
    weapon = not_negative("weapon", weapon)
    space = vertical_space(height, numbers=numbers)
    return Headroom(space, overhead=space + weapon, below=Fraction(weapon))


def fighting_distance(weapon: Amount, enemy_weapon: Amount) -> Fraction:
    """Gives the gap between opponents, which is the shorter of their weapons (`space/distance`).

    >>> fighting_distance(6, 2)
    Fraction(2, 1)
    """
    return Fraction(min(not_negative("weapon", weapon), not_negative("enemy_weapon", enemy_weapon)))


def distance_ruling(weapon: Amount, enemy_weapon: Amount) -> Ruling | None:
    """Gives the ruling behind `fighting_distance`, when either fighter is unarmed.

    >>> distance_ruling(6, UNARMED_LENGTH) is UNARMED_DISTANCE, distance_ruling(6, 2)
    (True, None)
    """
    lengths = not_negative("weapon", weapon), not_negative("enemy_weapon", enemy_weapon)
    return UNARMED_DISTANCE if UNARMED_LENGTH in lengths else None


class SecondRank(NamedTuple):
    gap: Fraction
    needed: Fraction
    reaches: bool


def second_rank(
    weapon: Amount, ally_space: Amount, ally_weapon: Amount, enemy_weapon: Amount
) -> SecondRank:
    """Works out a strike past an ally (`space/second-rank`).

    >>> second_rank(weapon=6, ally_space=3, ally_weapon=3, enemy_weapon=2)
    SecondRank(gap=Fraction(2, 1), needed=Fraction(5, 1), reaches=True)
    """
    gap = fighting_distance(not_negative("ally_weapon", ally_weapon), enemy_weapon)
    needed = not_negative("ally_space", ally_space) + gap
    return SecondRank(gap, needed, not_negative("weapon", weapon) >= needed)


def strikes_from(rank: int, past_allies: Iterable[SecondRank]) -> bool | None:
    """Tells whether someone in this rank, from 1, can strike, or None if it is not covered.

    `past_allies` has their `second_rank` past each ally in the front rank.

    >>> [strikes_from(rank, [second_rank(4, 3, 3, 2)]) for rank in (1, 2, 3)]
    [True, False, None]
    """
    if whole("rank", rank, least=1) == 1:
        return True
    return any(past.reaches for past in past_allies) if rank == 2 else None
