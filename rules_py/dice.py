"""Exact odds for the few kinds of roll that the rulesets use."""

from fractions import Fraction
from typing import NamedTuple

from rules_py._checks import not_negative


class Roll(NamedTuple):
    """One die, succeeding on `needs` or more."""

    sides: int
    needs: int
    naturals: bool = False
    """The top face always succeeds and a 1 always fails."""

    @property
    def lowest_success(self) -> int:
        """The lowest face that succeeds; one past the top face if none does."""
        floor, ceiling = (2, self.sides) if self.naturals else (1, self.sides + 1)
        return min(max(self.needs, floor), ceiling)

    @property
    def chance(self) -> Fraction:
        return Fraction(self.sides + 1 - self.lowest_success, self.sides)


class Contest(NamedTuple):
    win: Fraction
    tie: Fraction
    lose: Fraction


def contest(sides: int, lead: int) -> Contest:
    """One die each, the first roller adding `lead`."""
    faces = range(1, sides + 1)
    margins = [mine + lead - theirs for mine in faces for theirs in faces]
    win = Fraction(sum(margin > 0 for margin in margins), len(margins))
    tie = Fraction(margins.count(0), len(margins))
    return Contest(win, tie, 1 - win - tie)


def at_least_once(chance: Fraction, tries: int) -> Fraction:
    not_negative(tries=tries)
    return 1 - (1 - chance) ** tries
