"""Exact odds for the few kinds of roll that the rulesets use."""

from fractions import Fraction
from typing import Literal, NamedTuple

from rules_py._checks import Amount, exact, not_negative, whole

__all__ = ["Contest", "Roll", "at_least_once", "contest"]


class Roll(NamedTuple):
    """One die, succeeding on `needs` or more."""

    sides: int
    needs: int
    naturals: bool = False
    """The top face always succeeds and a 1 always fails."""

    @property
    def lowest_success(self) -> int:
        """Gives the lowest face that succeeds; one past the top face if none does.

        >>> Roll(20, 25).lowest_success, Roll(20, 25, naturals=True).lowest_success
        (21, 20)
        """
        sides = whole("sides", self.sides, least=1)
        floor, ceiling = (2, sides) if self.naturals else (1, sides + 1)
        return min(max(whole("needs", self.needs), floor), ceiling)

    @property
    def chance(self) -> Fraction:
        """Gives the chance of success.

        >>> Roll(20, 8).chance
        Fraction(13, 20)
        """
        sides = whole("sides", self.sides, least=1)
        return Fraction(sides + 1 - self.lowest_success, sides)

    @property
    def deciding_natural(self) -> Literal["top", "one"] | None:
        """Says which natural roll, the top face or a 1, overrules the total, if either does.

        >>> Roll(20, 25, naturals=True).deciding_natural, Roll(20, 25).deciding_natural
        ('top', None)
        """
        if self.naturals and self.needs > self.lowest_success:
            return "top"
        return "one" if self.naturals and self.needs < self.lowest_success else None


class Contest(NamedTuple):
    win: Fraction
    tie: Fraction
    lose: Fraction


def contest(sides: int, lead: Amount) -> Contest:
    """Gives the odds when each rolls one die, and the first adds `lead`.

    >>> contest(6, 0)
    Contest(win=Fraction(5, 12), tie=Fraction(1, 6), lose=Fraction(5, 12))
    """
    sides, lead = whole("sides", sides, least=1), exact("lead", lead)
    # Each gap is their roll less ours, with the number of ways in which it can come up.
    ways = {gap: sides - abs(gap) for gap in range(1 - sides, sides)}
    win = Fraction(sum(count for gap, count in ways.items() if gap < lead), sides**2)
    tie = Fraction(sum(count for gap, count in ways.items() if gap == lead), sides**2)
    return Contest(win, tie, 1 - win - tie)


def at_least_once(chance: Amount, tries: int) -> Fraction:
    """Gives the chance of a success within that many tries.

    >>> at_least_once(Fraction(1, 2), 3)
    Fraction(7, 8)
    """
    miss = 1 - Fraction(not_negative("chance", chance))
    if miss < 0:
        raise ValueError(f"chance cannot be more than 1, but is {chance}")
    return 1 - miss ** whole("tries", tries, least=0)
