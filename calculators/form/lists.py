"""One entry of a list that stands for several: "3 humans", "elf ×2" or "human, dwarf"."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from calculators.form.fields import LONGEST_TEXT, Field, Length, Reading
from calculators.form.reading import UnreadableError
from calculators.form.reading.lengths import Unit, has_number, is_bare
from calculators.form.reading.names import quoted
from calculators.form.reading.spelled import COUNTS

_LONGEST = 10 * LONGEST_TEXT
_COMMA = r";|(?<!\d),|,(?!\d)"  # Between digits, it is a decimal comma.
_AND = r"(?i)(?:^| )and | ?& ?| \+ "
_COUNTED = (
    r"(?P<count>\d+) ?(?:[×*]|x(?![a-z])) ?(?P<one>.+)",
    r"(?P<one>.+?) ?\(?(?:[×*]|(?<![a-z])x) ?(?P<count>\d+)\)?",
    r"(?P<one>\D+?) ?\((?P<count>\d+)\)",
)
_COUNT_AND_NAME = rf"(?P<count>\d+|(?:{'|'.join(COUNTS)})\b) ?(?P<one>[^\W\d]\D*)"


class Several(NamedTuple):
    text: str
    heads: int
    reading: Reading


def _is_readable(field: Field[Any], text: str, unit: Unit | None) -> bool:
    with suppress(UnreadableError):
        field.read(text, unit)
        return True
    return False


def _is_name(field: Field[Any], text: str) -> bool:
    return not has_number(text) and _is_readable(field, text, None)


def _count_of(field: Field[Any], text: str) -> tuple[str, int]:
    """Splits "3 elves" into the name and the count. "3 ft" stays whole, as it is a width."""
    for pattern in (*_COUNTED, _COUNT_AND_NAME):
        found = len(text) <= LONGEST_TEXT and re.fullmatch(pattern, text, re.IGNORECASE)
        if found and (pattern in _COUNTED or _is_name(field, found["one"])):
            count = found["count"].casefold()
            return found["one"], COUNTS[count] if count in COUNTS else int(count)
    return text, 1


def _items(field: Field[Any], text: str, unit: Unit | None) -> list[str]:
    """Splits an entry at its commas and at "and", but not within one length."""
    items: list[str] = []
    for piece in filter(None, map(str.strip, re.split(_COMMA, " ".join(text.split())))):
        parts = [part for part in re.split(_AND, piece) if part]
        if items and _is_readable(field, f"{items[-1]}, {piece}", unit):
            items[-1] += f", {piece}"  # As in "2 feet, 6 inches".
        elif any(_is_name(field, _count_of(field, part)[0]) for part in parts):
            items += parts
        else:
            items.append(piece)
    return items


def read_several(field: Field[Any], text: str, unit: Unit | None) -> list[Several]:
    """Reads text as a list, once it has failed to read as one value."""
    items = _items(field, text, unit) if len(text) <= _LONGEST else []
    found = []
    for item in items or [text]:
        one, heads = _count_of(field, item)
        if not heads:
            raise UnreadableError(f"{quoted(item)} is nobody. Give a count of 1 or more.")
        if one != item and isinstance(field, Length) and is_bare(one):
            raise UnreadableError(
                f"Either number in {quoted(item)} could be the count. Add a unit."
            )
        found.append(Several(one, heads, field.read(one, unit)))
    return found


def as_one_reading(field: Field[Any], several: list[Several]) -> Reading:
    """Joins the parts of an entry into one reading, whose echo lists them all."""
    parts = []
    for x in several:
        one = field.canonical(x.text) if _is_name(field, x.text) else x.reading.echo
        parts.append(one if x.heads == 1 else f"{x.heads} × {one}")
    echo = ", ".join(parts)
    if len(parts) > 1:  # The total leads, as a phone cuts a long echo short.
        echo = f"{sum(x.heads for x in several)} in all: {echo}"
    doubt = next((x.reading.doubt for x in several if x.reading.doubt), "")
    return Reading(tuple(several), echo, doubt)


def with_units(field: Length, text: str, unit: Unit | None) -> str:
    """Adds the unit to each bare length in an entry, so that a change of unit cannot alter it."""
    if len(text) > _LONGEST or _is_readable(field, text, unit):
        return field.with_unit(text, unit)
    items = _items(field, text, unit)
    safe = [field.with_unit(item, unit) for item in items]
    # A semicolon, as "3 ft, 2 in" would be one length.
    return text if safe == items else "; ".join(safe)
