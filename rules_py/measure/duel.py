"""The duel, solved: the chance to win, and the best action, when both choose as well as possible.

One solution holds every lower hit point, both positions, and every state of the draws.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, Literal, NamedTuple

from rules_py._checks import one_of, whole
from rules_py.measure import _solver
from rules_py.measure._solver import Blow, Draw, Round, Stage
from rules_py.measure.attacks import (
    Fighter,
    _checked_fighter,
    _checked_weapon,
    attack,
    drawn_attack,
)
from rules_py.measure.closing import _BASE, OPENING, POSITIONS, Position, close_chance
from rules_py.measure.numbers import AS_WRITTEN, Numbers
from rules_py.measure.weapons import Weapon
from rules_py.stepwise import Work, finished, within

__all__ = ["Action", "Duel", "Moment", "Side", "solve_duel", "solving_duel"]

Side = Literal["a", "b"]
Action = Literal["attack", "close", "reopen", "draw"]

_SIDES: tuple[Side, Side] = ("a", "b")
_ACTIONS: tuple[tuple[Action, ...], ...] = (
    ("attack", "close", "draw"),
    ("attack", "reopen", "draw"),
)
"""By position, in the solver's order."""
_STANDING_SHARE = 0.1  # Of the time that a duel with no spare takes.


class _Solved(NamedTuple):
    """A stage, with what it was solved from. Each pair has the underdog's first."""

    stage: Stage
    blows: Sequence[tuple[Blow, Blow]]
    moves: tuple[float, float]
    draws: tuple[Draw | None, Draw | None]


@dataclass(frozen=True)
class _Solution(Sequence[Any]):
    """Every stage. As a sequence it says who moves while nobody has drawn: by A's hit points,
    B's, position and turn (A acting first, A second, B first, B second).
    """

    stages: Mapping[tuple[bool, bool], _Solved]
    """By whether the underdog has drawn, and whether the other has."""
    underdog: Side
    a_hp: int
    b_hp: int

    def __len__(self) -> int:
        return self.a_hp

    def __getitem__(self, index: Any) -> Any:
        picked = range(self.a_hp)[index]
        if isinstance(picked, range):  # The index was a slice.
            return [self[row] for row in picked]
        return [
            tuple(_movers(self.at(at, picked + 1, b_hp, False, False)) for at in POSITIONS)
            for b_hp in range(1, self.b_hp + 1)
        ]

    def at(
        self, position: Position, a_hp: int, b_hp: int, a_drawn: bool, b_drawn: bool
    ) -> "Moment":
        if position not in POSITIONS:  # A map asks thousands of times.
            one_of(POSITIONS, position=position)
        if type(a_hp) is not int or type(b_hp) is not int:
            a_hp, b_hp = whole("a_hp", a_hp), whole("b_hp", b_hp)
        if not (1 <= a_hp <= self.a_hp and 1 <= b_hp <= self.b_hp):
            raise ValueError("a_hp and b_hp must lie between 1 and the hit points solved for")
        drawn, hp = (a_drawn, b_drawn), (a_hp, b_hp)
        if self.underdog == "b":
            drawn, hp = (b_drawn, a_drawn), (b_hp, a_hp)
        if drawn not in self.stages:
            raise ValueError("a_drawn and b_drawn can be true only of a side that has a spare")
        return Moment(self.stages[drawn], self.underdog, POSITIONS.index(position), hp)


def _clamped(chance: float) -> float:
    """Keeps a chance in range, as rounding can leave a near-certain win a hair above 1."""
    return max(0.0, min(chance, 1.0))


