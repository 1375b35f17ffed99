"""Ready-made tables for Space's pages."""

from fractions import Fraction

from calculators.kit import table, words
from calculators.rulesets.space.fighter import plural
from rules_py import space


def _peoples_by_space() -> dict[Fraction, str]:
    """Groups the peoples who need the same floor, to share a row or a column."""
    return {
        need: words.capital(", ".join(x for x, theirs in space.GROUND.items() if theirs == need))
        for need in space.GROUND.values()
    }


def ground() -> str:
    rows = (
        (
            peoples,
            words.feet(need),
            words.feet(space.Body(need).space(drilled=True)),
            words.feet(space.Body(need).space(squeeze=True)),
        )
        for need, peoples in _peoples_by_space().items()
    )
    return table(("People", "Space", "Drilled", "Squeezing"), rows)


def abreast(*widths: int) -> str:
    peoples = _peoples_by_space()
    rows = (
        (words.feet(width), *(space.abreast(width, need) for need in peoples)) for width in widths
    )
    return table(("Width", *peoples.values()), rows)


def who_fits(width: int, *peoples: str, drilled: bool = False) -> str:
    """Says how many fit of each people, or of all. Those who share a count are named together."""
    by_count: dict[int, list[str]] = {}
    for people in peoples or space.GROUND:
        count = space.abreast(width, space.Body(space.GROUND[people]).space(drilled=drilled))
        by_count.setdefault(count, []).append(people if count == 1 else plural(people))
    *most, last = (f"{n} {words.listing(names, 'or')}" for n, names in sorted(by_count.items()))
    return f"{', '.join(most)}, or {last}" if most else last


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
