"""The house rules, and the sheet's own fields such as a passage's width."""

from typing import Any

from calculators.fighter.fields import read, readable
from calculators.form.fields import Field
from calculators.render import words
from calculators.table.page.forms.base import Form
from calculators.table.page.screen import FIGHT, RULES
from calculators.table.state import figures
from calculators.table.state.changes import Change
from calculators.table.state.draft import Draft
from calculators.table.state.fight_changes import with_scene
from calculators.table.state.model import Campaign, Table
from calculators.table.state.rule_changes import with_switch


class SettingsForm(Form):
    """The form of settings. Its boxes stand alone, so one mistake does not hold up the rest."""

    name, tabs = "settings", (FIGHT, RULES)
    has_mistake = False

    def __init__(self, table: Table, campaign: Campaign, draft: Draft) -> None:
        super().__init__(table, campaign, draft)
        self.fields, texts = figures.settings(campaign)
        self.stored = readable(self.fields, texts)

    def _sound(self) -> list[Field[Any]]:
        """The typed boxes that can be stored. Two that contradict wait until they agree."""
        sound = readable(self.fields, self.texts)
        if read(self.fields, {**self.stored, **sound}).errors:
            return []
        return [x for x in self.fields if x.name in self.draft.typed and x.name in sound]

    def changed(self) -> Campaign:
        """The campaign as the page shows it while a box is being typed in."""
        campaign = self.campaign
        for field in self._sound():
            text = self.given.canonical(field)
            campaign = (with_switch if field.house else with_scene)(campaign, field, text)
        return campaign

    def change(self) -> Change:
        return Change(self.changed(), f"Changed {words.listing(x.label for x in self._sound())}")

    def once_stored(self, change: Change) -> Draft:
        stored = {field.name for field in self._sound()}
        return Draft(typed={x: text for x, text in self.draft.typed.items() if x not in stored})
