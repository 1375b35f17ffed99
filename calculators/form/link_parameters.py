"""Which of a link's unknown parameters were meant as fields, and which an app added."""

from collections.abc import Collection

from calculators.form.reading.names import near_miss, squash

_SHORTEST_SLIP = 4
"""Any shorter name is one slip from too many others: `s`, `si`, `ref`."""


def meant_field(name: str, fields: Collection[str], sideless: Collection[str] = ()) -> str | None:
    """Finds the field of which this unknown name is a near miss.

    The first word of one that is `sideless` is no side: `share` is not `headroom_share`.
    """
    typed = squash(name.removeprefix("amp;").removesuffix("[]"))
    for field in fields:
        without_side = "" if field in sideless else field.partition("_")[2]
        if sorted(typed) == sorted(squash(field)) or (typed and typed == squash(without_side)):
            return field
        if typed == field + field[-1]:  # Plain even in a name as short as `hp`.
            return field
    if len(name) >= _SHORTEST_SLIP or "_" in name:
        return near_miss(name, fields)
    # A letter dropped from a field of four, as in `sze`.
    return near_miss(name, [x for x in fields if len(x) == _SHORTEST_SLIP == len(name) + 1])


def is_unrelated(name: str, fields: Collection[str], sideless: Collection[str] = ()) -> bool:
    """Tells whether a name is nothing like a field, nor a fighter's figure such as `1.skill`."""
    owner, dot, _ = name.partition(".")
    return not (
        name in fields or (dot and owner.isdecimal()) or meant_field(name, fields, sideless)
    )
