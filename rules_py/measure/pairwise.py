"""Who is inside whose reach (`measure/pairwise`)."""

from typing import NamedTuple

from rules_py._checks import whole
from rules_py.measure.closing import OPENING, Position

__all__ = ["USUAL_OPPONENTS_INSIDE", "Melee", "is_swarm"]

USUAL_OPPONENTS_INSIDE = 1


def is_swarm(opponents_inside: int) -> bool:
    """Tells whether that is more opponents inside than is usual: the ruling `MORE_INSIDE`.

    >>> is_swarm(1), is_swarm(2)
    (False, True)
    """
    return whole("opponents_inside", opponents_inside, least=0) > USUAL_OPPONENTS_INSIDE


def _pair(a: int, b: int) -> tuple[int, int]:
    if a == b:
        raise ValueError("a and b must be two different fighters")
    return min(a, b), max(a, b)


class Melee(NamedTuple):
    """Fighters are known by number. `Melee()` is a new fight: everyone at measure."""

    inside: frozenset[tuple[int, int]] = frozenset()

    def position(self, a: int, b: int) -> Position:
        """Says where these two stand.

        >>> Melee().position(1, 2)
        'measure'
        """
        return "inside" if _pair(a, b) in self.inside else OPENING

    def close(self, a: int, b: int) -> "Melee":
        """Gives the fight after a successful Close, which moves that pair alone.

        >>> fight = Melee().close(1, 2)
        >>> fight.position(1, 2), fight.position(1, 3)
        ('inside', 'measure')
        """
        return Melee(self.inside | {_pair(a, b)})

    def reopen(self, a: int, b: int) -> "Melee":
        """Gives the fight once that pair is back at measure.

        >>> Melee().close(1, 2).reopen(2, 1).position(1, 2)
        'measure'
        """
        return Melee(self.inside - {_pair(a, b)})

    def without(self, fighter: int) -> "Melee":
        """Gives the fight once a fighter has left it.

        >>> Melee().close(1, 2).close(1, 3).without(2).inside_with(1)
        [3]
        """
        return Melee(frozenset(pair for pair in self.inside if fighter not in pair))

    def inside_with(self, fighter: int) -> list[int]:
        """Lists everyone who is inside with this fighter.

        >>> Melee().close(1, 2).close(3, 1).inside_with(1)
        [2, 3]
        """
        return sorted(b if a == fighter else a for a, b in self.inside if fighter in (a, b))

    def is_swarmed(self, fighter: int) -> bool:
        """Tells whether more opponents are inside than is usual, which is allowed but notable.

        >>> Melee().close(1, 2).close(1, 3).is_swarmed(1)
        True
        """
        return is_swarm(len(self.inside_with(fighter)))
