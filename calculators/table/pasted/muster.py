"""The fighters read so far, the heading that they stand under, and what was said of them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from calculators.form.reading import UnreadableError
from calculators.form.reading.lengths import Unit
from calculators.form.reading.names import quoted
from calculators.render import words
from calculators.table.model import (
    COUNT,
    FIGHTER_NAME,
    GROUP,
    MOST_FIGHTERS,
    MOST_GROUPS,
    SIDE,
    SIDES,
    Fighter,
    LimitError,
    Side,
)
from calculators.table.pasted.entry import Entry
from calculators.table.pasted.text import bracketed
from calculators.table.pasted.vocabulary import side_named, vocabulary

MOST_ERRORS = 10
MOST_NOTES = 20

_COUNT_FIRST = re.compile(r"(?P<count>\d+)(?: ?[x×] | ?× ?| ?: ?| )(?P<name>\D.*)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(?: x|×) ?(\d+)$|[(\[](?:[x×] ?)?(\d+)(?: ?[x×])?[)\]]$", re.IGNORECASE)


def split_count(text: str) -> tuple[str, str]:
    """A name, and the count that is written with it, if any."""
    if last := _COUNT_LAST.search(text):
        return text[: last.start()].strip(), last[1] or last[2]
    first = _COUNT_FIRST.fullmatch(text)
    return (first["name"].strip(), first["count"]) if first else (text, "")


def side_heading(text: str) -> tuple[Side, str] | None:
    """The side and group of "Foes", "Foes: Goblin ambush" or "Goblin ambush (foes)"."""
    first, *rest = re.split(r":| [-–—] ", text.rstrip(": "), maxsplit=1)
    if side := side_named(first):
        return side, "".join(rest).strip()
    if re.fullmatch(r"encounter \d+", first.strip().casefold()):
        return "foes", text.rstrip(": ")
    before, inside = bracketed(text.rstrip(": "))
    side = side_named(inside) if text.endswith(":") else None
    return (side, before) if side else None


class Muster:
    def __init__(self, ruleset: str, unit: Unit | None) -> None:
        self.ruleset, self.unit, self.vocabulary = ruleset, unit, vocabulary(ruleset)
        self.fighters: list[Fighter] = []
        self.errors: list[str] = []
        self.side: Side = "party"
        self.group = ""
        self._empty_since = 0
        self._notes: dict[str, list[int]] = {}
        self._lines: dict[tuple[str, str, str], int] = {}
        self._groups: dict[str, str] = {}

    def note(self, line: int, text: str) -> None:
        lines = self._notes.setdefault(text, [])
        if line not in lines[-1:]:
            lines.append(line)

    def notes(self) -> list[str]:
        """One for each thing said, however many lines it is said of."""
        notes = [
            f"{'Lines' if lines[1:] else 'Line'} {words.listing(map(str, lines), most=4)}: {text}"
            for text, lines in self._notes.items()
        ]
        if len(notes) > MOST_NOTES:
            notes[MOST_NOTES:] = [f"And {words.counted(len(notes) - MOST_NOTES, 'more note')}."]
        return notes

    def refuse(self, place: str, why: str) -> None:
        if len(self.errors) == MOST_ERRORS:
            raise LimitError(f"{place} has a mistake too. Mend those above to see the rest.")
        self.errors.append(f"{place}: {why}")

    @contextmanager
    def reading(self, place: str) -> Iterator[None]:
        try:
            yield
        except UnreadableError as error:
            self.refuse(place, str(error))

    def head(self, line: int, text: str) -> None:
        """A heading with no word for a side names a group on the present one."""
        self.close_group()
        self.side, group = side_heading(f"{text}:") or (self.side, text.rstrip(": "))
        with self.reading(f"Line {line}"):
            self.group = GROUP.canonical(group) if group else ""
            self._empty_since = line if group else 0

    def close_group(self) -> None:
        if self._empty_since and not self.errors:
            why = f"{quoted(self.group)} is taken as a heading, and has no fighters of its own."
            self.note(self._empty_since, why)
        self._empty_since = 0

    def entry(self, line: int) -> Entry:
        return Entry(self.vocabulary, self.unit, f"Line {line}", lambda text: self.note(line, text))

    def add(self, line: int, entry: Entry) -> None:
        self._empty_since = 0
        figures, spares = entry.figures()
        name = entry.own[FIGHTER_NAME.name]
        side: Side = SIDE.read(entry.own.get(SIDE.name, self.side)).value
        group = entry.own.get(GROUP.name) or (side == self.side and self.group) or SIDES[side]
        group = self._groups.setdefault(group.casefold(), group)

        identity = name.casefold(), side, group if side == "foes" else ""
        if identity in self._lines:
            self.note(
                line,
                f"{quoted(name)} is already on line {self._lines[identity]}, so is left out here. "
                "For several, give a count or different names.",
            )
            return
        self._lines[identity] = line
        if len(self.fighters) == MOST_FIGHTERS:
            raise LimitError(f"Line {line}: that is past the limit of {MOST_FIGHTERS} fighters.")
        if len(self._groups) > MOST_GROUPS:
            raise LimitError(f"Line {line}: that is past the limit of {MOST_GROUPS} groups.")
        count = int(entry.own.get(COUNT.name, COUNT.default))
        fighter = Fighter(len(self.fighters) + 1, name, side, group, count)
        self.fighters.append(
            fighter.with_figures(self.ruleset, figures).with_spares(self.ruleset, spares)
        )
