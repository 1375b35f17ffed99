"""Changing position (`measure/opening`, `measure/close`, `measure/reopen`)."""

from fractions import Fraction
from typing import Literal

from rules_py._checks import whole
from rules_py.dice import Roll, at_least_once
from rules_py.house import Ungiven
from rules_py.measure.numbers import AS_WRITTEN, Numbers

__all__ = [
    "CLOSE_BASE",
    "CLOSE_BASES",
    "D20",
    "EVEN_CLOSE_BASE",
    "OPENING",
    "POSITIONS",
    "REVISED_CLOSE_BASE",
    "Position",
    "close_chance",
    "close_roll",
    "close_within",
    "is_coin_flip",
    "reopen_chance",
]

Position = Literal["measure", "inside"]
POSITIONS: tuple[Position, ...] = ("measure", "inside")
OPENING: Position = "measure"

D20 = 20
CLOSE_BASE = AS_WRITTEN.base
REVISED_CLOSE_BASE = 10
EVEN_CLOSE_BASE = D20 // 2 + 1
CLOSE_BASES = (CLOSE_BASE, REVISED_CLOSE_BASE, EVEN_CLOSE_BASE)
_BASE: int = Ungiven(CLOSE_BASE)


def close_roll(
    skill: int,
    opponent_skill: int,
    *,
    base: int = _BASE,
    naturals: bool = False,
    numbers: Numbers = AS_WRITTEN,
) -> Roll:
    """Gives the roll for a Close: d20 + own Weapon Skill, against the base + the opponent's.

    A `base` that is given takes the place of the one in `numbers`.

    >>> close_roll(2, 4)
    Roll(sides=20, needs=10, naturals=False)
    """
    base = numbers.base if isinstance(base, Ungiven) else whole("base", base)
    target = base + whole("opponent_skill", opponent_skill)
    return Roll(D20, needs=target - whole("skill", skill), naturals=naturals)


def close_chance(
    skill: int,
    opponent_skill: int,
    *,
    base: int = _BASE,
    naturals: bool = False,
    numbers: Numbers = AS_WRITTEN,
) -> Fraction:
    """Gives the chance of getting inside in one try.

    >>> close_chance(2, 2)
    Fraction(13, 20)
    """
    return close_roll(skill, opponent_skill, base=base, naturals=naturals, numbers=numbers).chance


def is_coin_flip(base: int = _BASE, *, numbers: Numbers = AS_WRITTEN) -> bool:
    """Tells whether a Close between equals is the even chance that the game calls it.

    >>> is_coin_flip(8), is_coin_flip(11)
    (False, True)
    """
    return close_chance(0, 0, base=base, numbers=numbers) == Fraction(1, 2)


def close_within(
    skill: int,
    opponent_skill: int,
    rounds: int,
    *,
    base: int = _BASE,
    naturals: bool = False,
    numbers: Numbers = AS_WRITTEN,
) -> Fraction:
    """Gives the chance of having got inside by the end of that many tries.

    >>> close_within(2, 2, rounds=2)
    Fraction(351, 400)
    """
    chance = close_chance(skill, opponent_skill, base=base, naturals=naturals, numbers=numbers)
    return at_least_once(chance, whole("rounds", rounds, least=0))


def reopen_chance(
    skill: int,
    opponent_skill: int,
    *,
    base: int = _BASE,
    naturals: bool = False,
    numbers: Numbers = AS_WRITTEN,
) -> Fraction:
    """Gives the chance of getting back out, on the same roll as a Close. `skill` is the mover's.

    >>> reopen_chance(4, 2)
    Fraction(3, 4)
    """
    return close_chance(skill, opponent_skill, base=base, naturals=naturals, numbers=numbers)
