"""What one item says: "skill 4", "pike", "spear 6 ft" or "glaive (grade 5, d10)"."""

import re
from typing import Any

from calculators.form.fields import LONGEST_TEXT, Choice, Field, Length, Switch, Whole
from calculators.form.reading import UnreadableError
from calculators.form.reading.lengths import is_bare, read_length
from calculators.form.reading.names import quoted
from calculators.form.sheet import WEAPON_NAME
from calculators.render import words
from calculators.table.model import COUNT, FIGHTER_NAME
from calculators.table.pasted.entry import Entry, Weapon
from calculators.table.pasted.text import bracketed, split_items
from calculators.table.pasted.vocabulary import WEAPONS, slip_for

_TIMES = re.compile(r"[x×] ?(\d+)|(\d+) ?[x×]", re.IGNORECASE)
_NUMBER_STARTS = re.compile(r"(?:^| )(?=[+−-]?\.?[\d½¼¾⅓⅔]|d\d)")
_AND = re.compile(r" (?:and|&|\+|/) (?=[^\W\d])")
_NOT_WEAPONS = re.compile(
    r"speed|move|movement|mv|fly|swim|climb|\w*vision|height|tall|high|width|wide|reach|range"
)
"""Stat blocks give these as lengths too."""


def read_weapons(text: str, entry: Entry) -> None:
    """The text of a weapon column, or after a weapon label."""
    for item in split_items(text):
        read_item(item, entry, weapons_only=True)


def read_item(
    item: str, entry: Entry, weapon: Weapon | None = None, *, weapons_only: bool = False
) -> None:
    """`weapon` is the one whose brackets the item is in."""
    if len(item) > 2 * LONGEST_TEXT:
        raise UnreadableError(f"{quoted(item)} is too long. Put a comma after each figure.")
    entry.count_item()
    item = item.removesuffix(".") or item
    before, inside = bracketed(item)
    if _bare_word(item, entry, weapon, of_weapon=weapons_only or bool(weapon)):
        return
    if times := _TIMES.fullmatch(item):
        entry.put(COUNT, times[1] or times[2])
    elif not inside and len(parts := _AND.split(item)) > 1 and ":" not in item:
        for part in parts:
            read_item(part, entry, weapon, weapons_only=weapons_only)
    elif _labelled(item, entry, weapon):
        return
    elif inside and not weapon:
        _described(before, inside, entry, weapons_only=weapons_only)
    else:
        _unlabelled(item, entry, weapon, weapons_only=weapons_only)


def _bare_word(item: str, entry: Entry, weapon: Weapon | None, *, of_weapon: bool) -> bool:
    meanings = entry.words.meanings(item)
    fields = list(meanings)
    if not fields:
        return False
    # A word that fits several figures is the wielder's, unless it stands with a weapon.
    fields = [x for x in fields if (x in entry.words.weapon) == of_weapon] or fields
    fields = [x for x in fields if not x.folded] or fields
    if not of_weapon and fields[0] is entry.words.first:
        del fields[1:]
    if len(fields) > 1:
        choices = words.listing((f"“{x.name} {item}”" for x in fields), "or")
        raise UnreadableError(f"{quoted(item)} could be several figures. Write {choices}.")
    field, main, latest = fields[0], entry.words.main, entry.weapons[-1]
    if field is main and latest.word and not weapon:
        entry.next_weapon()
    elif isinstance(field, Switch) and field in entry.words.weapon and latest.word and not weapon:
        entry.note(f"{quoted(item)} is taken to describe {quoted(latest.word)}.")
    entry.put(field, meanings[field], weapon)
    return True


def _labelled(item: str, entry: Entry, weapon: Weapon | None) -> bool:
    field, value = entry.words.labelled(item) or (None, "")
    if field is None or field is FIGHTER_NAME:
        return False
    main = entry.words.main
    if isinstance(field, Switch) and isinstance(main, Length) and _has_unit(value, main):
        return False  # As in "unarmed 0.7 m".
    if field is not WEAPONS:
        if field is main and bracketed(value)[1]:
            read_item(value, entry, weapon, weapons_only=True)
        else:
            entry.put(field, value, weapon)
    elif value:
        read_item(value, entry, weapon, weapons_only=True)
    return True


def _described(before: str, inside: str, entry: Entry, *, weapons_only: bool) -> None:
    main = entry.words.main
    weapon = None
    if main and before and (main in (said := entry.words.meanings(before)) or not said):
        weapon = entry.next_weapon()
        if said or _NUMBER_STARTS.search(before):
            read_item(before, entry, weapon, weapons_only=True)
        else:
            weapon.word = before.rstrip(": ")
        weapon.described = True
    elif before:
        read_item(before, entry, weapons_only=weapons_only)
    for item in split_items(inside):
        read_item(item, entry, weapon)


