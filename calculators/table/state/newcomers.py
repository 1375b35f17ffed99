"""Bringing a pasted roster's fighters into a campaign: who is who, and what the text changes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from calculators.fighter import (
    LONGEST_NOTES,
    MOST_WEAPONS,
    SIDES,
    Fighter,
    LimitError,
    Newcomer,
    Side,
    Texts,
    Weapon,
)
from calculators.fighter.fields import entry_fields, only
from calculators.form.own import listed_as
from calculators.form.reading.names import squash
from calculators.table.state import changes, figures
from calculators.table.state.house_rules import HouseRules
from calculators.table.state.model import Campaign

SOMEONE_ELSE = 0
"""In place of a fighter's id, the GM's word that a newcomer is nobody in the roster."""


def as_fighter(rules: HouseRules, new: Newcomer) -> Fighter:
    """Makes a fighter of a newcomer, with no id or group yet."""
    weapons = tuple(map(rules.described, new.weapons))
    fighter = Fighter(0, new.name, count=new.count, weapons=weapons, notes=new.notes)
    return rules.with_body(fighter, new.figures)


def _weapon_names(rules: HouseRules, fighter: Fighter) -> list[str]:
    """Names their weapons without bonuses, as one that has gained a bonus is still the same."""
    bare = replace(fighter, weapons=tuple(x._replace(bonus=0) for x in fighter.weapons))
    return [squash(figures.weapon_name(rules, bare, slot)) for slot in range(len(bare.weapons))]


def _group_name(new: Newcomer) -> str:
    return new.group or SIDES[new.side]


def _namesakes(campaign: Campaign, new: Newcomer, named: Sequence[Fighter]) -> Iterator[Fighter]:
    """A party has one Bran, but two encounters may each have their Goblin."""
    for known in named:
        group = campaign.group(known.group)
        is_ungrouped = not new.group and group.fighting
        is_there = is_ungrouped or _group_name(new).casefold() == group.name.casefold()
        if group.side == new.side and (is_there or new.side == "party"):
            yield known


def matched(
    campaign: Campaign, newcomers: Sequence[Newcomer], told: Mapping[int, int]
) -> list[Fighter | None]:
    """Finds who each already is: by the GM's word, which `told` has by place, or by name."""
    free = {fighter.id: fighter for fighter in campaign.roster}
    found = {at: free.pop(key, None) for at, key in told.items()}
    by_name: dict[str, list[Fighter]] = {}
    for fighter in free.values():
        by_name.setdefault(fighter.name.casefold(), []).append(fighter)
    # Of several with one name, those with the same weapon are paired first.
    for by_weapon in (True, False):
        for at, new in enumerate(newcomers):
            named = by_name.get(new.name.casefold(), [])
            if at in found or not named:
                continue
            held = _weapon_names(campaign.rules, as_fighter(campaign.rules, new))[:1]
            for known in _namesakes(campaign, new, named):
                if not by_weapon or _weapon_names(campaign.rules, known)[:1] == held:
                    found[at] = known
                    named.remove(known)
                    break
    return [found.get(at) for at in range(len(newcomers))]


def _merged_notes(known: Fighter, new: Fighter) -> str:
    had = known.notes.split("; ") if known.notes else []
    notes = "; ".join([*had, *(x for x in new.notes.split("; ") if x and x not in had)])
    if len(notes) > max(LONGEST_NOTES, len(known.notes)):
        raise LimitError(
            f"{known.name}’s notes would be past the limit of {LONGEST_NOTES:,} characters. "
            "Shorten them in the roster, or in this text."
        )
    return notes


def _rearmed(rules: HouseRules, known: Fighter, new: Fighter, written: Sequence[Weapon]) -> Fighter:
    """The text's weapons come first. A new first weapon replaces the one in hand."""
    had, given = _weapon_names(rules, known), _weapon_names(rules, new)
    unclaimed, weapons, order = dict(enumerate(had)), list(known.weapons), []
    for name, weapon, as_written in zip(given, new.weapons, written, strict=True):
        slot = next((at for at, x in unclaimed.items() if x == name), len(weapons))
        if unclaimed.pop(slot, None) is not None:
            weapon = _merged_weapon(rules, weapons[slot], weapon, as_written.figures)
        weapons[slot : slot + 1] = [weapon]
        order.append(slot)
    if given and given[0] not in had:
        unclaimed.pop(0, None)
    if len(order) + len(unclaimed) > MOST_WEAPONS:
        raise LimitError(f"{known.name} would be past the limit of {MOST_WEAPONS} weapons.")
    return changes.rearmed(replace(known, weapons=tuple(weapons)), [*order, *unclaimed])


