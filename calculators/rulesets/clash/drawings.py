"""Two reaches, apart and up close, for the rules page."""

from calculators.kit import Child, Picture, svg, words
from rules_py import clash

_LENGTHS = {"a": 1, "b": 2}
_TITLES: dict[clash.Position, str] = {"apart": "Apart", "close": "Up close"}
_ROW, _METRE, _BODY, _RIGHT = 78, 80, 10, 270


def _leader(position: clash.Position) -> str:
    a, b = (clash.Fighter(length) for length in _LENGTHS.values())
    return clash.first_strike(a, b, position).first


def _caption(position: clash.Position) -> str:
    return f"{_TITLES[position]}: the {words.metres(_LENGTHS[_leader(position)])} reach goes first"


def _row(top: int, position: clash.Position) -> Child:
    short, long = (_METRE * length for length in _LENGTHS.values())
    left = _RIGHT - _BODY - (long if position == "apart" else short)
    y = top + 44
    shaft = y - 4 if position == "apart" else y - _BODY - 4
    leader = _leader(position)
    return [
        svg.rect(0, top, svg.WIDTH, _ROW - 4, "paper faint"),
        svg.text(6, top + 16, _caption(position), "start", "strong"),
        svg.line(_RIGHT, y, _RIGHT - 16, shaft, "mark-line"),
        svg.arrow(_RIGHT - 16, shaft, _RIGHT - long, shaft),
        svg.arrow(left, y + 6, left + short, y + 6),
        [
            [
                svg.circle(x, y, _BODY, "dense edged" if side == leader else "paper edged"),
                svg.text(x, y + 24, words.metres(length) + (", first" if side == leader else "")),
            ]
            for x, (side, length) in zip((left, _RIGHT), _LENGTHS.items(), strict=True)
        ],
    ]


def reaches() -> Picture:
    lengths = " against ".join(words.metres(length) for length in _LENGTHS.values())
    description = f"Reaches of {lengths}. " + " ".join(f"{_caption(at)}." for at in _TITLES)
    rows = (_row(1 + row * _ROW, at) for row, at in enumerate(_TITLES))
    return svg.picture(2 * _ROW, description, rows)
