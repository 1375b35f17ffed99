"""The numbers of Measure that a group may change."""

from dataclasses import dataclass
from functools import cached_property

from rules_py.house import Record, number
from rules_py.working import Ruling

__all__ = ["AS_WRITTEN", "Numbers"]

_PENALTY = "measure/length-penalty"


@dataclass(frozen=True, kw_only=True)
class Numbers(Record):
    """The numbers that a group may change, for any `numbers` argument.

    >>> Numbers(cramped_die=2).never_raised.text
    'The d2 for fighting inside never raises a smaller die.'
    """

    shorter_penalty: int = number(-2, "Shorter weapon", "modifier", -20, 0, _PENALTY)
    unarmed_penalty: int = number(-4, "Unarmed", "modifier", -20, 0, _PENALTY)
    base: int = number(8, "Base for a Close", "count", -100, 100, "measure/close")
    base_ac: int = number(8, "Base AC", "count", -100, 100, "measure/attack")
    cramped_gap: int = number(2, "Grades to cramp", "count", 1, 10, "measure/inside")
    cramped_die: int = number(3, "Cramped die", "die", 1, 100, "measure/inside")
    charge_dice: int = number(2, "Dice at a charge", "count", 1, 20, "measure/brace")
    draw_penalty: int = number(-2, "Drawing a weapon", "modifier", -20, 0, "measure/draw")

    @cached_property
    def never_raised(self) -> Ruling:
        return Ruling(
            "measure/inside/never-raised",
            f"The d{self.cramped_die} for fighting inside never raises a smaller die.",
            "It is meant as a handicap, so it should never help.",
        )


AS_WRITTEN = Numbers()
