"""Giving a figure that was unknown. One answer reaches every holder of that weapon or people."""

from dataclasses import replace
from typing import Any

from calculators import rulesets
from calculators.fighter import Fighter, Texts, Weapon
from calculators.fighter.fields import only, without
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


def _rearmed(campaign: Campaign, holders: list[Holder], figures: Texts, kind: str = "") -> Campaign:
    """Gives each holder's weapon these figures, and this kind if one is named."""
    for holder, slot in holders:
        fighter = campaign.fighter(holder.id)
        weapon = fighter.weapon(slot)
        weapon = weapon._replace(kind=kind or weapon.kind, figures=figures)
        campaign = campaign.with_fighter(fighter.with_weapon(slot, weapon))
    return campaign


def _as_known_kind(campaign: Campaign, holders: list[Holder], chosen: str) -> Campaign:
    """Makes their weapon a listed one or an own entry. Figures that it was given lie over that."""
    shelf, (fighter, slot) = campaign.rules.shelves["weapon"], holders[0]
    given = fighter.weapon(slot).figures
    figures = {**shelf.editable(chosen), **without(given, [shelf.lead])} if given else {}
    kind = shelf.named(chosen) or listed_as(shelf.lead, chosen) or chosen
    return _rearmed(campaign, holders, figures, kind)


def _is_whole(campaign: Campaign, holder: Holder) -> bool:
    """Tells whether none of that weapon's figures is still unknown."""
    fighter, slot = holder
    missing = campaign.rules.inputs(campaign.fighter(fighter.id), slot).missing
    return not any(x.name in missing for x in rulesets.sheet(campaign.ruleset).weapon)


def to_weapons(campaign: Campaign, holders: list[Holder], answer: Texts) -> Campaign:
    """Gives the answer to their weapons. If it settles all of that kind, it makes an own entry."""
    shelf, (fighter, slot) = campaign.rules.shelves["weapon"], holders[0]
    weapon, chosen = fighter.weapon(slot), answer.get(shelf.lead.name, "")
    is_for_all = bool(weapon.kind) and len(holders) == len(_of_the_kind(campaign, weapon))

    # "Which spear?" was answered for everyone, so from now on a spear means that one.
    if is_for_all and not weapon.figures and chosen in shelf.between(weapon.kind):
        meaning = {shelf.lead.name: shelf.lead.canonical(chosen)}
        if entered := _with_entry(campaign, shelf, weapon.kind, meaning):
            return entered

    if shelf.named(chosen) or (shelf.blank and shelf.knows(chosen)):
        return _as_known_kind(campaign, holders, chosen)

    figures = {**weapon.figures, **answer}
    for field, text in rulesets.sheet(campaign.ruleset).evident(figures).items():
        figures.setdefault(field.name, text)
    result = _rearmed(campaign, holders, figures)
    is_settled = is_for_all and _is_whole(result, holders[0])
    if is_settled and (entered := _with_entry(campaign, shelf, weapon.kind, figures)):
        return _rearmed(entered, holders, without(figures, shelf.fields))
    return result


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
