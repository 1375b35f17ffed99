"""What each tap on “Our rules” does: entries of the group's own, and the link that carries all."""

from dataclasses import replace

from calculators.fighter import EMPTY, Texts
from calculators.form.own import Kind
from calculators.table.cards import rules_link, sealed
from calculators.table.page.forms import entry
from calculators.table.page.forms.entry import EntryForm
from calculators.table.page.forms.fighter import FighterForm
from calculators.table.page.screen import RULES
from calculators.table.page.window import FORMS, Window
from calculators.table.state import rule_changes
from calculators.table.state.changes import Change
from calculators.table.state.model import Campaign

DELETING = ["deleting"]
"""What is open while the page asks what an entry's holders have instead."""


def open_entry(window: Window, kind: Kind, name: str, figures: Texts = EMPTY) -> None:
    if shelf := window.campaign.rules.shelves.get(kind):
        draft = entry.begin(shelf, name, figures)
        draft.origin = window.screen.tab
        window.begin(FORMS[kind], draft)
        window.screen.tab, window.screen.opened = RULES, []
        window.reveal("table-entry")


def delete_entry(window: Window, kind: Kind = "weapon", instead: str | None = None) -> None:
    """Deletes an entry. If it is in use, it first asks what its holders have `instead`.

    An empty `instead` lets them keep its figures.
    """
    form, screen = window.form(FORMS[kind]), window.screen
    if not (isinstance(form, EntryForm) and (name := form.draft.key)):
        return
    if instead is None and rule_changes.holders(window.campaign, kind, name):
        screen.opened = DELETING
        return
    window.commit(
        rule_changes.delete_entry(window.campaign, kind, name, instead or ""), confirm=True
    )
    screen.opened, screen.tab = [], form.draft.origin
    del screen.drafts[kind]


def forget_answer(window: Window, key: str) -> None:
    kept = {x: answer for x, answer in window.campaign.answers.items() if x != key}
    window.commit(Change(replace(window.campaign, answers=kept), "Forgot an answer"))


def play_as_written(window: Window) -> None:
    window.commit(rule_changes.play_as_written(window.campaign))
    window.settings.draft.typed = {}


def offer_link(window: Window, text: str | None) -> None:
    screen = window.screen
    screen.rules_link, screen.rules_for, screen.choosing = text, None, False
    screen.tab = RULES
    window.reveal(RULES)


def open_if_link(window: Window, text: str) -> bool:
    """Opens a card or a group's rules, whichever box they were pasted in."""
    link = sealed.link_in(text)
    if link and link.kind == sealed.CARD:
        window.response["go"], window.screen.rules_link = link.address(window.base), None
    elif link:
        offer_link(window, text)
    return bool(link)


def paste_link(window: Window, text: str) -> None:
    if not open_if_link(window, text):
        offer_link(window, text if text.strip() else None)


def chosen_for_link(window: Window, sent: Campaign) -> Campaign | None:
    """The campaign that would take these rules. None stands for a new one."""
    if window.screen.rules_for is None:
        return rules_link.likeliest_for(window.table, sent)
    playing = window.table.playing(sent.ruleset)
    return next((x for x in playing if x.id == window.screen.rules_for), None)


def choose_for_link(window: Window, key: int) -> None:
    window.screen.rules_for = key


def take_link(window: Window) -> None:
    screen, ledger = window.screen, window.ledger
    if screen.rules_link:
        sent, game = rules_link.read(screen.rules_link), window.table.game
        change = rules_link.take(window.table, sent, chosen_for_link(window, sent))
        window.commit(change, confirm=True)
        screen.earlier_game = ledger.fingerprint, game
        ledger.choose_game(sent.ruleset)
        screen.drafts = {x: y for x, y in screen.drafts.items() if x == FighterForm.name}
        close_link(window)


def close_link(window: Window) -> None:
    offer_link(window, None)