class Moment:
    """One state of a solved duel, from `Duel.at`. Asking it anything solves nothing again."""

    __slots__ = ("_at", "_hp", "_solved", "_underdog")

    def __init__(self, solved: _Solved, underdog: Side, at: int, hp: tuple[int, int]) -> None:
        self._solved, self._underdog, self._at, self._hp = solved, underdog, at, hp

    @property
    def a_wins(self) -> float:
        """Gives a's chance as a round opens, before it is known who acts first.

        >>> from rules_py.measure import WEAPONS
        >>> twin = Fighter(WEAPONS["rapier"])
        >>> round(solve_duel(twin, twin, 10, 10).at("inside", 4, 4).a_wins, 9)
        0.5
        """
        return self._chance_of("a", self._solved.stage.chance(*self._hp, self._at, _solver.OPENING))

    def best(self, side: Side, *, first: bool) -> Action:
        """Gives the best action. Among equals it prefers to attack, and then to keep the weapon.

        >>> from rules_py.measure import WEAPONS
        >>> duel = solve_duel(Fighter(WEAPONS["dagger"]), Fighter(WEAPONS["pike"]), 10, 10)
        >>> duel.at("measure", 10, 10).best("b", first=True)
        'attack'
        """
        row, column = self._hp
        turns = self._solved.stage.choices[row - 1][column - 1][self._at]
        return _ACTIONS[self._at][turns[2 * self._seat(side) + (0 if first else 1)]]

    def options(self, side: Side) -> dict[Action, float]:
        """Gives that side's own chance to win after each action open to it, acting first.

        >>> from rules_py.measure import WEAPONS
        >>> duel = solve_duel(Fighter(WEAPONS["dagger"]), Fighter(WEAPONS["pike"]), 10, 10)
        >>> list(duel.at("inside", 10, 10).options("b"))
        ['attack', 'reopen']
        """
        (stage, blows, moves, draws), at, seat = self._solved, self._at, self._seat(side)
        reply = _solver.B_SECOND if seat == 0 else _solver.A_SECOND

        def after(blow: Blow, then: Stage) -> float:
            row, column = self._hp
            wounds = range(1, blow.die + 1)
            left = ((row - x, column) if seat else (row, column - x) for x in wounds)
            landed = blow.per_face * sum(then.chance(*hp, at, reply) for hp in left)
            return landed + blow.miss * then.chance(row, column, at, reply)

        here, there = (stage.chance(*self._hp, place, reply) for place in (at, 1 - at))
        chances = [after(blows[at][seat], stage), (1 - moves[seat]) * here + moves[seat] * there]
        if draw := draws[seat]:
            chances.append(after(draw.blows[at], draw.leads_to))
        options = zip(_ACTIONS[at], chances, strict=False)  # With no spare, "draw" is left off.
        return {action: self._chance_of(side, chance) for action, chance in options}

    def _seat(self, side: Side) -> int:
        """Gives a side's place in the solver's pairs, where the underdog comes first."""
        if side not in _SIDES:
            one_of(_SIDES, side=side)
        return 0 if side == self._underdog else 1

    def _chance_of(self, side: Side, underdog_wins: float) -> float:
        return _clamped(underdog_wins if side == self._underdog else 1 - underdog_wins)


def _moves(now: Moment, side: Side, first: bool) -> bool:
    return now.best(side, first=first) in ("close", "reopen")


def _movers(now: Moment) -> tuple[bool, ...]:
    return tuple(_moves(now, side, first) for side in _SIDES for first in (True, False))


class Duel(NamedTuple):
    a_wins: float
    a_wins_standing: float
    """If nobody ever moves or draws."""
    choices: _Solution

    def at(
        self,
        position: Position,
        a_hp: int,
        b_hp: int,
        *,
        a_drawn: bool = False,
        b_drawn: bool = False,
    ) -> Moment:
        """Looks up the fight at a position and hit points. A side that has drawn holds its spare.

        >>> from rules_py.measure import WEAPONS
        >>> pike, axe = Fighter(WEAPONS["pike"]), Fighter(WEAPONS["hand-axe"])
        >>> duel = solve_duel(pike, axe, 10, 10, a_spare=WEAPONS["arming-sword"])
        >>> duel.at("inside", 10, 10).best("a", first=False)
        'draw'
        """
        return self.choices.at(position, a_hp, b_hp, a_drawn, b_drawn)

    def moves(self, side: Side, position: Position, a_hp: int, b_hp: int, *, first: bool) -> bool:
        """Tells whether closing (at measure) or reopening (inside) is best, while nobody has drawn.

        >>> from rules_py.measure import WEAPONS
        >>> duel = solve_duel(Fighter(WEAPONS["dagger"]), Fighter(WEAPONS["pike"]), 10, 10)
        >>> duel.moves("b", "measure", 10, 10, first=True)
        False
        """
        return _moves(self.at(position, a_hp, b_hp), side, first)


