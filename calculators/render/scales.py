"""A figure on a scale, as a row: a bar in a ranking, or a dot that a house rule has moved."""

from typing import NamedTuple

from calculators.render.markup import Child, Html, el


class Bar(NamedTuple):
    label: str
    share: float
    """Of the scale, from 0 to 1."""
    figure: str
    written: float | None = None
    """Where the rules as written would put it."""
    change: str = ""
    own: bool = False
    """One of the group's own weapons or peoples."""


def _as_percent(share: float) -> str:
    return f"{share:.1%}"


def _ring(bar: Bar) -> Child:
    if bar.written is None:
        return None
    return el("circle", cx=_as_percent(bar.written), cy=8, r=5, class_="wr-was")


def _row(bar: Bar, marks: Child, address: str | None = None, opens: str = "") -> Html:
    line = el("line", x2="100%", y1=8, y2=8)
    return el(
        "a" if address else "div",
        el("bdi", bar.label, class_="wr-changed" if bar.own else None),
        el("svg", line, marks, aria_hidden="true"),
        el("span", el("b", bar.figure), " ", el("small", bar.change) if bar.change else None),
        el("small", opens, class_="wr-opens") if opens else None,
        class_="wr-scale wr-item" if address else "wr-scale",
        href=address,
    )


def bar_row(bar: Bar, address: str, opens: str = "") -> Html:
    marks = el("rect", y=3, width=_as_percent(bar.share), height=10, rx=2), _ring(bar)
    return _row(bar, marks, address, opens)


def dot_row(bar: Bar) -> Html:
    return _row(bar, (_ring(bar), el("circle", cx=_as_percent(bar.share), cy=8, r=4)))


def blank_row() -> Html:
    return el("div", class_="wr-scale")


def points(ours: float, written: float) -> str:
    """Words a change in a chance in percentage points, or not at all if it rounds to none."""
    change = round((ours - written) * 100, 1)
    return f"{change:+.1f}".replace("-", "−") if change else ""
