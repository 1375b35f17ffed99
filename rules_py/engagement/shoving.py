"""A shove: Force against Force, on a die each."""

from fractions import Fraction
from typing import Literal, NamedTuple

from rules_py._checks import exact, one_of, whole
from rules_py.dice import contest
from rules_py.engagement.bands import CLOSE_EDGE, Reach, modifiers_at
from rules_py.engagement.numbers import AS_WRITTEN, Numbers
from rules_py.engagement.weapons import Modifiers
from rules_py.working import Ruling

__all__ = [
    "DEFAULT_TIES",
    "FORCE_AT_CLOSE",
    "SHOVE_DIE",
    "TIED_SHOVE",
    "TIES",
    "Shove",
    "Ties",
    "shove",
    "shove_force",
    "shove_wins",
]

Ties = Literal["defender", "shover", "reroll"]

SHOVE_DIE = AS_WRITTEN.shove_die
TIES: tuple[Ties, ...] = ("defender", "shover", "reroll")
DEFAULT_TIES: Ties = "defender"

FORCE_AT_CLOSE = Ruling(
    "engagement/shove/force",
    "Force includes the weapon’s modifier as it stands at Close.",
    "A shove happens at Close, where a Reach weapon has lost its Force.",
)
TIED_SHOVE = Ruling(
    "engagement/shove/ties",
    "A tie goes to the defender.",
    "Ties are not mentioned, and the shover is the one who has to win. It is a switch.",
)


def shove_force(stat: int, modifiers: Modifiers, reach: Reach, *, trained: bool = False) -> int:
    """Adds Force and the weapon's modifier as it stands at Close (`engagement/shove`).

    >>> shove_force(5, Modifiers(3, 2, 4), "reach"), shove_force(5, Modifiers(3, 2, 4), "close")
    (5, 9)
    """
    at_close = modifiers_at(modifiers, reach, CLOSE_EDGE, trained=trained)
    return whole("stat", stat) + whole("modifiers.force", at_close.force)


def shove_wins(total: int, opponent_total: int) -> bool:
    """Tells whether a shove wins, from each total of Force and die. A tie goes to the defender.

    >>> shove_wins(11, 9), shove_wins(9, 9)
    (True, False)
    """
    return exact("total", total) > exact("opponent_total", opponent_total)


class Shove(NamedTuple):
    chance: Fraction
    tie: Fraction
    """The chance that one roll is a tie, whoever ties go to."""


def shove(
    force: int, opponent_force: int, ties: Ties = DEFAULT_TIES, *, numbers: Numbers = AS_WRITTEN
) -> Shove:
    """Gives the odds of a shove, from each side's total Force (`engagement/shove`).

    >>> shove(5, 5, "defender")
    Shove(chance=Fraction(5, 12), tie=Fraction(1, 6))
    """
    one_of(TIES, ties=ties)
    lead = exact("force", force) - exact("opponent_force", opponent_force)
    win, tie, lose = contest(numbers.shove_die, lead)
    chances = {"defender": win, "shover": win + tie, "reroll": win / (win + lose)}
    return Shove(chances[ties], tie)
