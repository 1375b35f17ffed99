"""A roster as people keep it, into rows. Each is sure, or else a draft that the GM must check.

`tables` and `sections` cut the text into an entry for each fighter. `pieces` reads what is said
of one, and `sides` places them. docs/manual/rosters.md has the forms that are sure.
"""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import starmap
from typing import NamedTuple

from calculators.fighter import (
    EMPTY,
    MOST_FIGHTERS,
    MOST_GROUPS,
    MOST_WEAPONS,
    OWN_FIELDS,
    LimitError,
    Newcomer,
    Texts,
    Weapon,
)
from calculators.form.reading.lengths import Unit
from calculators.form.reading.names import quoted
from calculators.roster_text import tables
from calculators.roster_text.description import Description, Doubt
from calculators.roster_text.doubts import NEAR_PROSE, NOT_PLAIN
from calculators.roster_text.pieces import read_piece
from calculators.roster_text.rows import Row, rows_in
from calculators.roster_text.sections import Section, Sections
from calculators.roster_text.sides import Sides
from calculators.roster_text.tables import Column, TableRow
from calculators.roster_text.text import pieces_of, tidied
from calculators.roster_text.tokens import kinds_in
from calculators.roster_text.vocabulary import WEAPONS, Vocabulary, vocabulary, weapon_key

__all__ = [
    "NEAR_PROSE",
    "Doubt",
    "Roster",
    "Row",
    "UnknownColumn",
    "column_meanings",
    "read_roster",
    "read_weapons",
    "written_weapons",
]

MOST_CHARACTERS = 200_000
MOST_LINES = 5000

_RICH_TEXT = "This is rich text (RTF). Save it as plain text, or copy its words and paste those."
_NOT_ALONE = "This is a backup. Give it with nothing before its first {."
_DAMAGED = "This backup is damaged: its start is missing. Copy all of it again."


class UnknownColumn(NamedTuple):
    column: Column
    must_be_settled: bool
    sample: str


class Roster(NamedTuple):
    rows: Sequence[Row] = ()
    columns: Sequence[UnknownColumn] = ()
    errors: Sequence[str] = ()
    """Why the whole is refused."""

    @property
    def fighters(self) -> list[Newcomer]:
        """Gives the fighters as read, and so only the likeliest reading of a draft."""
        return [row.fighter for row in self.rows if not row.is_left_out]


def _refusal(text: str) -> str:
    if text.lstrip().startswith("{\\rtf"):
        return _RICH_TEXT
    if re.search(r'"format": ?(?:"within-reach|\d)', text):
        return _NOT_ALONE
    has_lost_its_start = text.count("}") > text.count("{") and re.search(r'"\s+}\s+[}\]]', text)
    if has_lost_its_start or re.search(r'"(?:roster|figures|opened)": ?[\[{]|"weapon_name":', text):
        return _DAMAGED
    if len(text) > MOST_CHARACTERS:
        return f"The text is past the limit of {MOST_CHARACTERS:,} characters."
    if tidied(text).count("\n") >= MOST_LINES:
        return f"The text is past the limit of {MOST_LINES:,} lines."
    return ""


def _unknown_columns(
    rows: Sequence[TableRow], words: Vocabulary, told: Texts
) -> list[UnknownColumn]:
    cells: dict[str, tuple[Column, list[str]]] = {}
    for column, text in (cell for row in rows for cell in row.cells):
        if text and not column.is_known:
            cells.setdefault(column.title, (column, []))[1].append(text)
    return [
        UnknownColumn(
            column, title not in told and tables.must_be_settled(column, texts, words), texts[0]
        )
        for title, (column, texts) in cells.items()
    ]


def _rows(
    sections: Sequence[Section], words: Vocabulary, describe: Callable[[], Description]
) -> Iterator[Row]:
    entries = [
        entry for section in sections for entry in section.entries if entry.name or entry.row
    ]
    if len(entries) > MOST_FIGHTERS:
        line = entries[MOST_FIGHTERS].lines[0].number
        raise LimitError(f"Line {line}: that is past the limit of {MOST_FIGHTERS:,} fighters.")
    sides, party = Sides(words), set[str]()
    passage: Texts = {}
    for at, section in enumerate(sections):
        heading, rows = section.heading, list(rows_in(section, words, sides, describe))
        passage = {**passage, **heading.passage}
        is_used = rows and (heading.group or any(x.fighter.group for x in rows))
        if heading.text and not heading.side and not is_used:
            yield Row(heading.line, heading.text, Newcomer(""), is_left_out=True, section=at)
        for row in rows:
            name, doubts = row.fighter.name, list(row.doubts)
            if name and row.fighter.side == "party" and not row.is_counted:
                if name.casefold() in party:
                    doubts.append(Doubt(f"{quoted(name)} has come before."))
                party.add(name.casefold())
            yield row._replace(
                fighter=replace(row.fighter, passage=passage), doubts=doubts, section=at
            )
        if not all(row.is_left_out for row in rows):
            passage = {}  # Until then it waits, as its fighters may have their own heading.


