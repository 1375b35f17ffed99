"""The sums behind `duel`: A's chance to win when both fighters choose as well as possible.

Hit points only fall, so pairs of hit points are solved from the lowest up. Within one pair,
misses and changes of position make cycles: once the eight choices are fixed (fighter, acting
first or second, position) those cycles are two linear equations. Solving them and choosing
again until nothing changes is policy iteration. A neighbour's choices are nearly always
right already, so most pairs take one pass.

A draw cannot be undone, so the fight has up to four stages, by who has drawn. They are solved
from the last back, and a draw is then an action whose worth is already known.

Floats are finest near 0, so the chances are built by adding. With the underdog as A, a chance of
one in a trillion keeps its digits, and its fighter gets true advice.
"""

from array import array
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from itertools import accumulate, chain, product, repeat
from math import inf
from operator import itemgetter, mul, ne
from typing import NamedTuple

from rules_py.measure.attacks import Attack
from rules_py.stepwise import Work

# A gain below this share of the chance to win is rounding noise, and the fighter attacks.
_NOISE = 1e-13
_TINIEST = 1e-280  # Floats lose their digits not far below this.
_PASSES = 12
_SMALL_DIE = 12

ATTACK, MOVE, DRAW = range(3)
# What a stage keeps for each position: A's chance as a round opens, with A to act second, and
# with B to act second.
OPENING, A_SECOND, B_SECOND = range(3)
_FIGURES_PER_CELL = 6
_TURNS = 8
_AT_MEASURE, _INSIDE = slice(4), slice(4, None)

# By position, then by turn: A acting first, A second, B first, B second.
Choices = tuple[tuple[int, ...], ...]
# A figure for each of those eight turns, in one row.
_ByTurn = tuple[float, ...]
_Values = tuple[Sequence[float], ...]

_ALL_ATTACK: Choices = ((ATTACK,) * 4, (ATTACK,) * 4)
_NO_DRAWS: _ByTurn = (-inf, -inf, inf, inf) * 2  # Worse for each fighter than anything else.
_WON: _Values = ((1.0,) * 3, (1.0,) * 3)
_LOST: _Values = ((0.0,) * 3, (0.0,) * 3)


class Blow(NamedTuple):
    miss: float
    per_face: float
    die: int

    @classmethod
    def of(cls, blow: Attack) -> "Blow":
        return cls(float(1 - blow.roll.chance), float(blow.roll.chance / blow.die), blow.die)

    def worth(self, chances: Sequence[float], when_down: float) -> list[float]:
        """Gives A's chance after the blow, hit or miss, for each of the target's hit points."""
        landed = map(self.landing(when_down).send, chain([when_down], chances))
        miss = self.miss
        return [miss * unhurt + hurt for unhurt, hurt in zip(chances, landed, strict=False)]

    def landing(self, when_down: float) -> Generator[float, float, None]:
        """Yields the chance that the blow lands, times A's chance to win afterwards.

        Send it A's chance at each of the target's hit points, from 0 up; it answers for the next.
        `when_down` is A's chance once the target is down.
        """
        sums = self._sums([when_down] * self.die)
        next(sums)
        return sums

    def _sums(self, chances: list[float]) -> Generator[float, float, None]:
        per_face = self.per_face
        if self.die <= _SMALL_DIE:
            faces = deque(chances, maxlen=self.die)
            while True:
                faces.append((yield per_face * sum(faces)))
        # A big die's faces are the end of the last batch and the start of this one. A running
        # total would be simpler, but taking big chances out of it would wipe out the small ones.
        while True:
            ends = list(accumulate(reversed(chances)))
            chances, start = [], 0.0
            for end in reversed(ends):
                chance = yield per_face * (end + start)
                chances.append(chance)
                start += chance


def _noise(values: _Values) -> float:
    return _NOISE * (values[0][0] + values[1][0]) / 2 + _TINIEST


def _alike(one: _Values, other: _Values) -> bool:
    # A choice can come round many times before anyone is hurt, and its gain adds up.
    return abs(one[0][0] - other[0][0]) + abs(one[1][0] - other[1][0]) < 100 * _noise(one)


