"""Giving a figure that was unknown. One answer reaches every holder of that weapon or people."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from calculators import rulesets
from calculators.fighter import Fighter, Texts, Weapon
from calculators.fighter.fields import only
from calculators.form.fields import Field
from calculators.form.own import MOST_OWN, is_name, listed_as
from calculators.table.state.model import Campaign
from calculators.table.state.shelf import Shelf

Holder = tuple[Fighter, int]
"""A fighter, and the place of one of their weapons."""


def _of_the_kind(campaign: Campaign, weapon: Weapon) -> list[Holder]:
    """Finds the holders of this kind of weapon. Those of a known kind must share its name too."""
    is_known = campaign.rules.shelves["weapon"].knows(weapon.kind)
    return [
        (fighter, slot)
        for fighter in campaign.roster
        for slot, x in enumerate(fighter.weapons)
        if x.kind.casefold() == weapon.kind.casefold() and (x.name == weapon.name or not is_known)
    ]


def sharers(campaign: Campaign, me: Holder, field: Field[Any]) -> list[Holder]:
    """Finds all whom an answer for this fighter would reach."""
    (fighter, slot), sheet = me, rulesets.sheet(campaign.ruleset)
    weapon, people = fighter.weapon(slot), fighter.people.casefold()
    if field in sheet.weapon and weapon.kind:
        alike = _of_the_kind(campaign, weapon)
        return [(x, at) for x, at in alike if x.weapons[at].figures == weapon.figures]
    if field in sheet.people and people:
        alike = [(x, 0) for x in campaign.roster if x.people.casefold() == people]
        return [(x, at) for x, at in alike if field.name not in x.figures]
    return [me]


def the_rest(campaign: Campaign, field: Field[Any]) -> list[Fighter]:
    """Finds those in the fight who lack this figure, and whose people has no name."""
    is_peoples = field in rulesets.sheet(campaign.ruleset).people
    lacking = (x for x in campaign.fighting() if field.name in campaign.rules.inputs(x).missing)
    return [x for x in lacking if not (is_peoples and x.people)]


def _with_entry(campaign: Campaign, shelf: Shelf, name: str, texts: Texts) -> Campaign | None:
    """Makes it one of the group's own, for next week's roster. None if it cannot be."""
    if shelf.knows(name) or not is_name(name) or len(shelf.stored) >= MOST_OWN:
        return None
    entries = {**shelf.stored, name: shelf.whole(texts)}
    return replace(campaign, rules=campaign.rules.with_entries(shelf.kind, entries))


def _rearmed(campaign: Campaign, holders: list[Holder], change: Mapping[str, Any]) -> Campaign:
    for holder, slot in holders:
        fighter = campaign.fighter(holder.id)
        weapon = fighter.weapon(slot)._replace(**change)
        campaign = campaign.with_fighter(fighter.with_weapon(slot, weapon))
    return campaign


def to_weapons(campaign: Campaign, holders: list[Holder], answer: Texts) -> Campaign:
    shelf, sheet = campaign.rules.shelves["weapon"], rulesets.sheet(campaign.ruleset)
    weapon, chosen = holders[0][0].weapon(holders[0][1]), answer.get(shelf.lead.name, "")
    is_for_all = bool(weapon.kind) and len(holders) == len(_of_the_kind(campaign, weapon))
    is_their_grip = is_for_all and not weapon.figures and chosen in shelf.between(weapon.kind)
    if is_their_grip:
        grip = {shelf.lead.name: shelf.lead.canonical(chosen)}
        if entered := _with_entry(campaign, shelf, weapon.kind, grip):
            return entered
    if shelf.named(chosen) or (shelf.blank and shelf.knows(chosen)):
        start = shelf.editable(chosen) if weapon.figures else {}
        own = {x: text for x, text in weapon.figures.items() if x != shelf.lead.name}
        kind = shelf.named(chosen) or listed_as(shelf.lead, chosen) or chosen
        return _rearmed(campaign, holders, {"kind": kind, "figures": {**start, **own}})
    figures = {**weapon.figures, **answer}
    figures |= {x.name: text for x, text in sheet.evident(figures).items() if x.name not in figures}
    result = _rearmed(campaign, holders, {"figures": figures})
    missing = result.rules.inputs(result.fighter(holders[0][0].id), holders[0][1]).missing
    is_whole = not any(x.name in missing for x in sheet.weapon)
    entered = (
        _with_entry(campaign, shelf, weapon.kind, figures) if is_whole and is_for_all else None
    )
    if not entered:
        return result
    unknown_to_us = {x: text for x, text in figures.items() if x not in only(figures, shelf.fields)}
    return _rearmed(entered, holders, {"figures": unknown_to_us})


def to_fighters(campaign: Campaign, fighters: list[Fighter], answer: Texts) -> Campaign:
    for fighter in fighters:
        figures = {**fighter.figures, **answer}
        if fighter.people:
            campaign = campaign.with_fighter(replace(fighter, figures=figures))
        else:
            campaign = campaign.with_fighter(campaign.rules.with_body(fighter, figures))
    return campaign


def to_people(campaign: Campaign, fighters: list[Fighter], answer: Texts) -> Campaign:
    """Gives it to their people as a whole, where that can be an entry."""
    shelf = campaign.rules.shelves["people"]
    text = answer[shelf.lead.name]
    figures = shelf.entry(text) or shelf.editable(text) or answer
    entered = _with_entry(campaign, shelf, fighters[0].people, figures)
    return entered or to_fighters(campaign, fighters, only(figures, [shelf.lead]))
