"""A group's rules as a link: sharing it, being offered it, and its handout."""

from typing import Any

from calculators.fighter import LimitError
from calculators.form.fields import Field
from calculators.form.house import as_written
from calculators.form.inputs import Inputs
from calculators.form.own import KINDS
from calculators.form.sheet import shown
from calculators.render.markup import Child, Html, el
from calculators.render.parts import (
    button,
    card,
    chips,
    heading,
    note,
    title_bar,
    toggle,
)
from calculators.table.cards import rules_link, sealed
from calculators.table.cards.qr import handout_code, loopback_warning, qr_code
from calculators.table.page.rules_events import chosen_for_link
from calculators.table.page.window import Window
from calculators.table.state.model import Campaign
from calculators.table.storage.text_file import FormatError
from calculators.view.controls import text_line
from rules_py.rulebook import RULESETS

_PRINT = button("Print a handout", icon="print", data_action="print")


def _link(campaign: Campaign) -> sealed.Link:
    return sealed.Link(sealed.RULES, rules_link.write(campaign))


def shared(campaign: Campaign, site: str) -> Html:
    try:
        link = _link(campaign)
    except LimitError as error:
        return card(note(str(error), style="error"), chips(_PRINT))
    about = "Your ruleset, numbers, switches, weapons and peoples, and none of your fighters."
    how = el("p", "Send the code, to be pasted under “Our rules”.")
    return card(
        el("p", about),
        qr_code(link.address(site)) if site else how,
        loopback_warning(site),
        chips(link.button("share", site), _PRINT),
        style="wr-narrow",
        data_unfolds=True,
    )


def paste_box(text: str) -> Html:
    box = text_line("table", "Paste their link or code", "book", text)
    title = el("h3", "Another group’s rules")
    return el("div", title, box, id="table-book-box", class_="wr-screen-only")


def _changed_rule(ours: Inputs, field: Field[Any]) -> Html:
    cells = field.label, el("strong", shown(ours, field)), as_written(field, ours)
    return el("tr", (el("td", x) for x in cells))


def _code(campaign: Campaign, site: str, *, sharing: bool) -> Child:
    """A code takes too long to draw at each change of a rule, so it waits for Share."""
    if not site:
        return None
    if not sharing:
        return note("For a code that players can scan, tap Share before you print.")
    try:
        return handout_code(_link(campaign).address(site))
    except LimitError as error:
        return note(str(error))


def handout(campaign: Campaign, site: str, *, sharing: bool = False) -> Html:
    ruleset, ours = campaign.ruleset, campaign.rules.given
    changed = [_changed_rule(ours, field) for field in ours.house_rules]
    head = el("tr", (el("th", x, scope="col") for x in ("Rule", "We play", "As written")))
    entries = (
        (
            el("h3", f"Our {KINDS[shelf.kind]}"),
            el(
                "ul",
                (
                    el("li", el("strong", name), f": {shelf.about(x)}")
                    for name, x in shelf.stored.items()
                ),
            ),
        )
        for shelf in campaign.rules.shelves.values()
        if shelf.stored
    )
    return el(
        "div",
        _code(campaign, site, sharing=sharing),
        el("h2", f"Our rules for {RULESETS[ruleset].title}"),
        el("table", head, changed, class_="wr-table") if changed else None,
        el("p", "Every other rule is as written." if changed else "Every rule is as written."),
        entries,
        class_="wr-handout wr-print-only",
    )


def _destinations(window: Window, sent: Campaign, into: Campaign | None) -> Child:
    playing = window.table.playing(sent.ruleset)
    taps = (toggle(el("bdi", x.name), ("rules-for", x.id), on=x is into) for x in playing)
    new = toggle("A new campaign", ("rules-for", 0), on=not into)
    return (heading("Take them for"), chips(new, taps, label="Take them for")) if playing else None


def offered(window: Window, text: str) -> Child:
    close = button("Keep my own", ("close-rules",))
    try:
        sent = rules_link.read(text)
    except FormatError as error:
        fault = el("p", str(error), class_="wr-note wr-error", role="alert")
        return title_bar("These rules cannot be opened"), fault, paste_box(text), chips(close)
    into, title = chosen_for_link(window, sent), RULESETS[sent.ruleset].title
    changes = [el("li", el("bdi", x)) for x in rules_link.would_change(sent, into)]
    if not into:
        asks, take = "Take these rules?", "Start a campaign with them"
    elif changes:
        asks, take = "Take these rules?", f"Change {into.name}"
    else:
        asks, take = "These are your rules already", f"Open {into.name}"
    whose = "A group’s" if sent.name == rules_link.UNNAMED else f"{sent.name}’s"
    return el(
        "div",
        title_bar(asks),
        note(el("bdi", whose), f" rules for {title}. Its calculators will follow them."),
        _destinations(window, sent, into),
        card(el("ul", changes)) if changes else None,
        chips(button(el("bdi", take), ("take-rules",), style="wr-primary"), close, _PRINT),
        class_="wr-narrow wr-screen-only",
    ), handout(sent, "")
