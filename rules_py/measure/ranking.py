"""Many duels at once, between unarmoured fighters of equal skill and hit points.

A duel sees only each side's chance to hit and its die, in each position. Most pairs of weapons are
therefore another pair over again, or its mirror, and are solved once.
"""

from collections.abc import Sequence

from rules_py._checks import whole
from rules_py.measure._solver import OPENING, Blow, Round, best_play, standing
from rules_py.measure.attacks import Fighter, _checked_weapon, attack
from rules_py.measure.closing import POSITIONS, close_chance
from rules_py.measure.numbers import AS_WRITTEN, Numbers
from rules_py.measure.weapons import Weapon
from rules_py.stepwise import Work, within

__all__ = ["solving_duels"]

_Blows = tuple[Blow, ...]

_MOST_KEPT = 2000
_solved: dict[tuple[_Blows, _Blows, float, int], float] = {}
"""Solved duels. The key is all that a result depends on, so it holds under any numbers."""


def _figures_only(weapon: Weapon) -> Weapon:
    return Weapon("", weapon.grade, weapon.die, unarmed=weapon.unarmed)


def _blows(mine: Weapon, theirs: Weapon, numbers: Numbers) -> _Blows:
    me, them = Fighter(mine), Fighter(theirs)
    return tuple(Blow.of(attack(me, them, at, numbers=numbers)) for at in POSITIONS)


def _chance(a: _Blows, b: _Blows, moves: float, hp: int) -> Work[float]:
    if a == b:
        return 0.5
    if b < a:
        return 1 - (yield from _chance(b, a, moves, hp))
    key = a, b, moves, hp
    if key not in _solved:
        if a[0] == a[1] and b[0] == b[1]:  # Moving changes nothing, so nobody does.
            chance = yield from standing(a[0], b[0], hp, hp)
        else:
            turn = Round(list(zip(a, b, strict=True)), moves, moves)
            chance = (yield from best_play(turn, hp, hp)).chance(hp, hp, 0, OPENING)
        if len(_solved) >= _MOST_KEPT:
            del _solved[next(iter(_solved))]
        _solved[key] = max(0.0, min(chance, 1.0))
    return _solved[key]


def solving_duels(
    weapons: Sequence[Weapon],
    opponents: Sequence[Weapon],
    hp: int,
    *,
    naturals: bool = False,
    numbers: Numbers = AS_WRITTEN,
) -> Work[list[list[float]]]:
    """Gives each weapon's chance to win against each opponent, when both play their best.

    >>> from rules_py.measure import WEAPONS
    >>> from rules_py.stepwise import finished
    >>> [[chance]] = finished(solving_duels([WEAPONS["lance"]], [WEAPONS["pike"]], 10))
    >>> round(chance, 4)
    0.5976
    """
    hp = whole("hp", hp, least=1)
    mine = [_figures_only(_checked_weapon("weapons", weapon)) for weapon in weapons]
    theirs = [_figures_only(_checked_weapon("opponents", weapon)) for weapon in opponents]
    moves = float(close_chance(0, 0, naturals=naturals, numbers=numbers))
    pairs = sorted({(min(a, b), max(a, b)) for a in set(mine) for b in set(theirs)})
    chances: dict[tuple[Weapon, Weapon], float] = {}
    for at, (a, b) in enumerate(pairs):
        work = _chance(_blows(a, b, numbers), _blows(b, a, numbers), moves, hp)
        chances[a, b] = yield from within(work, at / len(pairs), (at + 1) / len(pairs))
        chances[b, a] = 1 - chances[a, b]
        yield (at + 1) / len(pairs)
    return [[chances[a, b] for b in theirs] for a in mine]
