"""An answer and its working."""

import json
from collections.abc import Sequence

from calculators.form.declaration import Grid, Ranking
from calculators.form.sheet import Cell
from calculators.render.markup import Html, el
from calculators.render.parts import card, figure_words, note
from calculators.render.scales import bar_row
from calculators.render.svg import Picture
from calculators.render.words import with_tildes
from calculators.view.links import calculator_page, href, rule_href
from rules_py.rulebook import rule_title
from rules_py.working import Basis, Step

# How many letters of key figures fit across a phone, in each size of type.
_LETTERS_ACROSS = {"large": 21, "medium": 26}


# A basis as a player would say it, beside a step.
_MARKS: dict[Basis, str] = {
    "rule": "rule",
    "context": "elsewhere in the game",
    "ruling": "our ruling",
    "house": "house rule",
    "not covered": "left to the GM",
}


def badge(basis: Basis, wording: str = "") -> Html:
    return el("span", wording or basis, class_="wr-basis", data_basis=basis)


def headline(text: str, *, house: bool = False) -> Html:
    sentence = el("p", text, data_answer=True)
    return el("div", sentence, badge("house") if house else None, class_="wr-sentence")


def spoken(text: str) -> Html:
    """Hides text from the eye but keeps it for screen readers and links."""
    return el("div", headline(text), class_="wr-unseen")


def _key_figure(label: str, figure: str, below: str) -> Html:
    return el("div", figure_words(label, figure, below), class_="wr-cell")


def key_figures(cells: Sequence[Cell]) -> Html:
    # The sentence says "about" in full.
    short = [[with_tildes(part) for part in cell[:3]] for cell in cells]
    letters = sum(len(figure) + 2 for _, figure, _ in short)
    size = next((size for size, most in _LETTERS_ACROSS.items() if letters <= most), "small")
    figures = (_key_figure(*parts) for parts in short)
    return el("div", figures, class_="wr-key", data_size=size)


def notice_slot() -> Html:
    """Draws the place where the browser says that Python is starting, or has failed."""
    return el("div", class_="wr-notice", data_notice=True, role="status")


def grid(table: Grid) -> Html:
    head = el("tr", (el("th", cell, scope="col") for cell in table.header))
    lines = (
        el("tr", el("th", first, scope="row"), (el("td", cell) for cell in rest))
        for first, *rest in table.rows
    )
    caption = el("caption", table.caption)
    return el("table", caption, el("thead", head), el("tbody", lines), class_="wr-table")


def ranking(ranked: Ranking, base: str) -> Html:
    bars = (
        bar_row(bar, href(base, calculator_page(name), query=fields), opens)
        for bar, name, fields, opens in ranked.rows
    )
    key = " ○ marks it as written." if any(x.bar.written is not None for x in ranked.rows) else ""
    return el(
        "div",
        note(ranked.caption + key),
        card(bars, style="wr-rows wr-scales"),
        class_="wr-ranking",
    )


def figure(picture: Picture, *, captioned: bool = True) -> Html:
    # The SVG carries the same words as its label, so a screen reader hears them once.
    caption = el("figcaption", picture.description, aria_hidden="true") if captioned else None
    if picture.tiles is None:
        return el("figure", picture.svg, caption, class_="wr-picture")
    tiles = json.dumps(picture.tiles)
    return el("figure", picture.svg, caption, class_="wr-picture", data_tiles=tiles)


def _mark(step: Step) -> Html:
    return badge(step.basis, _MARKS[step.basis])


def _step(step: Step, base: str) -> Html:
    source = el("a", _mark(step), " ", rule_title(step.rule), href=rule_href(base, step.rule))
    return el("li", el("span", step.text), " ", source)


def steps(working: Sequence[Step], base: str) -> Html:
    return el("ol", (_step(step, base) for step in working), class_="wr-steps")


def remarks(working: Sequence[Step], base: str) -> Html:
    """Draws steps that stand alone, each led by its basis."""
    marks = (el("a", _mark(step), href=rule_href(base, step.rule)) for step in working)
    lines = (el("p", mark, " ", step.text) for mark, step in zip(marks, working, strict=True))
    return el("div", lines, class_="wr-remarks")
