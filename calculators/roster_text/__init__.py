"""A roster as people keep it, into fighters, notes and questions.

Cut (`tables`, `shapes`, `records`, `sides`, `counts`), label (`labels`), and note and ask
(`entry`, `weapons`, `peoples`).
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from calculators import fighter as limits
from calculators.fighter import COUNT, SIDES, LimitError, Newcomer, Side, Texts
from calculators.form.fields import LONGEST_TEXT
from calculators.form.own import KINDS, REMEMBERED, Entries
from calculators.form.reading.lengths import Unit
from calculators.form.reading.names import quoted
from calculators.render.words import listing
from calculators.roster_text.counts import counted
from calculators.roster_text.entry import Entry
from calculators.roster_text.labels import reads
from calculators.roster_text.peoples import settle_people
from calculators.roster_text.questions import NONE, NOTE, Asking, Question, keyed
from calculators.roster_text.records import FIGHTER, Record, records_of
from calculators.roster_text.sides import placed
from calculators.roster_text.tables import lines_of
from calculators.roster_text.text import tidied
from calculators.roster_text.vocabulary import vocabulary
from calculators.roster_text.weapons import Armoury

MOST_CHARACTERS = 200_000
MOST_LINES = 5000

_JSON = re.compile(r'(?m)^[ \t\[]*+\{[ \t]*+(?:"|$)|"[a-z_]++": ?["\[{]|\}\s*+\]\s*+\}')
_NOT_ALONE = "This is a backup. Give it with nothing before its first {."
_DAMAGED = "This backup is damaged: its start is missing. Copy all of it again."


class Read(NamedTuple):
    line: int
    key: str
    """What a tap calls it."""
    text: str
    fighter: Newcomer | None
    """None for a line that is left out."""
    is_counted: bool


class Roster(NamedTuple):
    fighters: Sequence[Newcomer] = ()
    """With only the figures that were given."""
    notes: Sequence[str] = ()
    """How something was taken, where that is worth knowing."""
    errors: Sequence[str] = ()
    """Why the whole is refused."""
    questions: Sequence[Question] = ()
    """While one is open, the fighters are only the likeliest reading."""
    answered: Sequence[Question] = ()
    lines: Sequence[Read] = ()
    learned: Mapping[str, tuple[str, str, Texts]] = NONE
    """By a question's key, the entry that its answer makes: (kind, name, figures)."""


def _within(size: int, most: int, what: str, line: int) -> None:
    if size > most:
        raise LimitError(f"Line {line}: that is past the limit of {most:,} {what}.")


def _fighter(entry: Entry, key: str, side: Side, group: str, armoury: Armoury) -> Newcomer:
    """With what the GM's taps have changed."""
    asking, body = entry.asking, entry.body
    held, count, tapped = (asking.taps.get(keyed(x, key), "") for x in ("in hand", "count", "side"))
    if held:
        other = Entry(entry.name, entry.words, entry.unit, asking, ())
        other.read(held.split("; "))
        at = next((at for at, x in enumerate(entry.weapons) if x.standing != "unknown"), -1)
        entry.weapons = other.weapons + [x for place, x in enumerate(entry.weapons) if place != at]
    weapons = tuple(entry.armed(armoury))
    _within(len(weapons), limits.MOST_WEAPONS, "weapons", asking.line)
    body |= {COUNT.name: COUNT.canonical(count)} if reads(COUNT, count) else {}
    theirs: Side = "foes" if (tapped or body.get("side", side)) == "foes" else "party"
    group = body.get("group") or (theirs == side and group) or SIDES[theirs]
    texts = [
        " ".join(x.split()) for x in (entry.name, group, "; ".join(dict.fromkeys(entry.notes)))
    ]
    for at, most in enumerate((LONGEST_TEXT, LONGEST_TEXT, limits.LONGEST_NOTES)):
        if texts[at][most:]:
            asking.remark(f"{quoted(texts[at])} is cut short at {most:,} characters.")
            texts[at] = texts[at][:most].strip()
    figures = {x.name: body[x.name] for x in entry.words.fields if x.name in body}
    name, group, notes = texts
    return Newcomer(name, theirs, group, int(body.get("count", 1)), figures, weapons, notes)


