"""What a reader's taps and keystrokes do to a calculator's fields."""

from collections.abc import Sequence
from typing import Any, Protocol

from calculators.declaration import Calculator, Wanted
from calculators.fields import Length
from calculators.inputs import LONGEST_LIST, Inputs
from calculators.reading.lengths import Unit

Typed = dict[str, list[str]]


class Roster(Protocol):
    """The saved fighters, as text for a calculator's fields."""

    def fill(self, key: int, ruleset: str, wanted: Wanted) -> dict[str, str]: ...

    def fill_party(self, ruleset: str, wanted: Wanted) -> list[dict[str, str]]: ...


def mirrored_fields(calculator: Calculator) -> list[tuple[str, str]]:
    """The pairs that swapping sides exchanges: a_x with b_x, and x with opponent_x."""
    names = [field.name for field in calculator.fields]
    pairs = [(name, "b_" + name[2:] if name[:2] == "a_" else f"opponent_{name}") for name in names]
    return [(mine, theirs) for mine, theirs in pairs if theirs in names]


def _rows(calculator: Calculator, typed: Typed) -> list[tuple[str, ...]]:
    texts = calculator.read(typed).texts
    # A column with more entries than the list has rows loses the extra ones.
    return list(zip(*(texts[column.name] for column in calculator.columns), strict=False))


def _with_rows(calculator: Calculator, rows: Sequence[Sequence[str]]) -> Typed:
    return {column.name: [row[at] for row in rows] for at, column in enumerate(calculator.columns)}


def _edit_list(calculator: Calculator, typed: Typed, event: Sequence[Any]) -> Typed:
    rows = _rows(calculator, typed)
    names = [column.name for column in calculator.columns]
    match event:
        case ["set", name, row, text] if row < len(rows):
            at = names.index(name)
            rows[row] = (*rows[row][:at], text, *rows[row][at + 1 :])
        case ["add", text]:
            rows.append((text, *(column.default for column in calculator.columns[1:])))
        case ["remove", row] if row < len(rows) > 1:
            del rows[row]
        case ["move", row, step] if row < len(rows) and 0 <= row + step < len(rows):
            rows.insert(row + step, rows.pop(row))
        case ["tidy"]:
            del rows[LONGEST_LIST:]
    return _with_rows(calculator, rows)


def _fill(calculator: Calculator, roster: Roster, event: Sequence[Any]) -> Typed:
    match event:
        case ["fill", place, key] if key:
            filled = roster.fill(int(key), calculator.ruleset, calculator.groups[place].roster)
            return {name: [text] for name, text in filled.items()}
        case ["fill-list", place]:
            party = roster.fill_party(calculator.ruleset, calculator.groups[place].roster)
            rows = [[member[column.name] for column in calculator.columns] for member in party]
            return _with_rows(calculator, rows) if rows else {}
    return {}


def apply(
    calculator: Calculator, typed: Typed, event: Sequence[Any], roster: Roster | None
) -> Typed:
    """Events may be a moment old, so one whose row or fighter has gone does nothing."""
    fields = {field.name: field for field in calculator.fields}
    match event:
        case ["set", name, _, text] if fields[name] not in calculator.columns:
            return typed | {name: [text]}
        case ["set" | "add" | "remove" | "move", *_]:
            return typed | _edit_list(calculator, typed, event)
        case ["tidy"]:
            known = {name: texts for name, texts in typed.items() if name in fields}
            return known | _edit_list(calculator, known, event)
        case ["swap"]:
            texts = calculator.read(typed).texts
            pairs = mirrored_fields(calculator)
            return typed | {x: texts[y] for pair in pairs for x, y in (pair, pair[::-1])}
        case ["house"]:
            return {n: texts for n, texts in typed.items() if not (n in fields and fields[n].house)}
        case ["fill" | "fill-list", *_]:
            return typed | _fill(calculator, roster, event) if roster else typed
    raise ValueError(f"unknown event {event!r}")


def spell_out_units(calculator: Calculator, typed: Typed, unit: Unit | None) -> Typed:
    """Before the preferred unit changes: 10 typed as feet must not become 10 metres."""
    return typed | {
        field.name: [field.with_unit(text, unit) for text in typed[field.name]]
        for field in calculator.fields
        if isinstance(field, Length) and field.name in typed
    }


def link_fields(calculator: Calculator, given: Inputs, typed: Typed) -> list[tuple[str, str]]:
    """What a link must carry to give this answer to anyone, whatever their house rules."""
    carried = [
        field.name
        for field in calculator.fields
        if field.house
        or (
            given.matters(field)
            and not ((field.folded or not field.default) and given.is_default(field))
        )
    ]
    texts = {name: given.texts[name] for name in carried}
    texts |= {name: typed[name] for name in given.unknown}
    return [(name, text) for name, column in texts.items() for text in column]
