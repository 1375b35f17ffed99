"""A table as text. The browser's storage and an exported file share this one format.

It is documented in docs/manual/backup-format.md. Every version ever released must still load.
"""

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from calculators import rulesets
from calculators.form.fields import Choice, Field, Whole
from calculators.form.reading import UnreadableError
from calculators.form.reading.lengths import Unit
from calculators.form.reading.names import quoted, suggestion
from calculators.form.units import UNIT, UNITS
from calculators.rulesets.house import SWITCHES
from calculators.table.json_file import FormatError, parse
from calculators.table.model import FIGHTER_NAME, HIGHEST_ID, MOST_FIGHTERS, Fighter, Table
from rules_py.rulebook import RULESETS

FORMAT = "within-reach-table"
VERSION = 1

RULESET = Choice[str](
    "ruleset",
    "This table’s ruleset",
    Table().ruleset,
    options={key: ruleset.title for key, ruleset in RULESETS.items()},
)
_NUMBER = Whole("id", "Number", "1", low=1, high=HIGHEST_ID)


class NewerVersionError(FormatError):
    pass


class Loaded(NamedTuple):
    table: Table
    defaulted: int
    """How many figures the file left out."""


def dump(table: Table, *, readable: bool = False) -> str:
    """Loading and dumping again must give the same text, as undo is a list of edits to it."""
    document = {
        "format": FORMAT,
        "version": VERSION,
        "ruleset": table.ruleset,
        "house": dict(sorted(table.house.items())),
        "roster": [{"id": x.id, "name": x.name, **x.figures} for x in table.roster],
        "inside": sorted(table.near),
    }
    if readable:
        return json.dumps(document, ensure_ascii=False, indent=2) + "\n"
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


@lru_cache(maxsize=4096)
def _canonical(field: Field[Any], text: str, unit: Unit | None) -> str:
    return field.canonical(text, unit)


def _value(field: Field[Any], value: object, where: str, unit: Unit | None = None) -> str:
    if isinstance(value, bool):
        value = "yes" if value else "no"
    if not isinstance(value, str | None):
        raise FormatError(f"{where}: expected {field.accepts}, not a list or an object.")
    try:
        return _canonical(field, value or "", unit)
    except UnreadableError as error:
        raise FormatError(f"{where}: {error}") from None


def _object(value: object, keys: Collection[str], where: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise FormatError(f"{where}: expected an object, in curly brackets.")
    for key in value:
        if key not in keys:
            guess = suggestion(key, keys)
            raise FormatError(f"{where}: there is no field {quoted(key)}. {guess}")
    return value


def _list(value: object, where: str) -> list[Any]:
    if not isinstance(value, list):
        raise FormatError(f"{where}: expected a list, in square brackets.")
    return value


def _values(value: object, fields: Mapping[str, Field[Any]], where: str) -> dict[str, str]:
    """Every field's text, in the fields' order."""
    given = _object(value, fields, where)
    return {
        name: _value(field, given.get(name, field.default), f"{where}, {name}")
        for name, field in fields.items()
    }


@lru_cache
def _figure_fields(ruleset: str) -> dict[str, Field[Any]]:
    return {field.name: field for field in rulesets.figures(ruleset)}


def _is_misfiled(name: str, value: object) -> bool:
    """Whether this is some ruleset's own text for a figure of that name.

    Release 1.0.0 could store one ruleset's figure under another, and such a table must open.
    """
    for ruleset in RULESETS:
        with suppress(KeyError, FormatError):
            if _value(_figure_fields(ruleset)[name], value, "") == value:
                return True
    return False


def _fighter(value: object, place: int, unit: Unit | None) -> Fighter:
    where = f"Roster entry {place}"
    if isinstance(value, dict) and isinstance(value.get("name"), str):
        where += f" ({quoted(value['name'])})"
    entry = _object(value, ("id", "name", *RULESETS), where)
    key = int(_value(_NUMBER, entry.get("id"), f"{where}, id"))
    called = _value(FIGHTER_NAME, entry.get("name"), f"{where}, name")
    figures: dict[str, dict[str, str]] = {ruleset: {} for ruleset in entry if ruleset in RULESETS}
    faults = set()
    for ruleset, texts in figures.items():
        fields = _figure_fields(ruleset)
        given = _object(entry[ruleset], fields, f"{where}, {ruleset}")
        for name, field in fields.items():
            text = given[name] if name in given else field.default_text(unit)
            try:
                texts[name] = _value(field, text, f"{where}, {ruleset}, {name}", unit)
            except FormatError:
                if not _is_misfiled(name, text):
                    raise
                texts[name] = text
                faults.add((ruleset, name))
    return Fighter(key, called, figures, frozenset(faults))


def _roster(entries: list[Any], unit: Unit | None) -> tuple[Fighter, ...]:
    if len(entries) > MOST_FIGHTERS:
        raise FormatError(f"roster: {len(entries)} fighters is past the limit of {MOST_FIGHTERS}.")
    by_id: dict[int, Fighter] = {}
    for place, entry in enumerate(entries, 1):
        fighter = _fighter(entry, place, unit)
        if by_id.setdefault(fighter.id, fighter) is not fighter:
            raise FormatError(f"Roster entry {place}, id: {fighter.id} is taken. Use a new number.")
    return tuple(by_id.values())


def _pairs(pairs: list[Any], ids: Collection[int]) -> frozenset[tuple[int, int]]:
    inside = set()
    for place, pair in enumerate(pairs, 1):
        where = f"inside, entry {place}"
        both = {int(_value(_NUMBER, key, where)) for key in _list(pair, where)}
        if len(pair) != 2 or len(both) != 2 or not all(key in ids for key in both):
            raise FormatError(f"{where}: expected the ids of two different fighters in the roster.")
        inside.add((min(both), max(both)))
    return frozenset(inside)


@lru_cache(maxsize=2)
def load(text: str) -> Loaded:
    """All of the table, or a `FormatError`."""
    document = parse(text)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise FormatError(f"format: this is not a Within Reach table. Expected “{FORMAT}”.")
    version = int(_value(_NUMBER, document.get("version"), "version"))
    if version > VERSION:
        raise NewerVersionError(
            f"version: this is format {version}, from a newer Within Reach. This copy reads up to "
            f"format {VERSION}, so update it first."
        )
    _object(document, ("format", "version", "ruleset", "house", "roster", "inside"), "The file")
    entries = _list(document.get("roster"), "roster")
    house = _values(document.get("house", {}), SWITCHES, "house")
    roster = _roster(entries, UNITS[house[UNIT.name]])
    table = Table(
        _value(RULESET, document.get("ruleset"), "ruleset"),
        {name: text for name, text in house.items() if text != SWITCHES[name].default},
        roster,
        _pairs(_list(document.get("inside", []), "inside"), {fighter.id for fighter in roster}),
    )
    defaulted = sum(
        len(figures) - len(entry[ruleset])
        for fighter, entry in zip(roster, entries, strict=True)
        for ruleset, figures in fighter.figures.items()
    )
    return Loaded(table, defaulted)
