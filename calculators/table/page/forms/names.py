"""The forms that name a group and a campaign."""

from collections.abc import Iterable
from dataclasses import replace

from calculators.fighter import GROUP
from calculators.form.fields import Text
from calculators.form.inputs import Inputs
from calculators.rulesets import RULESET
from calculators.table.page.forms.base import Form
from calculators.table.page.screen import ROSTER, TABS
from calculators.table.state import campaigns
from calculators.table.state.changes import Change
from calculators.table.state.draft import Draft
from calculators.table.state.model import CAMPAIGN_NAME, Campaign, Table

GROUP_NAME = Text("group_name", "Group’s name", GROUP.default)
NEW_RULESET = replace(RULESET, name="campaign_ruleset", label="Ruleset")


def _unique(given: Inputs, field: Text, taken: Iterable[str], what: str) -> Inputs:
    if given.text(field).strip().casefold() in map(str.casefold, taken):
        given.errors[field.name, 0] = f"Another {what} has that name."
    return given


class GroupForm(Form):
    name, tabs = "group", (ROSTER,)

    def __init__(self, table: Table, campaign: Campaign, draft: Draft) -> None:
        super().__init__(table, campaign, draft)
        self.group = campaign.group(draft.key)
        self.fields, self.stored = (GROUP_NAME,), {GROUP_NAME.name: self.group.name}

    def read(self) -> Inputs:
        others = (x.name for x in self.campaign.groups if x.name != self.group.name)
        return _unique(super().read(), GROUP_NAME, others, "group")

    def change(self) -> Change:
        renamed = replace(self.group, name=self.given[GROUP_NAME])
        return Change(self.campaign.with_group(renamed), f"Renamed {self.group.name}")


class CampaignForm(Form):
    """A new campaign also chooses its ruleset."""

    name, tabs = "campaign", tuple(TABS)

    def __init__(self, table: Table, campaign: Campaign, draft: Draft) -> None:
        super().__init__(table, campaign, draft)
        self.subject = table.campaign_with(draft.key) if draft.key else None
        self.fields = (CAMPAIGN_NAME,) if self.subject else (CAMPAIGN_NAME, NEW_RULESET)
        self.stored = {CAMPAIGN_NAME.name: self.subject.name} if self.subject else {}

    def read(self) -> Inputs:
        others = (
            x.name for x in self.table.campaigns if x.name != self.stored.get(CAMPAIGN_NAME.name)
        )
        return _unique(super().read(), CAMPAIGN_NAME, others, "campaign")

    def change(self) -> Change:
        name = self.given[CAMPAIGN_NAME]
        if self.subject:
            return Change(replace(self.subject, name=name), f"Renamed {self.subject.name}")
        rules = campaigns.plain_rules(self.campaign, self.given[NEW_RULESET])
        return campaigns.start(self.table, name, rules)

    def once_stored(self, change: Change) -> Draft:
        return Draft(
            change.result.opened[0] if isinstance(change.result, Table) else self.draft.key
        )
