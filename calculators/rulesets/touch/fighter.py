"""A Touch fighter's fields."""

from fractions import Fraction

from calculators.kit import Choice, Inputs, Length, Switch, words
from calculators.rulesets.touch.switches import DIAGONALS, HALF_WITHIN, LITTLE_WIELDERS, numbers_of
from calculators.rulesets.touch.tiles import TILES
from rules_py import touch

_USUAL = (0.5, 8)
_SIZES = {size: words.label(size) for size in touch.SIZES}
_SPELLINGS = {"minuscule": "miniscule"}


def _if_unlisted(text: str) -> str:
    size = text.casefold().strip()
    if _SPELLINGS.get(size, size) not in touch.SIZES:
        return ""
    return (
        "The rules give no figure for that size. Type the touch range that your GM picks, in tiles."
    )


TOUCH = Length(
    "touch",
    "Touch range",
    str(touch.TOUCH_RANGES["medium"]),
    unit=TILES,
    high=200,
    usual=_USUAL,
    named=touch.TOUCH_RANGES,
    if_unlisted=_if_unlisted,
    picks=[
        (words.label(size) + (" (draft)" if size in touch.DRAFT_TOUCH_RANGES else ""), size)
        for size in touch.TOUCH_RANGES
    ],
)
REACH = Length("reach", "Listed reach", str(touch.PIKE_REACH), unit=TILES, high=200, usual=_USUAL)
LISTED_SIZE = Choice[str](
    "listed_size", "Listed size", touch.PIKE_SIZE, options=_SIZES, aliases=_SPELLINGS
)
SIZE = Choice[str](
    "size", "This weapon’s size", touch.PIKE_SIZE, options=_SIZES, aliases=_SPELLINGS
)
NATURAL = Switch("natural", "Natural attack, brawling or wrestling", "no")
WIELDER_SIZE = Choice[str](
    "wielder_size",
    "Wielder’s size, for the little wielders switch",
    "medium",
    options=_SIZES,
    aliases=_SPELLINGS,
    folded=True,
)


def reach_of(given: Inputs) -> Fraction:
    sizes = given[LISTED_SIZE], given[SIZE]
    return touch.weapon_reach(given[REACH], *sizes, numbers=numbers_of(given))


def threat_of(given: Inputs) -> touch.Threat:
    numbers, reach = numbers_of(given), reach_of(given)
    margin = touch.crowding_margin(
        given[WIELDER_SIZE], little_wielders=given[LITTLE_WIELDERS], numbers=numbers
    )
    kind = touch.DiagonalThreat if given[DIAGONALS] else touch.Threat
    return kind(given[TOUCH], reach, given[NATURAL], margin, given[HALF_WITHIN])


FIGURES = (TOUCH, REACH, LISTED_SIZE, SIZE, NATURAL, WIELDER_SIZE)
