"""What each kind of weapon adds to its wielder's stats."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from rules_py._checks import one_of, whole

__all__ = [
    "ARCHETYPES",
    "AVERAGE_STAT",
    "EXOTIC",
    "NO_EXTRAS",
    "Archetype",
    "Family",
    "Modifiers",
    "weapon_modifiers",
]

Family = Literal["natural", "improvised", "simple", "martial", "exotic"]

AVERAGE_STAT = 5


class Modifiers(NamedTuple):
    finesse: int
    agility: int
    force: int


class Archetype(NamedTuple):
    family: Family
    modifiers: Modifiers


# Bare hands and gauntlets are "natural": they ask for no skill.
ARCHETYPES: Mapping[str, Archetype] = {
    "unarmed": Archetype("natural", Modifiers(0, 0, 0)),
    "gauntlets": Archetype("natural", Modifiers(0, 1, 0)),
    "spiked-gauntlets": Archetype("natural", Modifiers(0, 1, 1)),
    "improvised": Archetype("improvised", Modifiers(1, 1, 0)),
    "simple-light": Archetype("simple", Modifiers(1, 1, 1)),
    "simple-one-handed": Archetype("simple", Modifiers(2, 1, 1)),
    "simple-two-handed": Archetype("simple", Modifiers(2, 2, 1)),
    "martial-light": Archetype("martial", Modifiers(2, 2, 2)),
    "martial-one-handed": Archetype("martial", Modifiers(3, 2, 3)),
    "martial-two-handed": Archetype("martial", Modifiers(3, 2, 4)),
}
EXOTIC = "exotic"
"""An archetype with no figures."""
NO_EXTRAS = Modifiers(0, 0, 0)


def weapon_modifiers(archetype: str, extras: Modifiers = NO_EXTRAS) -> Modifiers | None:
    """Adds a weapon's own modifiers to its archetype's. Exotic is not covered, and gives None.

    >>> weapon_modifiers("simple-light", Modifiers(0, 0, 2))
    Modifiers(finesse=1, agility=1, force=3)
    """
    one_of((*ARCHETYPES, EXOTIC), archetype=archetype)
    if archetype == EXOTIC:
        return None
    pairs = zip(ARCHETYPES[archetype].modifiers, extras, strict=True)
    return Modifiers(*(typical + whole("extras", extra) for typical, extra in pairs))
