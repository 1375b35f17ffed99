"""Changes to a campaign's rules, and what they do to its fighters."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from calculators.fighter import EMPTY, Fighter, Texts, Weapon
from calculators.fighter.fields import only, without
from calculators.form.fields import Field
from calculators.form.own import Kind, listed_as
from calculators.form.reading.names import squash
from calculators.form.sheet import PEOPLE_NAME, WEAPON_NAME
from calculators.form.units import UNIT
from calculators.table.state import figures
from calculators.table.state.changes import Change
from calculators.table.state.house_rules import HouseRules
from calculators.table.state.model import Campaign
from calculators.table.state.shelf import Holding, Shelf


def holdings(fighter: Fighter, kind: Kind, shelf: Shelf) -> list[Holding]:
    """Gives a fighter's weapons, or their one people."""
    if kind == "weapon":
        return [Holding(x.kind, x.name, x.figures) for x in fighter.weapons]
    name = fighter.figures.get(shelf.name_key, "")
    return [Holding(fighter.people, name, only(fighter.figures, shelf.fields))]


def _rewritten(fighter: Fighter, shelf: Shelf, anew: Callable[[Holding], Holding]) -> Fighter:
    """Applies `anew` to each of their holdings. If none changes, it gives the very same fighter."""
    before = holdings(fighter, shelf.kind, shelf)
    after = list(map(anew, before))
    if after == before:
        return fighter
    if shelf.kind == "weapon":
        pairs = zip(fighter.weapons, after, strict=True)
        return replace(fighter, weapons=tuple(old._replace(**x._asdict()) for old, x in pairs))
    ((kind, name, own),) = after
    dropped = {shelf.name_key, *before[0].figures}
    body = {x: text for x, text in fighter.figures.items() if x not in dropped}
    named = {shelf.name_key: name} if name else {}
    return replace(fighter, people=kind, figures={**own, **named, **body})


def _for_all(campaign: Campaign, shelf: Shelf, anew: Callable[[Holding], Holding]) -> Campaign:
    return replace(campaign, roster=tuple(_rewritten(x, shelf, anew) for x in campaign.roster))


def holders(campaign: Campaign, kind: Kind, name: str) -> list[Fighter]:
    """Finds the fighters who have this entry."""
    shelf = campaign.rules.shelves[kind]
    return [
        fighter
        for fighter in campaign.roster
        if any(shelf.named(x.kind) == name for x in holdings(fighter, kind, shelf))
    ]


def affected(before: Campaign, after: Campaign) -> list[Fighter]:
    """Finds those whose figures differ under the new rules. The roster's order must match."""
    return [
        was
        for was, now in zip(before.roster, after.roster, strict=True)
        if any(before.rules.texts(was, slot) != after.rules.texts(now, slot) for slot in was.slots)
    ]


def homemade(campaign: Campaign, kind: Kind) -> Iterator[tuple[str, Texts]]:
    """The name and figures of each thing that a fighter has, and that could be an entry."""
    shelf = campaign.rules.shelves[kind]
    for fighter in campaign.roster:
        for held in holdings(fighter, kind, shelf):
            is_unlisted = not held.kind or (kind == "weapon" and held.figures)
            name = held.name or (fighter.name if kind == "people" else "")
            texts = {**shelf.figures_of(held.kind), **held.figures}
            if name and is_unlisted and shelf.lead.name in texts and not shelf.named(name):
                yield name, shelf.whole(texts)


def put_entry(
    campaign: Campaign, kind: Kind, name: str, texts: Texts, was: str = "", like: Texts = EMPTY
) -> Change:
    """Adds an entry, or changes the one that `was`.

    A new one takes over whatever has its name and its figures, or those that it started `like`.
    Somebody else's bite, with other figures, stays their own.
    """
    shelf = campaign.rules.shelves[kind]
    same = [shelf.whole(x) for x in (texts, like) if x]

    def anew(held: Holding) -> Holding:
        if was:
            return held._replace(kind=name) if shelf.named(held.kind) == was else held
        has = shelf.whole({**shelf.figures_of(held.kind), **held.figures})
        return Holding(name, "", {}) if squash(held.name) == squash(name) and has in same else held

    entries = {x: each for x, each in shelf.stored.items() if x != was} | {name: shelf.whole(texts)}
    rules = campaign.rules.with_entries(kind, entries)
    result = replace(_for_all(campaign, shelf, anew), rules=rules)
    return Change(result, f"{'Changed' if was else 'Added'} {name}")


def _detached(held: Holding, old: Shelf, new: Shelf) -> Holding:
    """Gives it the figures of an entry that the new shelf lacks."""
    return new.holding(
        {**old.figures_of(held.kind), **held.figures, old.name_key: held.name or held.kind}
    )


def delete_entry(campaign: Campaign, kind: Kind, name: str, instead: str) -> Change:
    """Deletes an entry. Its holders get the kind named `instead`, or else keep its figures."""
    shelf = campaign.rules.shelves[kind]
    rules = campaign.rules.with_entries(kind, {x: y for x, y in shelf.stored.items() if x != name})

    def anew(held: Holding) -> Holding:
        if shelf.named(held.kind) != name:
            return held
        if instead:
            return held._replace(kind=instead)
        return _detached(held, shelf, rules.shelves[kind])

    return Change(replace(_for_all(campaign, shelf, anew), rules=rules), f"Deleted {name}")


def _by_name_only(fighter: Fighter, old: HouseRules) -> Fighter:
    """Keeps only the names of their weapons and people, as no figure crosses to another ruleset."""
    weapons = []
    for slot, weapon in enumerate(fighter.weapons):
        name = old.weapon_texts(weapon).get(WEAPON_NAME.name, "")
        if weapon.kind and not name:
            bare = fighter.with_weapon(slot, weapon._replace(bonus=0))
            name = figures.weapon_name(old, bare, slot).lower()
        weapons.append(Weapon(name))
    people = fighter.figures.get(PEOPLE_NAME.name) or fighter.people
    return replace(fighter, figures={}, people=people, weapons=tuple(weapons))


def moved(fighter: Fighter, old: HouseRules, new: HouseRules) -> Fighter:
    """The fighter under other rules. They keep the figures of any entry that would be unknown."""
    if old.ruleset != new.ruleset:
        return _by_name_only(fighter, old)
    for kind, was in old.shelves.items():

        def anew(held: Holding, was: Shelf = was, now: Shelf = new.shelves[kind]) -> Holding:
            is_lost = was.named(held.kind) and not now.knows(held.kind)
            return _detached(held, was, now) if is_lost else held

        fighter = _rewritten(fighter, was, anew)
    return fighter


def with_rules(campaign: Campaign, rules: HouseRules) -> Campaign:
    roster = tuple(moved(x, campaign.rules, rules) for x in campaign.roster)
    return replace(campaign, rules=rules, roster=roster)


def with_switch(campaign: Campaign, switch: Field[Any], text: str) -> Campaign:
    house = without(campaign.rules.house, [switch])
    if text != switch.canonical(switch.default):
        house[switch.name] = text
    return replace(campaign, rules=replace(campaign.rules, house=house))


def play_as_written(campaign: Campaign) -> Change:
    """Puts the numbers and switches back. The unit and the group's own entries stay."""
    rules = replace(campaign.rules, house=only(campaign.rules.house, [UNIT]))
    return Change(replace(campaign, rules=rules), "Went back to the rules as written")


def replaces_listed(rules: HouseRules) -> list[str]:
    """The names of the entries that have taken a listed one's place."""
    return [x for shelf in rules.shelves.values() for x in shelf.stored if listed_as(shelf.lead, x)]
