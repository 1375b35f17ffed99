"""Changes to a campaign's roster. Each label starts with its verb."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from calculators.fighter import MOST_WEAPONS, SIDES, Fighter, LimitError, Side, Weapon
from calculators.form.fields import LONGEST_TEXT
from calculators.table.state import figures
from calculators.table.state.model import Campaign, Group, Someone, Table

_ROOM_FOR_ENDING = 10


class Change(NamedTuple):
    result: Campaign | Table
    label: str


def tidied(campaign: Campaign) -> Campaign:
    """Drops the positions of those who have fallen or gone, and groups with nothing in them."""
    roster = {fighter.id: fighter for fighter in campaign.roster}
    peopled = {fighter.group for fighter in campaign.roster}

    def stands(someone: Someone) -> bool:
        fighter, number = roster.get(someone[0]), someone[1]
        return bool(fighter and number <= fighter.count and not fighter.member(number).out)

    return replace(
        campaign,
        groups=tuple(x for x in campaign.groups if x.id in peopled or x.scene or x.extra),
        near=frozenset(
            (a, b) for a, b in campaign.near if a[0] != b[0] and stands(a) and stands(b)
        ),
        against=frozenset(
            (a, b) for a, b in campaign.against if a != b and roster.keys() >= {a, b}
        ),
    )


def unused_name(name: str, taken: Iterable[str], ending: str = "") -> str:
    """Gives "Goblin copy", then "Goblin copy 2". A bare number would read as a member's."""
    used = {x.casefold() for x in taken}
    if not ending and name.casefold() not in used:
        return name
    stem = f"{name[: LONGEST_TEXT - _ROOM_FOR_ENDING].strip()} {ending}".strip()
    names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
    return next(x for x in names if x.casefold() not in used)


def group_for(campaign: Campaign, side: Side) -> Group | None:
    """Finds a newcomer's group: that of the last of their side who is in the fight."""
    return next((x for x in reversed(campaign.groups) if x.side == side and x.fighting), None)


def new_group(campaign: Campaign, key: int, side: Side, name: str = "") -> Group:
    """Makes a group under an unused name. An encounter waits, unless the fight has no foes."""
    name = unused_name(name or SIDES[side], (x.name for x in campaign.groups))
    return Group(key, name, side, fighting=side == "party" or not group_for(campaign, side))


def afresh(fighter: Fighter, key: int, group: int) -> Fighter:
    """Copies a fighter, unhurt and with no tag, or their card would replace the original's."""
    return replace(fighter, id=key, group=group, members={}, tag="")


def copy_fighter(campaign: Campaign, fighter: Fighter, key: int) -> Change:
    """Adds a copy of the fighter right after them."""
    name = unused_name(fighter.name, (x.name for x in campaign.roster), "copy")
    copied = replace(afresh(fighter, key, fighter.group), name=name)
    roster = list(campaign.roster)
    roster.insert(roster.index(fighter) + 1, copied)
    return Change(replace(campaign, roster=tuple(roster)), f"Copied {fighter.name}")


def copy_group(campaign: Campaign, group: Group, ids: Iterator[int]) -> Change:
    """Adds a copy that waits. Two encounters may each have a Goblin, but a party one Bran."""
    name = unused_name(group.name, (x.name for x in campaign.groups), "copy")
    copied = replace(group, id=next(ids), name=name, fighting=False, fought=False)
    roster = list(campaign.roster)
    for fighter in campaign.fighters_in(group):
        name = fighter.name
        if group.side == "party":
            name = unused_name(name, (x.name for x in roster), "copy")
        roster.append(replace(afresh(fighter, next(ids), copied.id), name=name))
    result = replace(campaign.with_group(copied), roster=tuple(roster))
    return Change(result, f"Copied {group.name}")


def remove(campaign: Campaign, fighter: Fighter) -> Change:
    roster = tuple(x for x in campaign.roster if x is not fighter)
    return Change(replace(campaign, roster=roster), f"Removed {fighter.name}")


def remove_group(campaign: Campaign, group: Group) -> Change:
    roster = tuple(x for x in campaign.roster if x.group != group.id)
    groups = tuple(x for x in campaign.groups if x is not group)
    return Change(replace(campaign, roster=roster, groups=groups), f"Removed {group.name}")


def move(campaign: Campaign, fighter: Fighter, step: int, among: list[Fighter]) -> Change:
    """Changes places with the next of `among`, whoever else the roster has between them."""
    roster = list(campaign.roster)
    if fighter in among and 0 <= (place := among.index(fighter) + step) < len(among):
        mine, theirs = roster.index(fighter), roster.index(among[place])
        roster[mine], roster[theirs] = roster[theirs], roster[mine]
    label = f"Moved {fighter.name} {'up' if step < 0 else 'down'}"
    return Change(replace(campaign, roster=tuple(roster)), label)


def reorder(campaign: Campaign, keys: Sequence[int]) -> Change:
    """Puts these fighters in each other's places, in this order. Nobody else moves."""
    coming = iter([campaign.fighter(key) for key in dict.fromkeys(keys)])
    roster = tuple(next(coming) if x.id in keys else x for x in campaign.roster)
    return Change(replace(campaign, roster=roster), "Changed the marching order")


def add_weapon(campaign: Campaign, fighter: Fighter) -> Change:
    if len(fighter.slots) >= MOST_WEAPONS:
        raise LimitError(f"A fighter is limited to {MOST_WEAPONS} weapons. Remove one first.")
    armed = fighter.with_weapon(len(fighter.slots), Weapon())
    return Change(campaign.with_fighter(armed), f"Added a weapon for {fighter.name}")


def rearmed(fighter: Fighter, slots: list[int]) -> Fighter:
    """Keeps the weapons in these places, in this order. One that is drawn stays drawn."""
    members = {
        number: x._replace(drawn=slots.index(x.drawn) if x.drawn and x.drawn in slots else 0)
        for number, x in fighter.members.items()
    }
    return replace(fighter, weapons=tuple(map(fighter.weapon, slots))).with_members(members)


def make_usual(campaign: Campaign, fighter: Fighter, slot: int) -> Change:
    """Swaps a spare with the usual weapon for good, unlike a draw in a fight."""
    slots = list(fighter.slots)
    slots[0], slots[slot] = slot, 0
    label = f"Armed {fighter.name}: {figures.weapon_name(campaign.rules, fighter, slot)}"
    return Change(campaign.with_fighter(rearmed(fighter, slots)), label)


def remove_weapon(campaign: Campaign, fighter: Fighter, slot: int) -> Change:
    label = f"Removed {fighter.name}’s {figures.weapon_name(campaign.rules, fighter, slot)}"
    kept = [x for x in fighter.slots if x != slot]
    return Change(campaign.with_fighter(rearmed(fighter, kept)), label)
