"""Reading the newest version of the backup format, with an error that names each fault's place."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, TypeVar, cast

from calculators.fighter import (
    COUNT,
    FIGHTER_NAME,
    GROUP,
    MOST_FIGHTERS,
    MOST_MODIFIER,
    MOST_WEAPONS,
    SIDE,
    SIDES,
    TAG,
    WEAPON_BONUS,
    Fighter,
    Member,
    Side,
    Weapon,
)
from calculators.form.fields import Switch, Whole
from calculators.form.own import Entries
from calculators.table.state.house_rules import HouseRules
from calculators.table.state.model import CAMPAIGN_NAME, HIGHEST_ID, Campaign, Group, Pair, Table
from calculators.table.storage import json_parts
from calculators.table.storage.json_parts import figure, mapping, number, sequence, text, texts
from calculators.table.storage.text_file import FormatError

TABLE_KEYS = ("format", "version", "cards", "followed", "campaigns", "opened")
CAMPAIGN_KEYS = (
    *("id", "name", "ruleset", "house", "own", "answers"),
    *("scene", "against", "near", "groups", "roster"),
)
FIGHTER_KEYS = (
    *("id", "name", "group", "count", "figures", "people"),
    *("weapons", "members", "tag", "notes"),
)
_GROUP_KEYS = ("id", "name", "side", "fighting", "fought", "scene")
_WEAPON_KEYS = ("kind", "name", "figures", "bonus")
_MEMBER_KEYS = ("out", "damage", "drawn", "modifiers")

_YES_OR_NO = Switch("switch", "Switch", "no")
_MODIFIER = Whole("modifier", "Modifier", "0", low=-MOST_MODIFIER, high=MOST_MODIFIER)
_DAMAGE = Whole("damage", "Damage", "0", low=0, high=HIGHEST_ID)
_SLOT = Whole("drawn", "Drawn", "0", low=0, high=MOST_WEAPONS - 1)

_Record = TypeVar("_Record", Fighter, Group, Campaign)


def _extra(entry: Mapping[str, Any], known: Sequence[str]) -> dict[str, Any]:
    return {key: value for key, value in entry.items() if key not in known}


def _is_yes(value: object, where: str) -> bool:
    return figure(_YES_OR_NO, value, where) == "yes"


def _id(entry: Mapping[str, Any], where: str) -> int:
    """Reads an entry's id, which is 0 if none was given."""
    return 0 if entry.get("id") is None else number(entry["id"], f"{where}, id")


def with_ids(records: Iterable[_Record], what: str) -> tuple[_Record, ...]:
    """Refuses an id that is repeated, and supplies any that is left out."""
    given, taken = tuple(records), set[int]()
    for place, record in enumerate(given, 1):
        if record.id and record.id in taken:
            raise FormatError(f"{what} {place}, id: {record.id} is taken. Use a new number.")
        taken.add(record.id)
    free = (key for key in count(1) if key not in taken)
    return tuple(x if x.id else replace(x, id=next(free)) for x in given)


def modifiers(value: object, where: str) -> dict[str, int]:
    given = mapping(value, where).items()
    return {name: int(figure(_MODIFIER, x, f"{where}, {name}")) for name, x in given}


def entries(value: object, where: str) -> Entries:
    return {
        figure(FIGHTER_NAME, name, where): texts(x, f"{where}, {name}")
        for name, x in mapping(value, where).items()
    }


def _weapon(value: object, where: str) -> Weapon:
    entry = mapping(value, where)
    return Weapon(
        kind=text(entry.get("kind"), f"{where}, kind"),
        name=text(entry.get("name"), f"{where}, name"),
        figures=texts(entry.get("figures", {}), f"{where}, figures"),
        bonus=int(figure(WEAPON_BONUS, entry.get("bonus", 0), f"{where}, bonus")),
        extra=_extra(entry, _WEAPON_KEYS),
    )


def _member(value: object, where: str) -> Member:
    entry = mapping(value, where)
    return Member(
        out=_is_yes(entry.get("out", False), f"{where}, out"),
        damage=int(figure(_DAMAGE, entry.get("damage", 0), f"{where}, damage")),
        drawn=int(figure(_SLOT, entry.get("drawn", 0), f"{where}, drawn")),
        modifiers=modifiers(entry.get("modifiers", {}), f"{where}, modifiers"),
        extra=_extra(entry, _MEMBER_KEYS),
    )


def named_fighter(entry: Mapping[str, Any], where: str) -> Fighter:
    """Reads what a fighter has in every version of the format."""
    return Fighter(
        _id(entry, where),
        figure(FIGHTER_NAME, entry.get("name"), f"{where}, name"),
        count=int(figure(COUNT, entry.get("count", COUNT.default), f"{where}, count")),
        tag=figure(TAG, entry.get("tag"), f"{where}, tag"),
        notes=text(entry.get("notes"), f"{where}, notes"),
    )


def _fighter(value: object, place: int, groups: Sequence[int]) -> Fighter:
    where = json_parts.roster_place(value, place)
    entry = mapping(value, where)
    fighter = named_fighter(entry, where)
    if entry.get("group") not in groups:
        raise FormatError(f"{where}, group: expected the id of one of this campaign’s groups.")
    weapons = sequence(entry.get("weapons", []), f"{where}, weapons")
    if len(weapons) > MOST_WEAPONS:
        raise FormatError(f"{where}, weapons: the limit is {MOST_WEAPONS}.")
    members = {
        number(key, f"{where}, members"): _member(x, f"{where}, member {key}")
        for key, x in mapping(entry.get("members", {}), f"{where}, members").items()
    }
    if max(members, default=0) > fighter.count:
        raise FormatError(f"{where}, members: expected numbers up to the count of {fighter.count}.")
    if any(x.drawn and x.drawn >= len(weapons) for x in members.values()):
        raise FormatError(f"{where}, members: “drawn” is past their last weapon.")
    return replace(
        fighter,
        group=int(entry["group"]),
        figures=texts(entry.get("figures", {}), f"{where}, figures"),
        people=text(entry.get("people"), f"{where}, people"),
        weapons=tuple(_weapon(x, f"{where}, weapon {at}") for at, x in enumerate(weapons, 1)),
        extra=_extra(entry, FIGHTER_KEYS),
    ).with_members(members)


