"""One fighter's best action in one position, by both fighters' hit points."""

from collections.abc import Callable
from itertools import groupby
from typing import Literal, NamedTuple

from calculators.kit import Picture, svg, words

_LEFT, _TOP, _WIDTH, _HEIGHT = 36, 38, 276, 170
_MOST_CELLS = 40

Action = tuple[bool, bool]
"""Whether to do what the map is about when acting first, and when acting second."""


def _legend(verb: str, otherwise: str) -> dict[Action, tuple[str, str, str]]:
    """Gives each cell's fill, its key, and its words in the description."""
    return {
        (False, False): ("paper", otherwise, otherwise),
        (True, True): ("dense", verb, verb),
        (True, False): ("soft", f"{verb} if first", f"{verb} only when acting first"),
        (False, True): ("mid", f"{verb} if second", f"{verb} only when acting second"),
    }


class Choices(NamedTuple):
    """The cells of a map. Its top right corner is the fight as it stands."""

    your_hp: list[int]
    their_hp: list[int]
    rows: list[list[Action]]

    @property
    def ever(self) -> bool:
        return any(any(action) for row in self.rows for action in row)


def _sample(hit_points: int) -> list[int]:
    cells = min(hit_points, _MOST_CELLS)
    return [1 + at * (hit_points - 1) // max(cells - 1, 1) for at in range(cells)]


def sample_choices(a_hp: int, b_hp: int, does: Callable[[int, int], Action]) -> Choices:
    yours, theirs = _sample(a_hp)[::-1], _sample(b_hp)
    return Choices(yours, theirs, [[does(a, b) for b in theirs] for a in yours])


def action_map(
    who: Literal["You", "They"], choices: Choices, place: str, verb: str, otherwise: str
) -> Picture:
    legend = _legend(verb, otherwise)
    mine, theirs, rows = choices
    a_hp, b_hp = mine[0], theirs[-1]
    width, height = _WIDTH / len(theirs), _HEIGHT / len(mine)
    areas: dict[Action, list[str]] = {}
    now: list[str] = []
    for row, actions in enumerate(rows):
        column = 0
        for action, run in groupby(actions):
            cells = theirs[column : column + len(list(run))]
            box = svg.box(_LEFT + column * width, _TOP + row * height, len(cells) * width, height)
            areas.setdefault(action, []).append(box)
            column += len(cells)
            if row == 0:
                # A run ends where the next begins, which a sampled map knows only roughly.
                last = theirs[column] - 1 if column < len(theirs) else b_hp
                span = "–".join(map(str, sorted({cells[0], last})))
                about = "about " if b_hp > _MOST_CELLS and len(cells) < len(theirs) else ""
                now.append(f"{legend[action][2]} when they have {about}{span}")
    bottom, right = _TOP + _HEIGHT, _LEFT + _WIDTH
    rules = [svg.segment(_LEFT, y, right, y) for y in (_TOP + n * height for n in range(len(mine)))]
    rules += [
        svg.segment(x, _TOP, x, bottom) for x in (_LEFT + n * width for n in range(len(theirs)))
    ]
    keys = [
        (style, f"{who} {label}") for action, (style, label, _) in legend.items() if action in areas
    ]
    title = f"Your choice {place}" if who == "You" else f"Their choice {place}, not yours"
    description = (
        f"{title}. Now {who.lower()} should {legend[rows[0][-1]][2]}. "
        f"While you have {words.counted(a_hp, 'hit point')}, {who.lower()} should "
        f"{words.listing(now)}."
    )
    if max(a_hp, b_hp) > _MOST_CELLS:
        description += f" The map samples {_MOST_CELLS} values a side."
    return svg.picture(
        bottom + (79 if len(keys) > 2 else 59),
        description,
        svg.text(2, 13, title, "start", "strong"),
        svg.text(2, 31, "Your hit points ↑", "start"),
        (svg.path(boxes, legend[action][0]) for action, boxes in areas.items()),
        svg.path(rules, "faint"),
        svg.rect(_LEFT, _TOP, _WIDTH, _HEIGHT, "ink"),
        svg.circle(right - width / 2, _TOP + height / 2, 5, "token you"),
        svg.text(_LEFT - 5, _TOP + height / 2 + 5, str(a_hp), "end"),
        svg.text(_LEFT - 5, bottom - height / 2 + 4, "1", "end") if a_hp > 1 else None,
        svg.text(_LEFT + width / 2, bottom + 15, "1") if b_hp > 1 else None,
        svg.centred(right - width / 2, bottom + 15, str(b_hp)),
        svg.text(_LEFT + _WIDTH / 2, bottom + 30, "Their hit points →"),
        svg.legend(bottom + 52, keys[:2]),
        svg.legend(bottom + 72, keys[2:]),
        svg.text(right, 31, "Now ↓", "end", "you strong"),
    )
