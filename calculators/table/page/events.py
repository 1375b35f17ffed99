"""From the name of each tap on the table's page to the function that it calls.

A function is given the window, and then the rest of the event.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from calculators.fighter import LimitError
from calculators.table.page import (
    campaign_events,
    form_events,
    imports,
    play,
    roster_events,
    rules_events,
)
from calculators.table.page.window import MistakeError, Window
from calculators.table.state.model import GoneError
from calculators.table.storage import exports
from calculators.table.storage.text_file import FormatError


def _undo(window: Window) -> None:
    """What has been typed goes first. If it can be stored it is, so that Redo brings it back."""
    typed, before = [x for x in window.screen.drafts.values() if x.typed], window.ledger.fingerprint
    attempt(window, Window.store_drafts)
    if typed and window.ledger.fingerprint == before:
        for draft in window.screen.drafts.values():
            draft.typed, draft.refused = {}, False
        window.ledger.announcement = "Undone: What you have typed."
        return
    on_taking_rules, game = window.screen.earlier_game
    if on_taking_rules == window.ledger.fingerprint:
        window.ledger.choose_game(game)
    window.ledger.undo()
    window.screen.opened, window.screen.undoing = [], True


def _redo(window: Window) -> None:
    window.ledger.redo()
    window.screen.opened, window.screen.undoing = [], True


def _export(window: Window, plain: str = "") -> None:
    window.response["download"] = exports.backup_file(window.table, share=not plain)


def _rescue(window: Window, place: int) -> None:
    window.response["download"] = exports.rescued_file(window.storage, place)


def _set_aside(window: Window) -> None:
    window.ledger.set_unreadable_aside()


EVENTS: Mapping[str, Callable[..., None]] = {
    "set": form_events.type_into,
    "settle": form_events.settle,
    "finish": form_events.done,
    "cancel": form_events.cancel,
    "undo": _undo,
    "redo": _redo,
    # The fight.
    "open": play.open_panel,
    "give": play.give,
    "alone": play.give_alone,
    "group": play.bring_group,
    "go-on": play.go_on,
    "new-fight": play.new_fight,
    "out": play.take_out,
    "near": play.place,
    "against": play.set_against,
    "turn-to": play.turn_to,
    "wound": play.wound,
    "reorder": play.reorder,
    "draw": play.draw,
    "modify": play.modify,
    "march": play.march,
    # The roster.
    "add": roster_events.add,
    "edit": roster_events.edit,
    "weapon": roster_events.show_weapon,
    "add-weapon": roster_events.add_weapon,
    "remove-weapon": roster_events.remove_weapon,
    "take-weapon": roster_events.take_weapon,
    "copy-fighter": roster_events.copy,
    "remove": roster_events.remove,
    "move": roster_events.move,
    "card": roster_events.hand_out,
    "handed": roster_events.handed,
    "options": roster_events.group_options,
    "copy-group": roster_events.copy_group,
    "copy-group-to": roster_events.copy_group_to,
    "remove-group": roster_events.remove_group,
    "unfold-group": roster_events.unfold,
    # Our rules.
    "entry": rules_events.open_entry,
    "delete-entry": rules_events.delete_entry,
    "forget": rules_events.forget_answer,
    "as-written": rules_events.play_as_written,
    "rules-for": rules_events.choose_for_link,
    "take-rules": rules_events.take_link,
    "close-rules": rules_events.close_link,
    # Campaigns.
    "campaigns": campaign_events.show_list,
    "open-campaign": campaign_events.open_campaign,
    "add-campaign": campaign_events.add,
    "campaign-options": campaign_events.options,
    "copy-campaign": campaign_events.copy,
    "try-under": campaign_events.try_under,
    "delete-campaign": campaign_events.delete,
    # Bringing in, and taking away.
    "paste": imports.start_pasting,
    "file": imports.take_file,
    "restore": imports.restore,
    "review": imports.tap_preview,
    "import": imports.finish,
    "example": imports.add_example,
    "export": _export,
    "rescue": _rescue,
    "set-aside": _set_aside,
}
_WITHIN_A_FORM = ("set", "finish", "cancel", "delete-entry", "undo", "give", "alone")
"""Any other tap leaves the form, and so first stores what was typed."""


def attempt(window: Window, action: Callable[..., None], *details: Any) -> None:
    """Runs an action, and shows any refusal. If its subject has gone, it does nothing."""
    try:
        with suppress(GoneError):
            action(window, *details)
    except MistakeError:
        window.ledger.announcement = window.screen.refusal = (
            "Mend the marked field first, or cancel."
        )
    except (LimitError, FormatError) as error:
        window.ledger.announcement = window.screen.refusal = f"Nothing was changed. {error}"


def handle(window: Window, event: Sequence[Any]) -> None:
    """Acts on one event. One that an earlier release queued, and this one lacks, is passed over."""
    (name, *details), screen, was_open = event, window.screen, window.table.campaign.id
    screen.refusal, screen.done, screen.undoing = "", "", False
    if name not in _WITHIN_A_FORM:
        attempt(window, Window.store_drafts)
    if name in EVENTS:
        attempt(window, EVENTS[name], *details)
    if window.table.campaign.id != was_open or window.has_lost_campaign:
        attempt(window, Window.follow_open_campaign)
