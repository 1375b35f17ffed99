"""Bringing in a pasted roster or a backup: previewed first, then all or nothing."""

from binascii import a2b_base64
from types import ModuleType
from typing import Any

from calculators.render import words
from calculators.table.cards import kept
from calculators.table.page.rules_events import open_if_link
from calculators.table.page.screen import BACKUP, FIGHT, ROSTER, Screen
from calculators.table.page.window import Window
from calculators.table.state.changes import Change
from calculators.table.storage import exports
from calculators.table.storage.backup_file import is_backup, read_backup, with_campaigns_of
from calculators.table.storage.text_file import TOO_BIG, FormatError, read_text

PREVIEW = "table-import"
_LONGEST_TYPED = 80
"""More than this at once was pasted, so the reader has done with the box."""


def reviewing() -> ModuleType:
    """Gives `review`, which comes in the reader's pack: most visits paste nothing."""
    try:
        import calculators.roster_text  # noqa: F401
        from calculators.table.page import review
    except ImportError as error:
        raise FormatError(f"The part that reads rosters did not load. {error}") from None
    return review


def _take_text(screen: Screen, text: str) -> None:
    """Takes a backup or a roster, to be previewed."""
    screen.importing = screen.import_error = screen.backup = ""
    if not is_backup(text):
        screen.pasting, screen.pasted = True, text
        return
    try:
        read_backup(text)
        screen.importing = text
    except FormatError as error:
        screen.import_error = f"Nothing was imported. {error}"


def start_pasting(window: Window) -> None:
    window.close_forms()
    window.screen.pasting, window.screen.tab = True, ROSTER


def take_pasted(window: Window, text: str) -> None:
    screen = window.screen
    if not (screen.pasted or is_backup(text)) and open_if_link(window, text):
        return
    if len(text) > _LONGEST_TYPED and not screen.pasted:
        window.reveal(PREVIEW)
    _take_text(screen, text)
    screen.pasted, screen.import_note = text, ""
    screen.tab = BACKUP if screen.tab == BACKUP and is_backup(text) else ROSTER


def take_backup_box(window: Window, text: str) -> None:
    """A roster that is put there goes to its own tab, after whatever is waiting in that one."""
    screen = window.screen
    if len(text) > _LONGEST_TYPED and not screen.backup:
        window.reveal(PREVIEW)
    if not text.strip() or is_backup(text):
        screen.importing = screen.import_error = screen.import_note = ""
        if text.strip():
            _take_text(screen, text)
        screen.backup = text
    elif not open_if_link(window, text):
        waiting = "" if is_backup(screen.pasted) else screen.pasted
        _take_text(screen, f"{waiting}\n\n{text}" if waiting.strip() else text)
        screen.tab = ROSTER


def take_file(window: Window, encoded: str | None) -> None:
    """Takes a chosen file. `encoded` is in base64, or None if it was too big to read."""
    screen = window.screen
    try:
        if encoded is None:
            raise FormatError(TOO_BIG)
        text, screen.import_note = read_text(a2b_base64(encoded))
        _take_text(screen, text)
    except FormatError as error:
        screen.importing, screen.import_error = "", f"Nothing was imported. {error}"
    if screen.tab != BACKUP or not (screen.importing or screen.import_error):
        screen.tab = ROSTER
    window.ledger.announcement = screen.import_error or "The file is ready to import."
    window.reveal(PREVIEW)


def restore(window: Window, place: int) -> None:
    _take_text(window.screen, exports.stored_text(window.storage, place))
    window.screen.tab = BACKUP
    window.reveal(PREVIEW)


def type_into_preview(window: Window, name: str, row: object, text: str) -> bool:
    """Passes typing to a pasted roster's preview, and says whether it took it."""
    return bool(window.screen.pasted and reviewing().type_into(window, name, row, text))


def tap_preview(window: Window, *tap: Any) -> None:
    reviewing().handle(window, tap)


def _add_backup(window: Window) -> None:
    table, other = window.table, read_backup(window.screen.importing)
    result = kept.with_all(with_campaigns_of(table, other), other.cards)
    added = len(result.campaigns) - len(table.campaigns)
    what = words.counted(added, "campaign") if added else "the file’s cards"
    label = f"Imported {what}" if added or result.cards != table.cards else "Opened the campaign"
    window.commit(Change(result, label), confirm=True)


def finish(window: Window, how: str) -> None:
    """Adds all or nothing. If nothing, the text stays to be mended."""
    screen = window.screen
    if how == "add":
        if screen.importing:
            _add_backup(window)
        elif is_backup(screen.pasted) or not reviewing().finish(window):
            return
        screen.tab = FIGHT
        window.reveal(FIGHT)
    if not screen.importing or screen.importing == screen.pasted:
        screen.pasting, screen.pasted, screen.checks, screen.line = False, "", {}, 0
    screen.importing = screen.import_error = screen.import_note = screen.backup = ""


def add_example(window: Window) -> None:
    if not window.campaign.roster:
        reviewing().add_example(window)
    window.screen.tab = FIGHT
    window.reveal(FIGHT)
