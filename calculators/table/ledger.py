"""The newest table, with the changes made to it during one request."""

from calculators.table import backup, history
from calculators.table.changes import Change
from calculators.table.stored import open_stored
from calculators.view.protocol import Save, Storage


class Ledger:
    def __init__(self, storage: Storage) -> None:
        self.table, self.fault = open_stored(storage)
        self.said = ""
        """What to tell a screen reader."""
        self._text = backup.dump(self.table)
        self._entries = history.read(storage.get("history"), self._text)
        self._changed = self._set_aside = False

    @property
    def last_change(self) -> str:
        return self._entries[-1].label if self._entries else ""

    @property
    def fingerprint(self) -> str:
        return history.fingerprint(self._entries, self._text)

    def commit(self, change: Change) -> None:
        before, after = self._text, backup.dump(change.table)
        if after != before:
            # Taken from its own text, so that what would not load again is never stored.
            table = backup.load(after).table
            self._entries = history.record(self._entries, before, after, change.label, change.topic)
            self.table, self._text, self._changed = table, after, True
            self.said = f"{change.label}."

    def undo(self) -> None:
        if self._entries:
            entry = self._entries.pop()
            self._text = entry.undo(self._text)
            self.table, self._changed = backup.load(self._text).table, True
            self.said = f"Undone: {entry.label}."

    def set_unreadable_aside(self) -> None:
        if self.fault:
            self._changed = self._set_aside = True

    def to_save(self) -> Save | None:
        if not self._changed:
            return None
        return {
            "table": self._text,
            "history": history.write(self._entries, self._text),
            "mode": "set-aside" if self._set_aside else "hold" if self.fault else "store",
        }