def _best_action(attack: float, move: float, draw: float, noise: float) -> int:
    """Picks the action that gains most, and prefers to attack.

    A blow never harms its striker, so the floor of 0 changes no true value. It keeps a bad guess
    from having both fighters move for ever, which has no solution.
    """
    to_beat = attack + noise if attack > 0 else noise
    if move > to_beat:
        return DRAW if draw > move + noise else MOVE
    return DRAW if draw > to_beat else ATTACK


class _Quiet(NamedTuple):
    """The chance that a turn hurts nobody and draws nothing, by where it leaves the two."""

    stay: float
    go: float


def _quiet(action: int, miss: float, move: float) -> _Quiet:
    if action == MOVE:
        return _Quiet(stay=1 - move, go=move)
    return _Quiet(stay=miss if action == ATTACK else 0.0, go=0.0)


class _Equation(NamedTuple):
    """For one position: own * its opening = cross * the other's + the shares of the gains.

    A turn's gain is A's chance to win by way of a hit or a draw in that turn.
    """

    own: float
    cross: float
    near: _ByTurn
    far: _ByTurn
    """The share of each turn's gain, in this position and in the other."""

    @classmethod
    def of(cls, here: Sequence[_Quiet], there: Sequence[_Quiet]) -> "_Equation":
        """`a1` is A acting first, and `a2` second. Each of the two acts first half the time."""
        a1, a2, b1, b2 = here
        _, far_a2, _, far_b2 = there
        stay = a1.stay * b2.stay + a1.go * far_b2.go + b1.stay * a2.stay + b1.go * far_a2.go
        go = a1.stay * b2.go + a1.go * far_b2.stay + b1.stay * a2.go + b1.go * far_a2.stay
        near = (1 / 2, b1.stay / 2, 1 / 2, a1.stay / 2)
        return cls(1 - stay / 2, go / 2, near, far=(0.0, b1.go / 2, 0.0, a1.go / 2))


class _Plan:
    """Fixed choices, with their equations solved once for all the hit points that share them."""

    def __init__(
        self,
        choices: Choices,
        misses: Sequence[tuple[float, float]],
        a_moves: float,
        b_moves: float,
    ) -> None:
        moves = (a_moves, a_moves, b_moves, b_moves)
        at_measure, inside = (
            list(map(_quiet, turns, (a, a, b, b), moves))
            for turns, (a, b) in zip(choices, misses, strict=True)
        )
        self._second_turns = (at_measure[1], at_measure[3], inside[1], inside[3])
        places = (
            {ATTACK: turn, DRAW: _TURNS + turn, MOVE: 2 * _TURNS}[chosen]
            for turn, chosen in enumerate(chain(*choices))
        )
        self._pick_gains = itemgetter(*places)

        one, other = _Equation.of(at_measure, inside), _Equation.of(inside, at_measure)
        determinant = one.own * other.own - one.cross * other.cross
        shares = list(zip(one.near + one.far, other.far + other.near, strict=True))
        self._shares = [(x * other.own + y * one.cross) / determinant for x, y in shares]
        self._shares_inside = [(y * one.own + x * other.cross) / determinant for x, y in shares]

    def values(self, landed: _ByTurn, draws: _ByTurn) -> _Values:
        gains = self._pick_gains((*landed, *draws, 0.0))  # A move gains nothing by itself.
        opening = sum(map(mul, self._shares, gains))
        inside = sum(map(mul, self._shares_inside, gains))
        _, a2, _, b2, _, a2_in, _, b2_in = gains
        a, b, a_in, b_in = self._second_turns
        a_second = a2 + a.stay * opening + a.go * inside
        b_second = b2 + b.stay * opening + b.go * inside
        a_second_in = a2_in + a_in.stay * inside + a_in.go * opening
        b_second_in = b2_in + b_in.stay * inside + b_in.go * opening
        return (opening, a_second, b_second), (inside, a_second_in, b_second_in)


