"""Clash: reach in metres decides who acts first."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Literal, NamedTuple

from rules_py._checks import Amount, exact, not_negative, one_of

Position = Literal["apart", "close"]
Side = Literal["a", "b"]
POSITIONS: tuple[Position, ...] = ("apart", "close")

SIZE_LEVELS_PER_STEP = 2
REACH_PER_STEP = 1
SIZES: Mapping[str, int] = {"human": 0, "darg": 2}

ADVANTAGE = 1
FREE_ACTIONS = 1
WP_AGAINST_RUNNER = 5


def size_bonus(size: int, *, unarmed: bool = False) -> int:
    """Metres gained from size (`clash/size`). Small creatures lose nothing."""
    steps = max(exact("size", size), 0) // SIZE_LEVELS_PER_STEP
    return 0 if unarmed else steps * REACH_PER_STEP


def reach(length: Amount, size: int = 0, *, unarmed: bool = False) -> Fraction:
    return Fraction(not_negative("length", length)) + size_bonus(size, unarmed=unarmed)


class Fighter(NamedTuple):
    length: Amount
    size: int = 0
    unarmed: bool = False
    speed: int = 0

    @property
    def reach(self) -> Fraction:
        return reach(self.length, self.size, unarmed=self.unarmed)


class FirstStrike(NamedTuple):
    first: Side | Literal["tie"]
    """A tie is not covered by the ruleset."""
    advantage: Side | None
    reason: Literal["longer", "shorter", "equal reach", "unarmed opponent"]


def first_strike(a: Fighter, b: Fighter, position: Position) -> FirstStrike:
    """Who acts first (`clash/order`, `clash/apart`, `clash/up-close`)."""
    one_of(POSITIONS, position=position)
    lead = exact("a.speed", a.speed) - exact("b.speed", b.speed)
    faster: Side | Literal["tie"] = "a" if lead > 0 else "b"
    if lead == 0:
        faster = "tie"
    if a.reach == b.reach:
        return FirstStrike(faster, None, "equal reach")
    longer: Side = "a" if a.reach > b.reach else "b"
    if position == "apart":
        return FirstStrike(longer, longer, "longer")
    if (a if longer == "a" else b).unarmed:
        return FirstStrike(faster, None, "unarmed opponent")
    shorter: Side = "b" if longer == "a" else "a"
    return FirstStrike(shorter, shorter, "shorter")
