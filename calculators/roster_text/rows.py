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
from calculators.roster_text.description import ONE_OR_SEVERAL, Description, Doubt
from calculators.roster_text.headings import names_a_place
from calculators.roster_text.names import PLURAL, counted_in, split_count
from calculators.roster_text.parts import tells_of_a_fighter
from calculators.roster_text.pieces import read_piece
from calculators.roster_text.sections import Entry, Section
from calculators.roster_text.sides import Sides
from calculators.roster_text.tables import TableRow, side_of_column
from calculators.roster_text.text import is_blank, pieces_of
from calculators.roster_text.tokens import kinds_in, reads
from calculators.roster_text.vocabulary import WEAPONS, Vocabulary, side_named, weapon_key

NOT_PLAIN = Doubt("This is not set out as a list, a table or a form.")
NEAR_PROSE = Doubt("Other text in this section may be about them.")
MAYBE_HEADING = Doubt(
    "A name alone may be a heading.",
    fix="Put “heading:” before a heading, or “fighter:” before a fighter.",
)
NO_FIGHTER = Doubt("This may be no fighter.")
MAYBE_ORDER = Doubt(
    "The number may be a count, or only an order.",
    field=COUNT.name,
    fix="Write a count as in “Goblin x6”, and an order as in “6. Goblin”.",
)
NO_NAME = Doubt("This row has no name.")
FOREIGN_JSON = Doubt("This is another tool’s JSON. To bring its fighters, paste them as a list.")
WHOSE_SIDE = Doubt(
    "The text does not say whose side they are on.",
    "",
    SIDE.name,
    {label: side for side, label in SIDES.items()},
)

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


class _List(NamedTuple):
    """What a section's entries show when they are seen together."""

    stems: Counter[str]
    """Counts their names without their last words: Guard 2 follows Guard 1."""
    last: Entry | None
    describes_anyone: bool
    is_in_order: bool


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


def _doubt_a_lists_line(entry: Entry, description: Description, listed: _List) -> None:
    """Adds a doubt if the line's name may be something else."""
    name, kinds = entry.name, kinds_in(entry.name, description.words)
    stem, _, last = name.rpartition(" ")
    first = entry.text.partition(" ")[0]
    has_spelled_count = entry.count and first.casefold() in COUNTS
    is_described = description.arms or description.figures or entry.count
    if has_spelled_count and f"{first} {name}".istitle() and "someone" not in kinds:
        description.doubt(first, "may be part of the name.", COUNT.name)
    elif entry.text.endswith(".") and any(x.count(" ") > 1 for x in description.notes):
        description.doubts.append(NOT_PLAIN)
    elif last.isdecimal() and listed.stems[stem] < 2:
        description.doubt(name, "may end in a count.", COUNT.name)
    elif entry.count and stem and not (stem.istitle() or PLURAL.search(name) or entry.count == "1"):
        description.doubt(entry.count, "may be no count.", COUNT.name)  # As in "10 ft ogre".
    elif re.search(r" (?:and|&) (?!of )", name) or entry.text.startswith(f"{name} and "):
        description.doubt(name, "may be two fighters.", fix=ONE_OR_SEVERAL)
    elif stem and not description.arms and "weapon" in kinds:
        description.doubt(name, "may have a weapon in it.", WEAPONS.name)
    elif "weapon" in kinds and name.islower() and not entry.count:
        description.doubts.append(NO_FIGHTER)
    elif "follower" in kinds and entry.text.startswith(f"{name}:") and description.notes:
        description.doubt(name, "may be a label, and no name.")  # As in "Mount: warhorse".
    elif entry.lines[1:] and names_a_place(name, description.words):
        description.doubts.append(MAYBE_HEADING)
    elif entry.pieces and not is_described:
        said = kinds_in(entry.pieces[0], description.words)
        if (PLURAL.search(name) or names_a_place(name, description.words)) and "class" not in said:
            description.doubts.append(MAYBE_HEADING)  # As in "Hirelings (5 sp a day)".
        elif said.isdisjoint({"class", "stat"}):
            description.doubts.append(NO_FIGHTER)


def _cut_short(text: str, most: int, description: Description) -> str:
    text = " ".join(text.split())
    if len(text) > most:
        description.remarks.append(f"{quoted(text)} is cut short at {most:,} characters.")
    return text[:most].strip()


def _row(entry: Entry, section: Section, description: Description, listed: _List) -> Row:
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
        _doubt_a_lists_line(entry, description, listed)
        description.doubts = description.doubts or _doubts_of_its_list(entry, listed)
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


def _is_in_order(entries: Sequence[Entry], words: Vocabulary) -> bool:
    """Whether the lines count up from 1, or count down as names in order of initiative do."""
    if len(entries) < 2 or not all(re.match(r"\d{1,4} [^x×]", x.text) and x.name for x in entries):
        return False
    numbers = [int(x.text.partition(" ")[0]) for x in entries]
    creatures = [x for x in entries if "someone" in kinds_in(x.name, words)]
    is_a_crowd = any(PLURAL.search(x.name) for x in entries) or 2 * len(creatures) >= len(entries)
    counts_down = numbers == sorted(numbers, reverse=True) and not is_a_crowd
    return counts_down or numbers == list(range(1, len(numbers) + 1))


def _doubts_of_its_list(entry: Entry, listed: _List) -> list[Doubt]:
    is_alone = not (entry.pieces or entry.count or entry.lines[0].bullet)
    could_head = entry is not listed.last or entry.lines[0].style.startswith("#")
    if is_alone and could_head and listed.describes_anyone:
        return [MAYBE_HEADING]
    return [MAYBE_ORDER] if entry.count and listed.is_in_order else []


def rows_in(
    section: Section, words: Vocabulary, sides: Sides, describe: Callable[[], Description]
) -> Iterator[Row]:
    """Gives a row for each entry. One that is in no plain form leaves the others in doubt too."""
    entries, heading = section.entries, section.heading
    listed = _List(
        stems=Counter(entry.name.rpartition(" ")[0] for entry in entries),
        last=entries[-1] if entries else None,
        describes_anyone=any(x.pieces or x.count or x.row for x in entries),
        is_in_order=_is_in_order(entries, words),
    )
    rows = [_row(entry, section, describe(), listed) for entry in entries]
    prose = [
        y.line for x, y in zip(entries, rows, strict=True) if x.is_odd or NOT_PLAIN in y.doubts
    ]
    odd = sorted(prose + [row.line for row in rows if MAYBE_HEADING in row.doubts])
    placed = iter(sides.of_section(heading, [x.fighter for x in rows if not x.is_left_out]))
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
        fighter = replace(row.fighter, side=side or "foes", group=group)
        yield row._replace(fighter=fighter, doubts=doubts, is_odd=row.line in odd)
