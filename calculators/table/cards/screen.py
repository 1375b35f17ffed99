"""What a player is looking at on the card's page. None of it is saved with the card."""

from dataclasses import dataclass, field
from typing import Any

from calculators.fighter import Fighter, Texts
from calculators.fighter.fields import figure_fields
from calculators.form.inputs import Inputs
from calculators.table.state.draft import Draft
from calculators.table.state.house_rules import HouseRules
from calculators.table.storage import window_state

FOE = 2
"""The id of the foe whom the player describes."""


@dataclass
class CardScreen:
    pasted: str = ""
    chosen: int = 0
    """The key of a kept card. With none, the newest shows."""
    slot: int = 0
    foe: Draft = field(default_factory=Draft)
    asked: bool = False
    """The player has asked for the odds against that foe."""
    opened: list[Any] = field(default_factory=list)
    done: str = ""
    """The last change made here."""
    after: str = ""
    """The ledger's fingerprint after it. With any other, undo would take back another change."""
    earlier_game: str | None = None
    """What the reader played before that change, if it chose another game."""

    @classmethod
    def recall(cls, memory: dict[str, Any] | None) -> "CardScreen":
        kept = window_state.recall(memory, cls)
        return cls(**{**kept, "foe": Draft(**kept.get("foe", {}))})

    def turn_to(self, key: int, pasted: str = "") -> None:
        self.chosen, self.pasted, self.asked = key, pasted, False
        self.slot, self.opened, self.foe = 0, [], Draft()

    def _foe_texts(self, rules: HouseRules) -> Texts:
        """Like a calculator's, the foe's boxes start with example figures."""
        texts = self.foe.over({x.name: x.default for x in figure_fields(rules.ruleset)})
        for shelf in rules.shelves.values():
            if shelf.named(texts[shelf.lead.name]):
                for figure in shelf.fields[1:]:
                    del texts[figure.name]
        return texts

    def read_foe(self, rules: HouseRules) -> Inputs:
        return rules.read_form(figure_fields(rules.ruleset), self._foe_texts(rules))

    def described_foe(self, rules: HouseRules) -> Fighter:
        """A box that is half typed has its example figure, and the odds are marked as outdated."""
        given, texts = self.read_foe(rules), dict(self._foe_texts(rules))
        texts |= {x.name: x.default for x in given.fields if (x.name, 0) in given.errors}
        filled = {name: text for name, text in texts.items() if name not in given.missing}
        return rules.equipped(Fighter(FOE, "The foe"), filled)
