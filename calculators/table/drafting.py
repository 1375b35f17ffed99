"""Editing one fighter. Every valid keystroke is saved, and no mistake is."""

from contextlib import suppress

from calculators import sides
from calculators.reading import UnreadableError
from calculators.table import changes
from calculators.table.ledger import Ledger
from calculators.table.model import FIGHTER_NAME, Table
from calculators.table.screen import Draft


def begin(ledger: Ledger, key: int) -> Draft | None:
    fighter = ledger.table.fighter(key)
    return Draft(key, fighter.name, ledger.fingerprint) if fighter else None


def type_into(ledger: Ledger, draft: Draft, name: str, text: str) -> None:
    table, fighter = ledger.table, ledger.table.fighter(draft.key)
    fields = {field.name: field for field in (FIGHTER_NAME, *sides.figures(table.ruleset))}
    if not fighter or name not in fields:
        return
    saved = table.read(fighter, table.ruleset)
    draft.typed[name] = text
    valid = draft.before.setdefault(name, saved.text(fields[name]))
    with suppress(UnreadableError):  # The view reads it again and shows the error.
        valid = fields[name].canonical(text, saved.unit)
    ledger.commit(changes.edit(table, fighter, fields[name], valid, draft.sitting))
    if fields[name] is FIGHTER_NAME:
        draft.name = valid


def has_mistake(table: Table, draft: Draft) -> bool:
    fighter = table.fighter(draft.key)
    return bool(fighter and table.read(fighter, table.ruleset, **draft.typed).errors)


def still_true(table: Table, draft: Draft | None) -> Draft | None:
    """The draft without whatever has since been changed by other means."""
    fighter = table.fighter(draft.key) if draft else None
    if not (draft and fighter and fighter.name == draft.name and table.ruleset in fighter.figures):
        return None
    saved, typed = (table.read(fighter, table.ruleset, **texts) for texts in ({}, draft.typed))
    for name in list(draft.typed):
        now, mine = (inputs.readings.get((name, 0)) for inputs in (saved, typed))
        if not now or (mine and mine.value != now.value):
            del draft.typed[name], draft.before[name]
    return draft
