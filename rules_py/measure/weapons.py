"""The weapon list (`measure/weapons`)."""

from collections.abc import Mapping
from typing import NamedTuple

__all__ = ["GRADES", "SHARED_ROWS", "UNARMED", "WEAPONS", "WHIP_FEET", "Weapon", "on_foot"]

GRADES = range(6)
WHIP_FEET = 10
"""How far off a whip can attack."""


class Weapon(NamedTuple):
    name: str
    grade: int
    die: int
    """Sides of the damage die."""
    braces: bool = False
    unarmed: bool = False


UNARMED = Weapon("unarmed", grade=0, die=3, unarmed=True)

WEAPONS: Mapping[str, Weapon] = {
    "unarmed": UNARMED,
    "improvised": Weapon("improvised weapon", grade=0, die=3),
    "cestus": Weapon("cestus", grade=0, die=3),
    "whip": Weapon("whip", grade=0, die=3),
    "garrote": Weapon("garrote", grade=0, die=6),
    "dagger": Weapon("dagger", grade=1, die=4),
    "club": Weapon("club", grade=1, die=4),
    "arming-sword": Weapon("arming sword", grade=2, die=6),
    "hand-axe": Weapon("hand axe", grade=2, die=6),
    "long-sword-1h": Weapon("one-handed long sword", grade=2, die=4),
    "mancatcher": Weapon("mancatcher", grade=2, die=6),
    "long-sword-2h": Weapon("two-handed long sword", grade=3, die=8),
    "war-flail": Weapon("war flail", grade=3, die=8),
    "spear-1h": Weapon("one-handed spear", grade=4, die=4),
    "staff": Weapon("staff", grade=4, die=6),
    "rapier": Weapon("rapier", grade=4, die=8),
    "great-weapon": Weapon("great weapon", grade=4, die=10),
    "spear-2h": Weapon("two-handed spear", grade=5, die=6, braces=True),
    "polearm": Weapon("polearm", grade=5, die=8, braces=True),
    "pike": Weapon("pike", grade=5, die=8, braces=True),
    "lance": Weapon("mounted lance", grade=5, die=10),
}

SHARED_ROWS: Mapping[str, str] = {
    "battle-axe-1h": "long-sword-1h",
    "battle-axe-2h": "long-sword-2h",
    "mace-1h": "long-sword-1h",
    "mace-2h": "long-sword-2h",
}


def on_foot(weapon: Weapon) -> Weapon:
    """Turns a lance into the pike that it is on foot. Every other weapon stays itself.

    >>> on_foot(WEAPONS["lance"]).name
    'pike'
    """
    return WEAPONS["pike"] if weapon == WEAPONS["lance"] else weapon
