"""Changing position (`measure/opening`, `measure/close`, `measure/reopen`)."""

from fractions import Fraction
from typing import Literal

from rules_py._checks import whole
from rules_py.dice import Roll, at_least_once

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
CLOSE_BASE = 8
REVISED_CLOSE_BASE = 10
EVEN_CLOSE_BASE = D20 // 2 + 1
# Shared links and saved house rules hold these, so they stay on offer whatever the default.
_RELEASED_BASES = (8, 10, 11)
CLOSE_BASES = tuple(sorted({CLOSE_BASE, REVISED_CLOSE_BASE, EVEN_CLOSE_BASE, *_RELEASED_BASES}))


def close_roll(
    skill: int, opponent_skill: int, *, base: int = CLOSE_BASE, naturals: bool = False
) -> Roll:
    """The die + own Weapon Skill, against the base + the opponent's Weapon Skill.

    >>> close_roll(2, 4)
    Roll(sides=20, needs=10, naturals=False)
    """
    target = whole("base", base) + whole("opponent_skill", opponent_skill)
    return Roll(D20, needs=target - whole("skill", skill), naturals=naturals)


def close_chance(
    skill: int, opponent_skill: int, *, base: int = CLOSE_BASE, naturals: bool = False
) -> Fraction:
    """The chance of getting inside in one try.

    >>> close_chance(2, 2)
    Fraction(13, 20)
    """
    return close_roll(skill, opponent_skill, base=base, naturals=naturals).chance


def is_coin_flip(base: int = CLOSE_BASE) -> bool:
    """Whether a Close between equals is the even chance that the game calls it.

    >>> is_coin_flip(8), is_coin_flip(11)
    (False, True)
    """
    return close_chance(0, 0, base=base) == Fraction(1, 2)


def close_within(
    skill: int, opponent_skill: int, rounds: int, *, base: int = CLOSE_BASE, naturals: bool = False
) -> Fraction:
    """The chance of having got inside by the end of that many tries.

    >>> close_within(2, 2, rounds=2)
    Fraction(351, 400)
    """
    chance = close_chance(skill, opponent_skill, base=base, naturals=naturals)
    return at_least_once(chance, whole("rounds", rounds, least=0))


def reopen_chance(
    skill: int, opponent_skill: int, *, base: int = CLOSE_BASE, naturals: bool = False
) -> Fraction:
    """The same roll as a Close; `skill` belongs to whoever wants out.

    >>> reopen_chance(4, 2)
    Fraction(3, 4)
    """
    return close_chance(skill, opponent_skill, base=base, naturals=naturals)
