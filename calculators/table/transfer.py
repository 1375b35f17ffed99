"""Files in and out."""

from binascii import a2b_base64
from collections.abc import Sequence
from typing import Any

from calculators.table import backup, changes
from calculators.table.json_file import TOO_BIG, FormatError, decode
from calculators.table.ledger import Ledger
from calculators.table.model import Table
from calculators.table.screen import Screen
from calculators.view.protocol import Download, Storage


def download(table: Table, storage: Storage, event: Sequence[Any]) -> Download | None:
    """The file that this event asks for, if it asks for one."""
    match event:
        case ["export"]:
            return {"name": "within-reach-table.json", "text": backup.dump(table, readable=True)}
        case ["rescue", place]:
            copies = [storage.get("saved") or "", *storage.get("kept", [])]
            if place < len(copies):
                return {"name": "within-reach-rescued.json", "text": copies[place]}
    return None


def preview_import(screen: Screen, encoded: str | None) -> None:
    """`encoded` is the file in base64, or None if it was too big to read."""
    screen.importing = screen.import_note = screen.import_error = ""
    try:
        if encoded is None:
            raise FormatError(TOO_BIG)
        text, screen.import_note = decode(a2b_base64(encoded))
        backup.load(text)
        screen.importing = text
    except FormatError as error:
        screen.import_error = f"Nothing was imported. {error}"


def finish_import(ledger: Ledger, screen: Screen, how: str) -> None:
    other = backup.load(screen.importing).table
    if how == "replace":
        ledger.commit(changes.Change(other, "Replaced the table with a file"))
        screen.draft = None
    elif how == "add":
        ledger.commit(changes.add_all(ledger.table, other))
    screen.importing = ""
