"""Taking JSON apart, with an error that names the place."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any

from calculators.form.fields import Field, Whole
from calculators.form.reading import UnreadableError
from calculators.form.reading.lengths import Unit
from calculators.form.reading.names import quoted, suggestion
from calculators.table.state.model import HIGHEST_ID
from calculators.table.storage.text_file import FormatError

_NUMBER = Whole("id", "Number", "1", low=1, high=HIGHEST_ID)


def text(value: object, where: str) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | dict):
        raise FormatError(f"{where}: expected text or a number, not a list or an object.")
    return "" if value is None else str(value)


@lru_cache(maxsize=4096)
def _canonical(field: Field[Any], typed: str, unit: Unit | None) -> str:
    return field.canonical(typed, unit)


def figure(field: Field[Any], value: object, where: str, unit: Unit | None = None) -> str:
    try:
        return _canonical(field, text(value, where), unit)
    except UnreadableError as error:
        raise FormatError(f"{where}: {error}") from None


def number(value: object, where: str) -> int:
    if type(value) is int and 1 <= value <= HIGHEST_ID:
        return value
    return int(figure(_NUMBER, value, where))


def mapping(value: object, where: str, keys: Collection[str] | None = None) -> dict[str, Any]:
    """Checks that the value is an object. Given `keys`, it refuses any other key."""
    if not isinstance(value, dict):
        raise FormatError(f"{where}: expected an object, in curly brackets.")
    for key in value:
        if keys is not None and key not in keys:
            guess = suggestion(key, keys)
            raise FormatError(f"{where}: there is no field {quoted(key)}. {guess}".strip())
    return value


def texts(value: object, where: str) -> dict[str, str]:
    return {
        name: each if isinstance(each, str) else text(each, f"{where}, {name}")
        for name, each in mapping(value, where).items()
    }


def sequence(value: object, where: str) -> list[Any]:
    if not isinstance(value, list):
        raise FormatError(f"{where}: expected a list, in square brackets.")
    return value


def roster_place(entry: object, place: int, what: str = "Roster entry") -> str:
    if isinstance(entry, dict) and isinstance(entry.get("name"), str):
        return f"{what} {place} ({quoted(entry['name'])})"
    return f"{what} {place}"
