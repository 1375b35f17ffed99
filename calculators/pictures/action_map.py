"""The best action at measure, by both fighters' hit points."""

from collections.abc import Callable
from itertools import groupby

from calculators import words
from calculators.declaration import Picture
from calculators.pictures import svg

_LEFT, _TOP, _WIDTH, _HEIGHT = 36, 20, 276, 170
_MOST_CELLS = 40

# By whether to close when acting (first, second).
_ACTIONS = {
    (False, False): ("paper", "Attack", "attack"),
    (True, True): ("dense", "Close", "close"),
    (True, False): ("soft", "Close if first", "close only when acting first"),
    (False, True): ("mid", "Close if second", "close only when acting second"),
}


def _sample(hit_points: int) -> list[int]:
    cells = min(hit_points, _MOST_CELLS)
    return [1 + at * (hit_points - 1) // max(cells - 1, 1) for at in range(cells)]


def action_map(
    who: str, a_hp: int, b_hp: int, closes: Callable[[int, int], tuple[bool, bool]]
) -> Picture:
    mine, theirs = _sample(a_hp)[::-1], _sample(b_hp)
    width, height = _WIDTH / len(theirs), _HEIGHT / len(mine)
    areas: dict[tuple[bool, bool], list[str]] = {}
    now: list[str] = []
    for row, my_hp in enumerate(mine):
        column = 0
        for action, run in groupby(theirs, key=lambda hp: closes(my_hp, hp)):
            cells = list(run)
            box = svg.box(_LEFT + column * width, _TOP + row * height, len(cells) * width, height)
            areas.setdefault(action, []).append(box)
            column += len(cells)
            if row == 0:
                span = "–".join(map(str, sorted({cells[0], cells[-1]})))
                now.append(f"{_ACTIONS[action][2]} when they have {span}")
    bottom, right = _TOP + _HEIGHT, _LEFT + _WIDTH
    rules = [svg.segment(_LEFT, y, right, y) for y in (_TOP + n * height for n in range(len(mine)))]
    rules += [
        svg.segment(x, _TOP, x, bottom) for x in (_LEFT + n * width for n in range(len(theirs)))
    ]
    keys = [style[:2] for action, style in _ACTIONS.items() if action in areas]
    sampled = f" The map samples {_MOST_CELLS} values a side." * (max(a_hp, b_hp) > _MOST_CELLS)
    description = (
        f"Best action at measure, by hit points. While you have {a_hp}, {who.lower()} should "
        f"{words.listing(now)}.{sampled}"
    )
    return svg.picture(
        bottom + 44 + 20 * (len(keys) > 2),
        description,
        svg.text(2, 13, f"Your hit points ↑ · {who} should:", "start"),
        (svg.path(boxes, _ACTIONS[action][0]) for action, boxes in areas.items()),
        svg.path(rules, "faint"),
        svg.rect(_LEFT, _TOP, _WIDTH, _HEIGHT, "ink"),
        svg.circle(right - width / 2, _TOP + height / 2, 4, "token"),
        svg.text(_LEFT - 5, _TOP + height / 2 + 5, str(a_hp), "end"),
        svg.text(_LEFT - 5, bottom - height / 2 + 4, "1", "end") if a_hp > 1 else None,
        svg.text(_LEFT + width / 2, bottom + 15, "1") if b_hp > 1 else None,
        svg.centred(right - width / 2, bottom + 15, str(b_hp)),
        svg.text(_LEFT + _WIDTH / 2, bottom + 15, "Their hit points →") if b_hp > 3 else None,
        svg.legend(bottom + 37, keys[:2]),
        svg.legend(bottom + 57, keys[2:]),
        svg.text(right, bottom + 37, "● Now", "end"),
    )
