"""The marching order in which most can strike.

There are too many orders to try them all. So orders are built from the front, an entry at a time,
and the unfinished order that could still turn out best is always the next to be extended.

For speed, a set of entries is one whole number, in which the bit `1 << at` stands for entry `at`.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from heapq import heappop, heappush
from itertools import groupby
from math import inf, lcm
from typing import NamedTuple

from rules_py._checks import Amount, Exact, not_negative
from rules_py.space.floor import second_rank

__all__ = ["MOST_ORDERED", "BestOrder", "Marcher", "best_order"]

MOST_ORDERED = 12
"""The most entries that can be put in order. Each one more can double the work."""


class Marcher(NamedTuple):
    space: Amount
    weapon: Amount
    back: bool = False
    """To be kept out of the front rank."""


class BestOrder(NamedTuple):
    order: Sequence[int]
    """The entries' present places, from 0, front first."""
    strikers: int
    exposed: int
    """How many who are marked `back` stand in front even so, as no order keeps them out."""


class _Run(NamedTuple):
    """Alike neighbours in an entry. Lengths are in whole units, as fractions would be slow."""

    space: int
    weapon: int
    to_pass: int
    """The weapon that it takes to strike past one of them."""
    back: bool
    heads: int


class _Unfinished(NamedTuple):
    """The first entries of an order. It sorts by the best that the whole order could be."""

    exposed: int
    idle: int
    """At least this many will not strike."""
    swaps: int
    """How many pairs of entries are reversed from the present order."""
    order: tuple[int, ...]
    waiting: int
    """A bit for each entry that is not yet placed."""
    rank: int
    spare: int
    """The width that is still free in that rank."""
    to_pass: float
    """The shortest weapon that strikes past someone in the front rank."""
    strikers: int
    last: int
    """The entry just placed, if it neither opened a rank nor ran over into one. Otherwise -1."""


