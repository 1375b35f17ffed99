"""The lists of a group's own weapons and peoples, and the form for one."""

from itertools import islice

from calculators.form.fields import Choice, Length, Whole
from calculators.form.own import KINDS, MOST_OWN, listed_as
from calculators.form.reading.names import quoted
from calculators.render import words
from calculators.render.markup import Child, Html, el
from calculators.render.parts import (
    button,
    card,
    chip,
    chips,
    fold,
    heading,
    menu,
    note,
    row,
    rows,
    title_bar,
)
from calculators.table.page.forms.entry import EntryForm
from calculators.table.state import rule_changes
from calculators.table.state.model import COLUMN, Campaign
from calculators.table.state.shelf import Shelf
from calculators.view.controls import controls, form_buttons, grid


def listed(campaign: Campaign, shelf: Shelf) -> Html:
    kind = shelf.kind
    ours = [row(el("bdi", x), ("entry", kind, x), shelf.about(y)) for x, y in shelf.stored.items()]
    found = {(x, shelf.about(texts)): texts for x, texts in rule_changes.homemade(campaign, kind)}
    offered = [
        row(el("bdi", name), ("entry", kind, name, texts), about)
        for (name, about), texts in islice(found.items(), MOST_OWN)
    ]
    add = button("Add", ("entry", kind, ""), icon="add", label=f"Add a {kind}")
    return el(
        "div",
        title_bar(f"Our {KINDS[kind]}", add, level=3),
        rows(ours) if ours else note(f"Name a {kind} once, and use it anywhere in this campaign."),
        offered and (heading("On your roster, to add"), rows(offered)),
        id=f"table-own-{kind}",
    )


def remembered(campaign: Campaign) -> Child:
    """What the GM has said that a roster's unknown columns hold."""
    lines = [
        el(
            "div",
            el("bdi", f"{quoted(key.removeprefix(COLUMN))}: {words.label(x.get('is', ''))}"),
            button("Forget", ("forget", key), label=f"Forget the {key}"),
            class_="wr-title",
        )
        for key, x in reversed(list(campaign.answers.items()))
        if key.startswith(COLUMN)
    ]
    return rows(fold(f"Remembered columns: {len(lines)}", lines)) if lines else None


def _consequences(form: EntryForm) -> Child:
    name, before = form.entry_name, form.campaign
    replaces = name and listed_as(form.shelf.lead, name)
    after = before if form.has_mistake else form.change().result
    assert isinstance(after, Campaign)
    changed = words.listing(dict.fromkeys(x.name for x in rule_changes.affected(before, after)))
    return (
        note(f"It takes the place of the listed {name}.", style="doubt") if replaces else None,
        note(f"Saving changes {changed}.") if changed else None,
    )


def _instead(form: EntryForm) -> Html:
    """Asks what those who have a deleted entry have from now on."""
    shelf, name, event = form.shelf, form.draft.key, ("delete-entry", form.kind)
    lead, who = shelf.lead, rule_changes.holders(form.campaign, form.kind, name)
    others = {x: x for x in shelf.entries if x != name}
    if isinstance(lead, Choice):
        others |= {str(x): label for x, label in lead.options.items() if x != lead.own_figures}
    elif isinstance(lead, Length | Whole):
        others |= {x: words.label(x) for x in lead.named}
    key = listed_as(lead, name)
    return card(
        el("p", el("bdi", words.listing((x.name for x in who), most=6)), ": what instead?"),
        chips(
            key and chip(el("bdi", f"The listed {name}"), (*event, key)),
            chip("The same figures, as their own", (*event, "")),
            others and menu(f"Another {form.kind}", event, tuple(others.items())),
        ),
        data_unfolds=True,
    )


def editor(form: EntryForm, *, deleting: bool) -> Html:
    given, lead, vary = form.given, form.shelf.lead, None
    if isinstance(lead, Choice) and lead.own_figures not in (None, given.text(lead)):
        vary = chips(button("Change its figures", ("set", lead.name, None, lead.own_figures)))
    delete = (
        button("Delete", ("delete-entry", form.kind), icon="remove") if form.draft.key else None
    )
    return el(
        "div",
        title_bar(el("bdi", form.draft.key or f"A new {form.kind}")),
        note("The figures are your group’s own."),
        card(grid(controls("entry", form.fields, given)), vary, _consequences(form)),
        form_buttons(form.name, "Save", delete),
        _instead(form) if deleting and form.draft.key else None,
        id="table-entry",
        class_="wr-narrow",
    )
