"""The newest table, with the changes made to it during one request."""

from calculators.table.state.campaigns import tagged
from calculators.table.state.changes import Change, tidied
from calculators.table.state.model import Campaign, Table, check_limits
from calculators.table.storage import backup, undo
from calculators.table.storage.saved_table import open_stored
from calculators.table.storage.writing import dump
from calculators.view.protocol import Response, Save, Storage


class Ledger:
    def __init__(self, storage: Storage, now: int = 0) -> None:
        self.now = now
        """In milliseconds since 1970."""
        table, self.fault = open_stored(storage)
        self.table, self._first_game = table, table.game
        self.announcement = ""
        """What to tell a screen reader."""
        text = dump(table)
        self._done, self._undone, self._last_id = undo.read(storage.get("history") or "", text)
        self._become(table, text)
        self._changed = self._set_aside = False

    def _become(self, table: Table, text: str) -> None:
        self._last_id = max([self._last_id, *(max(campaign.ids) for campaign in table.campaigns)])
        self.table = table._replace(last_id=self._last_id, game=self.table.game)
        self._text, self._changed = text, True

    def choose_game(self, key: str) -> None:
        """Sets the reader's game. It is stored apart from the table, and is no part of its undo."""
        self.table = self.table._replace(game=key)

    @property
    def last_change(self) -> str:
        return self._done[-1].label if self._done else ""

    @property
    def last_undone(self) -> str:
        return self._undone[-1].label if self._undone else ""

    @property
    def fingerprint(self) -> str:
        return undo.fingerprint(self._done, self._text)

    def commit(self, change: Change) -> None:
        result, table = change.result, self.table
        table = table.with_campaign(result) if isinstance(result, Campaign) else result
        seed = f"{self.fingerprint} {self.now}"
        for campaign in set(table.campaigns) - set(self.table.campaigns):
            table = table.with_campaign(tagged(tidied(campaign), seed))
        check_limits(table, self.table)
        before, after = self._text, backup.dump_checked(table, self.table)
        if after != before:
            self._done = undo.record(self._done, before, after, change.label)
            self._undone = []
            self._become(table, after)
            self.announcement = f"{change.label}."

    def _travel(self, source: list[undo.Entry], to: list[undo.Entry], verb: str) -> None:
        if source:
            entry = source.pop()
            to.append(entry.reverse(self._text))
            text = entry.undo(self._text)
            self._become(backup.load(text), text)
            self.announcement = f"{verb}: {entry.label}."

    def undo(self) -> None:
        self._travel(self._done, self._undone, "Undone")

    def redo(self) -> None:
        self._travel(self._undone, self._done, "Redone")

    def set_unreadable_aside(self) -> None:
        if self.fault:
            self._changed = self._set_aside = True

    def save(self) -> Save:
        return {
            "table": self._text,
            "history": undo.write(self._done, self._undone, self._last_id, self._text),
            "mode": "set-aside" if self._set_aside else "hold" if self.fault else "store",
        }

    def saved_with(self, response: Response) -> Response:
        """Adds whatever the browser must now store."""
        if self.table.game != self._first_game:
            response["game"] = self.table.game
        if self._changed:
            response["save"] = self.save()
        return response
