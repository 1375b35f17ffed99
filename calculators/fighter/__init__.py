"""One entry of a roster, with its figures as text."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from calculators.form.fields import NAME, Choice, Field, Text, Whole

MOST_FIGHTERS = 1000
MOST_ALIKE = 100
MOST_MODIFIER = 20
MOST_GROUPS = 200
MOST_WEAPONS = 6
LONGEST_NOTES = 2000

Side = Literal["party", "foes"]
SIDES: Mapping[Side, str] = {"party": "Party", "foes": "Foes"}
"""Each side's title, which is also the name of its first group."""

FIGHTER_NAME = Text(NAME.name, NAME.label, "Fighter")
"""Unlike a calculator's name field, this one may not be empty."""
COUNT = Whole("count", "How many", "1", low=1, high=MOST_ALIKE)
SIDE = Choice[Side]("side", "Side", "party", options=SIDES)
GROUP = Text("group", "Group", SIDES["party"])
TAG = Text("tag", "Tag")
WEAPON_BONUS = Whole("weapon_bonus", "This weapon’s bonus", "0", low=-20, high=20)
OWN_FIELDS: tuple[Field[Any], ...] = (FIGHTER_NAME, COUNT, SIDE, GROUP)
"""What a roster may say of a fighter under every ruleset."""

Texts = Mapping[str, str]
EMPTY: Mapping[Any, Any] = MappingProxyType({})


class LimitError(ValueError):
    pass


class Weapon(NamedTuple):
    kind: str = ""
    """The name of the group's own entry, or the listed weapon, that it takes its figures from."""
    name: str = ""
    """What it is called, if not by its kind."""
    figures: Texts = EMPTY
    """The weapon's own figures, which no entry changes."""
    bonus: int = 0
    extra: Mapping[str, Any] = EMPTY
    """Stored keys that this release does not know. Every record carries them along."""


class Member(NamedTuple):
    """What has happened to one of an entry's count, in this fight."""

    out: bool = False
    damage: int = 0
    drawn: int = 0
    """The place of the weapon in hand. Their usual one is 0."""
    modifiers: Mapping[str, int] = EMPTY
    extra: Mapping[str, Any] = EMPTY


UNFOUGHT = Member()


# With eq=False a fighter is known by identity, which makes it a cheap cache key.
@dataclass(frozen=True, eq=False)
class Fighter:
    id: int
    name: str
    group: int = 0
    """The id of their group, which has their side."""
    count: int = 1
    figures: Texts = field(default_factory=dict)
    """The figures that are not a weapon's. One that was not given is left out."""
    people: str = ""
    """The name of the group's own entry, or the listed people, that they take figures from."""
    weapons: tuple[Weapon, ...] = ()
    """Their usual weapon is first."""
    members: Mapping[int, Member] = field(default_factory=dict)
    """By number, from 1. Those to whom nothing has happened are left out."""
    tag: str = ""
    """Tells their player's card from another's."""
    notes: str = ""
    """The GM's own notes, which no rule reads and no card shows."""
    extra: Mapping[str, Any] = field(default_factory=dict)

    @property
    def slots(self) -> range:
        """The places of their weapons. Someone who was given none still has the first."""
        return range(len(self.weapons) or 1)

    def weapon(self, slot: int) -> Weapon:
        return self.weapons[slot] if slot < len(self.weapons) else Weapon()

    def with_weapon(self, slot: int, weapon: Weapon) -> "Fighter":
        """Replaces the one in that place, or adds one after the last."""
        weapons = [self.weapon(at) for at in self.slots]
        weapons[slot : slot + 1] = [weapon]
        return replace(self, weapons=() if weapons == [Weapon()] else tuple(weapons))

    def member(self, number: int) -> Member:
        return self.members.get(number, UNFOUGHT)

    def with_members(self, changed: Mapping[int, Member]) -> "Fighter":
        """Gives the fighter with these members changed, and without any past the count."""
        members = sorted({**self.members, **changed}.items())
        kept = {number: x for number, x in members if x != UNFOUGHT and number <= self.count}
        return replace(self, members=kept)

    @property
    def numbers(self) -> list[int]:
        """Gives the numbers of the members who are still in the fight."""
        return [number for number in range(1, self.count + 1) if not self.member(number).out]

    @property
    def counted_name(self) -> str:
        return f"{self.name} ×{self.count}" if self.count > 1 else self.name

    def called(self, number: int) -> str:
        return f"{self.name} {number}" if self.count > 1 else self.name


@dataclass(frozen=True)
class Newcomer:
    """A fighter as a pasted roster describes them, before they have a place in a campaign."""

    name: str
    side: Side = "party"
    group: str = ""
    """It is empty if the text names none."""
    count: int = 1
    figures: Texts = field(default_factory=dict)
    weapons: tuple[Weapon, ...] = ()
    notes: str = ""
    passage: Texts = field(default_factory=dict)
    """The sheet's own fields, as their heading gives them."""
