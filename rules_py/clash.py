"""Clash: reach in metres decides who acts first."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from rules_py._checks import Amount, Exact, exact, not_negative, one_of
from rules_py.house import Record, number
from rules_py.wording import amount
from rules_py.working import Ruling

__all__ = [
    "ADVANTAGE",
    "AS_WRITTEN",
    "FREE_ACTIONS",
    "MEETING_A_RUNNER",
    "POSITIONS",
    "REACH_PER_STEP",
    "SIZES",
    "SIZE_LEVELS_PER_STEP",
    "SIZE_SCALE",
    "SMALL_CREATURES",
    "TEETH_AND_CLAWS",
    "TOTAL_REACH",
    "WP_AGAINST_RUNNER",
    "Fighter",
    "FirstStrike",
    "Numbers",
    "Position",
    "Side",
    "SizeReason",
    "Suits",
    "first_strike",
    "first_strikes_unarmed",
    "reach",
    "reach_rulings",
    "size_bonus",
    "size_reason",
    "suits",
]

Position = Literal["apart", "close"]
Side = Literal["a", "b"]
SizeReason = Literal["unarmed", "small", "too few levels", "big"]
POSITIONS: tuple[Position, ...] = ("apart", "close")

SIZES: Mapping[str, int] = {"human": 0, "darg": 2}
ADVANTAGE = 1
FREE_ACTIONS = 1


@dataclass(frozen=True, kw_only=True)
class Numbers(Record):
    """The numbers that a group may change, for any `numbers` argument. Lengths are in metres."""

    levels_per_step: int = number(2, "Sizes per step", "count", 1, 100, "clash/size")
    reach_per_step: Exact = number(1, "Reach per step", "length", 0, 100, "clash/size")
    wp_against_runner: int = number(5, "WP against a runner", "modifier", 0, 100, "clash/apart")

    @cached_property
    def meeting_a_runner(self) -> Ruling:
        return Ruling(
            "clash/apart/meeting-a-runner",
            f"The {self.wp_against_runner:+} WP against a running opponent, and a first-strike "
            "weapon’s push back, belong only to the longer reach, while apart.",
            "Both are ways of meeting someone who is still coming in.",
        )

    @cached_property
    def size_scale(self) -> Ruling:
        bonus = amount(size_bonus(SIZES["darg"], numbers=self))
        return Ruling(
            "clash/size/scale",
            f"The size bonus is in metres. A human is size {SIZES['human']}. A darg is size "
            f"{SIZES['darg']}, and its +{bonus} is this same bonus.",
            "Weapon lengths are in metres. Dargs are given as a case of this rule, so counting "
            "both would count their size twice.",
        )


AS_WRITTEN = Numbers()
SIZE_LEVELS_PER_STEP = AS_WRITTEN.levels_per_step
REACH_PER_STEP = AS_WRITTEN.reach_per_step
WP_AGAINST_RUNNER = AS_WRITTEN.wp_against_runner


def size_reason(size: int, *, unarmed: bool = False, numbers: Numbers = AS_WRITTEN) -> SizeReason:
    """Says why the size bonus is what it is. "small" is the ruling `SMALL_CREATURES`.

    >>> [size_reason(size) for size in (-2, 1, 2)]
    ['small', 'too few levels', 'big']
    """
    levels = exact("size", size)
    if unarmed:
        return "unarmed"
    if levels < 0:
        return "small"
    return "too few levels" if levels < numbers.levels_per_step else "big"


def size_bonus(size: int, *, unarmed: bool = False, numbers: Numbers = AS_WRITTEN) -> Exact:
    """Gives the metres gained from size (`clash/size`).

    >>> size_bonus(5), size_bonus(5, unarmed=True), size_bonus(-2)
    (2, 0, 0)
    """
    if size_reason(size, unarmed=unarmed, numbers=numbers) != "big":
        return 0
    return exact("size", size) // numbers.levels_per_step * numbers.reach_per_step


TOTAL_REACH = Ruling(
    "clash/apart/total-reach",
    "Total reach is compared, and any difference counts.",
    "Size adds to reach, so weapons alone would mislead, and no least difference is given.",
)
MEETING_A_RUNNER = AS_WRITTEN.meeting_a_runner
TEETH_AND_CLAWS = Ruling(
    "clash/up-close/teeth-and-claws",
    "Teeth and claws are unarmed. An unarmed fighter’s length is that of the limb or jaws, "
    "never that of a weapon put aside.",
    "They are part of the body, like a fist or a foot, and have no length to get in the way. "
    "A weapon that is not being used keeps nobody away.",
)
SIZE_SCALE = AS_WRITTEN.size_scale
SMALL_CREATURES = Ruling(
    "clash/size/small-creatures",
    "Small creatures lose no reach.",
    "The rule only ever adds.",
)


def reach(
    length: Amount, size: int = 0, *, unarmed: bool = False, numbers: Numbers = AS_WRITTEN
) -> Fraction:
    """Adds weapon length and the size bonus, in metres.

    >>> reach(1.5, size=5)
    Fraction(7, 2)
    """
    weapon = Fraction(not_negative("length", length))
    return weapon + size_bonus(size, unarmed=unarmed, numbers=numbers)


class Fighter(NamedTuple):
    length: Amount
    size: int = 0
    unarmed: bool = False
    speed: int = 0

    @property
    def reach(self) -> Fraction:
        """Gives length and size together, in metres.

        >>> Fighter(length=2, size=SIZES["darg"]).reach
        Fraction(3, 1)
        """
        return self.reach_under(AS_WRITTEN)

    def reach_under(self, numbers: Numbers) -> Fraction:
        """Gives `reach`, with a group's numbers."""
        return reach(self.length, self.size, unarmed=self.unarmed, numbers=numbers)


