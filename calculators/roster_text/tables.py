"""The text as lines. A row under a header also has its cells, each with its column."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from calculators.fighter import FIGHTER_NAME, LimitError, Texts
from calculators.form.fields import Field, Length
from calculators.roster_text.parts import tells_of_a_fighter
from calculators.roster_text.text import Line, is_rule, line_of, plain
from calculators.roster_text.tokens import kinds_in, tokens_of
from calculators.roster_text.vocabulary import WEAPONS, Vocabulary, key_of, side_named

MOST_COLUMNS = 200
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
    chosen = next((x for x in words.labels.values() if x.name == told.get(title)), None)
    return Column(title, chosen, is_known=key_of(title).startswith("note"), line=line)


def _with_one_name(columns: list[Column]) -> list[Column]:
    """Picks the name's column: "Character name" before "Player", or else perhaps the first."""
    named = [x for x in columns if x.field is FIGHTER_NAME]
    unknown = [x for x in columns[:2] if not x.field and x.title not in ("#", "No", "No.")]
    name = next(iter([x for x in named if "name" in x.title.casefold()] + named + unknown), None)
    settled = []
    for column in columns:
        if column is name:
            settled.append(column._replace(field=FIGHTER_NAME, is_known=True))
        else:
            settled.append(column._replace(field=None) if column in named else column)
    return settled


def _is_a_header(known: list[Column], others: list[str], words: Vocabulary) -> bool:
    """A fighter's line may have a known word in it too, but then it also has values."""
    if any(key_of(column.title) == "name" for column in known):
        return True
    kinds = kinds_in(" ".join(others), words)
    has_values = kinds & {"value", "weapon"} or any(":" in title[:-1] for title in others)
    has_name = any(column.field is FIGHTER_NAME for column in known)
    return len(known) > 2 or (not has_values and (len(known) > 1 or (has_name and "stat" in kinds)))


def _header(raw: str, line: int, words: Vocabulary, told: Texts) -> tuple[str, list[Column]] | None:
    """Gives its delimiter and columns. A word like "reach" is a value too, so it proves nothing."""
    if words.labels.keys().isdisjoint(re.findall("[a-z]+", raw.casefold())):
        return None
    if re.match(r"\s*(?:[-*] |\w+: \w)", raw):
        return None  # It is a line of a list, or of a form.
    for delimiter in [x for x in ("\t", "|", ";", ",", "  ") if x in raw] or [","]:
        titles = _cells(f"{raw}\n", 0, delimiter)[0]
        if any(x.count("(") != x.count(")") for x in titles):
            continue
        columns = [_column(x, line, words, told) for x in titles]
        labelled = [x for x in columns if x.is_known and key_of(x.title) not in words.options]
        others = [x.title for x in columns if not x.is_known]
        if _is_a_header(labelled, others, words):
            if any(titles[MOST_COLUMNS:]):
                raise LimitError(f"Line {line}: that is past the limit of {MOST_COLUMNS} columns.")
            return delimiter, _with_one_name(columns[:MOST_COLUMNS])
    return None


def must_be_settled(column: Column, cells: Sequence[str], words: Vocabulary) -> bool:
    """Whether an unknown column's cells hold weapons, or its title could be a figure."""
    title = tokens_of(column.title, words)
    has_numbers = any(re.search(r"\d", x) for x in cells)
    is_figure = column.title in ("#", "No", "No.") or any(
        x.is_a("attack") or words.labels.get(x.key) in words.fields or words.slip_for(x.text)
        for x in title
    )
    has_weapons = any(words.main in words.options.get(key_of(x), ()) for x in cells)
    return (
        (is_figure and has_numbers)
        or has_weapons
        or any(tells_of_a_fighter(x, words) for x in cells)
    )


def side_of_column(column: Column) -> str:
    """Names under "Hero" are the party, and those under "Enemy" are foes."""
    return "" if key_of(column.title) == "character" else side_named(column.title) or ""


def _is_a_lists_line(cells: Sequence[str], words: Vocabulary) -> bool:
    """Whether these are the pieces of a list's line, which carry their own labels."""
    figures = (
        x for x in cells if re.search(r"\d", x) and "label" in kinds_in(x.split("(")[0], words)
    )
    return any(x.count("(") != x.count(")") for x in cells) or ":" in cells[0] or any(figures)


def lines_of(text: str, words: Vocabulary, told: Texts) -> Iterator[Line | TableRow]:
    """Gives the lines and table rows. `told` has the GM's field for each unknown column."""
    text, start, number, delimiter, columns = f"{text}\n", 0, 1, "", list[Column]()
    gap = may_have_ended = False
    while start < len(text):
        raw = text[start : (end := text.index("\n", start))]
        if is_rule(raw):
            gap = gap or "|" not in raw
        elif header := _header(raw, number, words, told):
            (delimiter, columns), gap, may_have_ended = header, False, False
        else:
            cells, row_end = _cells(text, start, delimiter) if delimiter else ([], end)
            filled, may_have_ended = [x for x in cells if x], may_have_ended or gap
            is_one_cell = len(filled) == 1 and (cells[1:] or raw[0] == '"')
            line = line_of(number, filled[0] if is_one_cell else raw, gap=gap)
            is_short_row = delimiter == "\t" and len(cells) < len(columns)
            is_odd = len(cells) != len(columns) and not is_short_row
            if (
                filled[1:]
                and may_have_ended
                and (line.bullet or is_odd or _is_a_lists_line(cells, words))
            ):
                delimiter, filled = "", []  # A list follows the table.
            if filled[1:]:
                is_ragged = any(cells[len(columns) :]) or (delimiter == "  " and is_odd)
                spare = [Column("", None)] * len(cells)
                row = list(zip([*columns, *spare], cells, strict=False))
                yield TableRow(Line(number, ", ".join(filled), gap), row, is_ragged)
            elif line.text:
                yield line
            gap, may_have_ended, end = False, not filled[1:], row_end if filled else end
        number, start = number + text.count("\n", start, end + 1), end + 1
