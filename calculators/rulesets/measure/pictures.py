"""One fighter's best action in one position, by both fighters' hit points."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from calculators.kit import Picture, svg, words

_LEFT, _TOP, _WIDTH, _HEIGHT = 36, 38, 276, 170
_RIGHT, _BOTTOM = _LEFT + _WIDTH, _TOP + _HEIGHT
_MOST_CELLS = 40

Action = tuple[bool, bool]
"""Whether to do what the map is about when acting first, and when acting second."""


class _Shade(NamedTuple):
    """How one kind of cell is drawn and named."""

    fill: str
    in_legend: str
    in_description: str


def _shades(verb: str, otherwise: str) -> dict[Action, _Shade]:
    return {
        (False, False): _Shade("paper", otherwise, otherwise),
        (True, True): _Shade("dense", verb, verb),
        (True, False): _Shade("soft", f"{verb} if first", f"{verb} only when acting first"),
        (False, True): _Shade("mid", f"{verb} if second", f"{verb} only when acting second"),
    }


class Choices(NamedTuple):
    """The cells of a map. Its top right corner is the fight as it stands."""

    your_hp: list[int]
    their_hp: list[int]
    rows: list[list[Action]]

    @property
    def ever(self) -> bool:
        """Whether the action is best in any cell."""
        return any(any(action) for row in self.rows for action in row)


def _sample(hit_points: int) -> list[int]:
    """Counts from 1 to the total, in even strides if there are too many to draw."""
    cells = min(hit_points, _MOST_CELLS)
    return [1 + at * (hit_points - 1) // max(cells - 1, 1) for at in range(cells)]


def sample_choices(a_hp: int, b_hp: int, does: Callable[[int, int], Action]) -> Choices:
    yours, theirs = _sample(a_hp)[::-1], _sample(b_hp)
    return Choices(yours, theirs, [[does(a, b) for b in theirs] for a in yours])


def _runs(row: list[Action]) -> Iterator[tuple[Action, int, int]]:
    """Splits a row into runs of one action. Gives each one's first column, and the next one's."""
    start = 0
    for action, cells in groupby(row):
        end = start + len(list(cells))
        yield action, start, end
        start = end


def _top_row_in_words(choices: Choices, shades: dict[Action, _Shade]) -> Iterator[str]:
    """Says what is best at your full hit points, as theirs go from 1 to their total."""
    theirs = choices.their_hp
    runs = list(_runs(choices.rows[0]))
    # A run ends where the next begins, which a sampled map knows only roughly.
    about = "about " if theirs[-1] > _MOST_CELLS and len(runs) > 1 else ""
    for action, start, end in runs:
        low = theirs[start]
        high = theirs[end] - 1 if end < len(theirs) else theirs[-1]
        span = f"{low}–{high}" if low < high else str(low)
        yield f"{shades[action].in_description} when they have {about}{span}"


def action_map(
    who: Literal["You", "They"], choices: Choices, place: str, verb: str, otherwise: str
) -> Picture:
    """Draws where `who` should do `verb`, such as "close", and where they should do `otherwise`."""
    shades = _shades(verb, otherwise)
    mine, theirs, rows = choices
    a_hp, b_hp = mine[0], theirs[-1]
    width, height = _WIDTH / len(theirs), _HEIGHT / len(mine)
    areas: dict[Action, list[str]] = {}
    for row, actions in enumerate(rows):
        for action, start, end in _runs(actions):
            box = svg.box(_LEFT + start * width, _TOP + row * height, (end - start) * width, height)
            areas.setdefault(action, []).append(box)
    row_tops = [_TOP + n * height for n in range(len(mine))]
    column_lefts = [_LEFT + n * width for n in range(len(theirs))]
    grid_lines = [svg.segment(_LEFT, y, _RIGHT, y) for y in row_tops]
    grid_lines += [svg.segment(x, _TOP, x, _BOTTOM) for x in column_lefts]
    keys = [(x.fill, f"{who} {x.in_legend}") for action, x in shades.items() if action in areas]
    title = f"Your choice {place}" if who == "You" else f"Their choice {place}, not yours"
    description = (
        f"{title}. Now {who.lower()} should {shades[rows[0][-1]].in_description}. "
        f"While you have {words.counted(a_hp, 'hit point')}, {who.lower()} should "
        f"{words.listing(_top_row_in_words(choices, shades))}."
    )
    if max(a_hp, b_hp) > _MOST_CELLS:
        description += f" The map samples {_MOST_CELLS} values a side."
    return svg.picture(
        _BOTTOM + (79 if len(keys) > 2 else 59),
        description,
        svg.text(2, 13, title, "start", "strong"),
        svg.text(2, 31, "Your hit points ↑", "start"),
        (svg.path(boxes, shades[action].fill) for action, boxes in areas.items()),
        svg.path(grid_lines, "faint"),
        svg.rect(_LEFT, _TOP, _WIDTH, _HEIGHT, "ink"),
        svg.circle(_RIGHT - width / 2, _TOP + height / 2, 5, "token you"),
        svg.text(_LEFT - 5, _TOP + height / 2 + 5, str(a_hp), "end"),
        svg.text(_LEFT - 5, _BOTTOM - height / 2 + 4, "1", "end") if a_hp > 1 else None,
        svg.text(_LEFT + width / 2, _BOTTOM + 15, "1") if b_hp > 1 else None,
        svg.centred(_RIGHT - width / 2, _BOTTOM + 15, str(b_hp)),
        svg.text(_LEFT + _WIDTH / 2, _BOTTOM + 30, "Their hit points →"),
        svg.legend(_BOTTOM + 52, keys[:2]),
        svg.legend(_BOTTOM + 72, keys[2:]),
        svg.text(_RIGHT, 31, "Now ↓", "end", "you strong"),
    )
