"""A backup that a user brings, which may have been edited by hand, and adding it to a table."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import count

from calculators import rulesets
from calculators.fighter import LONGEST_NOTES, Fighter, LimitError, Texts
from calculators.fighter.fields import (
    Fields,
    figure_fields,
    house_fields,
    only,
    weapon_fields,
    without,
)
from calculators.form.own import MOST_REMEMBERED
from calculators.form.reading import UnreadableError
from calculators.form.reading.lengths import Unit
from calculators.form.reading.names import quoted
from calculators.table.state import campaigns
from calculators.table.state.changes import unused_name
from calculators.table.state.house_rules import HouseRules
from calculators.table.state.model import Campaign, Table, check_limits
from calculators.table.storage import backup
from calculators.table.storage.text_file import FormatError
from calculators.table.storage.writing import campaign_text


def is_backup(text: str) -> bool:
    """Whether it is one of ours, whole or damaged. Other text may open with a bracket too."""
    if not re.match(r"[\ufeff\s]*[{\[]", text):
        return False
    has_our_keys = re.search(r'"(?:format|version|campaigns|roster)"\s*:|"within-reach', text)
    return bool(has_our_keys) or '{"format"'.startswith(re.sub(r"[\ufeff\s]", "", text))


def _as_if_typed(texts: Texts, fields: Fields, unit: Unit | None) -> Texts:
    """A bare length gains its unit, so that it stays what it is when the house's unit changes."""
    spelled = dict(texts)
    for field in fields:
        with suppress(KeyError, UnreadableError):
            spelled[field.name] = field.canonical(texts[field.name], unit)
    return spelled


def _respelled(fighter: Fighter, rules: HouseRules) -> Fighter:
    """A listed name among the figures becomes a kind, so that an own entry can replace it."""
    fields = figure_fields(rules.ruleset)
    texts, of_weapon = (
        _as_if_typed(fighter.figures, fields, rules.unit),
        weapon_fields(rules.ruleset),
    )
    usual, body = only(texts, of_weapon), without(texts, of_weapon)
    fighter = replace(fighter, figures=body) if fighter.people else rules.with_body(fighter, body)
    for slot in fighter.slots:
        weapon = fighter.weapon(slot)
        own = {**(usual if not slot else {}), **_as_if_typed(weapon.figures, fields, rules.unit)}
        weapon = weapon._replace(figures=own)
        if not weapon.kind and (listed := rules.weapon_from(own)).kind:
            name, bonus = weapon.name or listed.name, weapon.bonus or listed.bonus
            weapon = listed._replace(name=name, bonus=bonus, extra=weapon.extra)
        fighter = fighter.with_weapon(slot, weapon)
    return fighter


def _as_a_form_would_store(campaign: Campaign) -> Campaign:
    if campaign.rules.is_foreign:
        return campaign
    unit, switches = campaign.rules.unit, house_fields(campaign.ruleset)
    defaults = {x.name: x.default for x in switches}
    house = _as_if_typed(campaign.rules.house, switches, unit)
    rules = replace(campaign.rules, house={x: y for x, y in house.items() if y != defaults.get(x)})
    scene = tuple(rulesets.sheet(campaign.ruleset).fields)
    return replace(
        campaign,
        rules=rules,
        scene=_as_if_typed(campaign.scene, scene, unit),
        groups=tuple(replace(x, scene=_as_if_typed(x.scene, scene, unit)) for x in campaign.groups),
        roster=tuple(_respelled(fighter, rules) for fighter in campaign.roster),
    )


def _check_notes_and_answers(campaign: Campaign) -> None:
    """The forms keep these within their limits, but a file has been through no form."""
    where = quoted(campaign.name)
    if len(campaign.answers) > MOST_REMEMBERED:
        raise FormatError(
            f"{where}, answers: {len(campaign.answers)} is past the limit of {MOST_REMEMBERED}."
        )
    for fighter in campaign.roster:
        if len(fighter.notes) > LONGEST_NOTES:
            raise FormatError(
                f"{where}, {quoted(fighter.name)}, notes: {len(fighter.notes):,} characters is "
                f"past the limit of {LONGEST_NOTES:,}."
            )


@lru_cache(maxsize=1)
def read_backup(text: str) -> Table:
    """Reads a file, which may have been edited, and holds it to the limits."""
    table = backup.load(text)
    try:
        check_limits(table, Table())
    except LimitError as error:
        raise FormatError(str(error)) from None
    for campaign in table.campaigns:
        _check_notes_and_answers(campaign)
    return table._replace(campaigns=tuple(map(_as_a_form_would_store, table.campaigns)))


@lru_cache(maxsize=8)
def _content(campaign: Campaign) -> str:
    """All of it but its name, ids and tags, which differ from one device to another."""
    plain = _as_a_form_would_store(campaigns.untagged(campaign))
    return campaign_text(replace(campaigns.renumbered(plain, count(1)), name=""))


def is_named_after(campaign: Campaign, name: str) -> bool:
    """Whether it has that name, or the numbered one that it got because that was taken."""
    stem = unused_name(name, [name]).removesuffix(" 2")  # A long name is cut to make room.
    return campaign.name == name or bool(re.fullmatch(rf"{re.escape(stem)}( \d+)?", campaign.name))


def twin_of(campaign: Campaign, table: Table) -> Campaign | None:
    """Finds the same campaign, unchanged, on this table."""
    for here in table.campaigns:
        if is_named_after(here, campaign.name) and _content(here) == _content(campaign):
            return here
    return None


def with_campaigns_of(table: Table, other: Table) -> Table:
    """Adds those that the table lacks, and opens the one that was open in the other."""
    placed: dict[int, Campaign] = {}
    result = table._replace(extra={**other.extra, **table.extra})
    for campaign in other.campaigns:
        if not (twin := twin_of(campaign, table)):
            result = campaigns.with_added(result, campaign)
        placed[campaign.id] = twin or result.campaign
    for key in reversed(other.opened):
        result = result.with_open(placed[key])
    return result
