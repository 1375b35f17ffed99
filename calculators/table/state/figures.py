"""A campaign's text, read as its ruleset's fields and put into words."""

from collections.abc import Iterator
from typing import Any

from calculators import rulesets
from calculators.fighter import Fighter, Texts
from calculators.fighter.fields import (
    Fields,
    figure_fields,
    house_fields,
    only,
    read,
    readable,
    weapon_fields,
)
from calculators.form.fields import Field, Switch
from calculators.form.inputs import Inputs
from calculators.form.sheet import PEOPLE_NAME, WEAPON_NAME
from calculators.render import words
from calculators.table.state.house_rules import HouseRules
from calculators.table.state.model import Campaign


def settings(campaign: Campaign) -> tuple[Fields, Texts]:
    """The sheet's own fields and the house rules, with their stored text."""
    own, shared = rulesets.sheet(campaign.ruleset).fields, house_fields(campaign.ruleset)
    return (*own, *shared), only(campaign.scene_texts, own) | only(campaign.rules.house, shared)


def unread_settings(campaign: Campaign) -> Iterator[tuple[Field[Any], str]]:
    fields, texts = settings(campaign)
    faults = read(fields, texts).errors
    return ((field, faults[field.name, 0]) for field in fields if (field.name, 0) in faults)


def scene(campaign: Campaign) -> Inputs:
    """The settings, with defaults for any that cannot be read."""
    fields, texts = settings(campaign)
    return read(fields, readable(fields, texts))


def weapon_name(rules: HouseRules, fighter: Fighter, slot: int = 0) -> str:
    """Such as "Pike +1"."""
    given, bonus = rules.inputs(fighter, slot), fighter.weapon(slot).bonus
    if given.errors:
        return "Unreadable weapon"
    if not weapon_fields(rules.ruleset):
        return ""
    name = given[WEAPON_NAME] or words.unbroken(rulesets.sheet(rules.ruleset).weapon_name(given))
    return f"{name} {words.signed(bonus)}" if bonus else name


def defaulted(rules: HouseRules, fighter: Fighter, slot: int) -> list[str]:
    """The labels of the main figures that nobody gave. A switch's would read as a fact."""
    texts, given = rules.texts(fighter, slot), rules.inputs(fighter, slot)
    return [
        field.label
        for field in rulesets.figures(rules.ruleset)
        if field.name not in texts
        and not (field.folded or isinstance(field, Switch))
        and given.matters(field)
    ]


def is_assumed(rules: HouseRules, fighter: Fighter, slot: int = 0) -> bool:
    """Whether this weapon, or a people that has a name, has only the ruleset's default figures."""
    texts, sheet = rules.texts(fighter, slot), rulesets.sheet(rules.ruleset)
    given = rules.inputs(fighter, slot)
    needed = [*sheet.needed(texts), *(sheet.people[:1] if texts.get(PEOPLE_NAME.name) else ())]
    return any(field.name not in texts and given.matters(field) for field in needed)


def faults(rules: HouseRules, fighter: Fighter) -> list[str]:
    """The figures that this release cannot read: damaged, or from a later one."""
    labels = {field.name: field.label for field in figure_fields(rules.ruleset)}
    errors = (x for slot in fighter.slots for x in rules.inputs(fighter, slot).errors.items())
    return [f"{labels[name]}: {why}" for (name, _), why in dict(errors).items()]
