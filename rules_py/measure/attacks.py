"""Attacking (`measure/attack`): at measure, inside, braced, or with a weapon just drawn."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from rules_py._checks import one_of, whole
from rules_py.dice import Roll
from rules_py.measure.closing import D20, POSITIONS, Position
from rules_py.measure.numbers import AS_WRITTEN, Numbers
from rules_py.measure.weapons import Weapon, on_foot

__all__ = [
    "BASE_AC",
    "CHARGE_DICE",
    "CRAMPED_DIE",
    "CRAMPED_GAP",
    "DRAW_PENALTY",
    "OUTNUMBERING",
    "SHORTER_PENALTY",
    "UNARMED_PENALTY",
    "Attack",
    "BraceReason",
    "DieReason",
    "Fighter",
    "LengthReason",
    "armour_class",
    "attack",
    "brace_reason",
    "braced_attack",
    "damage_die",
    "die_reason",
    "drawn_attack",
    "is_cramped",
    "is_hampered",
    "length_modifier",
    "length_reason",
    "outnumbering",
]

SHORTER_PENALTY = AS_WRITTEN.shorter_penalty
UNARMED_PENALTY = AS_WRITTEN.unarmed_penalty
CRAMPED_GAP = AS_WRITTEN.cramped_gap
CRAMPED_DIE = AS_WRITTEN.cramped_die
BASE_AC = AS_WRITTEN.base_ac
CHARGE_DICE = AS_WRITTEN.charge_dice
DRAW_PENALTY = AS_WRITTEN.draw_penalty
OUTNUMBERING: Mapping[int, int] = {2: 2, 3: 4}
"""The bonus to hit, by how many fight one. It goes in `Fighter.bonus`."""

LengthReason = Literal["inside", "both unarmed", "unarmed", "shorter", "equal", "longer"]
DieReason = Literal["at measure", "not longer", "slightly longer", "cramped", "never raised"]
BraceReason = Literal["inside", "wrong weapon", "on foot", "braces"]


def armour_class(
    skill: int, agility: int = 0, armour: int = 0, shield: int = 0, *, numbers: Numbers = AS_WRITTEN
) -> int:
    """Gives the total that an attack must reach.

    >>> armour_class(2, armour=3, shield=1)
    14
    """
    parts = {"skill": skill, "agility": agility, "armour": armour, "shield": shield}
    return numbers.base_ac + sum(whole(name, part) for name, part in parts.items())


def outnumbering(attackers: int) -> int:
    """Gives the bonus to hit when that many fight one. No rule gives more for greater odds.

    >>> [outnumbering(attackers) for attackers in (1, 2, 3, 4)]
    [0, 2, 4, 4]
    """
    return OUTNUMBERING.get(min(whole("attackers", attackers, least=1), max(OUTNUMBERING)), 0)


class Fighter(NamedTuple):
    weapon: Weapon
    skill: int = 0
    bonus: int = 0
    """Strength, and anything else that the table adds to hit."""
    ac: int | None = None
    """None for a fighter with no armour, shield or Agility bonus."""

    @property
    def defence(self) -> int:
        """Gives the AC as given, or else as worked out from skill.

        >>> from rules_py.measure import WEAPONS
        >>> Fighter(WEAPONS["dagger"], skill=2).defence
        10
        """
        return self.defence_under(AS_WRITTEN)

    def defence_under(self, numbers: Numbers) -> int:
        """Gives `defence`, with a group's base AC."""
        return (
            armour_class(self.skill, numbers=numbers) if self.ac is None else whole("ac", self.ac)
        )


class Attack(NamedTuple):
    modifier: int
    """From weapon length alone."""
    roll: Roll
    die: int
    dice: int = 1


def _checked_weapon(name: str, weapon: Weapon) -> Weapon:
    grade = whole(f"{name}.grade", weapon.grade, least=0)
    die = whole(f"{name}.die", weapon.die, least=1)
    unchanged = grade is weapon.grade and die is weapon.die
    return weapon if unchanged else weapon._replace(grade=grade, die=die)


