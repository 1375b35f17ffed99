"""The table's side of the bridge: apply a tab's events to the newest stored table."""

from binascii import a2b_base64
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from calculators import sides
from calculators.protocol import Download, Request, Response, Storage
from calculators.reading import UnreadableError
from calculators.switches import SWITCHES
from calculators.table import backup, changes, history
from calculators.table.changes import Change, RosterFullError
from calculators.table.json_file import TOO_BIG, FormatError, decode
from calculators.table.model import FIGHTER_NAME
from calculators.table.screen import Draft, Screen
from calculators.table.stored import open_stored
from calculators.table.view import TableView


class _Editor:
    def __init__(self, storage: Storage, screen: Screen) -> None:
        self.storage, self.screen = storage, screen
        self.table, self.fault = open_stored(storage)
        self.text = backup.dump(self.table)
        self.entries = history.read(storage.get("history"), self.text)
        self.changed = self.set_aside = False
        self.said = ""
        self.download: Download | None = None

    def commit(self, change: Change) -> None:
        text = backup.dump(change.table)
        if text != self.text:
            self.entries = history.record(self.entries, self.text, text, change.label, change.topic)
            self.table, self.text, self.changed = change.table, text, True
            self.said = f"{change.label}."

    def undo(self) -> None:
        if self.entries:
            entry = self.entries.pop()
            self.text = entry.undo(self.text)
            self.table, self.changed = backup.load(self.text).table, True
            self.said = f"Undone: {entry.label}."
            self.open_editor(self.screen.draft.key if self.screen.draft else 0)

    def open_editor(self, key: int) -> None:
        fighter = self.table.fighter(key)
        sitting = history.fingerprint(self.entries, self.text)
        self.screen.draft = Draft(key, fighter.name, sitting) if fighter else None

    def drop_overtaken_typing(self) -> None:
        if not (draft := self.screen.draft):
            return
        fighter, ruleset = self.table.fighter(draft.key), self.table.ruleset
        if not fighter or fighter.name != draft.name or ruleset not in fighter.figures:
            self.screen.draft = None
            return
        saved, typed = (self.table.read(fighter, ruleset, **x) for x in ({}, draft.typed))
        for name in list(draft.typed):
            now, mine = (inputs.readings.get((name, 0)) for inputs in (saved, typed))
            if not now or (mine and mine.value != now.value):
                del draft.typed[name], draft.before[name]

    def type_figure(self, draft: Draft, name: str, text: str) -> None:
        table, fighter = self.table, self.table.fighter(draft.key)
        fields = {field.name: field for field in (FIGHTER_NAME, *sides.figures(table.ruleset))}
        if not fighter or name not in fields:
            return
        saved = table.read(fighter, table.ruleset)
        draft.typed[name] = text
        valid = draft.before.setdefault(name, saved.text(fields[name]))
        with suppress(UnreadableError):  # The view reads it again and shows the error.
            valid = fields[name].canonical(text, saved.unit)
        self.commit(changes.edit(table, fighter, fields[name], valid, draft.sitting))
        draft.name = valid if fields[name] is FIGHTER_NAME else draft.name

    def type_into(self, name: str, text: str) -> None:
        table, screen = self.table, self.screen
        if name == "search":
            screen.search = text
        elif name == backup.RULESET.name:
            screen.draft = None
            self.commit(changes.choose_ruleset(table, backup.RULESET.canonical(text)))
        elif name in SWITCHES:
            self.commit(changes.set_switch(table, SWITCHES[name], SWITCHES[name].canonical(text)))
        elif screen.draft:
            self.type_figure(screen.draft, name, text)

    def close_editor(self) -> None:
        draft = self.screen.draft
        fighter = self.table.fighter(draft.key) if draft else None
        if draft and fighter and self.table.read(fighter, self.table.ruleset, **draft.typed).errors:
            self.said = "Mend the marked field first."
        else:
            self.screen.draft = None

    def preview(self, encoded: str | None) -> None:
        screen = self.screen
        screen.importing = screen.import_note = screen.import_error = ""
        try:
            if encoded is None:
                raise FormatError(TOO_BIG)
            text, screen.import_note = decode(a2b_base64(encoded))
            backup.load(text)
            screen.importing, self.said = text, "The file is ready to import."
        except FormatError as error:
            self.said = screen.import_error = f"Nothing was imported. {error}"

    def finish_import(self, how: str) -> None:
        other = backup.load(self.screen.importing).table
        if how == "replace":
            self.commit(Change(other, "Replaced the table with a file"))
            self.screen.draft = None
        elif how == "add":
            self.commit(changes.add_all(self.table, other))
        self.screen.importing = ""

    def handle(self, event: Sequence[Any]) -> None:
        """An event about a fighter whom another tab has just removed does nothing."""
        table, screen = self.table, self.screen
        match event:
            case ["set", name, _, text]:
                self.type_into(name, text)
            case ["undo"]:
                self.undo()
            case ["add"]:
                self.commit(changes.add(table))
                self.open_editor(self.table.roster[-1].id)
                screen.search = ""
            case ["done"]:
                self.close_editor()
            case ["edit", key] if fighter := table.fighter(key):
                self.commit(changes.give_figures(table, fighter))
                self.open_editor(key)
            case ["remove", key] if fighter := table.fighter(key):
                self.commit(changes.remove(table, fighter))
            case ["move", key, step] if fighter := table.fighter(key):
                self.commit(changes.move(table, fighter, step))
            case ["pick", side, key] if key:
                screen.picked[side] = int(key)
            case ["pair", a_key, b_key]:
                screen.picked = [a_key, b_key]
            case ["close" | "reopen" as verb, *keys] if all(map(table.fighter, keys)):
                a, b = filter(None, map(table.fighter, keys))
                self.commit((changes.close if verb == "close" else changes.reopen)(table, a, b))
            case ["new-fight"]:
                self.commit(changes.new_fight(table))
            case _:
                self.handle_files(event)

    def handle_files(self, event: Sequence[Any]) -> None:
        match event:
            case ["export"]:
                text = backup.dump(self.table, readable=True)
                self.download = {"name": "within-reach-table.json", "text": text}
            case ["rescue", place]:
                copies = [self.storage.get("saved") or "", *self.storage.get("kept", [])]
                self.download = {"name": "within-reach-rescued.json", "text": copies[place]}
            case ["set-aside"] if self.fault:
                self.changed = self.set_aside = True
            case ["file", encoded]:
                self.preview(encoded)
            case ["import", how] if self.screen.importing:
                self.finish_import(how)


def answer_table(request: Request) -> Response:
    storage = request.get("storage", {})
    screen = Screen.recall(request.get("memory") or {})
    editor = _Editor(storage, screen)
    editor.drop_overtaken_typing()  # By another tab.
    for event in request.get("events", ()):
        screen.roster_error = ""
        try:
            editor.handle(event)
        except RosterFullError as error:
            editor.said = screen.roster_error = str(error)
    editor.drop_overtaken_typing()  # By these events, such as a change of unit.

    last_change = editor.entries[-1].label if editor.entries else ""
    view = TableView(editor.table, screen, storage, editor.fault, last_change, request["base"])
    response: Response = {
        "state": "live",
        "html": view.html(),
        "announce": editor.said or view.announcement(),
        "memory": asdict(screen),
    }
    if editor.download:
        response["download"] = editor.download
    if editor.changed:
        response["save"] = {
            "table": editor.text,
            "history": history.write(editor.entries, editor.text),
            "mode": "set-aside" if editor.set_aside else "hold" if editor.fault else "store",
        }
    return response
