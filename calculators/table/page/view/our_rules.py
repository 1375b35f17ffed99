"""The tab for a group's ruleset, numbers, switches, and own weapons and peoples."""

from collections.abc import Sequence
from typing import Any

from calculators.form.fields import Choice, Field, Switch
from calculators.form.house import as_written
from calculators.form.inputs import Inputs
from calculators.form.sheet import shown
from calculators.render import words
from calculators.render.markup import Child, Html, el
from calculators.render.parts import button, chips, fold, note, rows, title_bar
from calculators.table.page.forms.entry import EntryForm
from calculators.table.page.rules_events import DELETING
from calculators.table.page.view import own_entries, rules_link
from calculators.table.page.view.campaigns import ruleset_menu
from calculators.table.page.view.effects import effects_card
from calculators.table.page.window import Window
from calculators.view.answer import badge
from calculators.view.controls import control
from calculators.view.links import rule_href

_MOST_UNFOLDED = 3


def _meaning(field: Field[Any], given: Inputs) -> Child:
    """A switch's or a choice's label is a sentence already."""
    if not (field.number and field.sentence):
        return None
    value = "…" if (field.name, 0) in given.errors else shown(given, field)
    return el("p", words.unbroken(field.sentence.format(value)), ".", class_="wr-meaning")


def _setting(field: Field[Any], given: Inputs, base: str) -> Html:
    written = link = None
    if field in given.house_rules:
        written = note(badge("house"), f" As written: {as_written(field, given)}")
    if field.rule:
        name = f"Read the rule: {field.label}"
        link = button("Read the rule", rule_href(base, field.rule), label=name)
    foot = el("div", link, written, class_="wr-source") if link or written else None
    style = "wr-setting" if isinstance(field, Choice | Switch) else "wr-setting wr-number"
    return el("div", control("table", field, given), _meaning(field, given), foot, class_=style)


def _settings(given: Inputs, base: str) -> Html:
    fields = [field for field in given.fields if field.house]
    switches = [x for x in fields if isinstance(x, Choice | Switch)]
    numbers = [x for x in fields if x not in switches]
    first = numbers if len(numbers) <= _MOST_UNFOLDED else numbers[: _MOST_UNFOLDED - 1]

    def folded(title: str, fields: Sequence[Field[Any]]) -> Child:
        changed = sum(x in given.house_rules for x in fields)
        summary = title, " ", badge("house", f"{changed} changed") if changed else None
        wrong = any((x.name, 0) in given.errors for x in fields)
        return (
            fold(summary, (_setting(x, given, base) for x in fields), is_open=wrong)
            if fields
            else None
        )

    return rows(
        (_setting(x, given, base) for x in first),
        folded("More numbers", numbers[len(first) :]),
        folded("Switches and units" if len(switches) > 1 else "Units", switches),
        data_settles=True,
    )


def tab(window: Window) -> Child:
    screen, settings = window.screen, window.settings
    for form in window.forms():
        if isinstance(form, EntryForm):
            return own_entries.editor(form, deleting=screen.opened == DELETING)
    campaign, sharing = settings.changed(), screen.opened == ["share"]
    share = button(
        "Share",
        ("open",) if sharing else ("open", "share"),
        icon="share",
        aria_expanded=str(sharing).lower(),
    )
    reset = chips(button("Play as written", ("as-written",)))
    # If the menu went at the first change, the box in use would jump from under the finger.
    menu = None if campaign.roster else ruleset_menu(window.campaign, keeps_its_place=True)
    left = menu, _settings(settings.given, window.base)
    right = (
        effects_card(campaign.rules, window.base, outdated=bool(settings.given.errors)),
        reset if campaign.rules.given.house_rules else None,
        (own_entries.listed(campaign, shelf) for shelf in campaign.rules.shelves.values()),
        own_entries.remembered(campaign),
        rules_link.paste_box(""),
    )
    return (
        el(
            "div",
            title_bar("Our rules", share),
            rules_link.shared(campaign, window.site) if sharing else None,
            el("div", el("div", left), el("div", right), class_="wr-columns"),
            class_="wr-screen-only",
        ),
        rules_link.handout(campaign, window.site, sharing=sharing),
    )
