"""Ready-made tables for Space's pages."""

from fractions import Fraction

from calculators.kit import table, words
from rules_py import space


def ground() -> str:
    rows = (
        (
            words.label(people),
            words.feet(need),
            words.feet(space.Body(need).space(drilled=True)),
            words.feet(space.Body(need).space(squeeze=True)),
        )
        for people, need in space.GROUND.items()
    )
    return table(("People", "Space", "Drilled", "Squeezing"), rows)


def abreast(*widths: int) -> str:
    rows = (
        (words.feet(width), *(space.abreast(width, need) for need in space.GROUND.values()))
        for width in widths
    )
    return table(("Width", *map(words.label, space.GROUND)), rows)


def second_ranks() -> str:
    spaces = sorted(set(space.GROUND.values()))
    rows = (
        (
            words.feet(gap),
            *(words.feet(space.second_rank(0, ally, gap, gap).needed) for ally in spaces),
        )
        for gap in range(6)
    )
    allies = ("Ally " + words.feet(ally).replace(" ", "\N{NO-BREAK SPACE}") for ally in spaces)
    return table(("Shorter front weapon", *allies), rows)


def heights() -> str:
    rows = (
        (words.feet(x), words.feet(space.vertical_space(x)))
        for x in (Fraction(n, 2) for n in range(6, 15))
    )
    return table(("Height", "Vertical space"), rows)
