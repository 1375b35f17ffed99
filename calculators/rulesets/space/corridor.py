"""A scale plan of a passage and the ranks in it."""

from collections.abc import Sequence
from fractions import Fraction

from calculators.kit import Child, Picture, svg, words
from rules_py.space import Formation

_TOP, _MOST_WIDTH, _MOST_SCALE = 44, 280, 30
# A long column shrinks to one phone screen while it stays legible. Only an army is cut short.
_SCREEN_DEPTH, _LEAST_SCALE, _MOST_DEPTH = 420, 12, 1100
_LEAST_LABELLED = 18
_MOST_ABREAST = 70


def _member(x: float, y: float, size: float, place: int, name: str) -> list[Child]:
    shapes: list[Child] = [svg.circle(x, y, size / 2, "soft edged")]
    letters = int(size / svg.LETTER_WIDTH)
    if name and letters >= 4:
        short = name if len(name) <= letters else name[: letters - 1] + "…"
        shapes += [svg.text(x, y - 5, str(place), style="strong"), svg.text(x, y + 9, short)]
    elif size >= _LEAST_LABELLED:
        shapes.append(svg.text(x, y + 4, str(place)))
    return shapes


def _scale(width: Fraction) -> float:
    return min(_MOST_WIDTH / float(width), _MOST_SCALE)


def _left(width: Fraction, scale: float) -> float:
    return (svg.WIDTH - float(width) * scale) / 2


def _passage(width: str, left: float, back: float) -> list[Child]:
    right = svg.WIDTH - left
    walls = (svg.segment(x, _TOP - 20, x, back + 6) for x in (left - 2, right + 2))
    return [
        svg.centred(svg.WIDTH / 2, 16, f"Front ↑  {width} wide", "strong"),
        svg.line(left, _TOP - 14, right, _TOP - 14, "dashed"),
        svg.path(walls, "wall"),
    ]


def abreast_plan(
    width: Fraction, count: int, space: Fraction, kind: str, show: svg.ShowLength
) -> Picture:
    """One full rank of a single kind."""
    scale = _scale(width)
    left, size = _left(width, scale), float(space) * scale
    shapes: list[Child]
    if count > _MOST_ABREAST:
        back = _TOP + 24.0
        shapes = [
            svg.rect(left, _TOP, count * size, size, "soft edged"),
            svg.centred(svg.WIDTH / 2, back - 4, f"{count} abreast"),
        ]
    else:
        back = _TOP + size
        shapes = [
            _member(left + (place + 0.5) * size, _TOP + size / 2, size, place + 1, kind)
            for place in range(count)
        ]
    description = (
        f"Plan to scale of a passage {show(width)} wide: {count} abreast, at {show(space)} each."
    )
    return svg.picture(back + 10, description, _passage(show(width), left, back), shapes)


def corridor_plan(
    width: Fraction,
    formation: Formation,
    spaces: Sequence[Fraction],
    names: Sequence[str],
    show: svg.ShowLength,
) -> Picture:
    depths = [float(max(spaces[place] for place in rank.members)) for rank in formation.ranks]
    scale = min(_scale(width), max(_SCREEN_DEPTH / sum(depths), _LEAST_SCALE))
    left = _left(width, scale)
    shapes: list[Child] = []
    y, drawn = float(_TOP), 0
    for rank, depth in zip(formation.ranks, depths, strict=True):
        if y + depth * scale > _TOP + _MOST_DEPTH:
            break
        x = left
        for place in rank.members:
            size = float(spaces[place]) * scale
            shapes += _member(x + size / 2, y + size / 2, size, place + 1, names[place])
            x += size
        y, drawn = y + depth * scale, drawn + 1
    counts = formation.head_counts
    if len(counts) > 2 and len(set(counts)) == 1:
        heads = f"{counts[0]} in each of {len(counts)}"
    else:
        heads = words.listing(map(str, counts))
    description = (
        f"Plan to scale of a passage {show(width)} wide, front at the top. "
        f"Head count by rank: {heads}."
    )
    if behind := len(counts) - drawn:
        more = f"and {words.counted(behind, 'more rank')}"
        shapes.append(svg.centred(svg.WIDTH / 2, y + 22, more))
        description += f" The first {drawn} ranks are drawn."
    height = y + (30 if behind else 10)
    return svg.picture(height, description, _passage(show(width), left, y), shapes)