def _merged_weapon(rules: HouseRules, old: Weapon, new: Weapon, written: Texts) -> Weapon:
    """A bare name says nothing new of a weapon that they have."""
    bonus = new.bonus or old.bonus
    if not new.figures and not (old.kind and rules.shelves["weapon"].knows(new.kind)):
        return old._replace(bonus=bonus)
    if written and old.name and rules.shelves["weapon"].lead.name in {*old.figures, *written}:
        # It is their own, so an entry of the same name must not fill in what the text omits.
        own = rules.weapon_from({**rules.weapon_texts(old), **written})
        return own._replace(bonus=bonus, extra=old.extra)
    kept = old.figures if old.kind == new.kind else {}
    return new._replace(figures={**kept, **new.figures}, bonus=bonus, extra=old.extra)


def _with_their_grips(rules: HouseRules, known: Fighter, new: Newcomer) -> Newcomer:
    """A bare "spear" is the spear that they have, in however many hands they hold it."""

    def as_held(weapon: Weapon) -> Weapon:
        shelf = rules.shelves["weapon"]
        grips = [listed_as(shelf.lead, x) for x in shelf.between(weapon.kind)]
        held = next((x.kind for x in known.weapons if x.kind in grips), None)
        return weapon._replace(kind=held) if held else weapon

    return replace(new, weapons=tuple(map(as_held, new.weapons)))


def updated(rules: HouseRules, known: Fighter, newcomer: Newcomer) -> Fighter:
    """Gives the fighter as the text changes them. What it does not mention stays."""
    newcomer = _with_their_grips(rules, known, newcomer)
    new, body = as_fighter(rules, newcomer), dict(known.figures)
    peoples = entry_fields(rules.ruleset, "people")
    people = known.people
    if new.people or only(new.figures, peoples[:1]):
        people = new.people
        if people != known.people:
            body = {x: text for x, text in body.items() if x not in only(body, peoples)}
    name = known.name if known.name.casefold() == new.name.casefold() else new.name
    return replace(
        _rearmed(rules, known, new, newcomer.weapons),
        name=name,
        people=people,
        figures={**body, **new.figures},
        notes=_merged_notes(known, new),
    )


def with_passage(campaign: Campaign, key: int, passage: Texts) -> Campaign:
    """Stores a group's passage. The party's holds wherever an encounter has none."""
    group = campaign.group(key)
    if group.side == "party":
        return replace(campaign, scene={**campaign.scene, **passage})
    return campaign.with_group(replace(group, scene={**group.scene, **passage}))


def appended(campaign: Campaign, newcomers: Sequence[Newcomer], ids: Iterator[int]) -> Campaign:
    """Adds the newcomers. One encounter joins a fight with no foes; of several, the GM picks."""
    groups: dict[tuple[Side, str], int] = {
        (x.side, x.name.casefold()): x.id for x in reversed(campaign.groups)
    }
    foes = {(x.side, _group_name(x).casefold()) for x in newcomers if x.side == "foes"}
    encounters = foes - set(groups)
    added = []
    for new in newcomers:
        key = (new.side, _group_name(new).casefold())
        if key not in groups:
            group = changes.new_group(campaign, next(ids), new.side)
            waits = new.side == "foes" and len(encounters) > 1
            group = replace(group, name=_group_name(new), fighting=group.fighting and not waits)
            campaign, groups[key] = campaign.with_group(group), group.id
        campaign = with_passage(campaign, groups[key], new.passage)
        added.append(replace(as_fighter(campaign.rules, new), id=next(ids), group=groups[key]))
    return replace(campaign, roster=(*campaign.roster, *added))
