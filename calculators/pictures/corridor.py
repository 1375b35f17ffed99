"""A scale plan of a passage and the ranks in it."""

from collections.abc import Sequence
from fractions import Fraction

from calculators import words
from calculators.declaration import Picture
from calculators.markup import Child
from calculators.pictures import svg
from rules_py.space import Formation

_TOP, _MOST_WIDTH, _MOST_DEPTH, _MOST_SCALE = 44, 280, 300, 30
_LEAST_LABELLED = 18


def _member(x: float, y: float, size: float, place: int, name: str) -> list[Child]:
    shapes: list[Child] = [svg.circle(x, y, size / 2, "soft edged")]
    letters = int(size / svg.LETTER_WIDTH)
    if letters >= 4:
        short = name if len(name) <= letters else name[: letters - 1] + "…"
        shapes += [svg.text(x, y - 5, str(place), style="strong"), svg.text(x, y + 9, short)]
    elif size >= _LEAST_LABELLED:
        shapes.append(svg.text(x, y + 4, str(place)))
    return shapes


def corridor_plan(
    width: Fraction,
    formation: Formation,
    spaces: Sequence[Fraction],
    names: Sequence[str],
    show: svg.ShowLength,
) -> Picture:
    scale = min(_MOST_WIDTH / float(width), _MOST_SCALE)
    across = float(width) * scale
    left = (svg.WIDTH - across) / 2
    shapes: list[Child] = []
    y, drawn = float(_TOP), 0
    for rank in formation.ranks:
        depth = float(max(spaces[place] for place in rank.members)) * scale
        if drawn and y + depth > _TOP + _MOST_DEPTH:
            break
        x = left
        for place in rank.members:
            size = float(spaces[place]) * scale
            shapes += _member(x + size / 2, y + size / 2, size, place + 1, names[place])
            x += size
        y, drawn = y + depth, drawn + 1
    behind = len(formation.ranks) - drawn
    if behind:
        shapes.append(
            svg.centred(svg.WIDTH / 2, y + 22, f"and {words.counted(behind, 'more rank')}")
        )
    counts = words.listing(map(str, formation.head_counts))
    description = (
        f"Plan to scale of a passage {show(width)} wide, front at the top. "
        f"Head count by rank: {counts}."
    )
    walls = (svg.segment(x, _TOP - 20, x, y + 6) for x in (left - 2, left + across + 2))
    return svg.picture(
        y + (30 if behind else 10),
        description,
        svg.centred(svg.WIDTH / 2, 16, f"Front ↑  {show(width)} wide", "strong"),
        svg.line(left, _TOP - 14, left + across, _TOP - 14, "dashed"),
        svg.path(walls, "wall"),
        shapes,
    )
