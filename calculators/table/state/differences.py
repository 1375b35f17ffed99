"""What would change, as a reader would say it: "Weapon Skill: 4 → 5"."""

from collections.abc import Iterator
from typing import Any

from calculators.fighter import Fighter
from calculators.fighter.fields import Fields, figure_fields, house_fields, weapon_fields
from calculators.form.fields import Field
from calculators.form.inputs import Inputs
from calculators.form.sheet import shown
from calculators.render import words
from calculators.table.state import figures
from calculators.table.state.house_rules import HouseRules

Ruled = tuple[HouseRules, Fighter]
"""A fighter, and the rules that they are read under."""


def _in_words(given: Inputs, field: Field[Any]) -> str:
    if field.name in given.missing:
        return "not given"
    is_wrong = (field.name, 0) in given.errors
    return (given.text(field) if is_wrong else shown(given, field)) or "none"


def _of_fields(fields: Fields, before: Inputs, after: Inputs) -> Iterator[str]:
    for field in fields:
        was, now = _in_words(before, field), _in_words(after, field)
        if was != now and after.matters(field):
            yield f"{field.label}: {was} → {now}"


def of_rules(before: HouseRules, after: HouseRules) -> Iterator[str]:
    """Words each difference between two sets of house rules for one ruleset."""
    yield from _of_fields(house_fields(after.ruleset), before.given, after.given)
    for kind, new in after.shelves.items():
        old = before.shelves[kind]
        for name, texts in new.entries.items():
            was = old.entry(name) or old.stored.get(name)
            if was is None:
                yield f"Adds {name}: {new.about(texts)}"
            elif was != texts:
                yield f"{name}: {old.about(was)} → {new.about(texts)}"
        yield from (f"Deletes {name}" for name in old.stored if not new.named(name))


def _weapons(rules: HouseRules, fighter: Fighter) -> dict[str, Inputs]:
    """Gives their weapons by name. Two of one name are told apart by a number."""
    weapons: dict[str, Inputs] = {}
    for slot in fighter.slots:
        name = figures.weapon_name(rules, fighter, slot)
        weapons[f"{name} ({slot + 1})" if name in weapons else name] = rules.inputs(fighter, slot)
    return weapons


def of_fighters(before: Ruled, after: Ruled) -> Iterator[str]:
    if before[1].name != after[1].name:
        yield f"Name: {before[1].name} → {after[1].name}"
    ruleset = after[0].ruleset
    weapon = weapon_fields(ruleset)
    body = tuple(field for field in figure_fields(ruleset) if field not in weapon)
    yield from _of_fields(body, *(rules.inputs(x) for rules, x in (before, after)))
    had, has = _weapons(*before), _weapons(*after)
    if list(had) != list(has):
        yield f"Weapons: {words.listing(had)} → {words.listing(has)}"
    for name in (name for name in has if name in had):
        yield from (f"{name}, {change}" for change in _of_fields(weapon, had[name], has[name]))