def _checked_fighter(name: str, fighter: Fighter) -> Fighter:
    return Fighter(
        _checked_weapon(f"{name}.weapon", fighter.weapon),
        whole(f"{name}.skill", fighter.skill),
        whole(f"{name}.bonus", fighter.bonus),
        None if fighter.ac is None else whole(f"{name}.ac", fighter.ac),
    )


def length_reason(weapon: Weapon, against: Weapon, position: Position) -> LengthReason:
    """Says why the length modifier is what it is.

    >>> from rules_py.measure import WEAPONS
    >>> dagger, pike = WEAPONS["dagger"], WEAPONS["pike"]
    >>> length_reason(dagger, pike, "measure"), length_reason(dagger, pike, "inside")
    ('shorter', 'inside')
    """
    one_of(POSITIONS, position=position)
    weapon, against = _checked_weapon("weapon", weapon), _checked_weapon("against", against)
    if position == "inside":
        return "inside"
    if weapon.unarmed:
        return "both unarmed" if against.unarmed else "unarmed"
    if weapon.grade == against.grade:
        return "equal"
    return "shorter" if weapon.grade < against.grade else "longer"


def length_modifier(
    weapon: Weapon, against: Weapon, position: Position, *, numbers: Numbers = AS_WRITTEN
) -> int:
    """Says what the length of the two weapons adds to hit.

    >>> from rules_py.measure import WEAPONS
    >>> dagger, pike = WEAPONS["dagger"], WEAPONS["pike"]
    >>> length_modifier(dagger, pike, "measure"), length_modifier(pike, dagger, "measure")
    (-2, 0)
    """
    penalties = {"unarmed": numbers.unarmed_penalty, "shorter": numbers.shorter_penalty}
    return penalties.get(length_reason(weapon, against, position), 0)


def die_reason(
    weapon: Weapon, against: Weapon, position: Position, *, numbers: Numbers = AS_WRITTEN
) -> DieReason:
    """Says why the damage die is what it is.

    >>> from rules_py.measure import WEAPONS
    >>> dagger, pike = WEAPONS["dagger"], WEAPONS["pike"]
    >>> die_reason(pike, dagger, "inside"), die_reason(dagger, pike, "inside")
    ('cramped', 'not longer')
    """
    one_of(POSITIONS, position=position)
    weapon, against = _checked_weapon("weapon", weapon), _checked_weapon("against", against)
    gap = weapon.grade - against.grade
    if position == "measure":
        return "at measure"
    if gap < numbers.cramped_gap:
        return "slightly longer" if gap > 0 else "not longer"
    return "never raised" if weapon.die < numbers.cramped_die else "cramped"


def is_cramped(
    weapon: Weapon, against: Weapon, position: Position, *, numbers: Numbers = AS_WRITTEN
) -> bool:
    """Tells whether the wielder is left jabbing with the shaft.

    >>> from rules_py.measure import WEAPONS
    >>> dagger, pike = WEAPONS["dagger"], WEAPONS["pike"]
    >>> is_cramped(pike, dagger, "inside"), is_cramped(pike, dagger, "measure")
    (True, False)
    """
    return die_reason(weapon, against, position, numbers=numbers) in ("cramped", "never raised")


def is_hampered(
    weapon: Weapon, against: Weapon, position: Position, *, numbers: Numbers = AS_WRITTEN
) -> bool:
    """Tells whether this position works against the weapon, so that its wielder may want to move.

    >>> from rules_py.measure import WEAPONS
    >>> dagger, pike = WEAPONS["dagger"], WEAPONS["pike"]
    >>> is_hampered(dagger, pike, "measure"), is_hampered(dagger, pike, "inside")
    (True, False)
    """
    modifier = length_modifier(weapon, against, position, numbers=numbers)
    return modifier != 0 or is_cramped(weapon, against, position, numbers=numbers)


