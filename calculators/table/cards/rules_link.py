"""A group's rules, as they travel in one link, and what taking them would change."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from calculators.fighter import LimitError
from calculators.form.reading.names import quoted
from calculators.render import words
from calculators.table.cards import sealed
from calculators.table.state import campaigns, differences
from calculators.table.state.changes import Change
from calculators.table.state.house_rules import HouseRules
from calculators.table.state.model import CAMPAIGN_NAME, Campaign, Table, check_limits
from calculators.table.state.rule_changes import affected, with_rules
from calculators.table.storage import json_parts
from calculators.table.storage.text_file import FormatError
from calculators.table.storage.unknowns import unknown_in_rules

UNNAMED = "Shared rules"
"""The name of a campaign that starts from the rules of one that its GM never named."""


def write(campaign: Campaign) -> str:
    rules = campaign.rules
    house, name = dict(sorted(rules.switches.items())), campaign.given_name
    code = sealed.write([rules.ruleset, house, sealed.entry_rows(rules), *([name] if name else [])])
    if len(code) > sealed.MOST_CHARACTERS:
        raise LimitError(
            f"These rules are past a link’s limit of {sealed.MOST_CHARACTERS:,} characters. "
            "Shorten or delete some entries, or send a backup."
        )
    return code


def _unpack(content: list[Any]) -> Campaign:
    ruleset, house, kinds, *later = content
    name = json_parts.figure(CAMPAIGN_NAME, later[0], "name") if later else UNNAMED
    own = sealed.read_entries(kinds)
    return Campaign(0, name, HouseRules(str(ruleset), json_parts.texts(house, "house"), own))


def _not_understood(rules: HouseRules) -> Iterator[str]:
    """Names what is unknown, and what is known but cannot be read."""
    yield from unknown_in_rules(rules)
    yield from rules.house.keys() - rules.switches.keys()
    for shelf in rules.shelves.values():
        yield from shelf.stored.keys() - shelf.entries.keys()


@lru_cache(maxsize=2)
def read(text: str) -> Campaign:
    """Gives a campaign that holds only the rules: all of them, as half would be another game."""
    sent = sealed.Envelope(sealed.RULES, "group").read(text, _unpack)
    try:
        check_limits(Table((sent,)), Table())
    except LimitError as error:
        raise FormatError(str(error)) from None
    if unknown := sorted(set(_not_understood(sent.rules))):
        raise FormatError(
            f"This copy of the site cannot read {words.listing(map(quoted, unknown), most=5)} in "
            "these rules. Update the site to open them."
        )
    return sent


def likeliest_for(table: Table, sent: Campaign) -> Campaign | None:
    """The campaign of that name, or one that has these rules already. Any other is left alone."""
    playing = table.playing(sent.ruleset)
    named = (x for x in playing if x.name.casefold() == sent.name.casefold())
    alike = (x for x in playing if not any(differences.of_rules(x.rules, sent.rules)))
    return next(named, None) or next(alike, None)


def take(table: Table, sent: Campaign, into: Campaign | None) -> Change:
    """Changes that campaign and opens it. With none, it starts one."""
    if not into:
        return campaigns.start(table, sent.name, sent.rules)
    return Change(table.with_open(with_rules(into, sent.rules)), f"Took the rules for {into.name}")


def would_change(sent: Campaign, into: Campaign | None) -> Iterator[str]:
    """For a new campaign, it gives what differs from the rules as written."""
    before = into or replace(sent, rules=HouseRules(sent.ruleset))
    yield from differences.of_rules(before.rules, sent.rules)
    if changed := affected(before, with_rules(before, sent.rules)):
        yield f"Changes the figures of {words.listing(x.name for x in changed)}"
