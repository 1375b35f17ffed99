"""The fields that each ruleset gives a fighter, and stored text read as fields."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from calculators import rulesets
from calculators.fighter import Texts
from calculators.form.declaration import Calculator
from calculators.form.fields import Field
from calculators.form.inputs import Inputs
from calculators.form.own import KINDS, Kind
from calculators.form.sheet import PEOPLE_NAME, WEAPON_NAME
from calculators.form.units import UNIT

Fields = tuple[Field[Any], ...]


def house_fields(ruleset: str) -> Fields:
    return (*rulesets.switches(ruleset), UNIT)


def weapon_fields(ruleset: str) -> Fields:
    own = rulesets.sheet(ruleset).weapon
    return (*own, WEAPON_NAME) if own else ()


def entry_fields(ruleset: str, kind: Kind) -> Fields:
    """The figures of a weapon or a people: the main one first, and its name last."""
    if kind == "weapon":
        return weapon_fields(ruleset)
    own = rulesets.sheet(ruleset).people
    return (*own, PEOPLE_NAME) if own else ()


def figure_fields(ruleset: str) -> Fields:
    """Gives all the fields that a fighter has under this ruleset."""
    named = (*weapon_fields(ruleset), *entry_fields(ruleset, "people"))
    return tuple(dict.fromkeys((*rulesets.figures(ruleset), *named)))


@lru_cache(maxsize=512)  # Every tap reads the same house rules and figures again.
def _inputs(wanted: Fields, texts: tuple[tuple[str, str], ...]) -> Inputs:
    names = {field.name for field in wanted}
    return Inputs(wanted, {name: [text] for name, text in texts if name in names})


def read(wanted: Sequence[Field[Any]], texts: Texts) -> Inputs:
    """Reads the texts of the `wanted` fields, and passes over any others."""
    return _inputs(tuple(wanted), tuple(texts.items()))


def readable(fields: Fields, texts: Texts) -> Texts:
    """The texts that have no fault. Dropping one may leave another at odds with its default."""
    faults = read(fields, texts).errors
    sound = {name: text for name, text in only(texts, fields).items() if (name, 0) not in faults}
    if not faults:
        return sound
    return readable(fields, sound) if len(sound) < len(texts) else {}


def without(texts: Texts, fields: Sequence[Field[Any]]) -> dict[str, str]:
    """Gives the texts that are for none of these fields."""
    names = {field.name for field in fields}
    return {name: text for name, text in texts.items() if name not in names}


def only(texts: Texts, wanted: Sequence[Field[Any]]) -> dict[str, str]:
    """Keeps only the texts of the `wanted` fields, so that two sources can be merged safely."""
    names = {field.name for field in wanted}
    return {name: text for name, text in texts.items() if name in names}


def entry_places(calculator: Calculator) -> Iterator[tuple[Kind, dict[str, Field[Any]]]]:
    """Finds where a calculator takes a weapon or a people, with its field for each figure."""
    for wanted in (x for group in calculator.groups for x in (group.roster, group.spare)):
        taking = {x.name: field for field, x in wanted.items() if isinstance(x, Field)}
        for kind in KINDS:
            names = [x.name for x in entry_fields(calculator.ruleset, kind)]
            if names and names[0] in taking:
                yield kind, {name: taking[name] for name in names if name in taking}