class Round:
    """One round at fixed hit points.

    `landed` is the chance that a blow lands, times A's chance to win afterwards. `draws` is A's
    chance after a draw.
    """

    def __init__(self, blows: Sequence[tuple[Blow, Blow]], a_moves: float, b_moves: float) -> None:
        self.blows = blows
        """A's and B's, in each position."""
        self.misses = [(a_blow.miss, b_blow.miss) for a_blow, b_blow in self.blows]
        self.a_moves, self.b_moves = a_moves, b_moves
        self._plans: dict[Choices, _Plan] = {}

    def settle(self, landed: _ByTurn, draws: _ByTurn, choices: Choices) -> tuple[_Values, Choices]:
        """Improves on a guess at the choices until neither fighter would change theirs."""
        tried: dict[Choices, _Values] = {}
        for _ in range(_PASSES):
            values = self._evaluate(landed, draws, choices)
            better = self._choose(landed, draws, values)
            if better == choices:
                return values, choices
            # A gain at the very edge of the noise goes in and out for ever. Either choice will do.
            if better in tried and _alike(values, tried[better]):
                return values, choices
            tried[choices] = values
            choices = better
        return self._search(landed, draws, choices)

    def _search(self, landed: _ByTurn, draws: _ByTurn, near: Choices) -> tuple[_Values, Choices]:
        """Tries every set of choices, for when the two fighters' improvements chase each other.

        With spares there are thousands, so those like the `near` ones come first.
        """
        actions = [(ATTACK, MOVE) if abs(x) == inf else (ATTACK, MOVE, DRAW) for x in draws[:4]]
        # Of the two who might act second, at most one can gain by moving.
        options = [turns for turns in product(*actions) if not turns[1] == turns[3] == MOVE]
        nearest = (sorted(options, key=lambda x: sum(map(ne, x, turns))) for turns in near)
        regrets: dict[Choices, float] = {}
        for choices in product(*nearest):
            values = self._evaluate(landed, draws, choices)
            better = self._choose(landed, draws, values)
            if better == choices:
                return values, choices
            after = self._evaluate(landed, draws, better)
            regrets[choices] = abs(values[0][0] - after[0][0]) + abs(values[1][0] - after[1][0])
        best = min(regrets, key=regrets.__getitem__)
        return self._evaluate(landed, draws, best), best

    def _evaluate(self, landed: _ByTurn, draws: _ByTurn, choices: Choices) -> _Values:
        """Gives A's chances under fixed choices."""
        try:
            plan = self._plans[choices]
        except KeyError:
            plan = self._plans[choices] = _Plan(choices, self.misses, self.a_moves, self.b_moves)
        return plan.values(landed, draws)

    def _choose(self, landed: _ByTurn, draws: _ByTurn, values: _Values) -> Choices:
        a_moves, b_moves, noise = self.a_moves, self.b_moves, _noise(values)
        choices = []
        for at, turns in ((0, _AT_MEASURE), (1, _INSIDE)):
            opening, a_second, b_second = values[at]
            far_opening, far_a_second, far_b_second = values[1 - at]
            a1, a2, b1, b2 = landed[turns]
            a1_draw, a2_draw, b1_draw, b2_draw = draws[turns]
            a_miss, b_miss = self.misses[at]
            a_hits, b_hits = 1 - a_miss, 1 - b_miss
            # What each fighter gains, against doing nothing, by attacking, moving and drawing.
            a_if_first = _best_action(
                a1 - a_hits * b_second,
                a_moves * (far_b_second - b_second),
                a1_draw - b_second,
                noise,
            )
            a_if_second = _best_action(
                a2 - a_hits * opening, a_moves * (far_opening - opening), a2_draw - opening, noise
            )
            b_if_first = _best_action(
                b_hits * a_second - b1,
                b_moves * (a_second - far_a_second),
                a_second - b1_draw,
                noise,
            )
            b_if_second = _best_action(
                b_hits * opening - b2, b_moves * (opening - far_opening), opening - b2_draw, noise
            )
            choices.append((a_if_first, a_if_second, b_if_first, b_if_second))
        return choices[0], choices[1]


