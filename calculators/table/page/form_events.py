"""What typing does, and the buttons that end a form."""

from collections.abc import Callable, Mapping

from calculators.rulesets import RULESET
from calculators.table.page import imports, rules_events
from calculators.table.page.forms.asking import AskForm
from calculators.table.page.forms.entry import EntryForm
from calculators.table.page.forms.fighter import FighterForm
from calculators.table.page.forms.names import CampaignForm
from calculators.table.page.screen import FIGHT, ROSTER
from calculators.table.page.window import FORMS, Window
from calculators.table.state import campaigns


def _search(window: Window, text: str) -> None:
    window.screen.search = text


def _choose_ruleset(window: Window, text: str) -> None:
    window.store_drafts()
    window.commit(campaigns.turn_to_ruleset(window.table, RULESET.canonical(text)))


_BOXES: Mapping[str, Callable[[Window, str], None]] = {
    "search": _search,
    "paste": imports.take_pasted,
    "backup_text": imports.take_backup_box,
    "book": rules_events.paste_link,
    RULESET.name: _choose_ruleset,
}
"""The boxes that belong to no form."""


def type_into(window: Window, name: str, row: object, text: str) -> None:
    if name in _BOXES:
        return _BOXES[name](window, text)
    screen = window.screen
    is_previewing = screen.is_bringing_in and screen.tab == ROSTER and not screen.choosing
    if is_previewing and imports.type_into_preview(window, name, row, text):
        return None
    settings = [] if window.campaign.rules.is_foreign else [window.settings]
    # The reader may already have turned to another tab since typing it.
    for form in sorted([*window.forms(), *settings], key=lambda x: screen.tab not in x.tabs):
        if box := next((field for field in form.fields if field.name == name), None):
            screen.opened = screen.opened if isinstance(form, AskForm) else []
            return form.draft.type_into(box, text, form.given)
    return None


def cancel(window: Window, name: str) -> None:
    """Closes a form, and goes back to where it was opened."""
    form, screen = window.form(FORMS[name]), window.screen
    if not form:
        return
    del screen.drafts[name]
    screen.tab = form.draft.origin or screen.tab
    if isinstance(form, FighterForm):
        window.reveal(FIGHT if screen.tab == FIGHT else f"fighter-{form.draft.key}")
    elif isinstance(form, EntryForm):
        window.reveal(f"table-own-{name}")


def done(window: Window, name: str) -> None:
    if form := window.form(FORMS[name]):
        if form.draft.typed or not form.draft.key:
            window.store(form)
        if isinstance(form, CampaignForm) and not form.subject:
            window.screen.choosing = False
        cancel(window, name)


def settle(window: Window) -> None:
    """The reader has finished with a box, or is leaving the page."""
    window.store_drafts()