def side(entry: Mapping[str, Any], where: str) -> Side:
    return cast("Side", figure(SIDE, entry.get("side", SIDE.default), f"{where}, side"))


def _group(value: object, place: int) -> Group:
    where = f"Group {place}"
    entry = mapping(value, where)
    return Group(
        id=number(entry.get("id"), f"{where}, id"),
        name=figure(GROUP, entry.get("name", SIDES[side(entry, where)]), f"{where}, name"),
        side=side(entry, where),
        fighting=_is_yes(entry.get("fighting", True), f"{where}, fighting"),
        scene=texts(entry.get("scene", {}), f"{where}, scene"),
        fought=_is_yes(entry.get("fought", False), f"{where}, fought"),
        extra=_extra(entry, _GROUP_KEYS),
    )


def _pair(value: object, counts: Mapping[int, int], where: str) -> Pair:
    """Reads two members. Each is a fighter's id, and a number within that fighter's count."""
    both = [tuple(number(x, where) for x in sequence(one, where)) for one in sequence(value, where)]
    match sorted(both):
        case [(a, i), (b, j)] if a != b and i <= counts.get(a, 0) and j <= counts.get(b, 0):
            return (a, i), (b, j)
    raise FormatError(f"{where}: expected two different fighters who are in the roster.")


def near(value: object, roster: Sequence[Fighter], where: str) -> frozenset[Pair]:
    counts = {fighter.id: fighter.count for fighter in roster}
    pairs = enumerate(sequence(value, where), 1)
    return frozenset(_pair(pair, counts, f"{where}, entry {at}") for at, pair in pairs)


def against(value: object, roster: Sequence[Fighter], where: str) -> frozenset[tuple[int, int]]:
    """Reads pairs of ids. They are checked as `near` would check each one's first member."""
    pairs = enumerate(sequence(value, where), 1)
    firsts = [[[key, 1] for key in sequence(pair, f"{where}, entry {at}")] for at, pair in pairs]
    return frozenset((a, b) for (a, _), (b, _) in near(firsts, roster, where))


def roster_entries(value: object) -> list[Any]:
    if len(listed := sequence(value, "roster")) > MOST_FIGHTERS:
        raise FormatError(f"roster: {len(listed)} fighters is past the limit of {MOST_FIGHTERS}.")
    return listed


def campaign(value: object) -> Campaign:
    entry = mapping(value, "campaign")
    if not (ruleset := text(entry.get("ruleset"), "ruleset")):
        raise FormatError("ruleset: this is missing. Give the campaign’s ruleset.")
    kinds = mapping(entry.get("own", {}), "own")
    own = {kind: entries(x, f"own, {kind}") for kind, x in kinds.items()}
    listed_groups = enumerate(sequence(entry.get("groups", []), "groups"), 1)
    groups = with_ids((_group(x, at) for at, x in listed_groups), "Group")
    group_ids = [group.id for group in groups]
    listed_fighters = enumerate(roster_entries(entry.get("roster", [])), 1)
    roster = with_ids((_fighter(x, at, group_ids) for at, x in listed_fighters), "Roster entry")
    return Campaign(
        id=_id(entry, "campaign"),
        name=figure(CAMPAIGN_NAME, entry.get("name", CAMPAIGN_NAME.default), "name"),
        rules=HouseRules(ruleset, texts(entry.get("house", {}), "house"), own),
        groups=groups,
        roster=roster,
        scene=texts(entry.get("scene", {}), "scene"),
        near=near(entry.get("near", []), roster, "near"),
        against=against(entry.get("against", []), roster, "against"),
        answers=entries(entry.get("answers", {}), "answers"),
        extra=_extra(entry, CAMPAIGN_KEYS),
    )


def _placed_campaign(value: object, place: int) -> Campaign:
    """Reads a campaign, and says in any error which one it is."""
    try:
        return campaign(value)
    except FormatError as error:
        raise FormatError(f"{json_parts.roster_place(value, place, 'Campaign')}: {error}") from None


def without_campaigns(document: Mapping[str, Any]) -> Table:
    """Reads what belongs to the device, in any version: its kept cards and followed hints."""
    cards, followed = (
        [text(x, key) for x in sequence(document.get(key, []), key)]
        for key in ("cards", "followed")
    )
    return Table(cards=tuple(dict.fromkeys(cards)), followed=frozenset(followed))


def read(document: Mapping[str, Any]) -> Table:
    listed = enumerate(sequence(document.get("campaigns"), "campaigns"), 1)
    campaigns = with_ids((_placed_campaign(x, at) for at, x in listed), "Campaign")
    ids = [x.id for x in campaigns]
    opened = [number(x, "opened") for x in sequence(document.get("opened", []), "opened")]
    return without_campaigns(document)._replace(
        campaigns=campaigns,
        opened=tuple(dict.fromkeys(x for x in (*opened, *ids) if x in ids)),
        extra=_extra(document, TABLE_KEYS),
    )
