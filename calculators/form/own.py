"""A group's own weapons and peoples, standing in for the figures that they name."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from calculators.form.fields import LONGEST_TEXT, Choice, Field, Length, Text, Whole
from calculators.form.reading.names import look_up, squash

Kind = Literal["weapon", "people"]
KINDS: Mapping[Kind, str] = {"weapon": "weapons", "people": "peoples"}

MOST_OWN = 60
"""Of one kind, in one campaign."""
REMEMBERED, MOST_REMEMBERED = "answer", 200
"""The latest answers to a roster's questions that made no entry."""

Entries = Mapping[str, Mapping[str, str]]
"""By an entry's name, the text for each field that it fills."""

_AMONG_OTHERS = re.compile(r"(\s*(?:[,;&]|\band\b)\s*)")
_COUNTED = re.compile(r"(?:(\d+) ?[×*x]? )?(.*?)(?: ?\(?[×*x] ?(\d+)\)?)?")


def is_name(text: str) -> bool:
    """Tells whether the text is a name, as opposed to a figure or a list."""
    return len(text) <= LONGEST_TEXT and bool(re.fullmatch(r"\s*[^\W\d_][^\d,;&]*", text))


@lru_cache(maxsize=512)  # Each keystroke asks this of every own entry.
def listed_as(lead: Field[Any], name: str) -> str | None:
    """Gives the ruleset's own spelling of this name, if it lists it."""
    if isinstance(lead, Length | Whole):
        return look_up(name, {key: key for key in lead.named})
    if not isinstance(lead, Choice) or lead.other_name(name):
        return None
    meaning = lead.meaning(name)
    return None if meaning is None else str(meaning)


def entry_named(lead: Field[Any], entries: Collection[str], text: str) -> str | None:
    """Finds the own entry so named, in any case, as a plural or by a listed name's spellings."""
    if name := look_up(text, {squash(name): name for name in entries}):
        return name
    if not entries or text.strip()[:1].isdigit():
        return None
    listed = listed_as(lead, text)
    if not listed:
        return None
    return next((name for name in entries if listed_as(lead, name) == listed), None)


class StandIns(NamedTuple):
    """What a form shows, where that is not the text that was read."""

    offered: Mapping[str, Collection[str]] = {}
    """By a field's name, the entries that it takes."""
    names: Mapping[tuple[str, int], str] = {}
    """By field and row, the text that named one."""
    supplied: Collection[str] = ()
    """The other fields that those entries fill."""
    replacing: Collection[str] = ()
    """The entries in use that have taken a listed name."""


def _in_list(lead: Field[Any], entries: Entries, text: str) -> tuple[str, list[str]]:
    """Spells out the own entries in a list such as "3 half-orcs, elf", and names them too."""
    pieces, used = _AMONG_OTHERS.split(text), []
    for at, piece in enumerate(pieces):
        found = _COUNTED.fullmatch(piece.strip())
        if found and (name := entry_named(lead, entries, found[2])):
            pieces[at] = f"{found[1] or found[3] or 1} × {entries[name][lead.name]}"
            used.append(name)
    return "".join(pieces), used


class _Spelling:
    """A form's texts, while own entries' names are being replaced by their figures."""

    def __init__(self, texts: Mapping[str, Sequence[str]]) -> None:
        self.texts = dict(texts)
        self.names: dict[tuple[str, int], str] = {}
        self.supplied: set[str] = set()
        self.used: list[str] = []

    def _replace(self, field: Field[Any], row: int, text: str, rows: int) -> None:
        """Puts text in one box, and notes what the form must go on showing there."""
        column = list(self.texts.get(field.name, ()))[:rows]
        column += [field.default] * (rows - len(column))
        self.names[field.name, row], column[row] = column[row], text
        self.texts[field.name] = column

    def single(self, lead: Field[Any], entries: Entries) -> None:
        """Spells out a field that stands alone. Its entry fills the other figures' fields too."""
        typed = self.texts.get(lead.name, [lead.default])
        for row, text in enumerate(typed):
            if name := entry_named(lead, entries, text):
                others = {x: [figure] for x, figure in entries[name].items() if x != lead.name}
                self._replace(lead, row, entries[name][lead.name], len(typed))
                self.texts |= others
                self.supplied |= others.keys()
                self.used.append(name)

    def column(self, lead: Field[Any], entries: Entries, label: Field[Any] | None) -> None:
        """Spells out a list's column. A row with nothing in `label` is called after its entry."""
        typed = self.texts.get(lead.name, [lead.default])
        for row, text in enumerate(typed):
            if name := entry_named(lead, entries, text):
                figures, used = entries[name][lead.name], [name]
                if label:
                    labels = self.texts.get(label.name, ())
                    called = labels[row] if row < len(labels) else ""
                    self._replace(label, row, called or name, len(typed))
            else:
                figures, used = _in_list(lead, entries, text)
            if used:
                self._replace(lead, row, figures, len(typed))
                self.used += used


def spelled_out(
    texts: Mapping[str, Sequence[str]],
    offers: Mapping[Field[Any], Entries],
    columns: Collection[Field[Any]] = (),
    as_sent: Collection[str] = (),
) -> tuple[dict[str, Sequence[str]], StandIns]:
    """Puts figures in place of own names. In a field `as_sent`, a listed name stays listed."""
    spelling, replacements = _Spelling(texts), set()
    for lead, offer in offers.items():
        listed = {name for name in offer if listed_as(lead, name)}
        replacements |= listed
        entries = {x: offer[x] for x in offer if not (lead.name in as_sent and x in listed)}
        if lead in columns:
            spelling.column(lead, entries, next((x for x in columns if isinstance(x, Text)), None))
        else:
            spelling.single(lead, entries)
    offered = {lead.name: tuple(entries) for lead, entries in offers.items()}
    replacing = tuple(x for x in dict.fromkeys(spelling.used) if x in replacements)
    return spelling.texts, StandIns(offered, spelling.names, spelling.supplied, replacing)
