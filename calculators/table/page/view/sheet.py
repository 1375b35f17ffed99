"""The fight sheet: every answer for one fight at once."""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import islice

from calculators import rulesets
from calculators.fighter import LimitError
from calculators.form.fields import Switch
from calculators.form.inputs import Inputs
from calculators.form.sheet import Reordering, Row, shown
from calculators.form.unknown import Ask
from calculators.render.markup import Child, Html, el
from calculators.render.parts import button, card, chips, fold, note, rows, title_bar
from calculators.table.fight import Fight
from calculators.table.page.play import FALLING, MOVING
from calculators.table.page.screen import FIGHT
from calculators.table.page.view import encounters
from calculators.table.page.view.campaigns import ruleset_menu
from calculators.table.page.view.rows import SheetView
from calculators.table.page.window import Window
from calculators.table.state import figures
from calculators.table.state.model import Campaign
from calculators.view import answer
from calculators.view.controls import controls, grid
from calculators.view.links import href

_MOST_REMARKS = 12
# A small fight is printed larger. Paper holds two cards across.
_LINES_IN_A_HEAD, _LARGE_LINES_TO_A_PAGE = 3, 11
_ROWS_TO_A_PAGE = 15
_PRINT = chips(button("Print", icon="print", data_action="print"))


def _unready(fight: Fight) -> Iterator[Child]:
    for fighter in fight.unready:
        fault = figures.faults(fight.rules, fighter)[0]
        why = f"has a figure that cannot be read. {fault}"
        mend = button("Edit", ("edit", fighter.id, FIGHT), label=f"Edit {fighter.name}’s figures")
        yield el("div", el("p", el("bdi", fighter.name), f" {why}"), chips(mend), class_="wr-title")


def _empty(campaign: Campaign, base: str) -> Child:
    text = "Paste your party and their foes, and this becomes the card for the fight."
    example = rulesets.sheet(campaign.ruleset).example and button(
        "Show an example fight", ("example",)
    )
    guide = el("a", "How it works", href=href(base, "running-a-fight/"))
    paste = button("Paste a roster", ("paste",), style="wr-primary")
    return (
        title_bar("Fight"),
        el("p", text, " ", guide),
        ruleset_menu(campaign),
        chips(paste, button("Add a fighter", ("add", "party")), example),
    )


def _reordering(better: Reordering | None) -> Child:
    if not better:
        return None
    use = button("Use this order", ("reorder", *better.entries), style="wr-primary wr-screen-only")
    advice = el("p", el("strong", better.verdict), " ", el("bdi", better.how), class_="wr-better")
    return advice, use if better.entries else None


def _overview(view: SheetView, given: Inputs) -> Child:
    """The answer for the whole field, and the sheet's own boxes."""
    sheet = view.fight.sheet
    overview = view.fight.overview()
    saved = sheet.given
    boxes, folded = (
        controls("scene", [x for x in sheet.fields if x.folded == tucked], given)
        for tucked in (False, True)
    )
    printed = (
        (f"{x.label}: ", el("strong", shown(saved, x)), ". ")
        for x in sheet.fields
        if saved.text(x) and not (isinstance(x, Switch) and saved.is_default(x))
    )
    more = folded and fold("More", grid(folded))
    return el(
        "div",
        (answer.figure(picture, captioned=False) for picture in overview.pictures),
        overview.sentence and answer.headline(overview.sentence),
        _reordering(overview.reordering),
        el("div", view.cells(overview.cells, ("all",)), class_="wr-cells")
        if overview.cells
        else None,
        view.working(Row(overview.cells), ("all",)),
        el("p", printed, class_="wr-print-only"),
        el("div", grid(boxes), more, class_="wr-screen-only"),
        id="table-scene",
        data_settles=True,
    )


