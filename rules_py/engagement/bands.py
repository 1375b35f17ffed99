"""Close and Reach, and how well a weapon works in each."""

from collections.abc import Mapping
from typing import Literal

from rules_py._checks import Amount, not_negative, one_of
from rules_py.engagement.numbers import AS_WRITTEN, Numbers
from rules_py.engagement.skills import LEVELS, Level, has_level
from rules_py.engagement.weapons import Modifiers
from rules_py.working import Ruling

__all__ = [
    "BANDS",
    "CLOSE_EDGE",
    "EDGE_IS_NEARER",
    "GM_JUDGES_SKILL",
    "REACH_EDGE",
    "WORKS_IN",
    "Band",
    "Fit",
    "Reach",
    "band",
    "band_ruling",
    "can_attack",
    "fit",
    "in_band",
    "modifiers_at",
    "too_close",
    "trained_for_close",
]

Band = Literal["close", "reach", "beyond"]
Reach = Literal["close", "reach", "reach-plus"]
Fit = Literal["full", "hampered", "trained", "short"]

CLOSE_EDGE = AS_WRITTEN.close_edge
REACH_EDGE = AS_WRITTEN.reach_edge
BANDS: tuple[Band, ...] = ("close", "reach", "beyond")
WORKS_IN: Mapping[Reach, tuple[Band, ...]] = {
    "close": ("close",),
    "reach": ("reach",),
    "reach-plus": ("close", "reach"),
}

EDGE_IS_NEARER = AS_WRITTEN.edge_is_nearer
GM_JUDGES_SKILL = Ruling(
    "engagement/bands/enough-skill",
    "The GM says which skill is enough for a Reach weapon at Close.",
    "The ruleset does not name a level. "
    "It is a switch, for one fighter or for a level, and is off by default.",
)


def trained_for_close(level: Level, enough: Level | None, *, singled_out: bool = False) -> bool:
    """Tells whether the GM lifts a Reach weapon's loss at Close, by level or for one fighter.

    >>> trained_for_close("master", "adept"), trained_for_close("master", None)
    (True, False)
    >>> trained_for_close("beginner", None, singled_out=True)
    True
    """
    one_of(LEVELS, level=level)
    one_of((*LEVELS, None), enough=enough)
    return singled_out or (enough is not None and has_level(level, enough))


def band(distance: Amount, *, numbers: Numbers = AS_WRITTEN) -> Band:
    """Gives a distance's band. An edge belongs to the nearer one (`engagement/bands`).

    >>> band(5), band(10), band(10.5)
    ('close', 'reach', 'beyond')
    """
    distance = not_negative("distance", distance)
    if distance <= numbers.close_edge:
        return "close"
    return "reach" if distance <= numbers.reach_edge else "beyond"


def band_ruling(distance: Amount, *, numbers: Numbers = AS_WRITTEN) -> Ruling | None:
    """Gives the ruling behind `band`, for a distance exactly on an edge.

    >>> band_ruling(5) is EDGE_IS_NEARER, band_ruling(6)
    (True, None)
    """
    on_edge = not_negative("distance", distance) in (numbers.close_edge, numbers.reach_edge)
    return numbers.edge_is_nearer if on_edge else None


def in_band(reach: Reach, distance: Amount, *, numbers: Numbers = AS_WRITTEN) -> bool:
    """Tells whether a weapon works in full at this distance (`engagement/bands`).

    >>> in_band("reach", 8), in_band("reach", 3)
    (True, False)
    """
    one_of(WORKS_IN, reach=reach)
    return band(distance, numbers=numbers) in WORKS_IN[reach]


def too_close(reach: Reach, distance: Amount, *, numbers: Numbers = AS_WRITTEN) -> bool:
    """Tells whether this is a plain Reach weapon used at Close.

    >>> too_close("reach", 3), too_close("reach-plus", 3)
    (True, False)
    """
    works = in_band(reach, distance, numbers=numbers)
    return not works and band(distance, numbers=numbers) == "close"


def can_attack(reach: Reach, distance: Amount, *, numbers: Numbers = AS_WRITTEN) -> bool:
    """Tells whether a weapon can hit at all, even if it is too close.

    >>> can_attack("reach", 3), can_attack("close", 8)
    (True, False)
    """
    return fit(reach, distance, numbers=numbers) != "short"


def fit(
    reach: Reach, distance: Amount, *, trained: bool = False, numbers: Numbers = AS_WRITTEN
) -> Fit:
    """Says how a weapon suits a distance. One that is too close is "hampered", unless "trained".

    >>> [fit("reach", distance) for distance in (3, 8, 12)]
    ['hampered', 'full', 'short']
    """
    if too_close(reach, distance, numbers=numbers):
        return "trained" if trained else "hampered"
    return "full" if in_band(reach, distance, numbers=numbers) else "short"


def modifiers_at(
    modifiers: Modifiers,
    reach: Reach,
    distance: Amount,
    *,
    trained: bool = False,
    numbers: Numbers = AS_WRITTEN,
) -> Modifiers:
    """Gives the modifiers at a distance. A hampered weapon loses Finesse and Force.

    The rule is `engagement/bands`.

    >>> modifiers_at(Modifiers(3, 2, 4), "reach", 3)
    Modifiers(finesse=0, agility=2, force=0)
    """
    if fit(reach, distance, trained=trained, numbers=numbers) == "hampered":
        return modifiers._replace(finesse=0, force=0)
    return modifiers
