"""The cards that are kept on this device. Keeping one changes nothing else."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from calculators.table.cards import code
from calculators.table.cards.code import Card
from calculators.table.fight.saved_fighters import SavedFighters
from calculators.table.state import differences
from calculators.table.state.changes import Change
from calculators.table.state.model import Table
from calculators.table.storage.text_file import FormatError
from rules_py.rulebook import RULESETS


class Kept(NamedTuple):
    key: int
    """It is negative, so never a fighter's id. A newer card of one character keeps the key."""
    label: str
    code: str
    card: Card | None
    fault: str = ""
    """Why there is no card. The code stays until it is removed, as an update may read it."""


def key_of(identity: object) -> int:
    return -1 - crc32(repr(identity).encode())


def _read(text: str) -> Kept:
    try:
        card = code.read(text)
    except FormatError as error:
        return Kept(key_of(text), "Unreadable card", text, None, str(error))
    return Kept(key_of(card.identity), card.character.name, text, card)


def cards(table: Table) -> dict[int, Kept]:
    """Gives the cards by key. Namesakes are told apart by campaign, or else by a number."""
    found = {x.key: x for x in map(_read, table.cards)}
    names, seen = Counter(x.label for x in found.values()), Counter[str]()
    for x in found.values():
        label = x.label
        if x.card and names[label] > 1:
            label += f", {x.card.campaign_name or RULESETS[x.card.ruleset].title}"
        seen[label] += 1
        found[x.key] = x._replace(label=f"{label} ({seen[label]})" if seen[label] > 1 else label)
    return found


def newest(table: Table) -> Kept | None:
    return max(
        reversed(cards(table).values()), key=lambda x: x.card.made if x.card else 0, default=None
    )


def counterpart(table: Table, card: Card) -> Card | None:
    """The kept card of the same character."""
    known = cards(table).get(key_of(card.identity))
    return known.card if known else None


def is_same(a: Card, b: Card) -> bool:
    return code.write(a._replace(made=0)) == code.write(b._replace(made=0))


def changes(before: Card, after: Card) -> Iterator[str]:
    yield from differences.of_fighters(*((x.rules, x.character) for x in (before, after)))
    yield from differences.of_rules(before.rules, after.rules)


def _with_code(table: Table, text: str) -> Table:
    """A newer card takes its forerunner's place, so that numbered labels stay as they are."""
    codes = {_read(x).key: x for x in (*table.cards, text)}
    return table._replace(cards=tuple(codes.values()))


def keep(table: Table, card: Card) -> Change:
    return Change(_with_code(table, code.write(card)), f"Kept {card.character.name}’s card")


def remove(table: Table, kept: Kept) -> Change:
    whose = f"{kept.card.character.name}’s" if kept.card else "an unreadable"
    others = tuple(text for text in table.cards if _read(text).key != kept.key)
    return Change(table._replace(cards=others), f"Removed {whose} card")


def with_all(table: Table, codes: Iterable[str]) -> Table:
    """Adds a backup's cards. Of two for one character, the later stays."""
    for text in codes:
        card = _read(text).card
        if not (card and (old := counterpart(table, card)) and old.made >= card.made):
            table = _with_code(table, text)
    return table


def saved_fighters(table: Table, ruleset: str) -> SavedFighters:
    """Everyone whom that ruleset's calculators can be filled with."""
    readable = {
        key: replace(x.card.campaign, name=x.label)
        for key, x in cards(table).items()
        if x.card and x.card.ruleset == ruleset
    }
    return SavedFighters(table.following(ruleset), readable)
