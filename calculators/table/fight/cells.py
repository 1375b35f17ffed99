"""A fight's figures as HTML, each opening its working. The sheet and a card both show them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from calculators.form.sheet import Advice, Brief, Cell, Combatant, Row, Working
from calculators.form.unknown import Ask, UnknownError
from calculators.render import words
from calculators.render.markup import Child, Html, el
from calculators.render.parts import button, chips, figure_words, note, progress
from calculators.render.parts import row as link_row
from calculators.table.fight import Fight
from calculators.view import answer
from calculators.view.links import calculator_page, filled_page, href

Place = tuple[str | int, ...]

GIVE = "give"
"""After a cell's place, it opens the form for the figure that the cell lacks."""
ACROSS = 3
"""Cells to a line."""
_LONGEST_NUMBER = 6
_COLOURS = {"": "", "a": " wr-ours", "b": " wr-theirs"}


def opener(
    content: Child, place: Place, style: str, *, is_open: bool, red: str | None = None
) -> Html:
    """Draws a button that opens the panel at `place`, or closes it if it is open."""
    event = ("open",) if is_open else ("open", *place)
    return button(content, event, style=style, data_red=red, aria_expanded=str(is_open).lower())


def _tappable(
    content: Child, style: str, event: Place | None, *, is_open: bool, red: str | None = None
) -> Html:
    if event is None:
        return el("div", content, class_=style, data_red=red)
    if event[0] == "open":
        return opener(content, event[1:], style, is_open=is_open, red=red)
    return button(content, event, style=style, data_red=red)


@lru_cache(maxsize=4096)  # A tap changes a row or two, and the rest are as they were.
def drawn_figure(
    label: str,
    figure: str,
    below: str,
    style: str,
    event: Place | None,
    *,
    is_open: bool,
    red: str | None = None,
) -> Html:
    """Draws a sheet's `Cell` or a card's `Fact`. With no `event`, it cannot be tapped."""
    content = figure_words(label, figure, words.unbroken(below))
    return _tappable(content, style, event, is_open=is_open, red=red)


@lru_cache(maxsize=4096)
def _drawn_brief(brief: Brief, style: str, event: Place | None, *, is_open: bool) -> Html:
    """Each figure keeps its heading, for a screen reader."""
    each = (
        el("span", el("small", heading), " ", el("strong", el("bdi", figure)), " ")
        for heading, figure in zip(brief.headings, brief.figures, strict=True)
    )
    content = el("span", each, class_="wr-across"), el("small", brief.note)
    return _tappable(content, style, event, is_open=is_open)


@lru_cache(maxsize=1024)
def _advice(verdict: str, text: str, place: Place | None, *, is_open: bool) -> Html:
    content = el("span", el("strong", verdict) if verdict else None, " ", el("bdi", text))
    if place is None:
        return el("p", content, class_="wr-advice")
    return opener(
        content, place, "wr-advice" if verdict else "wr-advice wr-screen-only", is_open=is_open
    )


def _is_wordy(figure: str) -> bool:
    """Tells whether a figure is set as words are, so that its column is of one size."""
    is_word = len(figure) > 1 and figure[:2].isalpha()
    return not figure or is_word or "/" in figure or len(figure) > _LONGEST_NUMBER


def drawn_cell(cell: Cell, event: Place | None, *, style: str = "", is_open: bool = False) -> Html:
    style = f"wr-cell {style}{_COLOURS[cell.whose]}".strip()
    figures = cell.brief.figures if cell.brief else ()
    if any(map(_is_wordy, figures or [cell.figure])):
        style += " wr-wordy"
    if cell.brief and figures:
        return _drawn_brief(cell.brief, style, event, is_open=is_open)
    if cell.brief:
        style += " wr-idle"
    return drawn_figure(cell.label, cell.figure or "–", cell.note, style, event, is_open=is_open)


def panel(*content: Child) -> Html:
    return el("div", content, class_="wr-panel wr-screen-only", data_unfolds=True)


def not_given(ask: Ask) -> Html:
    return note(el("bdi", ask.question), " Your GM has not given it.")


def _calculator_link(fight: Fight, asked: Working, base: str) -> Html:
    calculator, texts = fight.link_fill(asked)
    unfilled = href(base, calculator_page(asked.calculator))
    address = filled_page(base, asked.calculator, texts) or unfilled
    return chips(button(f"Open in {calculator.title}", address, icon="next"))


