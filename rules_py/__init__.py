"""Melee reach, with a module for each ruleset in `rulebook`.

Odds and lengths are exact `Fraction`s, in each ruleset's own unit. A float is read as the
decimal that was written.
"""

__version__ = "1.0.0"
