"""A folder for each ruleset in `rules_py.rulebook`, and the way to its parts.

A part is imported on first use, so a browser starts with only what its widget needs.
"""

from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from calculators.form.card import Character, Face
from calculators.form.declaration import DeclarationError
from calculators.form.fields import Choice, Field
from calculators.form.sheet import Sheet
from rules_py.rulebook import RULESETS

RULESET = Choice[str](
    "ruleset",
    "This campaign’s ruleset",
    next(iter(RULESETS)),
    options={key: ruleset.title for key, ruleset in RULESETS.items()},
)


def part(key: str, name: str) -> ModuleType | None:
    """Imports one of a ruleset's modules, if it has it."""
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
    """Lists what the roster keeps for a fighter."""
    return _fields(ruleset, "fighter", "FIGURES")


def spare_figures(ruleset: str) -> tuple[Field[Any], ...]:
    """Lists what an onward link says of a saved fighter's spare weapon, if any calculator asks."""
    return tuple(getattr(part(ruleset, "fighter"), "SPARE_FIGURES", ()))


@cache
def switches(ruleset: str) -> tuple[Field[Any], ...]:
    return _fields(ruleset, "switches", "SWITCHES") if part(ruleset, "switches") else ()


@cache
def sheet(ruleset: str) -> type[Sheet]:
    """Gives a ruleset's fight sheet. If it has none, its fighters are only listed."""
    declared = getattr(module, "SHEET", None) if (module := part(ruleset, "sheet")) else Sheet
    if not (isinstance(declared, type) and issubclass(declared, Sheet)):
        raise DeclarationError(
            f"calculators/rulesets/{ruleset}/sheet.py must set SHEET to a Sheet."
        )
    return declared


@cache
def card(ruleset: str) -> Callable[[Character], Face] | None:
    """Gives what draws a ruleset's cards. If it has none, they show their row of the sheet."""
    module = part(ruleset, "card")
    face: Callable[[Character], Face] | None = getattr(module, "face", None)
    if module and not callable(face):
        raise DeclarationError(f"calculators/rulesets/{ruleset}/card.py must define face(me).")
    return face
