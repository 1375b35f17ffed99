"""One scripted fight, which opens a ruleset's page. Its `rounds.py` yields these."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from calculators.render.svg import Picture


class Shown(NamedTuple):
    """A die as it fell, or in a ruleset with no dice the figure that decides."""

    whose: Literal["you", "them"]
    figure: str | int
    words: str
    """They follow the figure, as in "on a d20. She needed 8."."""


class Round(NamedTuple):
    picture: Picture
    shown: Sequence[Shown]
    text: str
    """A sentence or two. `[closes](#close)` links to a rule on the page."""
