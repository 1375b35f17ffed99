"""Drawing helpers. One unit is about one pixel on a 360 px phone.

Pictures hold classes and no colours, so the stylesheet fits them to light, dark and print.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from calculators.render.markup import Child, Html, el, join
from calculators.render.words import Exact, with_tildes

WIDTH = 320
_GAP = 8
_WIDTHS = {
    **dict.fromkeys(" .,:;’'iljI", 3.8),
    **dict.fromkeys("ftr()-", 5),
    **dict.fromkeys("aceszvxy−", 7),
    **dict.fromkeys("mwMW%@…½¼¾⅛", 12.5),
}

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

    @property
    def height(self) -> float:
        view_box = self.svg.split('"', 2)[1]  # It is the first attribute.
        return float(view_box.split()[-1])


def picture(height: float, description: str, *shapes: Child) -> Picture:
    box = f"0 0 {WIDTH} {height:.0f}"
    return Picture(el("svg", shapes, viewBox=box, role="img", aria_label=description), description)


def stacked(pictures: Mapping[str, Picture]) -> Picture:
    """Puts pictures one under another, each below its title."""
    shapes, top = [], 0.0
    for title, each in pictures.items():
        inside = each.svg.removesuffix("</svg>").partition(">")[2]
        heading = text(0, -6, title, "start", "strong")
        shapes.append(el("g", heading, Html(inside), transform=f"translate(0 {top + 20:g})"))
        top += 24 + each.height
    return picture(top, " ".join(each.description for each in pictures.values()), shapes)


def text(x: float, y: float, words: str, anchor: str = "middle", style: str = "") -> Html:
    return el("text", words, x=x, y=y, text_anchor=anchor, class_=style or None)


def _letter_width(letter: str) -> float:
    if letter in _WIDTHS:
        return _WIDTHS[letter]
    if letter > "⅞":  # Symbols, emoji and East Asian scripts come after this.
        return 14
    return 9.5 if letter.isupper() else 7.5


def width_of(words: str) -> float:
    """Estimates how wide the words are drawn, erring on the wide side."""
    return sum(map(_letter_width, words))


def fitted(words: str, room: float) -> str:
    """Cuts the words short if they do not fit the room."""
    if width_of(words) > room:
        words = with_tildes(words)
    while len(words) > 1 and width_of(words) > room:
        words = words.removesuffix("…")[:-1].rstrip() + "…"
    return words


def row(y: float, *labels: tuple[float, str, str]) -> list[Html]:
    """Places (x, words, style) from left to right, each as near its x as there is room for."""
    labels = tuple(label for label in labels if label[1])
    texts = [words for _, words, _ in labels]
    widths = [width_of(words) for words in texts]
    room = float(WIDTH - _GAP * (len(labels) - 1))
    # The narrowest is fitted first, and leaves what it does not need to the others.
    narrowest_first = sorted(range(len(texts)), key=lambda at: widths[at])
    for place, at in enumerate(narrowest_first):
        if widths[at] > (share := room / (len(texts) - place)):
            texts[at] = fitted(texts[at], share)
            widths[at] = width_of(texts[at])
        room -= widths[at]
    shapes, left, needed = [], 0.0, sum(width + _GAP for width in widths) - _GAP
    for (x, _, style), words, width in zip(labels, texts, widths, strict=True):
        left = min(max(x - width / 2, left), WIDTH - needed)
        if x <= 0:
            shapes.append(text(left, y, words, "start", style))
        elif x >= WIDTH:
            shapes.append(text(left + width, y, words, "end", style))
        else:
            shapes.append(text(left + width / 2, y, words, style=style))
        left, needed = left + width + _GAP, needed - width - _GAP
    return shapes


def centred(x: float, y: float, words: str, style: str = "") -> Html:
    """Draws a label over `x`, nudged so that it stays inside the picture."""
    return join(row(y, (x, words, style)))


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


def _direction(start: float, end: float) -> int:
    if start == end:
        return 0
    return 1 if end > start else -1


def arrow(x1: float, y1: float, x2: float, y2: float, side: str = "them") -> Html:
    """Draws a level or upright arrow, in the colour of whoever moves."""
    dx, dy = _direction(x1, x2), _direction(y1, y2)
    head = (segment(x2, y2, x2 - 7 * dx + barb * dy, y2 - 7 * dy + barb * dx) for barb in (-4, 4))
    return path([segment(x1, y1, x2, y2), *head], f"mark-line {side}")


def legend(y: float, entries: Iterable[tuple[str, str]], x: float = 4) -> list[Html]:
    """Draws a row of (style, label) swatches. A token's is round."""
    shapes = []
    for style, label in entries:
        corner = 7 if "token" in style or "ring" in style else None
        look = style if corner else f"{style} faint"
        swatch = el("rect", x=x, y=y - 11, width=13, height=13, rx=corner, class_=look)
        shapes += [swatch, text(x + 17, y, label, "start")]
        x += 26 + width_of(label)
    return shapes
