"""One request from the table's page: the stored table, and what that window is looking at."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TypeVar

from calculators.table.page.forms.asking import AskForm
from calculators.table.page.forms.base import Form
from calculators.table.page.forms.entry import PeopleForm, WeaponForm
from calculators.table.page.forms.fighter import FighterForm
from calculators.table.page.forms.names import CampaignForm, GroupForm
from calculators.table.page.forms.settings import SettingsForm
from calculators.table.page.screen import Screen
from calculators.table.state.changes import Change
from calculators.table.state.draft import Draft
from calculators.table.state.model import Campaign, GoneError, Table
from calculators.table.storage.ledger import Ledger
from calculators.view.protocol import Request, Response

F = TypeVar("F", bound=Form)

# Of two forms that have a box of one name, the first takes what is typed.
FORMS: dict[str, type[Form]] = {
    form.name: form
    for form in (
        CampaignForm,
        WeaponForm,
        PeopleForm,
        GroupForm,
        FighterForm,
        AskForm,
        SettingsForm,
    )
}


class MistakeError(Exception):
    """A form cannot be left or stored until its marked field is mended."""


class Window:
    def __init__(self, request: Request) -> None:
        self.storage, self.base = request.get("storage", {}), request["base"]
        self.site = request.get("site", "")
        self.ledger = Ledger(self.storage, request.get("now", 0))
        self.screen = Screen.recall(request.get("memory"))
        self.response: Response = {"state": "live", "html": "", "announce": "", "memory": {}}

    @property
    def table(self) -> Table:
        return self.ledger.table

    @property
    def campaign(self) -> Campaign:
        """The campaign on show in this window, though another tab may have opened another."""
        with suppress(GoneError):
            return self.table.campaign_with(self.screen.campaign)
        return self.table.campaign

    @property
    def has_lost_campaign(self) -> bool:
        """Whether the one on show has since been deleted, or given another ruleset."""
        shown, campaign = (self.screen.campaign, self.screen.ruleset), self.campaign
        return bool(self.screen.campaign) and shown != (campaign.id, campaign.ruleset)

    def commit(self, change: Change, *, confirm: bool = False) -> None:
        """Stores a change. With `confirm`, the page says what was done."""
        self.ledger.commit(change)
        if confirm:
            self.screen.done = change.label

    def reveal(self, key: str) -> None:
        """Takes the reader to the element with that id."""
        self.response["reveal"] = key

    def form(self, kind: type[F]) -> F | None:
        """Gives that form, if it is open and what it edits is still there."""
        drafts = self.screen.drafts
        try:
            return (
                kind(self.table, self.campaign, drafts[kind.name]) if kind.name in drafts else None
            )
        except GoneError:
            del drafts[kind.name]
            return None

    def forms(self) -> Iterator[Form]:
        """Gives the open forms. Each is made afresh, as storing one changes the table."""
        return filter(None, map(self.form, FORMS.values()))

    @property
    def settings(self) -> SettingsForm:
        """Gives the form of settings, which is always open."""
        draft = self.screen.drafts.setdefault(SettingsForm.name, Draft())
        return SettingsForm(self.table, self.campaign, draft)

    def store(self, form: Form) -> None:
        """Stores a form and leaves it open. One with a mistake raises `MistakeError`."""
        if form.has_mistake:
            form.draft.refused = True
            raise MistakeError
        change = form.change()
        self.commit(change)
        self.screen.drafts[form.name] = form.once_stored(change)

    def store_drafts(self) -> None:
        """Stores whatever has been typed. A form with a mistake waits to be mended."""
        for form in self.forms():
            if form.draft.typed and not form.has_mistake:
                self.store(form)

    def close_forms(self) -> None:
        """Closes all but those that still hold something that could not be stored."""
        self.screen.drafts = {name: x for name, x in self.screen.drafts.items() if x.typed}

    def insist_on_mending(self, kind: type[Form]) -> None:
        """Goes back to that form, if it still holds something that could not be stored."""
        if (form := self.form(kind)) and form.draft.typed:
            self.screen.tab = self.screen.tab if self.screen.tab in kind.tabs else kind.tabs[0]
            raise MistakeError

    def begin(self, kind: type[Form], draft: Draft) -> None:
        """Opens a form in place of its last draft, unless that has a mistake in it."""
        self.insist_on_mending(kind)
        self.screen.drafts[kind.name] = draft

    def follow_open_campaign(self) -> None:
        """Turns to the open campaign. Typing for the last one is stored, and its panels close."""
        screen = self.screen
        if self.has_lost_campaign or screen.campaign not in (0, self.table.campaign.id):
            if not self.has_lost_campaign:
                self.store_drafts()
            screen.drafts, screen.opened, screen.handing, screen.search = {}, [], None, ""
            screen.checks, screen.line = {}, 0
        screen.campaign, screen.ruleset = self.table.campaign.id, self.table.campaign.ruleset
