"""What a table holds that this release cannot use. All of it is kept, and pointed out."""

from collections.abc import Iterator

from calculators import rulesets
from calculators.fighter.fields import figure_fields, house_fields, without
from calculators.form.reading.names import quoted
from calculators.render import words
from calculators.table.state import figures
from calculators.table.state.house_rules import HouseRules
from calculators.table.state.model import Campaign

_MOST_FAULTS = 10


def unread_settings(campaign: Campaign) -> Iterator[str]:
    if campaign.rules.is_foreign:
        yield (
            f"{campaign.name} plays {quoted(campaign.ruleset)}, which this copy of the site lacks. "
            "All of it is kept. Update the site, or open another campaign."
        )
        return
    for field, fault in figures.unread_settings(campaign):
        yield f"“{field.label}” is kept as it is, but the sheet uses its default. {fault}"


def unknown_in_rules(rules: HouseRules) -> Iterator[str]:
    """Names the house rules, kinds of entry and entries' figures that this release lacks."""
    yield from without(rules.house, house_fields(rules.ruleset))
    yield from rules.own.keys() - rules.shelves.keys()
    for shelf in rules.shelves.values():
        for texts in shelf.stored.values():
            yield from without(texts, shelf.fields)


def _unknown_names(campaign: Campaign) -> Iterator[str]:
    ruleset, sheet = campaign.ruleset, rulesets.sheet(campaign.ruleset)
    scene, known = {x.name for x in sheet.fields}, {x.name for x in figure_fields(ruleset)}
    yield from unknown_in_rules(campaign.rules)
    yield from (*campaign.extra, *(campaign.scene.keys() - scene))
    for group in campaign.groups:
        yield from (*group.extra, *(group.scene.keys() - scene))
    modifiers = {x.name for x in sheet.all_modifiers()}
    for fighter in campaign.roster:
        yield from (*fighter.extra, *(fighter.figures.keys() - known))
        for weapon in fighter.weapons:
            yield from (*weapon.extra, *(weapon.figures.keys() - known))
        for member in fighter.members.values():
            yield from member.extra
            yield from member.modifiers.keys() - modifiers


def not_understood(campaign: Campaign) -> Iterator[str]:
    """All that a campaign holds and this release cannot use."""
    yield from unread_settings(campaign)
    if campaign.rules.is_foreign:
        return
    faults = [
        f"{fighter.name} has a figure that cannot be read. {fault}"
        for fighter in campaign.roster
        for fault in figures.faults(campaign.rules, fighter)
    ]
    faults += [
        f"The own {shelf.kind} {quoted(name)} has a figure that cannot be read, so it is not used."
        for shelf in campaign.rules.shelves.values()
        for name in shelf.stored.keys() - shelf.entries.keys()
    ]
    yield from sorted(faults)[:_MOST_FAULTS]
    if unknown := sorted(set(_unknown_names(campaign))):
        yield f"Kept, but not known to this copy: {words.listing(map(quoted, unknown))}."
