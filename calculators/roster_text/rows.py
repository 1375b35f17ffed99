"""Entries into rows: a fighter each, with the reasons for which it must be checked."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from calculators import fighter as limits
from calculators.fighter import COUNT, FIGHTER_NAME, GROUP, SIDE, SIDES, LimitError, Newcomer
from calculators.form.fields import LONGEST_TEXT, Switch
from calculators.form.reading.lengths import is_bare
from calculators.form.reading.names import quoted
from calculators.form.reading.spelled import COUNTS
from calculators.roster_text import headings
from calculators.roster_text.description import Description, Doubt
from calculators.roster_text.names import PLURAL, counted_in, is_namelike, opening_of, split_count
from calculators.roster_text.parts import tells_of_a_fighter
from calculators.roster_text.sections import Entry, Section
from calculators.roster_text.sides import Sides
from calculators.roster_text.tables import TableRow, side_of_column
from calculators.roster_text.text import is_blank, pieces_of
from calculators.roster_text.tokens import kinds_in, reads
from calculators.roster_text.vocabulary import WEAPONS, side_named

NOT_PLAIN = Doubt("This is not set out as a list, a table or a form.")
NEAR_PROSE = Doubt("Other text in this section may be about them.")
MAYBE_HEADING = Doubt("A name alone may be a heading.")
UNDER_HEADING = Doubt("A line above may be their heading.")
NO_FIGHTER = Doubt("This may be no fighter.")
WHOSE_SIDE = Doubt(
    "The text does not say whose side they are on.",
    "",
    SIDE.name,
    {label: side for side, label in SIDES.items()},
)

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
    remarks: Sequence[str] = ()
    """How something was taken, where that is worth knowing."""
    section: int = 0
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
                description.read(piece, is_weapon=True)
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
        elif box is not WEAPONS:
            text = "yes" if isinstance(box, Switch) and cell.casefold() in _TICKS else cell
            arm = (
                description.arms[0]
                if description.arms and box in description.words.weapon
                else None
            )
            description.labelled(column.title, box, text, arm, f"{column.title}: {cell}")
    description.arms += spares
    if row.is_ragged:
        description.doubts.append(Doubt("Its cells do not fit the columns."))
    return (name, "") if COUNT.name in description.figures else split_count(name)


def _doubt_a_lists_line(entry: Entry, description: Description, stems: Counter[str]) -> None:
    """Adds a doubt for each way in which a line of a list may have been misread.

    `stems` counts the section's names without their last words: Guard 2 follows Guard 1.
    """
    words, name = description.words, entry.name
    stem, _, last = name.rpartition(" ")
    first = entry.text.partition(" ")[0]
    has_spelled_count = entry.count and first.casefold() in COUNTS
    if has_spelled_count and first.istitle() and name.istitle():
        if "someone" not in kinds_in(name, words):
            description.doubt(first, "may be part of the name.", COUNT.name)
    elif entry.text.endswith(".") and any(x.count(" ") > 1 for x in description.notes):
        description.doubts.append(NOT_PLAIN)
    elif last.isdecimal() and stems[stem] < 2:
        description.doubt(name, "may end in a count.", COUNT.name)
    elif re.search(r" (?:and|&) (?!of )", name):
        description.doubt(name, "may be two fighters.")
    elif stem and not description.arms and "weapon" in kinds_in(name, words):
        description.doubt(name, "may have a weapon in it.", WEAPONS.name)
    for note in (x for x in description.notes if x in entry.pieces and ":" not in x):
        if note[0].islower() and not note.startswith("and "):
            continue
        other = opening_of(note.removeprefix("and "), words)
        kinds = kinds_in(other.name, words)
        is_name = other.name.istitle() and (kinds == {"unknown"} or len(description.arms) > 1)
        if other.role == "name" and (is_name or (other.how_many and "someone" in kinds)):
            description.doubt(note, "may be someone else.")
    is_described = description.arms or description.figures or entry.count
    if is_described or not entry.pieces:
        return
    if PLURAL.search(name):
        description.doubts.append(MAYBE_HEADING)  # As in "Hirelings (5 sp a day)".
    elif kinds_in(entry.pieces[0], words).isdisjoint({"class", "stat"}):
        description.doubts.append(NO_FIGHTER)


def _evident_name(entry: Entry, section: Section, description: Description) -> tuple[str, str]:
    """Finds a name and count for a draft that begins with none. A heading may give them."""
    words, title = description.words, section.heading.group
    name, count = counted_in(entry.text, words)
    is_place = headings.names_a_place(title, words) or headings.is_numbered_place(title, words)
    is_stat_block = entry is section.entries[0] and tells_of_a_fighter(entry.text, words)
    if not name and is_stat_block and is_namelike(title, words) and not is_place:
        return split_count(title)
    return name, count


def _cut_short(text: str, most: int, description: Description) -> str:
    text = " ".join(text.split())
    if len(text) > most:
        description.remarks.append(f"{quoted(text)} is cut short at {most:,} characters.")
    return text[:most].strip()


def _row(entry: Entry, section: Section, description: Description, stems: Counter[str]) -> Row:
    """Reads one entry. The row has only the side and the group that it gives itself."""
    words, line = description.words, entry.lines[0]
    name, count = _read_cells(entry.row, description) if entry.row else (entry.name, entry.count)
    for piece in entry.pieces:
        description.read(piece)
    if not (name or entry.is_aside):
        name, count = _evident_name(entry, section, description)
    is_total = (name or line.text.partition(",")[0]).casefold() in _TOTALS
    if is_total or (entry.is_aside and entry.is_told):
        description.doubts = []
    elif not name:
        is_listed = not (entry.is_aside or line.gap or entry is section.entries[0])
        is_noticed = is_listed or entry.row or tells_of_a_fighter(entry.text, words)
        description.doubts = [NO_FIGHTER] if is_noticed else []
    elif entry.is_odd or not (entry.name or entry.row):
        description.doubts.insert(0, NOT_PLAIN)
    elif not (entry.is_told or entry.row):
        _doubt_a_lists_line(entry, description, stems)
    if count and not reads(COUNT, count):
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
    own = description.figures
    fighter = Newcomer(
        _cut_short(name, LONGEST_TEXT, description),
        "foes" if own.get(SIDE.name) == "foes" else "party",
        _cut_short(own.get(GROUP.name, section.heading.group), LONGEST_TEXT, description),
        int(own.get(COUNT.name, 1)),
        {x.name: own[x.name] for x in words.fields if x.name in own},
        description.weapons[: limits.MOST_WEAPONS],
        _cut_short("; ".join(dict.fromkeys(description.notes)), limits.LONGEST_NOTES, description),
    )
    is_left_out = is_total or not name
    return Row(
        line.number,
        entry.text,
        fighter,
        description.doubts,
        is_left_out,
        COUNT.name in own,
        description.remarks,
    )


def _doubts_of_its_place(entry: Entry, section: Section, *, is_plain: bool) -> list[Doubt]:
    entries = section.entries
    if entry.row or entry.is_told:
        return []
    is_alone = not (entry.pieces or entry.count or entry.lines[0].bullet)
    if is_alone and entry is not entries[-1] and any(x.pieces or x.count for x in entries):
        return [MAYBE_HEADING]
    counts_up = all(x.lines[0].text.startswith(f"{at} ") for at, x in enumerate(entries, 1))
    if counts_up and len(entries) > 1:
        return [Doubt("The number may be a count, or only numbering.", field=COUNT.name)]
    return [] if is_plain else [NEAR_PROSE]


def rows_in(section: Section, sides: Sides, describe: Callable[[], Description]) -> Iterator[Row]:
    entries, heading = section.entries, section.heading
    stems = Counter(entry.name.rpartition(" ")[0] for entry in entries)
    descriptions = [describe() for _ in entries]
    rows = [
        _row(x, section, description, stems)
        for x, description in zip(entries, descriptions, strict=True)
    ]
    is_plain = not any(
        entry.is_odd or NOT_PLAIN in row.doubts or (entry.row and row.is_left_out and row.doubts)
        for entry, row in zip(entries, rows, strict=True)
    )
    may_be_headed = False
    placed = iter(sides.of_section(heading, [x.fighter for x in rows if not x.is_left_out]))
    for entry, description, row in zip(entries, descriptions, rows, strict=True):
        side = heading.side if row.is_left_out else next(placed)
        doubts = list(row.doubts)
        if SIDE.name in description.figures:
            side = row.fighter.side
        if not row.is_left_out:
            doubts = doubts or _doubts_of_its_place(entry, section, is_plain=is_plain)
            if may_be_headed and not doubts:
                doubts.append(UNDER_HEADING)
            if not side:
                doubts.append(WHOSE_SIDE)
        is_unexplained = row.is_left_out and doubts and not entry.is_aside
        if is_unexplained or MAYBE_HEADING in doubts:
            may_be_headed = True
        is_others = heading.side not in (None, side) and GROUP.name not in description.figures
        fighter = replace(
            row.fighter, side=side or "foes", group="" if is_others else row.fighter.group
        )
        yield row._replace(fighter=fighter, doubts=doubts)
