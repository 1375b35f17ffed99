"""The numbers that a group may change, and the rulings that quote them."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from rules_py._checks import Exact
from rules_py.house import Record, number
from rules_py.wording import share, signed
from rules_py.working import Ruling

__all__ = [
    "AS_WRITTEN",
    "ATTACKER_PICKS",
    "CROWDED_SHARE",
    "CROWDING_MARGIN",
    "CROWDING_PENALTY",
    "LIMIT_IS_WITHIN",
    "REACH_PER_SIZE",
    "Numbers",
]

_CROWDING = "touch/crowding"


@dataclass(frozen=True, kw_only=True)
class Numbers(Record):
    """The numbers that a group may change, for any `numbers` argument. Lengths are in tiles."""

    reach_per_size: Exact = number(1, "Reach per size", "length", 0, 10, "touch/weapon-size")
    crowding_margin: Exact = number(1, "Crowding margin", "length", 0, 100, _CROWDING)
    crowded_share: Exact = number(
        Fraction(1, 2), "Crowded share", "share", 0, 1, _CROWDING, zero=False
    )
    crowding_penalty: int = number(-5, "Crowding penalty", "modifier", -100, 0, _CROWDING)

    @cached_property
    def attacker_picks(self) -> Ruling:
        """Gives the ruling on what crowding costs.

        >>> Numbers(crowding_penalty=-3).attacker_picks.text
        'The attacker picks: take −3 to hit, or count as an Improvised Weapon.'
        """
        return Ruling(
            "touch/crowding/who-picks",
            f"The attacker picks: take {signed(self.crowding_penalty)} to hit, "
            "or count as an Improvised Weapon.",
            "It does not say who chooses, and it is the attacker who decides how to hold the "
            "weapon.",
        )

    @cached_property
    def limit_is_within(self) -> Ruling:
        """Gives the ruling on where crowding ends.

        >>> Numbers(crowded_share=0.25).limit_is_within.text
        'Exactly a quarter of the melee range counts as within.'
        """
        return Ruling(
            "touch/crowding/limit",
            f"Exactly {share(self.crowded_share, 'the melee range')} counts as within.",
            "“Within” usually includes the limit. It is a switch.",
        )


AS_WRITTEN = Numbers()
REACH_PER_SIZE = AS_WRITTEN.reach_per_size
CROWDING_MARGIN = AS_WRITTEN.crowding_margin
CROWDED_SHARE = AS_WRITTEN.crowded_share
CROWDING_PENALTY = AS_WRITTEN.crowding_penalty
ATTACKER_PICKS = AS_WRITTEN.attacker_picks
LIMIT_IS_WITHIN = AS_WRITTEN.limit_is_within
