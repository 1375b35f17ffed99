"""The range bands, with a move across them and the free attacks that it gives."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from calculators.kit import Child, Picture, svg, words
from rules_py import engagement
from rules_py.engagement import CLOSE_EDGE, REACH_EDGE, FreeAttack, Reach

_LEFT, _BAND, _TOP, _BOTTOM = 22, 98, 20, 116


def _x(distance: words.Exact) -> float:
    """To scale within the bands; everything beyond is squeezed into the last third."""
    if distance <= REACH_EDGE:
        return _LEFT + 2 * _BAND * float(distance / REACH_EDGE)
    return _LEFT + _BAND * (3 - float(REACH_EDGE / distance) ** 2)


def bands_picture(
    reach: Reach, stops: Sequence[Fraction], attacks: Sequence[FreeAttack], show: svg.ShowLength
) -> Picture:
    shapes: list[Child] = []
    edges = (_x(0), _x(CLOSE_EDGE), _x(REACH_EDGE), svg.WIDTH - 2)
    for band, (left, right) in zip(engagement.BANDS, pairwise(edges), strict=True):
        mine = band in engagement.WORKS_IN[reach]
        shapes += [
            svg.rect(left, _TOP, right - left, _BOTTOM - _TOP, "soft edged" if mine else "faint"),
            svg.text((left + right) / 2, 14, words.label(band), style="strong"),
            svg.text((left + right) / 2, _TOP + 16, "your range") if mine else None,
        ]
    shapes += [svg.text(_x(at), _BOTTOM + 15, show(at)) for at in (CLOSE_EDGE, REACH_EDGE)]
    shapes += [svg.circle(10, 72, 7, "token"), svg.text(2, _BOTTOM + 15, "You", "start")]

    lanes = {True: 62.0, False: 94.0} if len(stops) > 2 else {True: 72.0, False: 72.0}
    for start, end in pairwise(stops):
        y = lanes[end < start]
        shapes += [svg.circle(_x(start), y, 4, "mark"), svg.arrow(_x(start), y, _x(end), y)]
    if len(stops) == 1:
        shapes += [svg.circle(_x(stops[0]), 72, 6, "mark"), svg.centred(_x(stops[0]), 96, "Target")]
    captions = []
    for place, attack in enumerate(attacks, 1):
        x, y = _x(attack.edge), lanes[attack.inward]
        captions.append(f"{words.label(attack.kind)} Attack at {show(attack.edge)}")
        shapes += [
            svg.circle(x, y, 10, "paper edged"),
            svg.text(x, y + 4, str(place), style="strong"),
            svg.text(_LEFT, _BOTTOM + 20 + 17 * place, f"{place}. {captions[-1]}", "start"),
        ]

    covered = words.listing(map(words.label, engagement.WORKS_IN[reach]))
    route = " to ".join(map(show, stops))
    move = f"They move from {route}" if len(stops) > 1 else f"The target is at {route}"
    description = ". ".join([f"The range bands. Your weapon covers {covered}", move, *captions])
    return svg.picture(_BOTTOM + 26 + 17 * len(attacks), description + ".", shapes)
