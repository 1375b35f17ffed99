"""The files that a reader can take away: a backup, or stored text that cannot be read."""

from calculators.table.state.model import GoneError, Table
from calculators.table.storage.writing import dump
from calculators.view.protocol import Download, Storage


def stored_text(storage: Storage, place: int) -> str:
    """Place 0 is what is stored, and the rest are the copies that were set aside."""
    texts = [storage.get("saved") or "", *storage.get("kept", [])]
    if place >= len(texts):
        raise GoneError(place)
    return texts[place]


def backup_file(table: Table, *, share: bool) -> Download:
    return {"name": "within-reach-table.json", "text": dump(table, readable=True), "share": share}


def rescued_file(storage: Storage, place: int) -> Download:
    return {"name": "within-reach-rescued.json", "text": stored_text(storage, place), "share": True}
