"""The table's side of the bridge: apply a tab's events to the newest stored table."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from calculators.rulesets.house import SWITCHES
from calculators.table import changes, drafting, transfer
from calculators.table.backup import RULESET
from calculators.table.json_file import FormatError
from calculators.table.ledger import Ledger
from calculators.table.screen import Screen
from calculators.table.view import TableView
from calculators.view.protocol import Request, Response


def _handle(ledger: Ledger, screen: Screen, event: Sequence[Any]) -> None:
    """An event about a fighter whom another tab has just removed does nothing."""
    table, draft = ledger.table, screen.draft
    match event:
        case ["set", "search", _, text]:
            screen.search = text
        case ["set", RULESET.name, _, text]:
            screen.draft = None
            ledger.commit(changes.choose_ruleset(table, RULESET.canonical(text)))
        case ["set", name, _, text] if switch := SWITCHES.get(name):
            ledger.commit(changes.set_switch(table, switch, switch.canonical(text)))
        case ["set", name, _, text] if draft:
            drafting.type_into(ledger, draft, name, text)
        case ["settle"] if draft:
            drafting.settle(draft)
        case ["add"]:
            ledger.commit(changes.add(table))
            screen.draft, screen.search = drafting.begin(ledger, ledger.table.roster[-1].id), ""
        case ["edit", key] if fighter := table.fighter(key):
            ledger.commit(changes.give_figures(table, fighter))
            screen.draft = drafting.begin(ledger, key)
        case ["done"] if draft and drafting.has_mistake(table, draft):
            ledger.said = "Mend the marked field first."
        case ["done"]:
            screen.draft = None
        case ["remove", key] if fighter := table.fighter(key):
            ledger.commit(changes.remove(table, fighter))
        case ["move", key, step] if fighter := table.fighter(key):
            ledger.commit(changes.move(table, fighter, step))
        case ["pick", side, key] if key:
            screen.pick(table, side, int(key))
        case ["pair", a_key, b_key]:
            screen.picked = [a_key, b_key]
        case ["close" | "reopen" as verb, *keys] if all(map(table.fighter, keys)):
            a, b = filter(None, map(table.fighter, keys))
            ledger.commit(changes.place(table, a, b, near=verb == "close"))
        case ["new-fight"]:
            ledger.commit(changes.new_fight(table))
        case ["undo"]:
            ledger.undo()
            screen.draft = drafting.begin(ledger, draft.key) if draft else None
        case ["set-aside"]:
            ledger.set_unreadable_aside()
        case ["file", encoded]:
            transfer.preview_import(screen, encoded)
            ledger.said = screen.import_error or "The file is ready to import."
        case ["import", how] if screen.importing:
            transfer.finish_import(ledger, screen, how)


def answer_table(request: Request) -> Response:
    storage = request.get("storage", {})
    ledger, screen = Ledger(storage), Screen.recall(request.get("memory") or {})
    screen.draft = drafting.still_true(ledger.table, screen.draft)
    download = None
    for event in request.get("events", ()):
        screen.roster_error = ""
        try:
            _handle(ledger, screen, event)
        except (changes.RosterFullError, FormatError) as error:
            ledger.said = screen.roster_error = str(error)
        screen.draft = drafting.still_true(ledger.table, screen.draft)
        download = transfer.download(ledger.table, storage, event) or download
    # What was typed before another tab changed the ruleset has gone to the one that it was for.
    if screen.draft and screen.draft.ruleset != ledger.table.ruleset:
        screen.draft = drafting.begin(ledger, screen.draft.key)

    view = TableView(
        ledger.table, screen, storage, ledger.fault, ledger.last_change, request["base"]
    )
    response: Response = {
        "state": "live",
        "html": view.html(),
        "announce": ledger.said or view.announcement(),
        "memory": asdict(screen),
    }
    if download:
        response["download"] = download
    if save := ledger.to_save():
        response["save"] = save
    return response
