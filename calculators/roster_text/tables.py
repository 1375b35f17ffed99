"""The text as lines. A row under a header also has its cells, each with its column."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, repeat
from typing import Any, NamedTuple

from calculators.fighter import FIGHTER_NAME, LimitError, Texts
from calculators.form.fields import Field, Length
from calculators.roster_text.parts import tells_of_a_fighter
from calculators.roster_text.text import Line, is_rule, line_of, plain, unclosed_brackets
from calculators.roster_text.tokens import kinds_in, tokens_of
from calculators.roster_text.vocabulary import WEAPONS, Vocabulary, key_of, side_named

MOST_COLUMNS = 200
_NUMBERING = ("#", "No", "No.")
NOTES = "notes"
"""In place of a field's name, the GM's word that a column holds only notes."""


class Column(NamedTuple):
    title: str
    field: Field[Any] | None
    """With none, its cells are notes."""
    unit: str = ""
    """For the bare numbers under a title such as "Height (cm)"."""
    is_known: bool = True
    line: int = 0


class TableRow(NamedTuple):
    line: Line
    cells: Sequence[tuple[Column, str]]
    is_ragged: bool
    """Its cells do not fit the columns."""
    is_first: bool


class _Table(NamedTuple):
    delimiter: str
    columns: list[Column]

    def fits(self, cells: Sequence[str]) -> bool:
        """Cells copied from a spreadsheet may lack the empty ones at the end."""
        missing = len(self.columns) - len(cells)
        return missing == 0 or (missing > 0 and self.delimiter == "\t")

    def is_a_row(self, cells: Sequence[str]) -> bool:
        """A heading fills only one cell, which is the first or the name's."""
        titled = [(x.field, cell) for x, cell in zip(self.columns, cells, strict=False) if x.title]
        has_a_figure = any(cell and box and box is not FIGHTER_NAME for box, cell in titled[1:])
        return has_a_figure or sum(map(bool, cells)) > 1

    def row(self, line: Line, cells: Sequence[str], *, is_first: bool) -> TableRow:
        has_spare = any(cells[len(self.columns) :])
        is_ragged = has_spare or (self.delimiter == "  " and not self.fits(cells))
        columns = chain(self.columns, repeat(Column("", None)))
        return TableRow(line, list(zip(columns, cells, strict=False)), is_ragged, is_first)


def _cells(text: str, start: int, delimiter: str) -> tuple[list[str], int]:
    """Gives a row, and where it ends. `csv` would refuse `"Lefty" Bran`, as a sheet copies it."""
    if delimiter in ("|", "  "):
        end = text.index("\n", start)
        inner = text[start:end].strip().removeprefix("|").removesuffix("|")
        cut = re.split(r"(?<!\\)\|" if delimiter == "|" else " {2,}", inner)
        return [plain(x.replace("\\|", "|")) for x in cut], end
    cell = re.compile(rf' *+"((?>(?:[^"]|"")*))" *+[{delimiter}\n]|([^{delimiter}\n]*+)(?s:.)')
    cells: list[str] = []
    while (not cells or text[start - 1] != "\n") and (found := cell.match(text, start)):
        cells.append(plain(found[1].replace('""', '"') if found[1] else found[2] or ""))
        start = found.end()
    return cells, start - 1


def _column(title: str, line: int, words: Vocabulary, told: Texts) -> Column:
    before, _, unit = title.removesuffix(")").partition("(")
    field = words.labels.get(key_of(before))
    if isinstance(words.main if field is WEAPONS else field, Length):
        return Column(before.strip(), field, unit.removeprefix("in "))
    if field := words.labels.get(key_of(title)):
        return Column(title, field)
    return _told(title, line, words, told)


def _told(title: str, line: int, words: Vocabulary, told: Texts) -> Column:
    """Gives a column that is not known, with the field that the GM has picked for it, if any."""
    chosen = next((x for x in words.labels.values() if x.name == told.get(title)), None)
    return Column(title, chosen, is_known=key_of(title).startswith("note"), line=line)


def _doubting_the_wielders(
    columns: list[Column], line: int, words: Vocabulary, told: Texts
) -> list[Column]:
    """A "Size" that stands before the weapon's column may be the fighter's, and so is asked."""
    fields = [x.field for x in columns]
    either = set(words.sheet.unlabelled)
    if WEAPONS not in fields or not (either - {*words.weapon, *fields}):
        return columns
    before = columns[: fields.index(WEAPONS)]
    return [
        _told(x.title, line, words, told)
        if x in before and x.field in either and key_of(x.title) == x.field.name
        else x
        for x in columns
    ]


def _with_one_name(columns: list[Column]) -> list[Column]:
    """Picks the name's column: "Character name" before "Player", or else perhaps the first."""
    named = [x for x in columns if x.field is FIGHTER_NAME]
    unknown = [x for x in columns[:2] if not x.field and x.title not in _NUMBERING]
    name = next(iter([x for x in named if "name" in x.title.casefold()] + named + unknown), None)
    settled = []
    for column in columns:
        if column is name:
            settled.append(column._replace(field=FIGHTER_NAME, is_known=True))
        else:
            settled.append(column._replace(field=None) if column in named else column)
    return settled


