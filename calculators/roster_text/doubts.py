"""Why a row must be checked: the reasons, and the signs that a list's line is something else."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from calculators.fighter import COUNT, GROUP, SIDE, SIDES
from calculators.form.reading.spelled import COUNTS
from calculators.roster_text.description import ONE_OR_SEVERAL, Description, Doubt
from calculators.roster_text.headings import names_a_place
from calculators.roster_text.names import PLURAL
from calculators.roster_text.sections import Entry
from calculators.roster_text.tokens import kinds_in
from calculators.roster_text.vocabulary import WEAPONS, Vocabulary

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
MERGED_CELL = Doubt(
    "Its group is blank, and may be the one above.",
    field=GROUP.name,
    fix="Give each row its group.",
)
NO_NAME = Doubt("This row has no name.")
FOREIGN_JSON = Doubt("This is another tool’s JSON. To bring its fighters, paste them as a list.")
WHOSE_SIDE = Doubt(
    "The text does not say whose side they are on.",
    "",
    SIDE.name,
    {label: side for side, label in SIDES.items()},
)


class Listed(NamedTuple):
    """What a section's entries show when they are seen together."""

    stems: Counter[str]
    """Counts their names without their last words: Guard 2 follows Guard 1."""
    last: Entry | None
    describes_anyone: bool
    is_in_order: bool

    @classmethod
    def of(cls, entries: Sequence[Entry], words: Vocabulary) -> "Listed":
        return cls(
            stems=Counter(entry.name.rpartition(" ")[0] for entry in entries),
            last=entries[-1] if entries else None,
            describes_anyone=any(x.pieces or x.count or x.row for x in entries),
            is_in_order=_is_in_order(entries, words),
        )


def _another_creature(description: Description) -> str:
    """Finds a note such as "bandit chief" or "plus a shaman". A class only describes them."""
    for note in description.notes:
        kinds = kinds_in(note, description.words)
        if "someone" in kinds and kinds.isdisjoint({"unknown", "class", "stat"}):
            return note
    return ""


def _doubt_its_name(entry: Entry, description: Description, listed: Listed) -> None:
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
    elif entry.count and (other := _another_creature(description)):
        description.doubt(other, "may be someone else.", fix=ONE_OR_SEVERAL)
    elif entry.lines[1:] and names_a_place(name, description.words):
        description.doubts.append(MAYBE_HEADING)
    elif entry.pieces and not is_described:
        said = kinds_in(entry.pieces[0], description.words)
        if (PLURAL.search(name) or names_a_place(name, description.words)) and "class" not in said:
            description.doubts.append(MAYBE_HEADING)  # As in "Hirelings (5 sp a day)".
        elif said.isdisjoint({"class", "stat"}):
            description.doubts.append(NO_FIGHTER)


def _is_in_order(entries: Sequence[Entry], words: Vocabulary) -> bool:
    """Whether the lines count up from 1, or count down as names in order of initiative do."""
    if len(entries) < 2 or not all(re.match(r"\d{1,4} [^x×]", x.text) and x.name for x in entries):
        return False
    numbers = [int(x.text.partition(" ")[0]) for x in entries]
    creatures = [x for x in entries if "someone" in kinds_in(x.name, words)]
    is_a_crowd = any(PLURAL.search(x.name) for x in entries) or 2 * len(creatures) >= len(entries)
    counts_down = numbers == sorted(numbers, reverse=True) and not is_a_crowd
    return counts_down or numbers == list(range(1, len(numbers) + 1))


def _doubts_of_its_list(entry: Entry, listed: Listed) -> list[Doubt]:
    is_alone = not (entry.pieces or entry.count or entry.lines[0].bullet)
    could_head = entry is not listed.last or entry.lines[0].style.startswith("#")
    if is_alone and could_head and listed.describes_anyone:
        return [MAYBE_HEADING]
    return [MAYBE_ORDER] if entry.count and listed.is_in_order else []


def doubt_a_lists_line(entry: Entry, description: Description, listed: Listed) -> None:
    _doubt_its_name(entry, description, listed)
    description.doubts = description.doubts or _doubts_of_its_list(entry, listed)
