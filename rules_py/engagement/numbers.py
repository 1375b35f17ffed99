"""The numbers of Engagement that a group may change."""

from dataclasses import dataclass
from functools import cached_property

from rules_py._checks import Exact
from rules_py.house import Record, number
from rules_py.wording import amount
from rules_py.working import Ruling

__all__ = ["AS_WRITTEN", "Numbers"]

_BANDS = "engagement/bands"


@dataclass(frozen=True, kw_only=True)
class Numbers(Record):
    """The numbers that a group may change, for any `numbers` argument. Lengths are in feet."""

    close_edge: Exact = number(5, "Close edge", "length", 0, 500, _BANDS, zero=False)
    reach_edge: Exact = number(
        10, "Reach edge", "length", 0, 500, _BANDS, zero=False, above="close_edge"
    )
    shove_die: int = number(6, "Shove die", "die", 2, 100, "engagement/shove")

    @cached_property
    def edge_is_nearer(self) -> Ruling:
        """Gives the ruling on which band an edge belongs to.

        >>> Numbers(close_edge=7.5).edge_is_nearer.text
        'The edge at 7.5 ft is itself Close, and the edge at 10 ft is Reach.'
        """
        return Ruling(
            "engagement/bands/edges",
            f"The edge at {amount(self.close_edge)} ft is itself Close, "
            f"and the edge at {amount(self.reach_edge)} ft is Reach.",
            "The bands share their edge, and a neighbour on a battle grid should count as Close.",
        )


AS_WRITTEN = Numbers()
