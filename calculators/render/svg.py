"""Drawing helpers. One unit is about one pixel on a 360 px phone.

Pictures hold classes and no colours, so the stylesheet fits them to light, dark and print.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from calculators.render.markup import Child, Html, el
from calculators.render.words import Exact

WIDTH = 320
LETTER_WIDTH = 7

ShowLength = Callable[[Exact], str]


class Tiles(NamedTuple):
    """A square grid in a picture. A tap on it goes to the calculator's `on_tile`."""

    x: float
    y: float
    """The centre of the middle tile."""
    side: float
    radius: int
    """How many tiles lie beyond the middle one, each way."""


class Picture(NamedTuple):
    svg: Html
    description: str
    """Says everything that the picture shows."""
    tiles: Tiles | None = None


def picture(height: float, description: str, *shapes: Child) -> Picture:
    box = f"0 0 {WIDTH} {height:.0f}"
    return Picture(el("svg", shapes, viewBox=box, role="img", aria_label=description), description)


def text(x: float, y: float, words: str, anchor: str = "middle", style: str = "") -> Html:
    return el("text", words, x=x, y=y, text_anchor=anchor, class_=style or None)


def centred(x: float, y: float, words: str, style: str = "") -> Html:
    """A label over `x`, nudged so that it stays inside the picture."""
    half = min(len(words) * LETTER_WIDTH, WIDTH) / 2
    return text(min(max(x, half), WIDTH - half), y, words, style=style)


def rect(x: float, y: float, width: float, height: float, style: str) -> Html:
    return el("rect", x=x, y=y, width=width, height=height, class_=style)


def circle(x: float, y: float, radius: float, style: str) -> Html:
    return el("circle", cx=x, cy=y, r=radius, class_=style)


def path(commands: str | Iterable[str], style: str) -> Html:
    return el("path", d="".join(commands), class_=style)


def segment(x1: float, y1: float, x2: float, y2: float) -> str:
    return f"M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}"


def box(x: float, y: float, width: float, height: float) -> str:
    return f"M{x:.1f} {y:.1f}h{width:.1f}v{height:.1f}h{-width:.1f}z"


def line(x1: float, y1: float, x2: float, y2: float, style: str = "ink") -> Html:
    return path(segment(x1, y1, x2, y2), style)


def arrow(x1: float, y1: float, x2: float, y2: float) -> Html:
    """Level or upright."""
    dx, dy = (x2 > x1) - (x2 < x1), (y2 > y1) - (y2 < y1)
    head = (segment(x2, y2, x2 - 7 * dx + side * dy, y2 - 7 * dy + side * dx) for side in (-4, 4))
    return path([segment(x1, y1, x2, y2), *head], "mark-line")


def legend(y: float, entries: Iterable[tuple[str, str]]) -> list[Html]:
    """A row of (style, label) swatches."""
    shapes, x = [], 4.0
    for style, label in entries:
        shapes += [rect(x, y - 11, 13, 13, f"{style} edged"), text(x + 17, y, label, "start")]
        x += 26 + len(label) * LETTER_WIDTH
    return shapes
