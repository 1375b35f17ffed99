"""Exact odds for the few kinds of roll that the rulesets use."""

from fractions import Fraction
from typing import NamedTuple

from rules_py._checks import Amount, exact, not_negative, whole


class Roll(NamedTuple):
    """One die, succeeding on `needs` or more."""

    sides: int
    needs: int
    naturals: bool = False
    """The top face always succeeds and a 1 always fails."""

    @property
    def lowest_success(self) -> int:
        """The lowest face that succeeds; one past the top face if none does."""
        sides = whole("sides", self.sides, least=1)
        floor, ceiling = (2, sides) if self.naturals else (1, sides + 1)
        return min(max(whole("needs", self.needs), floor), ceiling)

    @property
    def chance(self) -> Fraction:
        sides = whole("sides", self.sides, least=1)
        return Fraction(sides + 1 - self.lowest_success, sides)


class Contest(NamedTuple):
    win: Fraction
    tie: Fraction
    lose: Fraction


def contest(sides: int, lead: Amount) -> Contest:
    """One die each, the first roller adding `lead`."""
    faces = range(1, whole("sides", sides, least=1) + 1)
    lead = exact("lead", lead)
    margins = [mine + lead - theirs for mine in faces for theirs in faces]
    win = Fraction(sum(margin > 0 for margin in margins), len(margins))
    tie = Fraction(margins.count(0), len(margins))
    return Contest(win, tie, 1 - win - tie)


def at_least_once(chance: Amount, tries: int) -> Fraction:
    miss = 1 - Fraction(not_negative("chance", chance))
    if miss < 0:
        raise ValueError(f"chance cannot be more than 1, but is {chance}")
    return 1 - miss ** whole("tries", tries, least=0)
