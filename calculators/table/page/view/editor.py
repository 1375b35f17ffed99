"""The form for one fighter."""

from collections.abc import Iterable
from typing import Any

from calculators.fighter import COUNT, FIGHTER_NAME
from calculators.fighter.fields import figure_fields, only
from calculators.form.fields import Field
from calculators.form.own import KINDS, Kind, is_name
from calculators.form.reading.names import quoted
from calculators.render.markup import Child, Html, el
from calculators.render.parts import button, chips, fold, note, rows, toggle
from calculators.table.fight.members import first_standing
from calculators.table.page.forms.fighter import NOTES, FighterForm
from calculators.table.state import figures
from calculators.view.controls import control, form_buttons, grid, text_box


def _boxes(form: FighterForm, fields: Iterable[Field[Any]]) -> Html:
    """An unknown figure has an empty box. One whose absence means none is greyed."""
    return grid(
        control("fighter", x, form.given, style="" if x.name in form.texts else "wr-default")
        for x in fields
        if form.given.shows(x)
    )


def _entry(form: FighterForm, kind: Kind) -> Child:
    """The way from one fighter's weapon or people to the group's."""
    if not (shelf := form.rules.shelves.get(kind)):
        return None
    lead, called = (form.texts.get(x, "") for x in (shelf.lead.name, shelf.name_key))
    if name := shelf.named(lead):
        about = note(el("bdi", f"{name}: {shelf.about(shelf.entries[name])}"))
        return about, chips(button("Edit it for everyone", ("entry", kind, name)))
    if (shelf.lead.name, 0) in form.given.errors:
        label = f"Add {quoted(lead)} to our {KINDS[kind]}"
        return chips(button(label, ("entry", kind, lead), icon="add")) if is_name(lead) else None
    if not called or shelf.named(called) or (shelf.knows(lead) and len(shelf.fields) == 1):
        return None
    event = ("entry", kind, called, only(form.texts, shelf.fields))
    return chips(button(f"Add to our {KINDS[kind]}", event, icon="add"))


def _weapons(form: FighterForm) -> Child:
    """The choice of which one the form shows, if there is more than one."""
    fighter = form.fighter
    marks = {first_standing(fighter).drawn: " (in hand)", 0: " (usual)"}
    tabs = (
        toggle(
            el("bdi", figures.weapon_name(form.rules, fighter, slot), marks.get(slot)),
            ("weapon", slot),
            on=slot == form.draft.slot,
        )
        for slot in fighter.slots
    )
    return chips(tabs, label="Weapons") if len(fighter.slots) > 1 else None


def _actions(form: FighterForm) -> Child:
    fighter = form.fighter
    if not fighter.id:
        return None
    has_card = form.campaign.side_of(fighter) == "party"
    return chips(
        button("Player’s card", ("card", fighter.id), icon="share") if has_card else None,
        button("Copy", ("copy-fighter",), icon="copy"),
        button("Remove", ("remove", fighter.id), icon="remove", label=f"Remove {fighter.name}"),
    )


def editor(form: FighterForm) -> Html:
    errors, every = form.given.errors, figure_fields(form.rules.ruleset)
    weapon = [x for x in form.weapon_fields if not x.folded]
    body = [x for x in every if not (x.folded or x in weapon)]
    rare = [form.group_field, *(x for x in every if x.folded)]
    wrong = any((x.name, 0) in errors for x in rare)
    spare = (
        button("Make it the usual one", ("take-weapon",)),
        button("Remove weapon", ("remove-weapon",)),
    )
    arms = (
        _weapons(form),
        _boxes(form, weapon),
        _entry(form, "weapon"),
        chips(
            button("Another weapon", ("add-weapon",), icon="add"),
            spare if form.draft.slot else None,
        ),
    )
    return el(
        "div",
        _boxes(form, (FIGHTER_NAME, COUNT)),
        arms if weapon else None,
        _boxes(form, body),
        _entry(form, "people"),
        text_box(NOTES.label, NOTES.name, form.texts[NOTES.name], rows=2),
        note(errors.get((NOTES.name, 0), ""), style="error"),
        rows(fold("Group, side and more", _boxes(form, rare), is_open=wrong)),
        form_buttons(form.name),
        _actions(form),
        id=f"editing-{form.fighter.id}",
        class_="wr-editor",
        data_autofocus=not form.fighter.id,
    )
