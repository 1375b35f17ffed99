"""Who is inside whose reach (`measure/pairwise`)."""

from typing import NamedTuple

from rules_py.measure.closing import OPENING, Position

USUAL_OPPONENTS_INSIDE = 1


def _pair(a: int, b: int) -> tuple[int, int]:
    if a == b:
        raise ValueError("a and b must be two different fighters")
    return min(a, b), max(a, b)


class Melee(NamedTuple):
    """Fighters are known by number. `Melee()` is a new fight: everyone at measure."""

    inside: frozenset[tuple[int, int]] = frozenset()

    def position(self, a: int, b: int) -> Position:
        return "inside" if _pair(a, b) in self.inside else OPENING

    def close(self, a: int, b: int) -> "Melee":
        return Melee(self.inside | {_pair(a, b)})

    def reopen(self, a: int, b: int) -> "Melee":
        return Melee(self.inside - {_pair(a, b)})

    def without(self, fighter: int) -> "Melee":
        return Melee(frozenset(pair for pair in self.inside if fighter not in pair))

    def inside_with(self, fighter: int) -> list[int]:
        return sorted(b if a == fighter else a for a, b in self.inside if fighter in (a, b))

    def is_swarmed(self, fighter: int) -> bool:
        """More opponents inside than is usual. Allowed, but worth pointing out."""
        return len(self.inside_with(fighter)) > USUAL_OPPONENTS_INSIDE