def reach_rulings(*fighters: Fighter, numbers: Numbers = AS_WRITTEN) -> list[Ruling]:
    """Gives the rulings that these fighters' sizes and lengths rest on.

    >>> reach_rulings(Fighter(1), Fighter(1, unarmed=True)) == [TEETH_AND_CLAWS]
    True
    """
    rulings = []
    if any(fighter.size != SIZES["human"] for fighter in fighters):
        rulings.append(numbers.size_scale)
    if any(fighter.unarmed for fighter in fighters):
        rulings.append(TEETH_AND_CLAWS)
    return rulings


class FirstStrike(NamedTuple):
    first: Side | Literal["tie"]
    """A tie is not covered by the ruleset."""
    advantage: Side | None
    reason: Literal["longer", "shorter", "equal reach", "unarmed opponent"]

    @property
    def rulings(self) -> list[Ruling]:
        """Lists the rulings behind the advantage: how reach is compared, then what it brings.

        >>> first_strike(Fighter(2), Fighter(1), "close").rulings == [TOTAL_REACH]
        True
        """
        return self.rulings_under(AS_WRITTEN)

    def rulings_under(self, numbers: Numbers) -> list[Ruling]:
        """Gives `rulings`, worded for a group's numbers."""
        if self.reason == "longer":
            return [TOTAL_REACH, numbers.meeting_a_runner]
        return [TOTAL_REACH] if self.reason == "shorter" else []


def first_strike(
    a: Fighter, b: Fighter, position: Position, *, numbers: Numbers = AS_WRITTEN
) -> FirstStrike:
    """Says who acts first (`clash/order`, `clash/apart`, `clash/up-close`).

    >>> first_strike(Fighter(2), Fighter(1), "close")
    FirstStrike(first='b', advantage='b', reason='shorter')
    """
    one_of(POSITIONS, position=position)
    lead = exact("a.speed", a.speed) - exact("b.speed", b.speed)
    faster: Side | Literal["tie"] = "a" if lead > 0 else "b"
    if lead == 0:
        faster = "tie"
    a_reach, b_reach = a.reach_under(numbers), b.reach_under(numbers)
    if a_reach == b_reach:
        return FirstStrike(faster, None, "equal reach")
    longer: Side = "a" if a_reach > b_reach else "b"
    if position == "apart":
        return FirstStrike(longer, longer, "longer")
    if (a if longer == "a" else b).unarmed:
        return FirstStrike(faster, None, "unarmed opponent")
    shorter: Side = "b" if longer == "a" else "a"
    return FirstStrike(shorter, shorter, "shorter")


class Suits(NamedTuple):
    """Who is better off in each position than in the other."""

    apart: Side | None
    close: Side | None
    reason: Literal["shorter", "unarmed opponent", "equal reach"]
    """Up close the advantage changes hands, or is only lost, or there was none."""


def suits(a: Fighter, b: Fighter, *, numbers: Numbers = AS_WRITTEN) -> Suits:
    """Says whom each position suits (`clash/apart`, `clash/up-close`). Speed plays no part.

    >>> suits(Fighter(2), Fighter(1))
    Suits(apart='a', close='b', reason='shorter')
    """
    longer = first_strike(a, b, "apart", numbers=numbers).advantage
    if longer is None:
        return Suits(None, None, "equal reach")
    changes_hands = first_strike(a, b, "close", numbers=numbers).advantage
    shorter: Side = "b" if longer == "a" else "a"
    return Suits(longer, shorter, "shorter" if changes_hands else "unarmed opponent")


def first_strikes_unarmed(
    a: Fighter, b: Fighter, position: Position, *, numbers: Numbers = AS_WRITTEN
) -> list[FirstStrike]:
    """Lists the outcomes when `a` goes unarmed with a limb of unknown length, shortest first.

    >>> [x.advantage for x in first_strikes_unarmed(Fighter(2), Fighter(1), "close")]
    ['a', None, None]
    """
    theirs = b.reach_under(numbers)
    limbs = [theirs / 2, theirs, theirs + 1] if theirs else [theirs, theirs + 1]
    unarmed = (a._replace(length=limb, unarmed=True) for limb in limbs)
    return [first_strike(each, b, position, numbers=numbers) for each in unarmed]
