"""What each tap on the list of campaigns does."""

from calculators.rulesets import RULESET
from calculators.table.page.forms.entry import PeopleForm, WeaponForm
from calculators.table.page.forms.fighter import FighterForm
from calculators.table.page.forms.names import NEW_RULESET, CampaignForm, GroupForm
from calculators.table.page.window import Window
from calculators.table.state import campaigns
from calculators.table.state.changes import Change, unused_name
from calculators.table.state.draft import Draft
from calculators.table.state.model import CAMPAIGN_NAME


def show_list(window: Window, is_open: bool) -> None:
    """Opening another campaign closes this one's forms, so a mistake in them is mended first."""
    if is_open:
        for kind in (FighterForm, GroupForm, WeaponForm, PeopleForm):
            window.insist_on_mending(kind)
        window.close_forms()
    else:
        window.screen.drafts.pop(CampaignForm.name, None)
    window.screen.choosing = is_open


def _go_into(window: Window, change: Change, *, confirm: bool = True) -> None:
    window.commit(change, confirm=confirm)
    show_list(window, False)
    window.reveal(window.screen.tab)


def open_campaign(window: Window, key: int) -> None:
    change = campaigns.open_campaign(window.table, window.table.campaign_with(key))
    _go_into(window, change, confirm=False)


def add(window: Window) -> None:
    name = unused_name("New campaign", (x.name for x in window.table.campaigns))
    ruleset = RULESET.default if window.campaign.rules.is_foreign else window.campaign.ruleset
    window.begin(CampaignForm, Draft(0, {CAMPAIGN_NAME.name: name, NEW_RULESET.name: ruleset}))


def options(window: Window, key: int) -> None:
    window.begin(CampaignForm, Draft(window.table.campaign_with(key).id))


def copy(window: Window, key: int) -> None:
    _go_into(window, campaigns.copy_campaign(window.table, window.table.campaign_with(key)))


def try_under(window: Window, key: int, ruleset: str) -> None:
    if ruleset in RULESET.options:
        _go_into(
            window, campaigns.try_under(window.table, window.table.campaign_with(key), ruleset)
        )


def delete(window: Window, key: int) -> None:
    window.commit(campaigns.delete(window.table, window.table.campaign_with(key)), confirm=True)
    window.screen.choosing = bool(window.table.campaigns)