def working_panel(
    fight: Fight,
    asked: Working,
    base: str,
    *,
    runs: bool = True,
    questions: Child = None,
    asking: Callable[[Ask], Child] = not_given,
) -> Html:
    """Draws what opens under a figure. Unless its calculator `runs`, that is only linked."""
    link = _calculator_link(fight, asked, base)
    if not runs:
        return panel(answer.steps(asked.steps, base), link)
    try:
        calculator, texts = fight.fill(asked)
        given, result = calculator.run(texts)
    except UnknownError as unknown:
        return panel(note("The working needs one more figure."), asking(unknown.ask), questions)
    if given.errors:
        labels = {field.name: given.label(field) for field in calculator.fields}
        missing = words.listing(f"“{labels[name]}”" for name in given.errors_by_field())
        needs = el("p", f"To work it out, the calculator needs {missing}.")
        return panel(answer.steps(asked.steps, base), needs, link)
    if result is None:
        waiting = el("div", "Working it out… ", progress(), class_="wr-sentence wr-soon")
        return panel(waiting, link, questions, el("div", class_="wr-awaited"))
    headline = answer.headline(result.answer.text, house=result.answer.house)
    steps = answer.steps([*asked.steps, *result.answer.steps], base)
    return panel(headline, link, questions, steps)


@dataclass
class Cells:
    fight: Fight
    opened: Sequence[str | int]
    """The name or figure whose panel is open."""
    base: str
    ask: Callable[[Ask], Child]
    """Draws the form for an unknown figure. On a card it only says who can give one."""

    def within(self, place: Place) -> list[str | int] | None:
        """Gives what follows `place` in whatever is open, or None if something else is."""
        if not self.opened:
            return None
        opened = tuple(self.opened)
        return list(opened[len(place) :]) if opened[: len(place)] == place else None

    def cell(self, cell: Cell, own: Place, style: str = "") -> Html:
        is_open = self.within(own) is not None
        if cell.ask:
            question = el("bdi", cell.ask.question)
            return opener(
                question, (*own, GIVE), f"wr-cell wr-ask {style}".strip(), is_open=is_open
            )
        event = ("open", *own) if cell.working else None
        return drawn_cell(cell, event, style=style, is_open=is_open and not self.within(own))

    def cells(self, cells: Sequence[Cell], place: Place) -> list[Html]:
        shown = ((at, x) for at, x in enumerate(cells) if x.figure or x.working or x.ask)
        return [self.cell(x, (*place, "cell", at)) for at, x in shown]

    def advice(self, advice: Advice | None, place: Place) -> Child:
        """Draws advice. It keeps its line while it is being worked out, so nothing jumps."""
        if not advice:
            return None
        own = (*place, "advice")
        rest = self.within(own)
        if advice.ask:
            content = "For advice: ", el("b", el("bdi", advice.ask.question))
            return opener(content, (*own, GIVE), "wr-advice wr-screen-only", is_open=rest == [GIVE])
        if not advice.text:
            return el("p", class_="wr-advice wr-coming", aria_busy="true")
        return _advice(
            advice.verdict, advice.text, own if advice.working else None, is_open=rest == []
        )

    def questions(self, row: Row, place: Place) -> Child:
        return [
            link_row(label, ("open", *place, "ask", at))
            for at, (label, _) in enumerate(row.questions)
            if self.within((*place, "ask", at)) is None
        ]

    def working(self, row: Row, place: Place) -> Child:
        match self.within(place):
            case ["cell", int(at), _] if at < len(row.cells):
                ask = row.cells[at].ask
                return ask and panel(self.ask(ask))
            case ["cell", int(at)] if at < len(row.cells):
                asked = row.cells[at].working
            case ["ask", int(at)] if at < len(row.questions):
                asked = row.questions[at][1]
            case ["advice"] if row.advice:
                asked = row.advice.working
            case ["advice", _] if row.advice:
                return row.advice.ask and panel(self.ask(row.advice.ask))
            case _:
                return None
        questions = self.questions(row, place)
        return asked and working_panel(
            self.fight, asked, self.base, questions=questions, asking=self.ask
        )

    def remarks(self, row: Row) -> Child:
        return row.remarks and answer.remarks(row.remarks, self.base)

    def both_positions(self, a: Combatant, b: Combatant) -> Iterator[Html]:
        """Draws a pair in each position, for a card, which records none."""
        positions = self.fight.sheet.positions
        titles = [words.capital(x) for x in positions] if positions else [a.name]
        for at, title in enumerate(titles):
            near = at > 0
            row, place = self.fight.pair(a, b, near=near), ("pair", at)
            name = el("p", el("bdi", title), class_="wr-who")
            cells = self.cells([x._replace(brief=None) for x in row.cells], place)
            lines = (el("div", x, class_="wr-cells") for x in (cells[:ACROSS], cells[ACROSS:]) if x)
            style = "wr-row wr-near" if near else "wr-row"
            yield el("div", name, lines, self.remarks(row), self.working(row, place), class_=style)
