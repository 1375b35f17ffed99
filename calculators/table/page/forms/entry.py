"""The forms for one of the group's own weapons or peoples."""

from typing import ClassVar

from calculators.fighter import FIGHTER_NAME, Texts
from calculators.fighter.fields import figure_fields, house_fields, only
from calculators.form.fields import Choice, Text
from calculators.form.inputs import Inputs
from calculators.form.own import Kind, entry_named, listed_as
from calculators.form.reading.lengths import has_number
from calculators.table.page.forms.base import Form
from calculators.table.page.screen import RULES
from calculators.table.state.changes import Change
from calculators.table.state.draft import Draft
from calculators.table.state.model import Campaign, GoneError, Table
from calculators.table.state.rule_changes import put_entry
from calculators.table.state.shelf import Shelf

ENTRY_NAME = Text("entry_name", FIGHTER_NAME.label)


def begin(shelf: Shelf, name: str, figures: Texts) -> Draft:
    """Opens the entry of that name, or starts one from those figures."""
    if stored := name if name in shelf.stored else shelf.named(name):
        return Draft(stored)
    return Draft("", {**figures, ENTRY_NAME.name: name})


class EntryForm(Form):
    kind: ClassVar[Kind]
    tabs = (RULES,)

    def __init__(self, table: Table, campaign: Campaign, draft: Draft) -> None:
        super().__init__(table, campaign, draft)
        self.shelf = shelf = campaign.rules.shelves[self.kind]
        self.fields = (ENTRY_NAME, *shelf.fields)
        if draft.key and draft.key not in shelf.stored:
            raise GoneError(draft.key)
        if draft.key:
            self.stored = {**shelf.stored[draft.key], ENTRY_NAME.name: draft.key}
            return
        self.stored = shelf.editable(self.entry_name) or shelf.blank

    @property
    def entry_name(self) -> str:
        return self.draft.over(self.stored).get(ENTRY_NAME.name, "").strip()

    def _name_fault(self) -> str:
        name, lead = self.entry_name, self.shelf.lead
        if not name:
            return f"Give this {self.kind} a name." if self.draft.refused else ""
        if name[0].isdigit() or (has_number(name) and not name[0].isalpha()):
            return "Begin the name with a letter, or it would be read as a figure."
        if (
            isinstance(lead, Choice)
            and lead.own_figures
            and listed_as(lead, name) == lead.own_figures
        ):
            return "That word is taken. Give it a name of its own."
        same = entry_named(lead, [x for x in self.shelf.stored if x != self.draft.key], name)
        return f"You have {same} already. Edit that one, or choose another name." if same else ""

    def read(self) -> Inputs:
        ruleset = self.campaign.ruleset
        fields = (ENTRY_NAME, *figure_fields(ruleset), *house_fields(ruleset))
        texts = {**only(self.texts, self.fields), **self.campaign.rules.switches}
        given = Inputs(fields, {name: [text] for name, text in texts.items()})
        if fault := self._name_fault():
            given.errors.setdefault((ENTRY_NAME.name, 0), fault)
        return given

    @property
    def has_mistake(self) -> bool:
        return bool(self.given.errors) or not self.entry_name

    def change(self) -> Change:
        texts = {field.name: self.given.canonical(field) for field in self.shelf.fields}
        like = only(self.draft.start, self.shelf.fields)
        return put_entry(self.campaign, self.kind, self.entry_name, texts, self.draft.key, like)

    def once_stored(self, change: Change) -> Draft:
        return Draft(self.entry_name, origin=self.draft.origin)


class WeaponForm(EntryForm):
    name = kind = "weapon"


class PeopleForm(EntryForm):
    name = kind = "people"
