"""From the side: the range bands with a move across them, and a shove."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from calculators.kit import Child, Picture, Who, chance_bar, people, svg, words
from rules_py import engagement
from rules_py.engagement import AS_WRITTEN, FreeAttack, Numbers, Reach

# Distance counts from your hand. The bands are to scale, and all beyond is squeezed.
_HAND, _BANDS, _BEYOND, _HEIGHT = 58, 156, 76, 68
_YOU, _THEM = Who(), Who(is_you=False)


def _badge(x: float, y: float, words: str) -> Child:
    return svg.circle(x, y, 10, "token you"), svg.text(x, y + 5, words, style="paper strong")


def bands_picture(
    reach: Reach,
    stops: Sequence[Fraction],
    attacks: Sequence[FreeAttack],
    show: svg.ShowLength,
    you: Who = _YOU,
    kind: people.Kind | None = None,
    *,
    numbers: Numbers = AS_WRITTEN,
) -> Picture:
    edges, floor = (numbers.close_edge, numbers.reach_edge), people.FLOOR

    def x(distance: words.Exact) -> float:
        if distance <= edges[-1]:
            return _HAND + _BANDS * float(distance / edges[-1])
        return _HAND + _BANDS + _BEYOND * (1 - float(edges[-1] / distance) ** 2)

    shapes: list[Child] = []
    covered, names, sides = [], [], pairwise((x(0), *map(x, edges), svg.WIDTH))
    for within, (left, right) in zip((*edges, edges[-1] + 1), sides, strict=True):
        band = words.label(engagement.band(within, numbers=numbers))
        if engagement.in_band(reach, within, numbers=numbers):
            covered.append(band)
            shapes.append(svg.rect(left, 0, right - left, floor, "tint"))
        names.append(((left + right) / 2, band, "quiet"))
    shapes += svg.row(15, *names)
    shapes.append(svg.path((svg.segment(x(at), 0, x(at), floor + 6) for at in edges), "faint"))

    edge, front = x(max(engagement.attack_edges(reach, numbers=numbers))), people.FRONT * _HEIGHT
    # The tip stops just short of someone who stands at the edge.
    met = (x(at) - front - 1 for at in (stops[0], stops[-1]) if x(at) >= edge)
    length = max(min((edge, *met)) - _HAND, 0)
    kind = kind or ("blade" if reach == "close" else "spear")
    me = people.Fighter("you", _HAND, _HEIGHT, 0 if kind == "limb" else length, kind)
    shapes.append(people.floor())
    if stops[0] != stops[-1]:
        shapes.append(people.person(x(stops[0]), floor, _HEIGHT, "them ghost", -1))
    leaving = len(stops) > 1 and stops[-1] > stops[-2]
    shapes.append(people.person(x(stops[-1]), floor, _HEIGHT, "them", 1 if leaving else -1))
    ahead = people.hand_of("guard", _HEIGHT)[0]
    others = [people.Fighter("them", x(at) - ahead, _HEIGHT) for at in (stops[0], stops[-1])]
    shapes += people.armed(me, _HAND, 1, among=others)
    shapes += svg.row(
        34, (_HAND - 20, you.tag, "you strong"), (x(stops[-1]), "Them", "them strong")
    )

    def lane(*, inward: bool) -> float:
        """Gives an arrow's height. A move in and out again needs two."""
        if len(stops) <= 2:
            return floor - 20
        return floor - 33 if inward else floor - 12

    for start, end in pairwise(stops):
        y = lane(inward=end < start)
        shapes.append(svg.arrow(x(start), y, x(end), y, "plain"))
    for place, attack in enumerate(attacks, 1):
        shapes.append(_badge(x(attack.edge), lane(inward=attack.inward), str(place)))
    # A group's edges may be anywhere, and their lengths matter more than the key.
    close, reach_end = (svg.fitted(show(at), 66) for at in edges)
    latest = x(edges[1]) - (svg.width_of(close) + svg.width_of(reach_end)) / 2 - 8
    close_at = min(x(edges[0]), latest)
    shapes += svg.row(floor + 22, (close_at, close, ""), (x(edges[1]), reach_end, ""))
    if close_at - svg.width_of(close) / 2 > 24 + svg.width_of("Your range"):
        shapes += svg.legend(floor + 22, [("tint", "Your range")])
    if attacks:
        shapes += svg.legend(floor + 22, [("token you", "Attack")], svg.WIDTH - 62)

    route = " to ".join(map(show, stops))
    sentences = [
        f"The range bands. Your weapon covers {words.listing(covered)}",
        f"They move from {route}" if len(stops) > 1 else f"The target is at {route}",
        *(f"{words.label(attack.kind)} Attack at {show(attack.edge)}" for attack in attacks),
    ]
    return svg.picture(people.HEIGHT, ". ".join(sentences) + ".", shapes)


def shove_view(you: Who, them: Who, chance: Fraction) -> Picture:
    scene = people.Scene(
        people.Fighter("you", 0, 100, pose="push"),
        people.Fighter("them", -20, 100),
        people.Fighter("them", 105, 100, ghost=True),
    )
    wins, loses = words.percent(chance), words.percent(1 - chance)
    description = f"A shove from Close out to Reach works {wins} of the time, and fails {loses}."
    bar = chance_bar(
        chance, f"{you.short.does('shove')}: {wins}", f"{them.short.does('stay')}: {loses}"
    )
    return scene.picture(
        description,
        svg.rect(scene.x(70), 0, svg.WIDTH - scene.x(70), people.FLOOR, "tint"),
        svg.row(13, (scene.x(-10), "Close", "quiet"), (scene.x(128), "Reach", "quiet")),
        over=(svg.arrow(scene.x(40), 50, scene.x(104), 50, "you"), bar),
    )
