"""Attacking (`measure/length-penalty`, `measure/inside`, `measure/attack`, `measure/brace`)."""

from collections.abc import Mapping
from typing import NamedTuple

from rules_py._checks import one_of, whole
from rules_py.dice import Roll
from rules_py.measure.closing import D20, POSITIONS, Position
from rules_py.measure.weapons import Weapon, on_foot

SHORTER_PENALTY = -2
UNARMED_PENALTY = -4
CRAMPED_GAP = 2
CRAMPED_DIE = 3
BASE_AC = 8
CHARGE_DICE = 2
OUTNUMBERING: Mapping[int, int] = {2: 2, 3: 4}
"""The bonus to hit, by how many fight one. It goes in `Fighter.bonus`."""


def armour_class(skill: int, agility: int = 0, armour: int = 0, shield: int = 0) -> int:
    parts = {"skill": skill, "agility": agility, "armour": armour, "shield": shield}
    return BASE_AC + sum(whole(name, part) for name, part in parts.items())


class Fighter(NamedTuple):
    weapon: Weapon
    skill: int = 0
    bonus: int = 0
    """Strength, and anything else that the table adds to hit."""
    ac: int | None = None
    """None for a fighter with no armour, shield or Agility bonus."""

    @property
    def defence(self) -> int:
        return armour_class(self.skill) if self.ac is None else whole("ac", self.ac)


class Attack(NamedTuple):
    modifier: int
    """From weapon length alone."""
    roll: Roll
    die: int
    dice: int = 1


def _checked_weapon(name: str, weapon: Weapon) -> Weapon:
    return weapon._replace(
        grade=whole(f"{name}.grade", weapon.grade, least=0),
        die=whole(f"{name}.die", weapon.die, least=1),
    )


def _checked_fighter(name: str, fighter: Fighter) -> Fighter:
    return Fighter(
        _checked_weapon(f"{name}.weapon", fighter.weapon),
        whole(f"{name}.skill", fighter.skill),
        whole(f"{name}.bonus", fighter.bonus),
        None if fighter.ac is None else whole(f"{name}.ac", fighter.ac),
    )


def length_modifier(weapon: Weapon, against: Weapon, position: Position) -> int:
    one_of(POSITIONS, position=position)
    weapon, against = _checked_weapon("weapon", weapon), _checked_weapon("against", against)
    if position == "inside":
        return 0
    if weapon.unarmed:
        return 0 if against.unarmed else UNARMED_PENALTY
    return SHORTER_PENALTY if weapon.grade < against.grade else 0


def is_cramped(weapon: Weapon, against: Weapon, position: Position) -> bool:
    """Whether the wielder is left jabbing with the shaft."""
    one_of(POSITIONS, position=position)
    weapon, against = _checked_weapon("weapon", weapon), _checked_weapon("against", against)
    return position == "inside" and weapon.grade - against.grade >= CRAMPED_GAP


def damage_die(weapon: Weapon, against: Weapon, position: Position) -> int:
    die = _checked_weapon("weapon", weapon).die
    return min(die, CRAMPED_DIE) if is_cramped(weapon, against, position) else die


def attack(attacker: Fighter, target: Fighter, position: Position) -> Attack:
    attacker, target = _checked_fighter("attacker", attacker), _checked_fighter("target", target)
    modifier = length_modifier(attacker.weapon, target.weapon, position)
    needs = target.defence - attacker.skill - attacker.bonus - modifier
    die = damage_die(attacker.weapon, target.weapon, position)
    return Attack(modifier, Roll(D20, needs, naturals=True), die)


def braced_attack(
    bracer: Fighter, arriving: Fighter, *, charging: bool, position: Position = "measure"
) -> Attack | None:
    """The blow that meets an approach. None if the weapon cannot brace or they are inside."""
    one_of(POSITIONS, position=position)
    bracer, arriving = _checked_fighter("bracer", bracer), _checked_fighter("arriving", arriving)
    weapon = on_foot(bracer.weapon)
    if not weapon.braces or position == "inside":
        return None
    blow = attack(bracer._replace(weapon=weapon), arriving, position)
    return blow._replace(dice=CHARGE_DICE) if charging else blow