def _is_a_header(columns: Sequence[Column], words: Vocabulary) -> bool:
    """A fighter's line may have a title's word in it, but it opens with a name or has values."""
    titled = [x for x in columns if x.title and x.title not in _NUMBERING]
    if any(key_of(x.title) == "name" for x in titled):
        return True
    known = [x for x in titled if x.is_known and key_of(x.title) not in words.options]
    others = [x.title for x in titled if not x.is_known]
    figures = [x for x in known if x.field is not FIGHTER_NAME]
    stats = [x for x in others if "stat" in words.kinds_of(key_of(x))]
    if not (known and (titled[0] in known or titled[0].title in stats)):
        known, stats = figures, []  # In "Bran, fighter", the second word is no title.
    kinds = kinds_in(" ".join(others), words)
    has_values = kinds & {"value", "weapon", "option"} or any(":" in x[:-1] for x in others)
    has_a_name = len(known) > len(figures)
    return len(known) > 2 or (not has_values and (len(known) > 1 or (has_a_name and bool(stats))))


def _header(raw: str, line: int, words: Vocabulary, told: Texts) -> _Table | None:
    """Gives the table that this line heads, if it heads one."""
    if words.labels.keys().isdisjoint(re.findall("[a-z]+", raw.casefold())):
        return None
    if line_of(line, raw, gap=False).bullet or re.match(r"\s*\w+: \w", raw):
        return None  # It is a line of a list, or of a form.
    for delimiter in [x for x in ("\t", "|", ";", ",", "  ") if x in raw] or [","]:
        titles = _cells(f"{raw}\n", 0, delimiter)[0]
        columns = [_column(x, line, words, told) for x in titles]
        if not any(map(unclosed_brackets, titles)) and _is_a_header(columns, words):
            if any(titles[MOST_COLUMNS:]):
                raise LimitError(f"Line {line}: that is past the limit of {MOST_COLUMNS} columns.")
            named = _with_one_name(columns[:MOST_COLUMNS])
            return _Table(delimiter, _doubting_the_wielders(named, line, words, told))
    return None


def must_be_settled(column: Column, cells: Sequence[str], words: Vocabulary) -> bool:
    """Whether an unknown column's cells hold weapons, or its title could be a figure."""
    title = tokens_of(column.title, words)
    has_numbers = any(re.search(r"\d", x) for x in cells)
    is_figure = column.title in _NUMBERING or any(
        x.is_a("attack") or words.labels.get(x.key) in words.fields or words.slip_for(x.text)
        for x in title
    )
    has_weapons = any(words.main in words.options.get(key_of(x), ()) for x in cells)
    return (
        (is_figure and has_numbers)
        or key_of(column.title) in words.labels
        or has_weapons
        or any(tells_of_a_fighter(x, words) for x in cells)
    )


def side_of_column(column: Column) -> str:
    """Names under "Hero" are the party, and those under "Enemy" are foes."""
    return "" if key_of(column.title) == "character" else side_named(column.title) or ""


def _goes_on(table: _Table, line: Line, cells: Sequence[str], words: Vocabulary) -> bool:
    """Whether these are one more row, and not a list's line, whose pieces carry their labels."""
    numbered = (x.split("(")[0] for x in cells if re.search(r"\d", x))
    has_labels = ":" in cells[0] or any("label" in kinds_in(x, words) for x in numbered)
    is_listed = line.bullet or has_labels or any(map(unclosed_brackets, cells))
    return table.fits(cells) and not is_listed


def lines_of(text: str, words: Vocabulary, told: Texts) -> Iterator[Line | TableRow]:
    """Gives the lines and table rows. `told` has the GM's field for each unknown column."""
    text, start, number = f"{text}\n", 0, 1
    table: _Table | None = None
    gap, last = False, "line"
    while start < len(text):
        end = text.index("\n", start)
        raw = text[start:end]
        if is_rule(raw):
            gap = gap or "|" not in raw
        elif header := _header(raw, number, words, told):
            table, gap, last = header, False, "header"
        else:
            cells, end = _cells(text, start, table.delimiter) if table else ([], end)
            filled = [x for x in cells if x]
            is_one_cell = len(filled) == 1 and (cells[1:] or raw[0] == '"')
            line = line_of(number, filled[0] if is_one_cell else raw, gap=gap)
            may_have_ended = filled[1:] and (gap or last == "line")
            if table and may_have_ended and not _goes_on(table, line, cells, words):
                table, end = None, start + len(raw)
            if table and table.is_a_row(cells):
                yield table.row(Line(number, ", ".join(filled)), cells, is_first=last == "header")
                last = "row"
            elif line.text:
                yield line
                last = "row" if is_one_cell else "line"
            gap = False
        number, start = number + text.count("\n", start, end + 1), end + 1
