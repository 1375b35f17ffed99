"""Entries into rows: a fighter each, with the reasons for which it must be checked."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from calculators import fighter as limits
from calculators.fighter import COUNT, FIGHTER_NAME, GROUP, SIDE, LimitError, Newcomer
from calculators.form.fields import LONGEST_TEXT, Switch
from calculators.form.reading.lengths import is_bare
from calculators.form.reading.names import quoted
from calculators.roster_text.description import Description, Doubt
from calculators.roster_text.doubts import (
    FOREIGN_JSON,
    MAYBE_HEADING,
    MERGED_CELL,
    NEAR_PROSE,
    NO_FIGHTER,
    NO_NAME,
    NOT_PLAIN,
    WHOSE_SIDE,
    Listed,
    doubt_a_lists_line,
)
from calculators.roster_text.names import counted_in, split_count
from calculators.roster_text.parts import tells_of_a_fighter
from calculators.roster_text.pieces import read_piece
from calculators.roster_text.sections import Entry, Section
from calculators.roster_text.sides import Sides
from calculators.roster_text.tables import TableRow, side_of_column
from calculators.roster_text.text import is_blank, pieces_of
from calculators.roster_text.tokens import reads
from calculators.roster_text.vocabulary import WEAPONS, Vocabulary, side_named, weapon_key

_JSON_KEY = re.compile(r'"[a-z_]\w*": ?["\d\[{]')
_TOTALS = ("total", "totals", "grand total")
_TICKS = ("x", "✓", "✔", "☑", "✅", "yes", "y", "true", "1")


class Row(NamedTuple):
    line: int
    source: str
    fighter: Newcomer
    """Its group is empty if the text names none."""
    doubts: Sequence[Doubt] = ()
    """The reasons to check the row. With none, it is sure."""
    is_left_out: bool = False
    is_counted: bool = False
    gives_side: bool = False
    is_in_a_table: bool = False
    remarks: Sequence[str] = ()
    """How something was taken, where that is worth knowing."""
    section: int = 0
    is_odd: bool = False
    """It is in none of the manual's forms, which leaves its section in doubt."""
    is_added: bool = False
    """The GM has asked for one more row from the same text."""


def _read_cells(row: TableRow, description: Description) -> tuple[str, str]:
    """Gives the name and count. Other columns describe the first weapon, so it is read first."""
    cells = [
        (column, f"{cell} {column.unit}" if column.unit and is_bare(cell) else cell)
        for column, cell in row.cells
        if not is_blank(cell)
    ]
    for column, cell in cells:
        if column.field is WEAPONS:
            for piece in pieces_of(cell):
                read_piece(description, piece, is_weapon=True)
    name, spares = "", description.arms[1:]
    description.arms = description.arms[:1]
    for column, cell in cells:
        box = column.field
        if box is FIGHTER_NAME:
            name = cell
            if side := side_of_column(column):
                description.figures[SIDE.name] = side
        elif box is GROUP and (named := side_named(cell)):
            description.figures.setdefault(SIDE.name, named)
        elif box is None and cell.casefold() in _TICKS and side_of_column(column):
            description.figures[SIDE.name] = side_of_column(column)
        elif box is None:
            description.notes.append(f"{column.title}: {cell}" if column.title else cell)
        elif spares and box in description.words.weapon and " / " in cell:
            description.set_aside(f"{column.title}: {cell}", "may be for several weapons.")
        elif box is not WEAPONS:
            text = "yes" if isinstance(box, Switch) and cell.casefold() in _TICKS else cell
            arm = (
                description.arms[0]
                if description.arms and box in description.words.weapon
                else None
            )
            description.put_labelled(column.title, box, text, f"{column.title}: {cell}", arm)
    description.arms += spares
    if row.is_ragged:
        description.doubts.append(Doubt("Its cells do not fit the columns."))
    return (name, "") if COUNT.name in description.figures else split_count(name)


def _cut_short(text: str, most: int, description: Description) -> str:
    text = " ".join(text.split())
    if len(text) > most:
        description.remarks.append(f"{quoted(text)} is cut short at {most:,} characters.")
    return text[:most].strip()


