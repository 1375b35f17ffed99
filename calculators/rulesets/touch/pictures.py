"""The tiles that a wielder can hit, and those on which they are crowded."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from math import ceil

from calculators.kit import Html, Picture, people, svg
from calculators.rulesets.touch.tiles import tiles
from rules_py.touch import AS_WRITTEN, DiagonalThreat, Numbers, Threat

_SIDE, _SMALL_SIDE, _LEFT, _TOP = 300, 170, 10, 4
_LEAST_RULED_CELL = 6
_HUMAN_HEIGHT = 1.2  # In tiles. The game gives no heights, so a body only hints.
_KEY = (("token you", "You"), ("token them", "Them"), ("soft", "In range"), ("mid", "Crowded"))

_WAYS = {"right": (1, 0), "up": (0, -1), "left": (-1, 0), "down": (0, 1)}
BEARINGS = {
    f"{ahead}-{aside}": f"{ahead.title()}, then {aside}"
    for ahead, (ahead_x, _) in _WAYS.items()
    for aside, (aside_x, _) in _WAYS.items()
    if abs(ahead_x) != abs(aside_x)
}
"""Which way on the grid is ahead, and which is to one side. No rule depends on it."""


def place_of(column: int, row: int) -> tuple[int, int, str]:
    """Turns a tile, counted right and down from the wielder, into distance, sideways, bearing."""
    across, along = "left" if column < 0 else "right", "down" if row > 0 else "up"
    if abs(column) >= abs(row):
        return abs(column), abs(row), f"{across}-{along}"
    return abs(row), abs(column), f"{along}-{across}"


def _row_ends(radius: int, covers: Callable[[int, int], bool]) -> Iterator[tuple[int, int]]:
    """Gives each row's furthest covered column. Work grows with the rows, not the tiles."""
    for row in range(radius + 1):

        def misses(column: int, row: int = row) -> bool:
            return not covers(column, row)

        last = bisect_left(range(radius + 1), True, key=misses) - 1
        if last >= 0:
            yield from {(row, last), (-row, last)}


def _ground(threat: Threat, numbers: Numbers, radius: int, side: float) -> list[Html]:
    """Draws the tiles, shaded and ruled, with the wielder in the middle."""
    cell = side / (2 * radius + 1)
    centre_x, centre_y = _LEFT + side / 2, _TOP + side / 2

    def area(covers: Callable[[int, int], bool]) -> list[str]:
        return [
            svg.box(
                centre_x - (last + 0.5) * cell,
                centre_y + (row - 0.5) * cell,
                (2 * last + 1) * cell,
                cell,
            )
            for row, last in sorted(_row_ends(min(radius, int(threat.melee_range)), covers))
        ]

    offsets = [cell * at for at in range(2 * radius + 2)] if cell >= _LEAST_RULED_CELL else []
    rules = [svg.segment(_LEFT + at, _TOP, _LEFT + at, _TOP + side) for at in offsets]
    rules += [svg.segment(_LEFT, _TOP + at, _LEFT + side, _TOP + at) for at in offsets]
    return [
        svg.path(area(threat.in_range), "soft"),
        svg.path(area(partial(threat.crowded, numbers=numbers)), "mid"),
        svg.path([*rules, svg.box(_LEFT, _TOP, side, side)], "faint"),
        svg.circle(centre_x, centre_y, _token(cell), "token you"),
    ]


def _token(cell: float) -> float:
    return max(cell * 0.38, 5)


def _described(threat: Threat, numbers: Numbers, target: str = "") -> str:
    within = "within" if threat.half_is_within else "nearer than"
    crowding = (
        f"the inner ones, {within} {tiles(threat.crowded_within_under(numbers))}, are crowded"
        if threat.unwieldy_under(numbers)
        else "none is crowded"
    )
    description = (
        f"Tiles around the wielder (the blue token). Those within {tiles(threat.melee_range)} are "
        f"in range; {crowding}.{target}"
    )
    if isinstance(threat, DiagonalThreat):
        description += " A diagonal step counts as one tile."
    return description


def tile_map(threat: Threat, numbers: Numbers) -> Picture:
    """Draws a small map with no target, for a card."""
    key = [("token you", "You"), ("soft", "Unhindered")]
    if threat.unwieldy_under(numbers):
        key.append(("mid", "Crowded"))
    return svg.picture(
        _SMALL_SIDE + 2 * _TOP,
        _described(threat, numbers),
        _ground(threat, numbers, max(int(threat.melee_range), 2), _SMALL_SIDE),
        [svg.legend(66 + 26 * at, [x], _SMALL_SIDE + 32) for at, x in enumerate(key)],
    )


def tile_grid(
    threat: Threat,
    distance: Fraction,
    sideways: Fraction,
    bearing: str = "right-up",
    numbers: Numbers = AS_WRITTEN,
) -> Picture:
    radius = max(int(threat.melee_range) + 1, 2, ceil(distance), ceil(sideways))
    cell = _SIDE / (2 * radius + 1)
    centre_x, centre_y = _LEFT + _SIDE / 2, _TOP + _SIDE / 2
    (ahead_x, ahead_y), (aside_x, aside_y) = (_WAYS[way] for way in bearing.split("-"))
    x = centre_x + float(distance * ahead_x + sideways * aside_x) * cell
    y = centre_y + float(distance * ahead_y + sideways * aside_y) * cell
    picture = svg.picture(
        _SIDE + 30,
        _described(threat, numbers, " The target is the red token."),
        _ground(threat, numbers, radius, _SIDE),
        svg.circle(x, y, _token(cell), "token them"),
        svg.legend(_SIDE + 24, _KEY, _LEFT),
    )
    return picture._replace(tiles=svg.Tiles(centre_x, centre_y, cell, radius))


def side_view(threat: Threat, distance: Fraction, numbers: Numbers = AS_WRITTEN) -> Picture:
    """Draws a target straight ahead. Distances are to scale, from the middle of the wielder."""
    furthest = float(threat.melee_range)
    inner = float(threat.crowded_within_under(numbers)) if threat.unwieldy_under(numbers) else 0.0
    height = _HUMAN_HEIGHT * max(float(threat.touch), 0.5)
    hand = people.hand_of("guard", height)[0]
    their_hand = float(distance) - people.hand_of("guard", _HUMAN_HEIGHT)[0]
    # The tip stops at the hand of someone who stands at the limit.
    tip = min(furthest, their_hand) if distance >= threat.melee_range else furthest
    scene = people.Scene(
        people.Fighter("you", hand, height, max(tip - hand, 0)),
        people.Fighter("them", their_hand, _HUMAN_HEIGHT),
    )
    yours, theirs = f"You: range {tiles(threat.melee_range)}", f"Them: at {tiles(distance)}"
    crowding = f" Crowded to {tiles(threat.crowded_within_under(numbers))}." if inner else ""
    zones = ((inner / 2, "crowded" if inner else ""), ((inner + furthest) / 2, "in range"))

    def band(end: float, style: str) -> Html:
        return svg.rect(scene.x(0), 19, end * scene.scale, people.FLOOR - 19, style)

    return scene.picture(
        f"From the side. {yours}.{crowding} {theirs}.",
        band(furthest, "tint"),
        band(inner, "mid") if inner else None,
        svg.row(13, *((scene.x(at), words, "quiet") for at, words in zones)),
        over=people.captions(yours, theirs),
    )