def _stages(
    fighters: tuple[Fighter, Fighter],
    spares: tuple[Fighter | None, Fighter | None],
    hp: tuple[int, int],
    moves: tuple[float, float],
    numbers: Numbers,
) -> Work[dict[tuple[bool, bool], _Solved]]:
    """Solves every stage, each after those that a draw leads to from it."""
    stages: dict[tuple[bool, bool], _Solved] = {}

    def draw(spare: Fighter | None, them: Fighter, to: tuple[bool, bool]) -> Draw | None:
        if not spare or to not in stages:  # For one who has drawn, `to` is this unsolved stage.
            return None
        blows = [
            Blow.of(drawn_attack(spare, spare.weapon, them, at, numbers=numbers))
            for at in POSITIONS
        ]
        return Draw(blows, stages[to].stage)

    def states(me: Fighter, spare: Fighter | None) -> list[tuple[bool, Fighter]]:
        return [(True, spare), (False, me)] if spare else [(False, me)]

    a_states, b_states = states(fighters[0], spares[0]), states(fighters[1], spares[1])
    count = len(a_states) * len(b_states)
    for done, ((a_drawn, a), (b_drawn, b)) in enumerate(product(a_states, b_states)):
        blows = [(_blow(a, b, at, numbers), _blow(b, a, at, numbers)) for at in POSITIONS]
        draws = draw(spares[0], b, (True, b_drawn)), draw(spares[1], a, (a_drawn, True))
        work = _solver.best_play(Round(blows, *moves), *hp, *draws)
        stage = yield from within(work, done / count, (done + 1) / count)
        stages[a_drawn, b_drawn] = _Solved(stage, blows, moves, draws)
    return stages


def _rearmed(name: str, me: Fighter, spare: Weapon | Fighter | None) -> Fighter | None:
    if isinstance(spare, Fighter):
        return me._replace(
            weapon=_checked_weapon(name, spare.weapon), bonus=whole(name, spare.bonus)
        )
    return spare and me._replace(weapon=_checked_weapon(name, spare))


def _blow(attacker: Fighter, target: Fighter, position: Position, numbers: Numbers) -> Blow:
    return Blow.of(attack(attacker, target, position, numbers=numbers))


def solve_duel(
    a: Fighter,
    b: Fighter,
    a_hp: int,
    b_hp: int,
    *,
    position: Position = OPENING,
    a_spare: Weapon | Fighter | None = None,
    b_spare: Weapon | Fighter | None = None,
    base: int = _BASE,
    naturals: bool = False,
    numbers: Numbers = AS_WRITTEN,
) -> Duel:
    """Solves a duel. A side with a spare may draw it, once. Chances are good to 1e-9.

    Give a spare as a `Fighter` if the bonus to hit differs with it. Only its weapon and its
    bonus are read.

    >>> from rules_py.measure import WEAPONS
    >>> twin = Fighter(WEAPONS["rapier"], skill=2)
    >>> round(solve_duel(twin, twin, 10, 10).a_wins, 9)
    0.5
    """
    return finished(
        solving_duel(
            a,
            b,
            a_hp,
            b_hp,
            position=position,
            a_spare=a_spare,
            b_spare=b_spare,
            base=base,
            naturals=naturals,
            numbers=numbers,
        )
    )


def solving_duel(
    a: Fighter,
    b: Fighter,
    a_hp: int,
    b_hp: int,
    *,
    position: Position = OPENING,
    a_spare: Weapon | Fighter | None = None,
    b_spare: Weapon | Fighter | None = None,
    base: int = _BASE,
    naturals: bool = False,
    numbers: Numbers = AS_WRITTEN,
) -> Work[Duel]:
    """Does the work of `solve_duel`, a row of hit points at a time.

    >>> from rules_py.measure import WEAPONS
    >>> twin = Fighter(WEAPONS["rapier"])
    >>> max(solving_duel(twin, twin, 10, 10))
    1.0
    """
    a, b = _checked_fighter("a", a), _checked_fighter("b", b)
    a_hp, b_hp = whole("a_hp", a_hp, least=1), whole("b_hp", b_hp, least=1)
    a_moves = float(close_chance(a.skill, b.skill, base=base, naturals=naturals, numbers=numbers))
    b_moves = float(close_chance(b.skill, a.skill, base=base, naturals=naturals, numbers=numbers))
    a_spare, b_spare = _rearmed("a_spare", a, a_spare), _rearmed("b_spare", b, b_spare)
    blows = _blow(a, b, position, numbers), _blow(b, a, position, numbers)
    share = _STANDING_SHARE / (2 if a_spare else 1) / (2 if b_spare else 1)
    standing = yield from within(_solver.standing(*blows, a_hp, b_hp), 0, share)
    underdog: Side = "a" if standing <= 0.5 else "b"
    if underdog == "a":
        work = _stages((a, b), (a_spare, b_spare), (a_hp, b_hp), (a_moves, b_moves), numbers)
    else:
        work = _stages((b, a), (b_spare, a_spare), (b_hp, a_hp), (b_moves, a_moves), numbers)
    solution = _Solution((yield from within(work, share, 1)), underdog, a_hp, b_hp)
    return Duel(
        solution.at(position, a_hp, b_hp, False, False).a_wins, _clamped(standing), solution
    )