class _Extender:
    """Called with an unfinished order, it extends it and rates each result."""

    def __init__(self, width: int, entries: Sequence[Sequence[_Run]]) -> None:
        self.width, self.entries = width, entries
        self.heads = [sum(run.heads for run in entry) for entry in entries]
        self.widths = [sum(run.space * run.heads for run in entry) for entry in entries]
        self.everyone = sum(self.heads)
        self.narrowest_first = sorted(
            (*run, 1 << at) for at, entry in enumerate(entries) for run in entry
        )
        self.of_several = sum(1 << at for at, heads in enumerate(self.heads) if heads > 1)

    def _most_behind(self, waiting: int, room: int, to_pass: float, anyway: int = 0) -> int:
        """Says how many fit in this room, of those who reach and those who count `anyway`."""
        most = 0
        for space, weapon, _, _, heads, bit in self.narrowest_first:
            if waiting & bit and (weapon >= to_pass or anyway & bit):
                room -= space * heads
                if room < 0:
                    return most + heads + room // space
                most += heads
        return most

    def _most_to_come(self, waiting: int, spare: int, to_pass: float, last: int) -> int:
        """Bounds the strikers to come while the front rank is open. It is never too few."""
        after_last = -1 << (last + 1)  # Every bit above that of `last`.
        may_join = waiting & (self.of_several | after_last)
        joiners = 0
        for space, _, past_them, back, _, bit in self.narrowest_first:
            if space > spare:
                break
            if may_join & bit and not back:  # Exposing one more is worse, whoever strikes.
                joiners |= bit
                to_pass = min(to_pass, past_them)
        behind = self._most_behind(waiting, self.width, to_pass)
        if not joiners:
            return behind
        in_front = self._most_behind(joiners, spare, 0)
        in_both = self._most_behind(waiting, spare + self.width, to_pass, joiners)
        return min(in_front + behind, in_both)

    def __call__(self, start: _Unfinished) -> Iterator[_Unfinished]:
        """Gives each order that is one entry longer. The ranks fill as in `form_ranks`."""
        overtaken = -1
        for at, entry in enumerate(self.entries):
            if not start.waiting & (1 << at):
                continue
            overtaken += 1
            fits = self.widths[at] <= start.spare
            if fits and at < start.last:
                continue  # Changing places within a rank gains nothing.
            exposed, _, swaps, order, waiting, rank, spare, to_pass, strikers, _ = start
            for space, weapon, past_them, back, heads in entry:
                left = heads
                while left and rank <= 2:
                    placed = min(left, spare // space)
                    left, spare = left - placed, spare - placed * space
                    if rank == 1 and placed:
                        to_pass = min(to_pass, past_them)
                        exposed += placed if back else 0
                    if rank == 1 or weapon >= to_pass:
                        strikers += placed
                    if left:
                        rank, spare = rank + 1, self.width
            last = at if fits else -1
            waiting ^= 1 << at
            most = strikers
            if rank == 1:
                most += self._most_to_come(waiting, spare, to_pass, last)
            elif rank == 2:
                most += self._most_behind(waiting, spare, to_pass)
            merit = exposed, self.everyone - most, swaps + overtaken, (*order, at)
            yield _Unfinished(*merit, waiting, rank, spare, to_pass, strikers, last)


def _search(width: int, entries: Sequence[Sequence[_Run]]) -> BestOrder:
    """Always extends the most promising start, so the first order to be settled is the best."""
    extender, places = _Extender(width, entries), range(len(entries))
    nobody_placed = _Unfinished(
        exposed=0,
        idle=0,
        swaps=0,
        order=(),
        waiting=(1 << len(entries)) - 1,
        rank=1,
        spare=width,
        to_pass=inf,
        strikers=0,
        last=-1,
    )
    starts = [nobody_placed]
    while True:
        start = heappop(starts)
        is_settled = start.rank > 1 and start.strikers + start.idle == extender.everyone
        if is_settled or not start.waiting:
            rest = (at for at in places if at not in start.order)
            return BestOrder([*start.order, *rest], start.strikers, start.exposed)
        for longer in extender(start):
            heappush(starts, longer)


def _units(length: Exact, to_a_foot: int) -> int:
    return length.numerator * (to_a_foot // length.denominator)


def best_order(
    width: Amount, entries: Sequence[Sequence[Marcher]], enemy_weapon: Amount
) -> BestOrder:
    """Finds the order in which most can strike, in front or past it (`space/second-rank`).

    Each entry's members stay together, in their own order. `enemy_weapon` is the shortest in the
    enemy's front rank. Keeping those marked `back` out of the front comes before striking.

    Of equal orders it takes the nearest: the one with the fewest pairs of entries reversed, and
    then the one that keeps earlier entries earliest. An entry with nobody who fits the passage
    keeps its place. More than `MOST_ORDERED` others raise a ValueError.

    >>> pike, dagger = Marcher(space=3, weapon=10), Marcher(space=2, weapon=1)
    >>> best_order(4, [[pike], [dagger]], enemy_weapon=7)
    BestOrder(order=[1, 0], strikers=2, exposed=0)
    """
    width, enemy_weapon = not_negative("width", width), not_negative("enemy_weapon", enemy_weapon)
    standing = {}
    for place, entry in enumerate(entries):
        runs = []
        for one, alike in groupby(entry):
            space, weapon = not_negative("space", one.space), not_negative("weapon", one.weapon)
            if space == 0:
                raise ValueError("space must be more than 0")
            if space <= width:
                to_pass = second_rank(0, space, weapon, enemy_weapon).needed
                runs.append(((space, weapon, to_pass), one.back, len(list(alike))))
        if runs:
            standing[place] = runs
    if len(standing) > MOST_ORDERED:
        raise ValueError(f"entries: {len(standing)} stand in ranks, and the most is {MOST_ORDERED}")

    lengths = [x for runs in standing.values() for own, _, _ in runs for x in own]
    to_a_foot = lcm(width.denominator, *(x.denominator for x in lengths))
    units = partial(_units, to_a_foot=to_a_foot)
    in_units = [
        [
            _Run(units(space), units(weapon), units(to_pass), back, heads)
            for (space, weapon, to_pass), back, heads in runs
        ]
        for runs in standing.values()
    ]
    best, places = _search(units(width), in_units), list(standing)
    moved = {place: places[at] for place, at in zip(places, best.order, strict=True)}
    return best._replace(order=[moved.get(place, place) for place in range(len(entries))])