class Stage(NamedTuple):
    """The fight with one pair of weapons in hand, at every pair of hit points."""

    chances: "array[float]"
    """Packed row by row, because a long duel has a quarter of a million."""
    choices: list[list[Choices]]

    def chance(self, a_hp: int, b_hp: int, at: int, moment: int) -> float:
        if a_hp <= 0 or b_hp <= 0:
            return float(b_hp <= 0)
        cell = (a_hp - 1) * len(self.choices[0]) + b_hp - 1
        return self.chances[cell * _FIGURES_PER_CELL + 3 * at + moment]


class Draw(NamedTuple):
    blows: Sequence[Blow]
    """In each position."""
    leads_to: Stage


def _draws(a: Draw | None, b: Draw | None, a_hp: int, b_hp: int) -> Work[Iterator[_ByTurn]]:
    """Gives A's chance after each turn's draw, for one pair of hit points after another."""
    if not a and not b:
        return repeat(_NO_DRAWS)
    cells = a_hp * b_hp
    turns = [array("d", [never]) * cells for never in _NO_DRAWS]
    rows = [slice(start, start + b_hp) for start in range(0, cells, b_hp)]
    columns = [slice(start, cells, b_hp) for start in range(b_hp)]
    for draw, lines, when_down, moments in (
        (a, rows, 1.0, {0: B_SECOND, 1: OPENING}),
        (b, columns, 0.0, {2: A_SECOND, 3: OPENING}),
    ):
        if not draw:
            continue
        for (at, blow), (turn, moment) in product(enumerate(draw.blows), moments.items()):
            after = draw.leads_to.chances[3 * at + moment :: _FIGURES_PER_CELL]
            for line in lines:
                turns[4 * at + turn][line] = array("d", blow.worth(after[line], when_down))
                yield 0
    return zip(*turns, strict=True)


def best_play(
    turn: Round, a_hp: int, b_hp: int, a_draw: Draw | None = None, b_draw: Draw | None = None
) -> Work[Stage]:
    """Solves one stage at every pair of hit points, from the lowest up."""
    draws = yield from _draws(a_draw, b_draw, a_hp, b_hp)
    # Rows run along B's hit points, which A's blows take away, and columns along A's.
    columns = [[b.landing(0).send for _, b in turn.blows for _ in range(2)] for _ in range(b_hp)]
    below = [_LOST] * b_hp
    stage = Stage(array("d"), [])
    for _ in range(a_hp):
        a1, a2, a1_in, a2_in = (a.landing(1).send for a, _ in turn.blows for _ in range(2))
        values, choices = _WON, stage.choices[-1][0] if stage.choices else _ALL_ATTACK
        row = []
        for at, (b1, b2, b1_in, b2_in) in enumerate(columns):
            (left, left_in), (under, under_in) = values, below[at]
            landed = (
                a1(left[B_SECOND]),
                a2(left[OPENING]),
                b1(under[A_SECOND]),
                b2(under[OPENING]),
                a1_in(left_in[B_SECOND]),
                a2_in(left_in[OPENING]),
                b1_in(under_in[A_SECOND]),
                b2_in(under_in[OPENING]),
            )
            values, choices = turn.settle(landed, next(draws), choices)
            below[at] = values
            row.append(choices)
        stage.choices.append(row)
        stage.chances.fromlist(list(chain.from_iterable(chain.from_iterable(below))))
        yield len(stage.choices) / a_hp
    return stage


def standing(a: Blow, b: Blow, a_hp: int, b_hp: int) -> Work[float]:
    """Gives A's chance if nobody moves or draws, several times faster than `best_play` would."""
    columns = [(b.landing(0), b.landing(0)) for _ in range(b_hp)]
    below = [(0.0, 0.0)] * b_hp
    for row in range(1, a_hp + 1):
        a_first, a_last = a.landing(1), a.landing(1)
        opening = b_second = 1.0
        for at, (b_first, b_last) in enumerate(columns):
            opening_below, a_second = below[at]
            a1, a2 = a_first.send(b_second), a_last.send(opening)
            b1, b2 = b_first.send(a_second), b_last.send(opening_below)
            opening = (a1 + a.miss * b2 + b1 + b.miss * a2) / 2 / (1 - a.miss * b.miss)
            b_second = b2 + b.miss * opening
            below[at] = opening, a2 + a.miss * opening
        yield row / a_hp
    return opening
