"""The form that asks for one unknown figure."""

from copy import copy
from functools import cache
from typing import Any

from calculators import rulesets
from calculators.fighter import Texts
from calculators.fighter.fields import figure_fields, only
from calculators.form.fields import Field
from calculators.form.inputs import Inputs
from calculators.form.units import UNIT
from calculators.table.page.forms.base import Form
from calculators.table.page.screen import FIGHT, ROSTER
from calculators.table.state import giving
from calculators.table.state.changes import Change
from calculators.table.state.draft import Draft
from calculators.table.state.model import Campaign, GoneError, Table

BOX, ALONE = "given", "alone"


@cache
def _box_for(field: Field[Any]) -> Field[Any]:
    """Copies the field under a name of its own, since a fighter's form may be open too."""
    box = copy(field)
    box.name, box.picks, box.shown_when, box.leads_to = BOX, (), None, None
    return box


class AskForm(Form):
    """Its draft's key is a fighter's id, a field's name, and the question that was put."""

    name, tabs = "ask", (FIGHT, ROSTER)

    def __init__(self, table: Table, campaign: Campaign, draft: Draft) -> None:
        super().__init__(table, campaign, draft)
        (key, name, question), rules = draft.key, campaign.rules
        self.fighter, self.sheet = campaign.fighter(key), rulesets.sheet(rules.ruleset)
        missing = rules.inputs(self.fighter, draft.slot).missing
        if draft.slot not in self.fighter.slots or name not in missing:
            raise GoneError(name)
        self.ask = missing[name]
        if self.ask.question != question:  # Another window has changed the weapon or people.
            raise GoneError(question)
        self.field = next(x for x in figure_fields(rules.ruleset) if x.name == name)
        self.sharers = giving.sharers(campaign, (self.fighter, draft.slot), self.field)
        self.is_alone = bool(draft.start.get(ALONE))

        self.implied: Texts = {}
        """What the answer says besides, as a grade says that the weapon is homebrew."""
        shelf, weapon = rules.shelves.get("weapon"), self.fighter.weapon(draft.slot)
        if shelf and self.field is shelf.lead and shelf.is_unlisted(weapon.kind or weapon.name):
            self.field, self.implied = shelf.fields[1], shelf.blank
        self.box = _box_for(self.field)
        self.fields = (self.box,)

    def read(self) -> Inputs:
        texts = {**only(self.texts, self.fields), **only(self.campaign.rules.switches, [UNIT])}
        given = Inputs((self.box, UNIT), {name: [text] for name, text in texts.items()})
        return given if BOX in texts else given.lacking([self.ask._replace(field=BOX)])

    def change(self) -> Change:
        return self.answered(self.given.canonical(self.box))

    def answered(self, text: str) -> Change:
        campaign = self.campaign
        if all(self.field is not shelf.lead for shelf in campaign.rules.shelves.values()):
            text = self.field.canonical(text)  # A main figure may be a name, which must stay one.
        answer = {**self.implied, self.field.name: text}
        holders = [(self.fighter, self.draft.slot)] if self.is_alone else self.sharers
        fighters = [fighter for fighter, _ in holders]
        if self.field in self.sheet.weapon:
            result = giving.to_weapons(campaign, holders, answer)
        elif self.field in self.sheet.people and self.fighter.people and not self.is_alone:
            result = giving.to_people(campaign, fighters, answer)
        else:
            result = giving.to_fighters(campaign, fighters, answer)
        return Change(result, f"Answered “{self.ask.question}”")

    def for_the_rest(self) -> Change:
        label, text = self.sheet.for_the_rest[self.field]
        rest = giving.the_rest(self.campaign, self.field)
        return Change(giving.to_fighters(self.campaign, rest, {self.field.name: text}), label)
