"""What a ruleset puts on a player's card. Its `card.py` has `face(me: Character) -> Face`.

A player does not know the foe's figures, so nothing here may need them.
"""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from calculators.form.effects import Rules
from calculators.form.fields import Field
from calculators.form.inputs import Inputs
from calculators.form.sheet import Working
from calculators.form.unknown import if_known
from calculators.render.svg import Picture


class Character(Inputs):
    """A player's figures with one weapon in hand, and the house rules."""

    def __init__(self, given: Inputs, rules: Rules) -> None:
        super().__init__(given.fields, given.texts)
        self.missing = given.missing
        self.rules = rules
        """The rules have the group's own weapons and peoples that a foe or an ally may have."""


class Fact(NamedTuple):
    """One figure, which a tap explains."""

    label: str
    figure: str
    note: str = ""
    working: Working | None = None
    """With steps of its own, its calculator is only linked: running it would invent a foe."""
    red: Literal["figure", "note"] | None = None
    """The part that shows a hindrance."""


def known_facts(*draws: Callable[[], Fact]) -> list[Fact]:
    """Gives the facts that rest on no unknown figure."""
    return [fact for draw in draws if (fact := if_known(draw))]


class Line(NamedTuple):
    """A row of the card's table. Its facts have no labels, and a lone one spans the columns."""

    title: str
    note: str
    facts: Sequence[Fact]


class Face(NamedTuple):
    """A character with one weapon in hand, in the order shown."""

    own: Mapping[Field[Any], str] = MappingProxyType({})
    """The figures that stay when the weapon changes, each in a word or two."""
    weapon: str = ""
    """A line about the weapon."""
    lead: Sequence[Fact] = ()
    """Up to three, side by side."""
    picture: Picture | None = None
    header: Sequence[str] = ()
    lines: Sequence[Line] = ()
    facts: Sequence[Fact] = ()
    house: Mapping[Field[Any], str] = MappingProxyType({})
    """Words for a switch in place of its own `sentence`. With neither, it shows its label."""
