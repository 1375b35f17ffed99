"""A card, and its code for a link."""

from functools import lru_cache
from typing import Any, NamedTuple

from calculators.fighter import (
    FIGHTER_NAME,
    MOST_WEAPONS,
    SIDES,
    TAG,
    WEAPON_BONUS,
    Fighter,
    Texts,
    Weapon,
)
from calculators.fighter.fields import house_fields, only, weapon_fields, without
from calculators.table.cards import sealed
from calculators.table.state.house_rules import HouseRules
from calculators.table.state.model import CAMPAIGN_NAME, MOST_CARDS, Campaign, Group
from calculators.table.storage import json_parts
from calculators.table.storage.text_file import FormatError

_PARTY = Group(1, SIDES["party"], "party")


class Card(NamedTuple):
    rules: HouseRules
    character: Fighter
    """Every figure is their own, as it stood when the card was made."""
    made: int = 0
    """When, in seconds since 1970. The first cards do not say."""
    campaign_name: str = ""

    @property
    def ruleset(self) -> str:
        return self.rules.ruleset

    @property
    def identity(self) -> tuple[str, str, str]:
        """The same for every card that one GM makes of this character under this ruleset."""
        tag, name = self.character.tag, self.character.name.casefold()
        return self.ruleset, tag, "" if tag else name

    @property
    def campaign(self) -> Campaign:
        """A campaign with only this character in it."""
        return Campaign(0, self.campaign_name, self.rules, (_PARTY,), (self.character,))


def _needed_rules(campaign: Campaign) -> HouseRules:
    """Picks the rules for a card. Its only entries are replacements and the party's peoples."""
    rules = campaign.rules
    needed = HouseRules(rules.ruleset, only(rules.house, house_fields(rules.ruleset)))
    for kind, shelf in rules.shelves.items():
        names = set(shelf.replacing.values())
        if kind == "people":
            party = (x for x in campaign.roster if campaign.side_of(x) == "party")
            names |= {name for x in party if (name := shelf.named(x.people))}
        needed = needed.with_entries(kind, {name: shelf.entries[name] for name in names})
    return needed


def of(campaign: Campaign, fighter: Fighter, made: int) -> Card:
    """Makes a card of nothing but this character, under the campaign's rules."""
    rules = campaign.rules
    body = {**rules.figures_of("people", fighter.people), **fighter.figures}
    weapons = tuple(Weapon(figures=rules.weapon_texts(x), bonus=x.bonus) for x in fighter.weapons)
    character = Fighter(1, fighter.name, _PARTY.id, figures=body, weapons=weapons, tag=fighter.tag)
    return Card(_needed_rules(campaign), character, made, campaign.given_name)


def _written(weapon: Weapon) -> Texts:
    return {**weapon.figures, **({WEAPON_BONUS.name: str(weapon.bonus)} if weapon.bonus else {})}


def write(card: Card) -> str:
    rules, character, made, campaign = card
    usual, *spares = (_written(character.weapon(slot)) for slot in character.slots)
    figures = [{**usual, **character.figures}, *spares]
    house = dict(sorted(rules.house.items()))
    later = [campaign, sealed.entry_rows(rules)] if campaign or rules.own else []
    return sealed.write([card.ruleset, house, character.name, character.tag, figures, made, *later])


def link(card: Card) -> sealed.Link:
    return sealed.Link(sealed.CARD, write(card))


def _weapon(texts: Texts) -> Weapon:
    figures = dict(texts)
    bonus = json_parts.figure(WEAPON_BONUS, figures.pop(WEAPON_BONUS.name, 0), "figures")
    return Weapon(figures=figures, bonus=int(bonus))


def _unpack(content: list[Any]) -> Card:
    ruleset, house, name, tag, weapons, *later = content
    if_absent: list[Any] = [0, "", {}]  # Earlier cards end sooner.
    made, campaign, own, *_ = later + if_absent[len(later) :]
    first, *spares = (
        json_parts.texts(x, "figures") for x in json_parts.sequence(weapons, "figures")
    )
    if len(spares) >= MOST_WEAPONS:
        raise FormatError("figures: too many weapons.")
    ruleset = json_parts.text(ruleset, "ruleset")
    rules = HouseRules(ruleset, json_parts.texts(house, "house"), sealed.read_entries(own))
    of_weapon = () if rules.is_foreign else (*weapon_fields(ruleset), WEAPON_BONUS)
    character = Fighter(
        1,
        json_parts.figure(FIGHTER_NAME, name, "name"),
        _PARTY.id,
        figures=without(first, of_weapon),
        weapons=tuple(map(_weapon, (only(first, of_weapon), *spares))),
        tag=json_parts.figure(TAG, tag, "tag"),
    )
    campaign = json_parts.figure(CAMPAIGN_NAME, campaign, "campaign") if campaign else ""
    return Card(rules, character, made if type(made) is int else 0, campaign)


@lru_cache(maxsize=2 * MOST_CARDS)
def read(text: str) -> Card:
    return sealed.Envelope(sealed.CARD, "card").read(text, _unpack)