def _is_another(record: Record, fighter: Newcomer, first: Newcomer, asking: Asking) -> bool:
    """Goblins with clubs and goblins with pikes are two entries. Two Brans may be one."""
    is_kind = fighter.side == "foes" or fighter.count + first.count > 2
    if first is fighter or (
        is_kind and replace(first, name=fighter.name, count=fighter.count) != fighter
    ):
        return True
    key, name = keyed("twice", record.key), fighter.name
    answers = {"The same one": NOTE, "Another": "B"}
    asks = "{} has come before. Is this another?"
    return asking.ask(key, name, asks, answers, f"{name} {{}}") == "B"


def _read(
    text: str, ruleset: str, unit: Unit | None, own: Mapping[str, Entries], asking: Asking
) -> Iterator[Read]:
    words = vocabulary(ruleset, tuple((kind, x) for kind in KINDS for x in own.get(kind, ())))
    armoury = Armoury(words, own.get("weapon", {}), asking)
    said = set(re.findall("[a-z]+", text.casefold()))
    entries, above, size = [], "", 0
    records = list(records_of(lines_of(text, words), words, asking))
    for record, side, group in placed(records, asking):
        entry, asking.line = None, record.shape.line.number
        if record.role == FIGHTER and not record.is_dropped:
            _within(size := size + 1, limits.MOST_FIGHTERS, "fighters", asking.line)
            name, count = counted(record, side, above, asking)
            above = record.shape.how_many
            entry = Entry(name or "Fighter", words, unit, asking, said)
            entry.read([f"count: {count}"] * bool(count) + record.pieces)
            for weapon in entry.weapons:
                armoury.define(weapon, ahead=True)
        entries.append((record, entry, side, group))
    seen = dict[tuple[str, ...], Newcomer]()
    groups = dict[str, str]()
    for record, entry, side, group in entries:
        fighter, asking.line = None, record.shape.line.number
        if entry:
            settle_people(entry, own.get("people", {}))
            fighter = _fighter(entry, record.key, side, group, armoury)
            group = groups.setdefault(fighter.group.casefold(), fighter.group)
            _within(len(groups), limits.MOST_GROUPS, "groups", asking.line)
            fighter = replace(fighter, group=group)
            first = seen.setdefault(
                (fighter.name.casefold(), group * (fighter.side == "foes")), fighter
            )
            fighter = fighter if _is_another(record, fighter, first, asking) else None
        is_counted = bool(entry and "count" in entry.body)
        yield Read(asking.line, record.key, record.shape.line.text, fighter, is_counted)


def read_roster(
    text: str,
    ruleset: str,
    unit: Unit | None = None,
    own: Mapping[str, Entries] = NONE,
    answers: Texts = NONE,
) -> Roster:
    """`unit` is for bare lengths. `own` is by kind, and `answers` by a question's key."""
    if len(text) > MOST_CHARACTERS:
        return Roster(errors=[f"The text is past the limit of {MOST_CHARACTERS:,} characters."])
    if (text := tidied(text)).count("\n") >= MOST_LINES:
        return Roster(errors=[f"The text is past the limit of {MOST_LINES:,} lines."])
    if _JSON.search(text):
        return Roster(errors=[_NOT_ALONE if re.search(r'\{\s*+"format"', text) else _DAMAGED])
    asking = Asking(answers, {key: x.get("is", "") for key, x in own.get(REMEMBERED, {}).items()})
    try:
        lines = list(_read(text, ruleset, unit, own, asking))
    except LimitError as limit:
        return Roster(errors=[str(limit)])
    notes = [
        f"Line{'s' * (len(at) > 1)} {listing(map(str, at), most=4)}: {x}"
        for x, at in asking.remarks.items()
    ]
    asked = sorted(asking.asked.values(), key=lambda x: x.line)
    waiting, answered = ([x for x in asked if bool(x.told) == told] for told in (False, True))
    return Roster(
        [x.fighter for x in lines if x.fighter], notes, (), waiting, answered, lines, asking.learned
    )
