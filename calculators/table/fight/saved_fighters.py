"""The saved fighters of one ruleset, as a calculator's widget asks for them."""

from collections.abc import Mapping
from typing import NamedTuple

from calculators.fighter import EMPTY, Texts
from calculators.form.declaration import Wanted, figures_as_text
from calculators.form.fields import Field
from calculators.form.inputs import Inputs
from calculators.form.unknown import UnknownError
from calculators.table.fight.members import first_standing
from calculators.table.state.model import Campaign


class SavedFighters(NamedTuple):
    campaign: Campaign
    cards: Mapping[int, Campaign] = EMPTY
    """Each kept card, by a key that is no fighter's id, as a campaign named with its label."""

    def _read(self, key: int, *, spare: bool = False) -> Inputs | None:
        campaign = self.cards.get(key, self.campaign)
        for fighter in campaign.roster:
            if key in self.cards or fighter.id == key:
                held = first_standing(fighter).drawn
                slot = next((x for x in fighter.slots if x != held), None) if spare else held
                if slot is None:
                    return None
                given = campaign.rules.inputs(fighter, slot)
                return None if given.errors else given
        return None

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
        given = self._read(key, spare=True)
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
