"""One fighter's fields under each ruleset, shared by its calculators and by the roster.

A module's `FIGURES` are what the roster keeps for a fighter under that ruleset.
"""

from importlib import import_module
from typing import Any

from calculators.fields import Field, Text

NAME = Text("name", "Name")


def name_field(prefix: str) -> Text:
    return Text(f"{prefix}name", "Name", folded=True)


def figures(ruleset: str) -> tuple[Field[Any], ...]:
    fields: tuple[Field[Any], ...] = import_module(f"{__name__}.{ruleset}").FIGURES
    return fields