def _as_held(weapon: Weapon, words: Vocabulary) -> Weapon:
    """Gives the weapon to store. Teeth have no kind, as a wolf's bite is not a dragon's."""
    if not words.is_listed(weapon.kind):
        is_their_own = "natural" in kinds_in(weapon.kind, words)
    else:  # A glaive with all its figures takes nothing from the polearm.
        is_their_own = words.is_whole(weapon) and not words.is_entry(weapon.kind)
    if is_their_own:
        return weapon._replace(kind="", name=weapon.name or weapon.kind)
    return weapon


def _with_shared_figures(rows: Sequence[Row], words: Vocabulary) -> Iterator[Row]:
    """Gives a weapon that is only named the figures of its nearest namesake above."""
    plain = (row for row in rows if NOT_PLAIN not in row.doubts)
    described = [x for row in plain for x in row.fighter.weapons if words.is_whole(x)]
    known = {weapon_key(x.kind): x.figures for x in reversed(described)}
    for row in rows:
        weapons = []
        for weapon in row.fighter.weapons:
            name = weapon_key(weapon.kind)
            if words.is_whole(weapon):
                if NOT_PLAIN not in row.doubts:
                    known[name] = weapon.figures
            elif name and name in known and not words.is_entry(weapon.kind):
                weapon = weapon._replace(figures={**known[name], **weapon.figures})
            weapons.append(_as_held(weapon, words))
        yield row._replace(fighter=replace(row.fighter, weapons=tuple(weapons)))


def read_roster(
    text: str,
    ruleset: str,
    unit: Unit | None = None,
    own: Sequence[tuple[str, str]] = (),
    columns: Texts = EMPTY,
    headings: Collection[str] = (),
) -> Roster:
    """Reads a text, with bare lengths in `unit`.

    `own` has the kind and name of each of the group's entries. The last two are the GM's word: the
    field that each unknown column is, by its title, and the lines that are headings.
    """
    if refusal := _refusal(text):
        return Roster(errors=[refusal])
    text, words = tidied(text), vocabulary(ruleset, tuple(own))
    try:
        lines = list(tables.lines_of(text, words, columns))
        sections = Sections(lines, words, headings).all
        roster_words = set(re.findall("[a-z]+", text.casefold()))
        describe = partial(Description, words, unit, roster_words, set())
        rows = list(_rows(sections, words, describe))
    except LimitError as limit:
        return Roster(errors=[str(limit)])
    if len({(x.fighter.side, x.fighter.group) for x in rows if not x.is_left_out}) > MOST_GROUPS:
        return Roster(errors=[f"The text is past the limit of {MOST_GROUPS} groups."])
    unknown = _unknown_columns([x for x in lines if isinstance(x, TableRow)], words, columns)
    return Roster(list(_with_shared_figures(rows, words)), unknown)


def column_meanings(ruleset: str) -> tuple[tuple[str, str], ...]:
    """The name and label of each thing that a column could hold. The last is notes."""
    words = vocabulary(ruleset)
    figures = (x for x in words.fields if x in words.labels.values() and x is not words.listed)
    fields = (WEAPONS, *OWN_FIELDS, *figures)
    return (*((x.name, x.label) for x in fields), (tables.NOTES, "Notes"))


def read_weapons(
    text: str, ruleset: str, unit: Unit | None, own: Sequence[tuple[str, str]]
) -> tuple[tuple[Weapon, ...], str]:
    """Reads a box that holds only weapons. Gives them, and what is wrong with it if anything is."""
    words = vocabulary(ruleset, tuple(own))
    description = Description(words, unit)
    for piece in pieces_of(tidied(text)):
        read_piece(description, piece, is_weapon=True)
    unused = [
        *description.notes,
        *(f"{name} {figure}" for name, figure in description.figures.items()),
    ]
    faults = [x.why for x in description.doubts]
    faults += [f"{quoted(x)} is no melee weapon, nor a figure of one." for x in unused]
    if len(description.arms) > MOST_WEAPONS:
        faults.append(f"That is past the limit of {MOST_WEAPONS} weapons.")
    return tuple(_as_held(x, words) for x in description.weapons), faults[0] if faults else ""


def _written_figure(name: str, text: str) -> str:
    """A figure named "weapon" is its length, which reads better with no label."""
    is_its_length = name == "weapon" and text[:1].isdigit()
    return text if is_its_length else f"{name.replace('_', ' ')} {text}"


def written_weapons(weapons: Sequence[Weapon]) -> str:
    """Gives text that `read_weapons` takes as these."""
    each = []
    for weapon in weapons:
        text = weapon.name or weapon.kind or "weapon"
        if weapon.name and weapon.kind:
            text += f" ({weapon.kind})"
        if weapon.figures:
            text += f" ({', '.join(starmap(_written_figure, weapon.figures.items()))})"
        each.append(f"{text} {weapon.bonus:+}" if weapon.bonus else text)
    return ", ".join(each)
