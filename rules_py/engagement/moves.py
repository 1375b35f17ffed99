"""The free attacks that a move into or out of a weapon's range gives."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from rules_py._checks import Amount, Exact, not_negative, one_of
from rules_py.engagement.bands import BANDS, WORKS_IN, Reach, band, in_band
from rules_py.engagement.numbers import AS_WRITTEN, Numbers
from rules_py.working import Ruling

__all__ = [
    "BOTH_EDGES",
    "SHOVED_IS_SAFE",
    "FreeAttack",
    "Move",
    "attack_edges",
    "attack_ruling",
    "free_attacks",
    "move",
]

BOTH_EDGES = Ruling(
    "engagement/free-attacks/both-edges",
    "Both edges of a plain Reach weapon’s range count.",
    "Reach+ is singled out as having one edge, which implies that plain Reach has two. "
    "So a run from beyond Reach to Close gives two attacks.",
)
SHOVED_IS_SAFE = Ruling(
    "engagement/free-attacks/shoved",
    "Being shoved gives no free attack.",
    "The rule is about someone who moves, not someone who is moved.",
)


class FreeAttack(NamedTuple):
    kind: Literal["engagement", "disengagement"]
    edge: Exact
    """The distance at which the mover sets it off."""
    inward: bool


def free_attacks(
    reach: Reach, *stops: Amount, shoved: bool = False, numbers: Numbers = AS_WRITTEN
) -> list[FreeAttack]:
    """Lists the attacks on someone who moves straight from each distance to the next, in order.

    >>> [(attack.kind, attack.edge) for attack in free_attacks("reach", 15, 3)]
    [('engagement', 10), ('disengagement', 5)]
    """
    one_of(WORKS_IN, reach=reach)
    attacks = []
    bands = (band(not_negative("stops", stop), numbers=numbers) for stop in stops)
    for start, end in pairwise(map(BANDS.index, bands)):
        step = 1 if end > start else -1
        for at in range(start, end, step):
            left, entered = BANDS[at], BANDS[at + step]
            was_in, now_in = left in WORKS_IN[reach], entered in WORKS_IN[reach]
            if was_in != now_in:
                edge = numbers.close_edge if "close" in (left, entered) else numbers.reach_edge
                attacks.append(
                    FreeAttack("engagement" if now_in else "disengagement", edge, inward=step < 0)
                )
    return [] if shoved else attacks


def attack_edges(reach: Reach, *, numbers: Numbers = AS_WRITTEN) -> list[Exact]:
    """Lists the distances at which a move, in or out, gives a free attack, outermost first.

    >>> attack_edges("close"), attack_edges("reach"), attack_edges("reach-plus")
    ([5], [10, 5], [10])
    """
    attacks = free_attacks(reach, numbers.reach_edge + 1, 0, numbers=numbers)
    return [attack.edge for attack in attacks]


def attack_ruling(
    reach: Reach, attack: FreeAttack, *, numbers: Numbers = AS_WRITTEN
) -> Ruling | None:
    """Gives the ruling behind a free attack, for one at a plain Reach weapon's inner edge.

    >>> outer, inner = free_attacks("reach", 15, 3)
    >>> attack_ruling("reach", outer), attack_ruling("reach", inner) is BOTH_EDGES
    (None, True)
    """
    one_of(WORKS_IN, reach=reach)
    return BOTH_EDGES if reach == "reach" and attack.edge == numbers.close_edge else None


class Move(NamedTuple):
    """The free attacks that a move gives, and why."""

    attacks: Sequence[FreeAttack]
    reason: Literal["crosses", "shoved", "inside", "outside"]
    """They cross an edge, were shoved, or stay inside or outside the weapon's range."""
    idle_edge: Exact | None
    """An edge between bands that they cross within the weapon's range, which gives nothing."""


def move(
    reach: Reach, start: Amount, *stops: Amount, shoved: bool = False, numbers: Numbers = AS_WRITTEN
) -> Move:
    """Gives `free_attacks`, with the reason (`engagement/free-attacks`).

    >>> move("reach-plus", 8, 3)
    Move(attacks=[], reason='inside', idle_edge=5)
    """
    attacks = free_attacks(reach, start, *stops, shoved=shoved, numbers=numbers)
    if shoved:
        return Move(attacks, "shoved", None)
    visited = {band(stop, numbers=numbers) for stop in (start, *stops)}
    crosses_close_edge = "close" in visited and len(visited) > 1
    idle_edge = numbers.close_edge if reach == "reach-plus" and crosses_close_edge else None
    if attacks:
        return Move(attacks, "crosses", idle_edge)
    inside = in_band(reach, start, numbers=numbers)
    return Move(attacks, "inside" if inside else "outside", idle_edge)
