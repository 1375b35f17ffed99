"""A scale plan of a passage and the ranks in it."""

from collections.abc import Sequence
from fractions import Fraction

from calculators.kit import Child, Picture, svg, words
from rules_py.space import Formation

_TOP, _MOST_WIDTH, _MOST_SCALE = 32, 280, 30
# The plan that leads is of one depth, and shows as many ranks as stay legible in it.
_LEAD_DEPTH, _LEAD_SCALE = 170, 9
# The whole plan shrinks to one phone screen while it can. Only an army is cut short.
_SCREEN_DEPTH, _LEAST_SCALE, _MOST_DEPTH = 420, 14, 1100
_LEAST_LABELLED, _LEAST_NAMED = 20, 44
_LEAST_BESIDE, _MOST_ABREAST = 90, 70


def _member(x: float, y: float, size: float, place: int, name: str) -> list[Child]:
    shapes: list[Child] = [svg.circle(x, y, size / 2, "token you")]
    if name and size >= _LEAST_NAMED:
        shapes += [
            svg.text(x, y - 5, str(place), style="paper strong"),
            svg.text(x, y + 10, svg.fitted(name, size - 5), style="paper"),
        ]
    elif size >= max(_LEAST_LABELLED, svg.width_of(str(place)) + 4):
        shapes.append(svg.text(x, y + 5, str(place), style="paper"))
    return shapes


def _scale(width: Fraction) -> float:
    return min(_MOST_WIDTH / float(width), _MOST_SCALE)


def _left(width: Fraction, scale: float) -> float:
    return (svg.WIDTH - float(width) * scale) / 2


def _passage(width: str, left: float, back: float) -> list[Child]:
    right = svg.WIDTH - left
    walls = (svg.segment(x, _TOP - 10, x, back + 4) for x in (left - 2, right + 2))
    return [
        svg.rect(left, _TOP - 10, right - left, back + 14 - _TOP, "tint"),
        svg.centred(svg.WIDTH / 2, 14, f"Your front ↑ · {width} wide", "strong"),
        svg.line(left, _TOP - 5, right, _TOP - 5, "dashed"),
        svg.path(walls, "wall"),
    ]


def abreast_plan(
    width: Fraction, count: int, space: Fraction, kind: str, show: svg.ShowLength
) -> Picture:
    """Draws a full rank of one kind, or else one of them outside a passage that is too narrow."""
    scale = min(_scale(width), (_LEAD_DEPTH - 30) / float(space))
    left, size, back = _left(width, scale), float(space) * scale, _TOP + _LEAD_DEPTH
    shapes: list[Child] = []
    if count > _MOST_ABREAST:
        shapes.append(svg.rect(left, _TOP, count * size, size, "mark you"))
    elif count:
        shapes += (
            _member(left + (place + 0.5) * size, _TOP + size / 2, size, place + 1, kind)
            for place in range(count)
        )
    else:
        shapes.append(svg.circle(svg.WIDTH / 2, _TOP + size / 2, size / 2, "token you ghost"))
    fit = f"{count} abreast, at {show(space)} each" if count else f"too narrow for {show(space)}"
    return svg.picture(
        back + 24,
        f"Plan to scale of a passage {show(width)} wide: {fit}.",
        _passage(show(width), left, back),
        shapes,
        svg.centred(svg.WIDTH / 2, back + 20, words.capital(fit)),
    )


def corridor_plans(
    width: Fraction,
    formation: Formation,
    spaces: Sequence[Fraction],
    names: Sequence[str],
    show: svg.ShowLength,
) -> list[Picture]:
    """Draws a plan to lead the page, and then a deeper one if that has more ranks or names."""
    lead = corridor_plan(width, formation, spaces, names, show, leads=True)
    whole = corridor_plan(width, formation, spaces, names, show)
    more = any(whole.svg.count(tag) > lead.svg.count(tag) for tag in ("<circle", "<text"))
    return [lead, whole] if more else [lead]


def corridor_plan(
    width: Fraction,
    formation: Formation,
    spaces: Sequence[Fraction],
    names: Sequence[str],
    show: svg.ShowLength,
    *,
    leads: bool = False,
) -> Picture:
    depths = [float(max(spaces[place] for place in rank.members)) for rank in formation.ranks]
    aim, least, most = (
        (_LEAD_DEPTH, _LEAD_SCALE, _LEAD_DEPTH)
        if leads
        else (_SCREEN_DEPTH, _LEAST_SCALE, _MOST_DEPTH)
    )
    scale = min(_scale(width), max(aim / sum(depths), least), most / depths[0])
    left = _left(width, scale)
    shapes: list[Child] = []
    y, drawn = float(_TOP), 0
    # Names that are too long for their tokens go beside a narrow passage.
    beside = left > _LEAST_BESIDE and float(min(spaces)) * scale < _LEAST_NAMED
    for rank, depth in zip(formation.ranks, depths, strict=True):
        if y + depth * scale > _TOP + most + 0.01:
            break
        x = left
        for place in rank.members:
            size = float(spaces[place]) * scale
            shapes += _member(
                x + size / 2, y + size / 2, size, place + 1, "" if beside else names[place]
            )
            x += size
        if beside and depth * scale >= _LEAST_LABELLED:
            listed = svg.fitted(", ".join(names[place] for place in rank.members), left - 10)
            shapes.append(
                svg.text(svg.WIDTH - left + 10, y + depth * scale / 2 + 5, listed, "start")
            )
        y, drawn = y + depth * scale, drawn + 1
    back = _TOP + most if leads else y
    counts = formation.head_counts
    if len(counts) > 2 and len(set(counts)) == 1:
        heads = f"{counts[0]} in each of {len(counts)}"
    else:
        heads = words.listing(map(str, counts))
    description = (
        f"Plan to scale of a passage {show(width)} wide, front at the top. "
        f"Head count by rank: {heads}."
    )
    foot = words.counted(drawn, "rank")
    if behind := len(counts) - drawn:
        foot = f"and {words.counted(behind, 'more rank')}"
        description += f" The first {drawn} ranks are drawn."
    shapes.append(svg.centred(svg.WIDTH / 2, back + 20, foot))
    return svg.picture(back + 24, description, _passage(show(width), left, back), shapes)
