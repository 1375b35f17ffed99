"""A form's text, read into typed values and errors."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, TypeVar, cast

from calculators.form.fields import Field, Length, Reading, Rewording, Text
from calculators.form.link_parameters import meant_field
from calculators.form.lists import Several, as_one_reading, read_several
from calculators.form.own import StandIns
from calculators.form.reading import UnreadableError
from calculators.form.reading.lengths import FEET, METRES, Unit
from calculators.form.reading.names import quoted
from calculators.form.units import UNIT, UNITS
from calculators.form.unknown import Ask, UnknownError
from calculators.render.words import Exact, as_written
from rules_py.house import Record
from rules_py.working import Ruling, Step

T = TypeVar("T")
R = TypeVar("R", bound=Record)

Texts = Mapping[str, Sequence[str]]
"""What was typed, by field name. A repeated field has several entries."""

LONGEST_LIST = 500
MOST_UNKNOWN_FIELDS = 10


def group_by_name(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    texts: dict[str, list[str]] = {}
    for name, text in pairs:
        texts.setdefault(name.strip().casefold().replace("-", "_"), []).append(text)
    return texts


def preferred_unit(texts: Texts) -> Unit | None:
    with suppress(UnreadableError):
        return UNITS[UNIT.read(texts.get(UNIT.name, [UNIT.default])[0]).value]
    return None


@lru_cache(maxsize=LONGEST_LIST + 100)
def _reading(field: Field[Any], text: str, unit: Unit | None) -> Reading:
    """Reads one text. It is cached because a keystroke changes only one field of many."""
    return field.read(text, unit)


def _too_long(rows: int) -> str:
    return f"A list of {rows} is past the limit. Give at most {LONGEST_LIST}."


class UndeclaredError(KeyError):
    """Names a field that was asked for, but is not among the inputs."""


class Inputs:
    """A form that has been read. If it has no `errors`, `inputs[FIELD]` is that field's value."""

    def __init__(
        self, fields: Sequence[Field[Any]], texts: Texts, columns: Collection[Field[Any]] = ()
    ) -> None:
        """`columns` are the fields that repeat; the first of them decides how many rows."""
        self.fields = fields
        self.unit = preferred_unit(texts) if UNIT in fields else None
        self.texts: dict[str, list[str]] = {}
        self.readings: dict[tuple[str, int], Reading] = {}
        self.errors: dict[tuple[str, int], str] = {}
        """By field name and row."""
        self.missing: Mapping[str, Ask] = {}
        """For a saved fighter: by field name, each figure that nobody has given."""
        self.clearable: Collection[str] = ()
        """For a fighter's form: the boxes that may be emptied, to make a figure unknown."""
        self.own = StandIns()
        """For a form: where the group's own weapons and peoples are offered, and named."""
        self._columns = {column.name for column in columns}
        self._lead = next(iter(columns), None)
        self._several: dict[int, list[Several]] = {}
        """By row, what an entry such as "3 humans" stands for."""
        self._as_typed: Inputs | None = None
        self._records: dict[type[Record], Record] = {}

        rows = 1
        for field in fields:
            typed = list(texts.get(field.name) or [field.default_text(self.unit)])
            if field.name not in self._columns:
                self._read_single(field, typed)
                continue
            if field is self._lead:
                rows = len(typed)
            self._read_column(field, typed + [field.default] * (rows - len(typed)), rows)

        for field in fields:
            if (asks := self.rewording(field)) and not self.text(field).strip():
                self.errors[field.name, 0] = asks.if_empty
            if field.number and field.number.above:
                self._check_order(field, field.number.above)

        self.unknown = [name for name in texts if name not in self.texts]
        for name in self.unknown[:MOST_UNKNOWN_FIELDS]:
            meant = meant_field(name, self.texts)
            guess = f" Did you mean {meant}?" if meant else ""
            self.errors[name, 0] = f"There is no field {quoted(name)}.{guess}"

        if self._several and self._columns.isdisjoint(name for name, _ in self.errors):
            self._give_each_a_row(list(columns))
        if not self.errors:
            self._echo_lengths_in_use()
            if self._as_typed:
                self._as_typed._echo_lengths_in_use()

    def lacking(self, asks: Iterable[Ask]) -> "Inputs":
        """Gives a copy in which these figures are unknown, and do not take their defaults."""
        unsure = copy(self)
        unsure.missing = {ask.field: ask for ask in asks}
        return unsure

    def _raise_if_unknown(self, field: Field[Any]) -> None:
        if field.name in self.missing:
            raise UnknownError(self.missing[field.name])

    @property
    def as_typed(self) -> "Inputs":
        """Gives the inputs as the form shows them, where "3 humans" is one row and not three."""
        return self._as_typed or self

    def _reading_of(self, field: Field[Any], row: int, text: str) -> Reading:
        try:
            return _reading(field, text, self.unit)
        except UnreadableError:
            if field is not self._lead:
                raise
        several = self._several[row] = read_several(field, text, self.unit)
        heads = self.rows(field) + sum(self._head_count(at) - 1 for at in self._several)
        if heads > LONGEST_LIST:
            del self._several[row]
            raise UnreadableError(_too_long(heads))
        return as_one_reading(field, several)

    def _head_count(self, row: int) -> int:
        return sum(x.heads for x in self._several[row]) if row in self._several else 1

    def _cell_for_each(self, field: Field[Any], row: int) -> list[tuple[str, Reading]]:
        """Gives a cell's text and reading once for each person whom its row stands for."""
        text, reading = self.text(field, row), self.readings[field.name, row]
        heads = self._head_count(row)
        if field is self._lead and row in self._several:
            return [(x.text, x.reading) for x in self._several[row] for _ in range(x.heads)]
        names = [name.strip() for name in text.split(",")]
        if isinstance(field, Text) and len(names) == heads > 1 and all(names):
            return [(name, Reading(name)) for name in names]
        if heads > 1 and text != field.default:
            doubt = f"{quoted(text)} is taken for all {heads} in entry {row + 1}."
            reading = self.readings[field.name, row] = reading._replace(doubt=doubt)
        return [(text, reading)] * heads

    def _give_each_a_row(self, columns: Sequence[Field[Any]]) -> None:
        """Turns a row such as "3 humans" into three rows, and keeps the original as typed."""
        cells = {
            field.name: [
                x for row in range(self.rows(field)) for x in self._cell_for_each(field, row)
            ]
            for field in columns
        }
        self._as_typed = copy(self)
        self.texts, self.readings = dict(self.texts), dict(self.readings)
        for name, column in cells.items():
            self.texts[name] = [text for text, _ in column]
            self.readings |= {(name, row): reading for row, (_, reading) in enumerate(column)}

    def _as_used(self, field: Length, row: int, reading: Reading) -> Reading:
        used = field.in_use(self, row, reading.value) if field.in_use else reading.value
        if used == reading.value:
            return reading
        return reading._replace(echo=f"{self.length(used, field.unit)} used")

    def _echo_lengths_in_use(self) -> None:
        for field in self.fields:
            if not (isinstance(field, Length) and field.in_use):
                continue
            for row in range(self.rows(field)):
                reading = self.readings[field.name, row]
                if isinstance(reading.value, tuple):
                    several = [
                        x._replace(reading=self._as_used(field, row, x.reading))
                        for x in reading.value
                    ]
                    self.readings[field.name, row] = as_one_reading(field, several)
                else:
                    self.readings[field.name, row] = self._as_used(field, row, reading)

    def _read(self, field: Field[Any], row: int, text: str, place: str = "") -> None:
        try:
            self.readings[field.name, row] = self._reading_of(field, row, text)
        except UnreadableError as error:
            self.errors[field.name, row] = f"{place}{error}"

    def _read_single(self, field: Field[Any], typed: list[str]) -> None:
        self.texts[field.name] = typed
        if len(typed) > 1:
            self.errors[field.name, 0] = f"This is given {len(typed)} times. Give it once."
        else:
            self._read(field, 0, typed[0])

    def _read_column(self, field: Field[Any], typed: list[str], rows: int) -> None:
        self.texts[field.name] = typed
        if len(typed) > rows:
            counted = " An entry with a count or commas is one entry." if self._several else ""
            self.errors[field.name, 0] = (
                f"This has {len(typed)} entries for a list of {rows}. Give at most one for each."
                + counted
            )
        elif rows <= LONGEST_LIST:
            for row, text in enumerate(typed):
                self._read(field, row, text, f"Entry {row + 1}: " if rows > 1 else "")
        elif self._columns.isdisjoint(name for name, _ in self.errors):
            self.errors[field.name, 0] = _too_long(rows)

    def _check_order(self, upper: Field[Any], name: str) -> None:
        """Marks both fields of a pair that is out of order, as either may be the one to mend."""
        lower = next((field for field in self.fields if field.name == name), None)
        if lower is None:
            return
        low, high = (
            (self.readings.get((x.name, 0)) or _reading(x, x.default, None)).value
            for x in (lower, upper)
        )
        if high <= low:
            for field, way, other in ((upper, "more", lower), (lower, "less", upper)):
                message = f"This must be {way} than “{other.label}”. Change one of them."
                self.errors.setdefault((field.name, 0), message)

    def rewording(self, field: Field[Any]) -> Rewording | None:
        switch = field.reworded and self.readings.get((field.reworded.switch, 0))
        return field.reworded if switch and switch.value else None

    def label(self, field: Field[Any]) -> str:
        return (self.rewording(field) or field).label

    def __getitem__(self, field: Field[T]) -> T:
        return cast("T", self.optional(field))

    def optional(self, field: Field[T], row: int = 0) -> T | None:
        """Gives the value of a field that may be left empty."""
        if field.name not in self.texts:
            raise UndeclaredError(field.name)
        self._raise_if_unknown(field)
        return cast("T | None", self.readings[field.name, row].value)

    def each(self, field: Field[T]) -> list[T]:
        self._raise_if_unknown(field)
        return [self.readings[field.name, row].value for row in range(len(self.texts[field.name]))]

    def text(self, field: Field[Any], row: int = 0) -> str:
        return self.texts[field.name][row]

    def canonical(self, field: Field[Any]) -> str:
        """Gives the field's valid text, spelled so that it means the same to every reader."""
        self._raise_if_unknown(field)
        return field.canonical(self.text(field), self.unit)

    def is_default(self, field: Field[Any]) -> bool:
        if self.unit is None and self.texts[field.name] == [field.default]:
            return True
        readings = (self.readings.get((field.name, row)) for row in range(self.rows(field)))
        default = _reading(field, field.default, None).value
        return all(reading and reading.value == default for reading in readings)

    @cached_property
    def house_rules(self) -> list[Field[Any]]:
        """Lists the house fields that can be read and are not as written. The unit is no rule."""
        return [
            x
            for x in self.fields
            if x.house
            and self.text(x) != x.default
            and not (x is UNIT or (x.name, 0) in self.errors or self.is_default(x))
        ]

    def numbers(self, record: type[R]) -> R:
        """Builds a ruleset's `Numbers`. Any that is not among the fields is as written."""
        if record not in self._records:
            changed = {x.name: self[x] for x in self.house_rules if x.name in record.declared()}
            self._records[record] = record(**changed)
        return cast("R", self._records[record])

    def mark(self, step: Step, *switches: Field[Any]) -> Step:
        """Gives the step the basis "house" if any of the switches that it rests on is changed."""
        changed = any(switch in self.house_rules for switch in switches)
        return step._replace(basis="house") if changed else step

    def rows(self, field: Field[Any]) -> int:
        return len(self.texts[field.name])

    def matters(self, field: Field[Any]) -> bool:
        """Tells whether a field applies, given the value of the field that it depends on."""
        if field.shown_when is None or (field.name, 0) in self.errors:
            return True
        name, wanted = field.shown_when
        reading = self.readings.get((name, 0))
        if reading is None:
            return False
        if isinstance(reading.value, bool):
            return wanted == ("yes" if reading.value else "no")
        return bool(wanted == reading.value)

    def shows(self, field: Field[Any]) -> bool:
        """Tells whether the form has a place for this field."""
        return self.matters(field) and field.name not in self.own.supplied

    def length(self, value: Exact | float, unit: Unit = FEET) -> str:
        """Words a length, which is given in `unit`, in the reader's preferred unit."""
        return (self.unit or unit).worded(as_written(value), unit)

    def cite(self, ruling: Ruling, here: str = "") -> Step:
        """Gives `ruling.step`, with the ruling's own lengths in the reader's preferred unit."""
        units = {unit.symbol: unit for unit in (FEET, METRES)}
        text = re.sub(
            r"(\d+(?:[./]\d+)?) (ft|m)\b",
            lambda found: self.length(Fraction(found[1]), units[found[2]]),
            ruling.text,
        )
        return ruling._replace(text=text).step(here)

    def without_faults(self) -> "Inputs":
        """Gives the same fields, with the default in place of any that cannot be read."""
        faulty = self.errors_by_field()
        sound = {name: column for name, column in self.texts.items() if name not in faulty}
        columns = [x for x in self.fields if x.name in self._columns]
        return Inputs(self.fields, sound, columns).lacking(self.missing.values())

    def errors_by_field(self) -> dict[str, str]:
        """Gives the first error of each field."""
        by_field: dict[str, str] = {}
        for (name, _), message in self.errors.items():
            by_field.setdefault(name, message)
        return by_field
