"""Format version 1, brought up to date. It had no sides, so everyone is in the party."""

from contextlib import suppress
from typing import Any

from calculators import rulesets
from calculators.form.reading.lengths import Unit
from calculators.form.units import UNIT, UNITS
from calculators.rulesets.house import SWITCHES
from calculators.table.storage import json_parts
from calculators.table.storage.text_file import FormatError

_RULESETS = ("measure", "clash", "engagement", "touch", "space")
_RULESET_WITH_PAIRS = "measure"


def _is_misfiled(name: str, value: object) -> bool:
    """Tells whether any ruleset would write a figure of that name as this value.

    Release 1.0.0 could store one ruleset's figure under another, and such a table must open.
    """
    for field in (x for key in _RULESETS for x in rulesets.figures(key) if x.name == name):
        with suppress(FormatError):
            if json_parts.figure(field, value, "") == value:
                return True
    return False


def _figures(ruleset: str, given: object, where: str, unit: Unit | None) -> dict[str, str]:
    fields = {field.name: field for field in rulesets.figures(ruleset)}
    figures = {}
    for name, value in json_parts.mapping(given, where, fields).items():
        try:
            figures[name] = json_parts.figure(fields[name], value, f"{where}, {name}", unit)
        except FormatError:
            if not _is_misfiled(name, value):
                raise
            figures[name] = value
    return figures


def _fighter(value: object, place: int, unit: Unit | None) -> dict[str, Any]:
    where = json_parts.roster_place(value, place)
    entry = json_parts.mapping(value, where, ("id", "name", *_RULESETS))
    figures = {
        key: _figures(key, entry[key], f"{where}, {key}", unit) for key in _RULESETS if key in entry
    }
    return {"id": entry.get("id"), "name": entry.get("name"), "figures": figures}


def migrate(document: dict[str, Any]) -> dict[str, Any]:
    """Rewrites the document as version 3 would have it."""
    keys = ("format", "version", "ruleset", "house", "roster", "inside")
    json_parts.mapping(document, "The file", keys)
    house = {
        name: json_parts.figure(SWITCHES[name], value, f"house, {name}")
        for name, value in json_parts.mapping(document.get("house", {}), "house", SWITCHES).items()
    }
    unit = UNITS[house.get(UNIT.name, UNIT.default)]
    entries = json_parts.sequence(document.get("roster"), "roster")
    inside = [
        json_parts.sequence(pair, f"inside, entry {place}")
        for place, pair in enumerate(json_parts.sequence(document.get("inside", []), "inside"), 1)
    ]
    return {
        "ruleset": json_parts.figure(rulesets.RULESET, document.get("ruleset"), "ruleset"),
        "house": {name: text for name, text in house.items() if text != SWITCHES[name].default},
        "roster": [_fighter(entry, place, unit) for place, entry in enumerate(entries, 1)],
        "against": inside,
        "near": {_RULESET_WITH_PAIRS: [[[key, 1] for key in pair] for pair in inside]},
    }