def _die_field(text: str, entry: Entry) -> Field[Any] | None:
    prefixed = (x for x in entry.words.weapon if isinstance(x, Whole) and x.prefix)
    return next((x for x in prefixed if re.match(rf"\d*{x.prefix}\d", text.casefold())), None)


def _has_unit(text: str, field: Length) -> bool:
    try:
        read_length(text, field.unit)
    except UnreadableError:
        return False
    return not is_bare(text)


def _name_and_value(item: str, main: Field[Any] | None) -> tuple[str, str]:
    name, colon, value = item.replace("=", ":").partition(":")
    if not colon and (number := _NUMBER_STARTS.search(item)):
        name, value = item[: number.start()], item[number.end() :]
    if not name and isinstance(main, Length) and not _has_unit(value, main):
        for gap in reversed(list(re.finditer(" ", item))):  # As in "6 ft spear".
            if _has_unit(item[: gap.start()], main):
                return item[gap.end() :], item[: gap.start()]
    return name.strip(" -–—"), value.strip()


def _refuse_slip(word: str, known: tuple[str, ...]) -> None:
    if meant := slip_for(word, known):
        if meant == word.casefold():
            raise UnreadableError(f"{quoted(word)} has no value. Give one after it.")
        raise UnreadableError(f"{quoted(word)} is not known. Did you mean {meant}?")


def _leave_out(text: str, entry: Entry) -> None:
    entry.note(f"{quoted(text)} is left out: this ruleset has no such figure.")


def _bare_figure(text: str, die: Field[Any] | None, entry: Entry, weapon: Weapon | None) -> None:
    main = entry.words.main
    counts_something = re.fullmatch(r"\d*d\d.*|[+−-]?\d+ ?[a-z]{2,}", text.casefold())
    if die:
        entry.put(die, text, weapon)
    elif counts_something and not (isinstance(main, Length) and not _is_figure(text, main)):
        _leave_out(text, entry)
    elif isinstance(main, Length):
        entry.put(main, text, weapon)
    else:
        raise UnreadableError(f"{quoted(text)} has no label. Say which figure it is.")


def _unlabelled(item: str, entry: Entry, weapon: Weapon | None, *, weapons_only: bool) -> None:
    main = entry.words.main
    name, value = _name_and_value(item, main)
    if not value:
        _unknown_word(name or item, entry, weapon)
        return
    die = _die_field(value, entry)
    if not name:
        _bare_figure(value, die, entry, weapon)
        return

    if not (said := entry.words.meanings(name)):
        _refuse_slip(name, entry.words.labels)
    is_length = isinstance(main, Length) and not _NOT_WEAPONS.fullmatch(name.casefold())
    if die and main in said:
        _described(name, value, entry, weapons_only=True)
    elif (
        isinstance(main, Length)
        and is_length
        and (weapons_only or _has_unit(value, main) or not _is_figure(value, main))
    ):
        weapon = weapon or entry.next_weapon()
        if not any(x in entry.words.weapon and x is not main for x in said):
            weapon.word = name
        else:
            read_item(name, entry, weapon)
        entry.put(main, value, weapon)
    elif (weapons_only and main and not weapon) or main in said:
        entry.put(main or WEAPON_NAME, item, weapon)
    elif is_length and is_bare(value):
        entry.note(f"{quoted(name)} is left out. If it is a weapon, give its length a unit.")
    else:
        _leave_out(name, entry)


def _is_figure(value: str, main: Length) -> bool:
    """False for a length that went wrong, such as "6-8 ft", which deserves its error."""
    last = re.search(r"\d ?([a-z]+|['\"])$", value.casefold())
    return not (last and _has_unit(f"1 {last[1]}", main))


def _unknown_word(word: str, entry: Entry, weapon: Weapon | None) -> None:
    main, latest = entry.words.main, entry.weapons[-1]
    if not isinstance(main, Choice) or weapon:
        _refuse_slip(word, entry.words.words + entry.words.labels)
    elif (meant := slip_for(word, entry.words.words)) and main not in entry.words.meanings(meant):
        _refuse_slip(word, entry.words.words)
    if weapon or main is None:
        _leave_out(word, entry)
        return
    named = latest.word or latest.described or WEAPON_NAME.name in latest.texts
    if named or entry.words.meanings(latest.texts.get(main.name, "")):
        latest = entry.next_weapon()
    latest.word = word