def damage_die(
    weapon: Weapon, against: Weapon, position: Position, *, numbers: Numbers = AS_WRITTEN
) -> int:
    """Gives the number of sides on the weapon's damage die in this position.

    >>> from rules_py.measure import WEAPONS
    >>> dagger, pike = WEAPONS["dagger"], WEAPONS["pike"]
    >>> damage_die(pike, dagger, "measure"), damage_die(pike, dagger, "inside")
    (8, 3)
    """
    die = _checked_weapon("weapon", weapon).die
    reason = die_reason(weapon, against, position, numbers=numbers)
    return numbers.cramped_die if reason == "cramped" else die


def attack(
    attacker: Fighter, target: Fighter, position: Position, *, numbers: Numbers = AS_WRITTEN
) -> Attack:
    """Gives the roll to hit, and the damage die.

    >>> from rules_py.measure import WEAPONS
    >>> dagger, pike = WEAPONS["dagger"], WEAPONS["pike"]
    >>> attack(Fighter(dagger, skill=2), Fighter(pike, skill=4), "measure")
    Attack(modifier=-2, roll=Roll(sides=20, needs=12, naturals=True), die=4, dice=1)
    """
    attacker, target = _checked_fighter("attacker", attacker), _checked_fighter("target", target)
    modifier = length_modifier(attacker.weapon, target.weapon, position, numbers=numbers)
    needs = target.defence_under(numbers) - attacker.skill - attacker.bonus - modifier
    die = damage_die(attacker.weapon, target.weapon, position, numbers=numbers)
    return Attack(modifier, Roll(D20, needs, naturals=True), die)


def drawn_attack(
    attacker: Fighter,
    spare: Weapon,
    target: Fighter,
    position: Position,
    *,
    numbers: Numbers = AS_WRITTEN,
) -> Attack:
    """Gives the attack in the round when `spare` is drawn, with the penalty for drawing.

    >>> from rules_py.measure import WEAPONS
    >>> dagger, pike = WEAPONS["dagger"], WEAPONS["pike"]
    >>> drawn_attack(Fighter(pike), dagger, Fighter(pike), "measure")
    Attack(modifier=-2, roll=Roll(sides=20, needs=12, naturals=True), die=4, dice=1)
    """
    attacker = _checked_fighter("attacker", attacker)
    rearmed = attacker._replace(
        weapon=_checked_weapon("spare", spare), bonus=attacker.bonus + numbers.draw_penalty
    )
    return attack(rearmed, target, position, numbers=numbers)


def brace_reason(weapon: Weapon, position: Position = "measure") -> BraceReason:
    """Says why a weapon can or cannot brace.

    >>> from rules_py.measure import WEAPONS
    >>> [brace_reason(WEAPONS[key]) for key in ("pike", "lance", "dagger")]
    ['braces', 'on foot', 'wrong weapon']
    """
    one_of(POSITIONS, position=position)
    if position == "inside":
        return "inside"
    if not on_foot(weapon).braces:
        return "wrong weapon"
    return "braces" if on_foot(weapon) == weapon else "on foot"


def braced_attack(
    bracer: Fighter,
    arriving: Fighter,
    *,
    charging: bool,
    position: Position = "measure",
    numbers: Numbers = AS_WRITTEN,
) -> Attack | None:
    """Gives the blow that meets an approach, or None if it cannot brace or they are inside.

    >>> from rules_py.measure import WEAPONS
    >>> dagger, pike = WEAPONS["dagger"], WEAPONS["pike"]
    >>> blow = braced_attack(Fighter(pike), Fighter(dagger), charging=True)
    >>> blow.dice, blow.die
    (2, 8)
    """
    one_of(POSITIONS, position=position)
    bracer, arriving = _checked_fighter("bracer", bracer), _checked_fighter("arriving", arriving)
    if brace_reason(bracer.weapon, position) in ("inside", "wrong weapon"):
        return None
    blow = attack(
        bracer._replace(weapon=on_foot(bracer.weapon)), arriving, position, numbers=numbers
    )
    return blow._replace(dice=numbers.charge_dice) if charging else blow
