"""A roster as people keep it: a list, or a table."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from calculators.form.reading.lengths import Unit
from calculators.table.model import Fighter, LimitError
from calculators.table.pasted.lists import last_foes_heading, read_above_table, read_list
from calculators.table.pasted.muster import Muster
from calculators.table.pasted.tables import find_header, read_table
from calculators.table.pasted.text import split_lines

MOST_CHARACTERS = 200_000
MOST_LINES = 5000

_OPENING_LINES = 10
_JSON = re.compile(r'[\s\[]*+\{\s*+(?:"|$)')


class Roster(NamedTuple):
    fighters: Sequence[Fighter]
    """With ids from 1, and only the figures that were given."""
    notes: Sequence[str]
    """What was left out, or taken in a way worth checking."""
    errors: Sequence[str]
    """Each names its line. While there is one, nobody may be added."""


def read_roster(text: str, ruleset: str, unit: Unit | None) -> Roster:
    """`unit` is the house's, for bare lengths."""
    if len(text) > MOST_CHARACTERS:
        return Roster((), (), [f"The text is past the limit of {MOST_CHARACTERS:,} characters."])
    lines = split_lines(text)
    if len(lines) > MOST_LINES:
        return Roster((), (), [f"The text is past the limit of {MOST_LINES:,} lines."])
    for number, line in enumerate(lines[:_OPENING_LINES], 1):
        if _JSON.match(line):
            advice = "Give a backup with nothing before its first {, or paste a list of fighters."
            return Roster((), (), [f"Line {number}: this is JSON. {advice}"])

    muster = Muster(ruleset, unit)
    muster.foes_named_at = last_foes_heading(lines, muster.vocabulary)
    try:
        if header := find_header(lines, muster.vocabulary):
            read_above_table(lines[: header.start], muster)
            read_table(lines, header, muster)
        else:
            read_list(lines, muster)
        muster.close_group()
        if text.strip() and not muster.fighters and not muster.errors:
            muster.errors.append("There are no fighters here. Give one to a line, name first.")
    except LimitError as limit:
        muster.errors.append(str(limit))
    return Roster(muster.fighters, muster.notes(), muster.errors)
