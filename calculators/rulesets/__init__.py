"""A folder for each ruleset in `rules_py.rulebook`, and the way to its parts.

A part is imported on first use, so a browser starts with only what its widget needs.
"""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from calculators.form.declaration import DeclarationError
from calculators.form.fields import Field
from calculators.form.pairing import Pairing


def part(key: str, name: str) -> ModuleType | None:
    """One of a ruleset's modules, if it has it."""
    try:
        return import_module(f"{__name__}.{key}.{name}")
    except ModuleNotFoundError as error:
        if error.name == f"{__name__}.{key}":
            raise DeclarationError(
                f"The rulebook lists {key}, but there is no folder calculators/rulesets/{key}."
            ) from None
        if error.name != f"{__name__}.{key}.{name}":
            raise
        return None


def _fields(key: str, file: str, name: str) -> tuple[Field[Any], ...]:
    fields = getattr(part(key, file), name, None)
    if not (isinstance(fields, Sequence) and fields and all(isinstance(x, Field) for x in fields)):
        raise DeclarationError(
            f"calculators/rulesets/{key}/{file}.py must set {name} to a list of one or more fields."
        )
    return tuple(fields)


@cache
def figures(ruleset: str) -> tuple[Field[Any], ...]:
    """What the roster keeps for a fighter."""
    return _fields(ruleset, "fighter", "FIGURES")


@cache
def switches(ruleset: str) -> tuple[Field[Any], ...]:
    return _fields(ruleset, "switches", "SWITCHES") if part(ruleset, "switches") else ()


@cache
def pairing(ruleset: str) -> Pairing | None:
    return getattr(part(ruleset, "fight"), "PAIRING", None)