def _row(entry: Entry, section: Section, description: Description, listed: Listed) -> Row:
    """Reads one entry. The row has only the side that it gives itself."""
    words, line = description.words, entry.lines[0]
    description.is_one_fighter = entry.is_told or bool(entry.row)
    name, count = _read_cells(entry.row, description) if entry.row else (entry.name, entry.count)
    for piece in entry.pieces:
        read_piece(description, piece)
    description.doubt_a_stray_figure()
    if not (name or entry.is_aside):
        name, count = counted_in(entry.text, words)
    is_total = (name or line.text.partition(",")[0]).casefold() in _TOTALS
    is_total = is_total and not description.arms
    if is_total or (entry.is_aside and entry.is_told):
        description.doubts = []
    elif _JSON_KEY.search(entry.text) and not entry.row:
        name, description.doubts = "", [FOREIGN_JSON]
    elif not name:
        is_listed = not (entry.is_aside or line.gap or entry is section.entries[0])
        tells = tells_of_a_fighter(entry.text, words) or (
            entry.lines[1:] and counted_in(entry.text, words)[0]
        )
        is_noticed = is_listed or entry.row or tells
        description.doubts = [NO_NAME if entry.row else NO_FIGHTER] if is_noticed else []
    elif entry.is_odd or not (entry.name or entry.row):
        description.doubts.insert(0, NOT_PLAIN)
    elif not (entry.is_told or entry.row):
        doubt_a_lists_line(entry, description, listed)
    if count and not (count.isdecimal() or reads(COUNT, count)):
        description.doubts.append(
            Doubt(f"How many is {quoted(count)} tonight?", count, COUNT.name, is_required=True)
        )
    elif count:
        description.put(COUNT, count, count)
    if len(description.arms) > limits.MOST_WEAPONS and not description.doubts:
        raise LimitError(
            f"Line {line.number}: that is past the limit of {limits.MOST_WEAPONS} weapons."
        )
    description.take_people_from(name)
    weapons = description.weapons
    for weapon in weapons:
        if words.is_whole(weapon):
            description.described.add(weapon_key(weapon.kind))
        elif remark := words.taken_as(weapon.kind):
            description.remarks.append(remark)
    own = description.figures
    fighter = Newcomer(
        _cut_short(name, LONGEST_TEXT, description),
        "foes" if own.get(SIDE.name) == "foes" else "party",
        _cut_short(own.get(GROUP.name, section.heading.group), LONGEST_TEXT, description),
        int(own.get(COUNT.name, 1)),
        {x.name: own[x.name] for x in words.fields if x.name in own},
        weapons[: limits.MOST_WEAPONS],
        _cut_short("; ".join(dict.fromkeys(description.notes)), limits.LONGEST_NOTES, description),
    )
    return Row(
        line.number,
        entry.text,
        fighter,
        description.doubts,
        is_left_out=is_total or not name,
        is_counted=COUNT.name in own,
        gives_side=SIDE.name in own,
        is_in_a_table=bool(entry.row),
        remarks=description.remarks,
    )


def _lacks_its_first_cell(entry: Entry) -> bool:
    """Whether a table leads with its groups, and leaves this row's blank, as merged cells do."""
    first = entry.row.cells[:1] if entry.row else ()
    return any(column.field is GROUP and not cell for column, cell in first)


def rows_in(
    section: Section, words: Vocabulary, sides: Sides, describe: Callable[[], Description]
) -> Iterator[Row]:
    """Gives a row for each entry. One that is in no plain form leaves the others in doubt too."""
    entries, heading = section.entries, section.heading
    listed = Listed.of(entries, words)
    rows = [_row(entry, section, describe(), listed) for entry in entries]
    prose = [
        y.line for x, y in zip(entries, rows, strict=True) if x.is_odd or NOT_PLAIN in y.doubts
    ]
    odd = sorted(prose + [row.line for row in rows if MAYBE_HEADING in row.doubts])
    placed = iter(sides.of_section(heading, [x.fighter for x in rows if not x.is_left_out]))
    above = ""
    for entry, row in zip(entries, rows, strict=True):
        side = heading.side if row.is_left_out else next(placed)
        side, doubts = row.fighter.side if row.gives_side else side, list(row.doubts)
        # A heading bears only on what follows it, and a footnote is no part of its table.
        is_near_prose = odd and (odd[0] <= row.line or (prose and not entry.row))
        if is_near_prose and not (doubts or row.is_left_out):
            doubts.append(NEAR_PROSE)
        if not (side or row.is_left_out):
            doubts.append(WHOSE_SIDE)
        is_others = heading.side not in (None, side) and row.fighter.group == heading.group
        group = "" if is_others else row.fighter.group
        if side == "foes" and not (group or heading.side) and re.search(r"\d", heading.text):
            group = heading.text[:LONGEST_TEXT].strip()  # "Day 4" names no party, but an encounter.
        if above and not group and _lacks_its_first_cell(entry):
            group = above
            doubts.append(MERGED_CELL)
        above = group
        fighter = replace(row.fighter, side=side or "foes", group=group)
        yield row._replace(fighter=fighter, doubts=doubts, is_odd=row.line in odd)
