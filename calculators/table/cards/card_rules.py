"""Taking a card's rules, so that this device's calculators follow them."""

from collections.abc import Iterator

from calculators.table.cards import rules_link
from calculators.table.cards.code import Card
from calculators.table.state import differences
from calculators.table.state.changes import Change
from calculators.table.state.house_rules import HouseRules
from calculators.table.state.model import Campaign, Table
from calculators.table.storage.backup_file import is_named_after


def _rules_beside(card: Card, mine: HouseRules) -> HouseRules:
    """Gives the card's rules, plus my entries that replace no listed one, which a card omits."""
    rules = card.rules
    for kind, shelf in mine.shelves.items():
        others = {x: y for x, y in shelf.stored.items() if x not in shelf.replacing.values()}
        rules = rules.with_entries(kind, {**others, **card.rules.own.get(kind, {})})
    return rules


def would_change(table: Table, card: Card) -> Iterator[str]:
    """How the card's rules differ from those that this device's calculators follow."""
    mine = table.following(card.ruleset).rules
    return differences.of_rules(mine, _rules_beside(card, mine))


def take(table: Table, card: Card) -> Change:
    """Takes the rules into a campaign of the card's name that has no fighters, or a new one."""
    name = card.campaign_name or rules_link.UNNAMED
    unplayed = (x for x in table.playing(card.ruleset) if not x.roster)
    into = next((x for x in unplayed if is_named_after(x, name)), None)
    sent = Campaign(0, name, _rules_beside(card, into.rules) if into else card.rules)
    label = f"Took the rules of {card.character.name}’s card"
    return rules_link.take(table, sent, into)._replace(label=label)
