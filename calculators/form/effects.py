"""What a ruleset's `effects.py` is given and gives. Its `effects(rules)` lists `Effect`s.

It is called twice, with a group's rules and with those as written, and rows are paired by label.
"""

from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import Literal, NamedTuple

from calculators.form.inputs import Inputs
from calculators.form.reading.lengths import Unit


class Rules(NamedTuple):
    given: Inputs
    """The house rules."""
    weapons: Mapping[str, Inputs]
    peoples: Mapping[str, Inputs]
    """Each is a fighter who has one of the group's own, by its name.

    One that replaces a listed one is under that one's key, and is absent from the rules as written.
    """


class Effect(NamedTuple):
    """Figures of one kind, which share a scale."""

    title: str
    rows: Mapping[str, int | float | Fraction | None]
    """By label. None while `slowly` is still at it."""
    unit: Unit | Literal["chance", "count"] = "chance"
    """Lengths are shown in the reader's own."""
    calculator: str = ""
    """One that tells more."""
    ordered: bool = False
    """Its rows are a series, such as sizes. Otherwise the biggest changes lead."""
    own: Collection[str] = ()
    """The labels of the rows that are about the group's own weapons or peoples."""
