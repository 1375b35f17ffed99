"""Editing one fighter. Every valid keystroke is saved, and no mistake is."""

from calculators import rulesets
from calculators.form.reading import UnreadableError
from calculators.table import changes
from calculators.table.ledger import Ledger
from calculators.table.model import FIGHTER_NAME, Table
from calculators.table.screen import Draft


def begin(ledger: Ledger, key: int) -> Draft | None:
    table, fighter = ledger.table, ledger.table.fighter(key)
    if not (fighter and table.ruleset in fighter.figures):
        return None
    return Draft(key, fighter.name, table.ruleset, ledger.fingerprint)


def settle(draft: Draft) -> None:
    """The reader has left a box, so what is stored from it is what they meant."""
    draft.meant = {}


def type_into(ledger: Ledger, draft: Draft, name: str, text: str) -> None:
    table, fighter = ledger.table, ledger.table.fighter(draft.key)
    fields = {field.name: field for field in (FIGHTER_NAME, *rulesets.figures(draft.ruleset))}
    if not fighter or name not in fields:
        return
    saved = table.read(fighter, draft.ruleset)
    stored = saved.text(fields[name])
    last = draft.typed.get(name, stored)
    # A figure is finished when the reader stops adding to it, and starts to delete or replace it.
    if name not in draft.meant or not (text.startswith(last) or draft.deleting):
        draft.meant = {name: stored}
    draft.deleting = last.startswith(text)
    try:
        valid = fields[name].canonical(text, saved.unit)
    except UnreadableError:  # The view reads it again and shows the error.
        valid = draft.meant[name]
    ledger.commit(changes.edit(table, fighter, draft.ruleset, fields[name], valid, draft.sitting))
    draft.typed[name], draft.stored[name] = text, valid
    if fields[name] is FIGHTER_NAME:
        draft.name = valid


def has_mistake(table: Table, draft: Draft) -> bool:
    fighter = table.fighter(draft.key)
    errors = table.read(fighter, draft.ruleset, **draft.typed).errors if fighter else {}
    return any(name in draft.typed for name, _ in errors)


def still_true(table: Table, draft: Draft | None) -> Draft | None:
    """The draft without whatever has since been changed by other means."""
    fighter = table.fighter(draft.key) if draft else None
    if not (draft and fighter and fighter.name == draft.name and draft.ruleset in fighter.figures):
        return None
    saved, typed = (table.read(fighter, draft.ruleset, **texts) for texts in ({}, draft.typed))
    for name in list(draft.typed):
        now, mine = (inputs.readings.get((name, 0)) for inputs in (saved, typed))
        # A bare length also goes when another tab changes the unit that it is read in.
        if saved.texts[name] != [draft.stored[name]] or (mine and now and mine.value != now.value):
            del draft.typed[name], draft.stored[name]
            draft.meant.pop(name, None)
    return draft
