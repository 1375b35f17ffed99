"""At measure against inside, for the rules page."""

from calculators.kit import Child, Picture, svg, words
from rules_py import measure

_SHORT, _LONG = measure.WEAPONS["dagger"], measure.WEAPONS["pike"]
_TITLES: dict[measure.Position, str] = {"measure": "At measure", "inside": "Inside"}
_ROW, _GRADE, _BODY, _RIGHT = 62, 30, 9, 300


def _blow(weapon: measure.Weapon, against: measure.Weapon, position: measure.Position) -> str:
    modifier = measure.length_modifier(weapon, against, position)
    penalty = f"{words.signed(modifier)} to hit" if modifier else "no penalty"
    die = measure.damage_die(weapon, against, position)
    return f"{words.capital(weapon.name)}: {penalty}, d{die}"


def _row(top: int, position: measure.Position) -> Child:
    short, long = (_GRADE * max(weapon.grade, 1) for weapon in (_SHORT, _LONG))
    left = _RIGHT - 2 * _BODY - (long if position == "measure" else short)
    y = top + 22
    # Inside, the long weapon's point has passed the one that it was meant for.
    shaft = y - 5 if position == "measure" else y - _BODY - 5
    return [
        svg.rect(0, top, svg.WIDTH, _ROW - 4, "paper faint"),
        svg.text(6, y + 4, _TITLES[position], "start", "strong"),
        svg.line(_RIGHT, y, _RIGHT - 16, shaft, "mark-line"),
        svg.arrow(_RIGHT - 16, shaft, _RIGHT - _BODY - long, shaft),
        svg.arrow(left, y + 6, left + _BODY + short, y + 6),
        svg.circle(left, y, _BODY, "soft edged"),
        svg.circle(_RIGHT, y, _BODY, "dense edged"),
        svg.text(6, y + 27, _blow(_SHORT, _LONG, position), "start"),
        svg.text(svg.WIDTH - 6, y + 27, _blow(_LONG, _SHORT, position), "end"),
    ]


def positions() -> Picture:
    description = " ".join(
        f"{title}. {_blow(_SHORT, _LONG, at)}. {_blow(_LONG, _SHORT, at)}."
        for at, title in _TITLES.items()
    )
    rows = (_row(1 + row * _ROW, at) for row, at in enumerate(_TITLES))
    return svg.picture(2 * _ROW, description, rows)