def _hints(fight: Fight, followed: Collection[str]) -> Html:
    sheet, hints = fight.sheet, []
    if not (sheet.party or fight.unready):
        return note("Nobody of the party is in the fight.")
    if sheet.foes and sheet.positions and MOVING not in followed:
        hints.append("When a position changes, tap the box of that move.")
    if any(x.strength > 1 for x in sheet.foes) and FALLING not in followed:
        happens = "is hurt or falls" if sheet.hit_points else "falls"
        hints.append(f"When a foe {happens}, tap their number.")
    return note(" ".join(hints), style="doubt wr-screen-only")


def _absent(fight: Fight) -> Html:
    """Draws buttons that bring back the party's fallen. A foe's own card does that for them."""
    gone = (x for x in fight.on_side("party") if x.id not in fight.combatants)
    return chips(
        button(("Bring back ", el("bdi", x.called(number))), ("out", False, x.id, number))
        for x in gone
        for number in range(1, x.count + 1)
    )


def _for_paper(fight: Fight, cards: int) -> dict[str, bool]:
    """Estimates the sheet's length, and gives the attributes by which print.css lays it out."""
    sheet = fight.sheet
    # Members who differ have rows of their own.
    kinds = max((len(fight.combatants[x.entry]) for x in sheet.foes), default=1)
    cards_down = (cards + 1) // 2
    lines = cards_down * kinds * (len(sheet.party) + _LINES_IN_A_HEAD)
    is_roomy = lines <= _LARGE_LINES_TO_A_PAGE
    return {
        "data_roomy": is_roomy,
        "data_flows": not is_roomy and cards > 2,
        "data_tall": kinds * len(sheet.party) > _ROWS_TO_A_PAGE,
    }


def _sheet(view: SheetView, given: Inputs, followed: Collection[str]) -> Child:
    fight, sheet = view.fight, view.fight.sheet
    cards, folds = [*view.party_member(), *view.foes(), *view.other_pairs()], []
    if sheet.fields and sheet.overview_title:
        folds.append(fold(sheet.overview_title, _overview(view, given)))
    elif sheet.fields:
        cards.insert(0, card(_overview(view, given)))

    remarks = list(islice(fight.remarks(), _MOST_REMARKS))
    # With no pairs to read, each fighter's own figures are the sheet.
    paired = sheet.party and sheet.foes and fight.pair(sheet.party[0], sheet.foes[0], near=False)
    leads = sheet.marches or not (paired and paired.cells)
    everyone, each_fighter = [*sheet.party, *sheet.foes], []
    if everyone and (leads or not sheet.repeats_roster):
        own = {me.key: fight.own(me) for me in everyone}
        remarks += (step for row in own.values() for step in row.remarks)
        if leads:
            order = ", in order" if sheet.marches else ""
            sides = (("Party", sheet.party), ("Foes", sheet.foes))
            cards += (view.own(f"{x}{order}", side, own, x.lower()) for x, side in sides if side)
        else:
            each_fighter.append(rows(fold("Each fighter", view.own("", everyone, own, "both"))))
    pointed_out = answer.remarks(remarks, view.base) if remarks else None
    paper = _for_paper(fight, len(cards) + len(each_fighter))
    return (
        el(
            "div",
            cards,
            each_fighter,
            pointed_out,
            class_="wr-kinds",
            data_cards=len(cards),
            **paper,
        ),
        _hints(fight, followed),
        _absent(fight),
        el("div", rows(folds), class_="wr-screen-only"),
    )


def _asking(window: Window, ask: Ask) -> Child:
    from calculators.table.page.view.asking import asking  # Most taps need none.

    return asking(window, ask)


def section(window: Window) -> Child:
    settings, opened = window.settings, window.screen.opened
    campaign = settings.changed()
    if not campaign.roster:
        return _empty(campaign, window.base)
    try:
        fight = Fight(campaign)
    except LimitError as error:
        return encounters.head(campaign, picking=True), note(str(error), style="error")
    view = SheetView(fight, opened, window.base, partial(_asking, window))
    sheet = _sheet(view, settings.given, window.table.followed)
    return (
        encounters.head(campaign, picking=tuple(opened) == encounters.PICKER),
        _unready(fight),
        el("div", sheet, class_="wr-outdated" if settings.given.errors else None),
        _PRINT if fight.combatants else None,
    )
