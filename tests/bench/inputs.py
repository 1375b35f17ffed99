"""Inputs of any size. Their figures vary, so that little can be remembered."""

import re
from itertools import product
from random import Random

from calculators.form.own import MOST_OWN
from tests.support.fights import notes, stored

_SYLLABLES = ("bar", "dru", "fen", "gor", "hal", "ith", "kel", "mor", "nis", "tav", "vor")
_IN_A_GROUP = 5
FEW = 15
"""The fighters in a small campaign."""


def _fighters(ruleset, seed):
    """Each is one of an ordinary evening's, with another name and larger figures."""
    dice = Random(seed)
    usual = [line.partition(", ")[2] for line in notes(ruleset).splitlines() if ", " in line]

    def larger(number):
        return str(int(number[0]) + dice.randint(0, 2))

    for syllables in product(_SYLLABLES, repeat=3):
        figures = re.sub(r"(?<= )\d+", larger, dice.choice(usual))
        yield f"{''.join(syllables).title()}, {figures}"


def fight(ruleset, a_side):
    """A roster with this many different fighters on each side."""
    fighters = _fighters(ruleset, seed=a_side)
    party, foes = ([next(fighters) for _ in range(a_side)] for _ in range(2))
    return "\n".join(["Party:", *party, "Foes: Room 1", *foes])


def dungeon(ruleset, how_many, seed=0):
    """A roster of a party of five, and rooms that hold the rest."""
    fighters = _fighters(ruleset, seed)
    lines = ["Party:", *(next(fighters) for _ in range(5))]
    for number in range(how_many - 5):
        if number % _IN_A_GROUP == 0:
            lines.append(f"Foes: Room {number // _IN_A_GROUP + 1}")
        lines.append(next(fighters))
    return "\n".join(lines)


def as_backup(ruleset, roster):
    """The party is fighting those in the first room."""
    return stored(ruleset, roster, fighting=["Room 1"])


def own_weapons():
    """As many as a campaign takes. Each has a die of its own, so no duel is another over again."""
    return "; ".join(f"hook{n} {n % 5 + 1} d{n + 2}" for n in range(MOST_OWN))
