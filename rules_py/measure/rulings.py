"""Our readings, where Measure is silent or unclear."""

from rules_py.measure.numbers import AS_WRITTEN
from rules_py.measure.pairwise import USUAL_OPPONENTS_INSIDE
from rules_py.measure.weapons import UNARMED, Weapon
from rules_py.wording import spelled
from rules_py.working import Ruling

__all__ = [
    "BOTH_UNARMED",
    "DRAW_KEEPS_POSITION",
    "HIT_WHILE_CLOSING",
    "MORE_INSIDE",
    "NEVER_RAISED",
    "PLAIN_KIND",
    "TEETH_AND_CLAWS",
    "UNARMED_GRADE",
    "weapon_rulings",
]

BOTH_UNARMED = Ruling(
    "measure/length-penalty/both-unarmed",
    "When both are unarmed, neither takes a penalty.",
    "The penalty is for facing a weapon, and neither of them is.",
)
UNARMED_GRADE = Ruling(
    "measure/length-penalty/unarmed-grade",
    f"Unarmed counts as grade {UNARMED.grade} and deals d{UNARMED.die}.",
    "The rules for fighting inside need a grade and a die, and bare hands are the least of arms.",
)
HIT_WHILE_CLOSING = Ruling(
    "measure/brace/hit-while-closing",
    "Being hit does not stop the Close.",
    "Nothing says that a wound interrupts an action, and the Close has its own roll.",
)
NEVER_RAISED = AS_WRITTEN.never_raised
DRAW_KEEPS_POSITION = Ruling(
    "measure/draw/keeps-position",
    "Drawing a weapon leaves the position as it is.",
    "Only a Close or a reopening changes the measure, and each has its own roll.",
)
MORE_INSIDE = Ruling(
    "measure/pairwise/more-inside",
    f"Opponents may get inside beyond the usual {spelled(USUAL_OPPONENTS_INSIDE)}.",
    "That number is given as what usually happens, not as a limit.",
)
PLAIN_KIND = Ruling(
    "measure/weapons/plain-kind",
    "A real weapon’s name may stand for its plain kind.",
    "The list gives kinds of weapon, and cannot name every one.",
)
TEETH_AND_CLAWS = Ruling(
    "measure/weapons/teeth-and-claws",
    "Teeth and claws count as weapons, not as bare hands.",
    "The unarmed penalty is for having nothing to fight with, and a beast is not so placed.",
)


def weapon_rulings(*weapons: Weapon) -> list[Ruling]:
    """Gives the rulings that these weapons' grades and dice rest on.

    >>> weapon_rulings(UNARMED) == [UNARMED_GRADE]
    True
    """
    return [UNARMED_GRADE] if any(weapon.unarmed for weapon in weapons) else []
