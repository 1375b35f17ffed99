"""Changing position (`measure/opening`, `measure/close`, `measure/reopen`)."""

from fractions import Fraction
from typing import Literal

from rules_py._checks import whole
from rules_py.dice import Roll, at_least_once

Position = Literal["measure", "inside"]
POSITIONS: tuple[Position, ...] = ("measure", "inside")
OPENING: Position = "measure"

D20 = 20
CLOSE_BASE = 8
REVISED_CLOSE_BASE = 10
EVEN_CLOSE_BASE = 11
CLOSE_BASES = (CLOSE_BASE, REVISED_CLOSE_BASE, EVEN_CLOSE_BASE)


def close_roll(
    skill: int, opponent_skill: int, *, base: int = CLOSE_BASE, naturals: bool = False
) -> Roll:
    """d20 + own Weapon Skill against the base + the opponent's Weapon Skill."""
    target = whole("base", base) + whole("opponent_skill", opponent_skill)
    return Roll(D20, needs=target - whole("skill", skill), naturals=naturals)


def close_chance(
    skill: int, opponent_skill: int, *, base: int = CLOSE_BASE, naturals: bool = False
) -> Fraction:
    return close_roll(skill, opponent_skill, base=base, naturals=naturals).chance


def close_within(
    skill: int, opponent_skill: int, rounds: int, *, base: int = CLOSE_BASE, naturals: bool = False
) -> Fraction:
    """The chance of having got inside by the end of that many tries."""
    chance = close_chance(skill, opponent_skill, base=base, naturals=naturals)
    return at_least_once(chance, whole("rounds", rounds, least=0))


def reopen_chance(
    skill: int, opponent_skill: int, *, base: int = CLOSE_BASE, naturals: bool = False
) -> Fraction:
    """The same roll as a Close; `skill` belongs to whoever wants out."""
    return close_chance(skill, opponent_skill, base=base, naturals=naturals)
