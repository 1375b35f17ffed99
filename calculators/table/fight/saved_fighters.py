"""The saved fighters of one ruleset, as a calculator's widget asks for them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from calculators import rulesets
from calculators.fighter import EMPTY, Fighter, Texts
from calculators.fighter.fields import without
from calculators.form.declaration import Wanted, figures_as_text
from calculators.form.fields import Field
from calculators.form.inputs import Inputs
from calculators.form.unknown import UnknownError
from calculators.table.fight.members import first_standing
from calculators.table.state.house_rules import HouseRules
from calculators.table.state.model import Campaign

Reader = Callable[[HouseRules, Fighter], Inputs | None]


def _with_weapon_in_hand(rules: HouseRules, fighter: Fighter) -> Inputs:
    return rules.inputs(fighter, first_standing(fighter).drawn)


def _with_first_spare(rules: HouseRules, fighter: Fighter) -> Inputs | None:
    """Reads their first other weapon. Its bonus is what it has over the one in hand."""
    held = first_standing(fighter).drawn
    slot = next((x for x in fighter.slots if x != held), None)
    if slot is None:
        return None
    spare, signed = fighter.weapon(slot), rulesets.sheet(rules.ruleset).signed
    spare = spare._replace(bonus=spare.bonus - fighter.weapon(held).bonus)
    body = without(fighter.figures, [signed] if signed else [])
    return rules.inputs(replace(fighter, figures=body).with_weapon(slot, spare), slot)


class SavedFighters(NamedTuple):
    campaign: Campaign
    cards: Mapping[int, Campaign] = EMPTY
    """Each kept card, by a key that is no fighter's id, as a campaign named with its label."""

    def _find(self, key: int) -> tuple[HouseRules, Fighter] | None:
        if card := self.cards.get(key):
            return card.rules, card.roster[0]
        fighter = next((x for x in self.campaign.roster if x.id == key), None)
        return (self.campaign.rules, fighter) if fighter else None

    def _read(self, key: int, read: Reader = _with_weapon_in_hand) -> Inputs | None:
        found = self._find(key)
        given = read(*found) if found else None
        return None if given is None or given.errors else given

    def card_names(self) -> tuple[tuple[int, str], ...]:
        mark = " (card)" if self.campaign.roster else ""
        return tuple((key, card.name + mark) for key, card in self.cards.items())

    def rules(self, key: int) -> Texts | None:
        """Gives a kept card's own house rules, or None for a fighter of the campaign."""
        return self.cards[key].rules.switches if key in self.cards else None

    def names(self, *, fighting: bool) -> tuple[tuple[int, str], ...]:
        """Names those who are in the fight, or those who are not."""
        standing = {fighter for fighter in self.campaign.fighting() if fighter.numbers}
        return tuple((x.id, x.name) for x in self.campaign.roster if fighting == (x in standing))

    def fill(self, key: int, wanted: Wanted) -> dict[str, str]:
        """Gives the text for a calculator's fields. It is empty if that fighter has gone."""
        given = self._read(key)
        return figures_as_text(given, wanted) if given else {}

    def fill_spare(self, key: int, wanted: Wanted) -> dict[str, str]:
        """Gives the text for their first spare weapon, or the defaults if they have none."""
        given = self._read(key, _with_first_spare)
        try:
            if given:
                return figures_as_text(given, wanted, needed=wanted)
        except UnknownError:  # A spare whose figures nobody has given is left out, not guessed.
            pass
        return {field.name: field.default for field in wanted}

    def fill_party(
        self, wanted: Wanted, only_with: Field[bool] | None = None
    ) -> list[dict[str, str]]:
        """Gives the text for each member of the party who is in the fight."""
        rows = []
        for fighter in self.campaign.fighting("party"):
            given = self._read(fighter.id)
            if given and (not only_with or given[only_with]):
                rows += [figures_as_text(given, wanted)] * len(fighter.numbers)
        return rows
