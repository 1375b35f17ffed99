"""Measure's house rules."""

from calculators.kit import Choice, Switch, words
from rules_py import measure

BASE = Choice[int](
    "base",
    "Base number for a Close",
    str(measure.CLOSE_BASE),
    options={
        base: f"{base} ({words.percent(measure.close_chance(0, 0, base=base))} at equal skill)"
        for base in measure.CLOSE_BASES
    },
    folded=True,
    house=True,
)
NATURALS = Switch(
    "naturals", f"A natural 1 or {measure.D20} decides a Close", "no", folded=True, house=True
)

SWITCHES = (BASE, NATURALS)
