"""Melee reach under five rulesets: `measure`, `clash`, `engagement`, `touch` and `space`.

Odds and lengths are exact `Fraction`s, in each ruleset's own unit.
"""

__version__ = "1.0.0"
