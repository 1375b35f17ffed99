"""The group's own weapons beside the listed ones, and as one field that a link can carry."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from calculators.kit import (
    MOST_OWN,
    NAME,
    Field,
    Reading,
    Unit,
    UnreadableError,
    listed_as,
    quoted,
    words,
)
from calculators.rulesets.measure.fighter import SAVED
from rules_py import measure
from rules_py.measure import Weapon

_PIECE = re.compile(r"(?:[^;]|;;)+")  # A semicolon in a name is doubled.
_ENTRY = re.compile(r"(.+?),? (?:(?:grade )?(\S+?),? (d\S+)|unarmed)", re.IGNORECASE)
_LONGEST = 250 * MOST_OWN


class Contestant(NamedTuple):
    label: str
    """Short, for a row."""
    weapon: Weapon
    own: bool = False


LISTED = {key: Contestant(SAVED.weapon.options[key], x) for key, x in measure.WEAPONS.items()}


def listed_key(name: str) -> str | None:
    """Finds the listed weapon that one of this name replaces."""
    key = listed_as(SAVED.weapon, name)
    return key if key in LISTED else None


def contestants(own: Iterable[Weapon]) -> dict[str, Contestant]:
    """Adds the group's own weapons to the listed ones. One with a listed name replaces it."""
    mine = {listed_key(x.name) or x.name: Contestant(words.capital(x.name), x, True) for x in own}
    return LISTED | mine


def as_text(weapons: Mapping[str, Weapon]) -> str:
    return "; ".join(
        f"{name.replace(';', ';;')} {'unarmed' if x.unarmed else f'{x.grade} d{x.die}'}"
        for name, x in weapons.items()
    )


class WeaponList(Field[tuple[Weapon, ...]]):
    accepts = f"up to {MOST_OWN}, each a name, a grade and a die, such as bite 1 d6; glaive 5 d10"

    def _weapon(self, piece: str) -> Weapon:
        found = _ENTRY.fullmatch(piece.replace(";;", ";"))
        if not found:
            raise UnreadableError(f"{quoted(piece)} is no weapon. Type one like bite 1 d6.")
        name, grade, die = found.groups()
        try:
            name = NAME.read(name).value
            if die is None:
                return measure.UNARMED._replace(name=name)
            return Weapon(name, SAVED.grade.read(grade).value, SAVED.damage.read(die).value)
        except UnreadableError as error:
            raise UnreadableError(f"In {quoted(piece)}: {error}") from None

    def read(self, text: str, preferred: Unit | None = None) -> Reading:
        pieces = [x.strip() for x in _PIECE.findall(text[:_LONGEST]) if x.strip()]
        if len(text) > _LONGEST or len(pieces) > MOST_OWN:
            raise UnreadableError(f"That is past the limit. Give at most {MOST_OWN} weapons.")
        weapons: dict[str, Weapon] = {}
        for weapon in map(self._weapon, pieces):
            key = listed_key(weapon.name) or weapon.name.casefold()
            if key in weapons:
                raise UnreadableError(f"{quoted(weapon.name)} is given twice. Give it once.")
            weapons[key] = weapon
        return Reading(tuple(weapons.values()))

    def canonical(self, text: str, preferred: Unit | None = None) -> str:
        return as_text({weapon.name: weapon for weapon in self.read(text).value})
