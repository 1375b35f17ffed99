"""Opening what the browser has stored, which may be damaged or from a newer version."""

from typing import NamedTuple

from calculators.table.state.model import Table
from calculators.table.storage import backup
from calculators.table.storage.text_file import FormatError
from calculators.view.protocol import Storage


class Opened(NamedTuple):
    table: Table
    fault: FormatError | None
    """Why the stored text cannot be read. While there is one, it must not be overwritten."""


def open_stored(storage: Storage) -> Opened:
    table, fault = Table(), None
    if saved := storage.get("saved"):
        try:
            table = backup.load(saved)
        except FormatError as error:
            fault = error
    if unsaved := storage.get("unsaved"):
        table = backup.load(unsaved)
    return Opened(table._replace(game=storage.get("game", "")), fault)
