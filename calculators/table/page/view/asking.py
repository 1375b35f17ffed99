"""The panel that asks for one unknown figure. Most answers are one tap."""

from collections.abc import Iterator

from calculators.form.fields import Choice
from calculators.form.unknown import Ask
from calculators.render import words
from calculators.render.markup import Child, el
from calculators.render.parts import button, chip, chips, menu, note, row, segment, segments
from calculators.table.page.forms.asking import AskForm
from calculators.table.page.window import Window
from calculators.table.state import giving
from calculators.table.state.draft import Draft
from calculators.view.controls import control, picks_of

_MOST_CHIPS = 14


def _values(form: AskForm) -> list[tuple[str, str]]:
    """The label and the text of each answer that is one tap."""
    field, weapon = form.field, form.fighter.weapon(form.draft.slot)
    shelf = next((x for x in form.campaign.rules.shelves.values() if x.lead is field), None)
    is_named = weapon.kind or weapon.name if field in form.sheet.weapon else form.fighter.people
    own = tuple(shelf.entries) if shelf and not is_named else ()
    if not isinstance(field, Choice):
        picks = [(f"As {x.lower()}" if is_named else x, text) for x, text in picks_of(field, own)]
        return [*((x, x) for x in form.sheet.handy.get(field, ())), *picks]
    if shelf and (between := shelf.between(weapon.kind or weapon.name)):
        return [(words.capital(field.grips().get(x, x)), x) for x in between]
    listed = ((label, str(x)) for x, label in field.options.items() if x != field.own_figures)
    return [*((x, x) for x in own), *listed]


def _answers(form: AskForm, event: tuple[str | int, ...]) -> Iterator[Child]:
    field, values = form.field, _values(form)
    familiar = [form.sheet.familiar(field, text) for _, text in values]
    if any(familiar):
        for (label, text), alike in zip(values, familiar, strict=True):
            yield row(el("strong", f"{field.label} {label}"), (*event, text), alike)
        return
    if len(values) > _MOST_CHIPS:
        yield menu(field.label, event, tuple((text, label) for label, text in values))
    else:
        yield chips(chip(el("bdi", label), (*event, text)) for label, text in values)
    if not isinstance(field, Choice):
        box = control("asked", form.box, form.given, label="Or type it" if values else "")
        done = button("Done", ("finish", form.name), style="wr-primary")
        yield el("div", box, done, class_="wr-or-type")


def _whom(form: AskForm) -> Child:
    names = list(dict.fromkeys(fighter.name for fighter, _ in form.sharers))
    if len(form.sharers) < 2:
        return None
    everyone = segment(
        el("bdi", words.listing(names, most=2)), ("alone", False), on=not form.is_alone
    )
    one = segment(el("bdi", f"Only {form.fighter.name}"), ("alone", True), on=form.is_alone)
    return segments(everyone, one, label="Whom the answer is for")


def _the_rest(form: AskForm, event: tuple[str | int, ...]) -> Child:
    rest = giving.the_rest(form.campaign, form.field)
    if form.field not in form.sheet.for_the_rest or form.fighter not in rest or len(rest) < 2:
        return None
    names = words.listing((x.name for x in rest), most=8)
    return row(form.sheet.for_the_rest[form.field][0], (*event, None), el("bdi", names))


def asking(window: Window, ask: Ask) -> Child:
    """Draws the panel and opens its form, so that it can go on to the next unknown figure."""
    drafts, key = window.screen.drafts, [ask.fighter, ask.field, ask.question]
    draft = drafts.get(AskForm.name)
    if not draft or (draft.key, draft.slot) != (key, ask.slot):
        drafts[AskForm.name] = Draft(key, slot=ask.slot)
    if not (form := window.form(AskForm)):
        return None
    event = ("give", ask.fighter, ask.slot, ask.field, ask.question)
    title = note(el("strong", el("bdi", form.ask.question)))
    parts = (title, _whom(form), _answers(form, event), _the_rest(form, event))
    return el("div", parts, class_="wr-asking", role="group", aria_label=form.ask.question)
