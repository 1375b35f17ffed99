"""A campaign's text, read as its ruleset's fields and put into words."""

from collections.abc import Iterator
from functools import partial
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
from calculators.form.sheet import WEAPON_NAME, shown
from calculators.form.unknown import if_known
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
    """Names the weapon in that slot, as "Pike +1"."""
    given, bonus = rules.inputs(fighter, slot), fighter.weapon(slot).bonus
    if given.errors:
        return "Unreadable weapon"
    if not weapon_fields(rules.ruleset):
        return ""
    unnamed = partial(rulesets.sheet(rules.ruleset).weapon_name, given)
    name = given[WEAPON_NAME] or words.unbroken(if_known(unnamed) or "No weapon given")
    return f"{name} {words.signed(bonus)}" if bonus else name


def not_given(rules: HouseRules, fighter: Fighter, slot: int) -> list[str]:
    """The labels of the figures that are unknown."""
    missing = rules.inputs(fighter, slot).missing
    return [field.label for field in figure_fields(rules.ruleset) if field.name in missing]


def _weapon_as_given(rules: HouseRules, fighter: Fighter, slot: int) -> str:
    """Gives "pike", or "glaive (grade 5, d10)" for one with figures of its own."""
    weapon, name = fighter.weapon(slot), weapon_name(rules, fighter, slot)
    texts = rules.weapon_texts(weapon)
    if WEAPON_NAME.name not in texts:
        return name.lower()
    shelf = rules.shelves["weapon"]
    about = shelf.about(texts, omitting=[x.name for x in shelf.fields if x.name not in texts])
    is_news = about and about.casefold() != name.casefold()
    return f"{name} ({about[0].lower()}{about[1:]})" if is_news else name


def as_given(rules: HouseRules, fighter: Fighter) -> Iterator[str]:
    """Lists their weapons and figures briefly, with nothing worked out or assumed."""
    texts, signed = rules.texts(fighter), rulesets.sheet(rules.ruleset).signed
    given = rules.read(texts)
    if given.errors:
        return
    yield from (_weapon_as_given(rules, fighter, at) for at in range(len(fighter.weapons)))
    for field in figure_fields(rules.ruleset):
        if field.name not in texts or field in weapon_fields(rules.ruleset):
            continue
        label = field.name.upper() if len(field.name) < 3 else field.name.replace("_", " ")
        value = shown(given, field)
        if isinstance(field, Switch):
            yield label if given[field] else f"not {label}"
        elif field is signed:
            yield f"{words.signed(given[field])}\N{NO-BREAK SPACE}to hit"
        else:
            yield value if value[:1].isalpha() else f"{label}\N{NO-BREAK SPACE}{value}"


def faults(rules: HouseRules, fighter: Fighter) -> list[str]:
    """The figures that this release cannot read: damaged, or from a later one."""
    labels = {field.name: field.label for field in figure_fields(rules.ruleset)}
    errors = (x for slot in fighter.slots for x in rules.inputs(fighter, slot).errors.items())
    return [f"{labels[name]}: {why}" for (name, _), why in dict(errors).items()]
