"""What the sheet advises a pair: the duel's best play, at their present position and hit points.

One solved duel holds every lower hit point, both positions and each draw. So a wound, a move or
a draw only looks up another place in it.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from calculators.kit import Advice, Cell, Option, UnfinishedError, Value, afterwards, words
from calculators.rulesets.measure.matchup import damage
from rules_py import measure
from rules_py.measure import Fighter, Numbers, Position
from rules_py.measure.duel import Action, Duel, Side, solving_duel
from rules_py.stepwise import Work, within

MOST_STATES = 60_000
"""Past this many in all of a fight's duels, advice comes only on asking."""
_STATES_TO_SET_UP = 100
"""Starting a duel takes about as long as this many of its states."""

VALUES = ("a_wins", "a_first", "a_second", "b_first", "b_second")


class Duellist(NamedTuple):
    """One side of a duel, as it stands now."""

    name: str
    fighter: Fighter
    """With the weapon that they began with."""
    spare: Fighter | None
    """The same, with their spare in hand."""
    spare_name: str
    has_drawn: bool
    full: int
    """Their hit points when unhurt."""
    left: int
    """Their hit points now."""

    @property
    def now(self) -> Fighter:
        if self.has_drawn and self.spare:
            return self.spare
        return self.fighter


class Rules(NamedTuple):
    numbers: Numbers
    naturals: bool


class _Bout(NamedTuple):
    """Everything that a solved duel depends on, except for the hit points."""

    a: Fighter
    b: Fighter
    a_spare: Fighter | None
    b_spare: Fighter | None
    rules: Rules


class _Solved(NamedTuple):
    a_hp: int
    b_hp: int
    duel: Duel


_Sizes = tuple[tuple[_Bout, int, int], ...]
_solved: dict[_Bout, _Solved] = {}


def _nameless(fighter: Fighter) -> Fighter:
    """Drops the weapon's name, so that two that fight alike are solved only once."""
    return fighter._replace(weapon=fighter.weapon._replace(name="", braces=False))


@lru_cache(maxsize=1024)
def _bout(a: Duellist, b: Duellist, rules: Rules) -> _Bout:
    a_now, b_now = (_nameless(x.fighter) for x in (a, b))
    a_spare, b_spare = (x.spare and _nameless(x.spare) for x in (a, b))
    return _Bout(a_now, b_now, a_spare, b_spare, rules)


def _states(bout: _Bout, a_hp: int, b_hp: int) -> int:
    """Counts a duel's states. Each spare doubles them, as it may have been drawn or not."""
    spares = sum(spare is not None for spare in (bout.a_spare, bout.b_spare))
    return _STATES_TO_SET_UP + a_hp * b_hp * int(2**spares)


def _is_solved_up_to(bout: _Bout, a_hp: int, b_hp: int) -> bool:
    return bout in _solved and _solved[bout].a_hp >= a_hp and _solved[bout].b_hp >= b_hp


def _solving(sizes: _Sizes) -> Work[dict[_Bout, _Solved]]:
    solved = {}
    for at, (bout, a_hp, b_hp) in enumerate(sizes):
        work = solving_duel(
            bout.a,
            bout.b,
            a_hp,
            b_hp,
            a_spare=bout.a_spare,
            b_spare=bout.b_spare,
            naturals=bout.rules.naturals,
            numbers=bout.rules.numbers,
        )
        duel = yield from within(work, at / len(sizes), (at + 1) / len(sizes))
        solved[bout] = _Solved(a_hp, b_hp, duel)
    return solved


def solve_all(pairs: Iterable[tuple[Duellist, Duellist]], rules: Rules) -> bool:
    """Solves a fight's duels, or puts that work by. Gives False if they are too many to try."""
    wanted: dict[_Bout, tuple[int, int]] = {}
    for a, b in pairs:
        bout = _bout(a, b, rules)
        a_hp, b_hp = wanted.get(bout, (0, 0))
        wanted[bout] = max(a_hp, a.full), max(b_hp, b.full)
    if sum(_states(bout, *size) for bout, size in wanted.items()) > MOST_STATES:
        return False
    if sum(_states(bout, x.a_hp, x.b_hp) for bout, x in _solved.items()) > 2 * MOST_STATES:
        for bout in _solved.keys() - wanted.keys():
            del _solved[bout]
    lacking = tuple(
        (bout, *size) for bout, size in wanted.items() if not _is_solved_up_to(bout, *size)
    )
    with suppress(UnfinishedError):
        _solved.update(afterwards(_solving, lacking) if lacking else {})
    return True


def is_solved(a: Duellist, b: Duellist, rules: Rules) -> bool:
    return _is_solved_up_to(_bout(a, b, rules), a.full, b.full)


class _Pair:
    """Two whose duel is solved, in one position."""

    def __init__(self, a: Duellist, b: Duellist, position: Position, rules: Rules) -> None:
        self.position, self.rules = position, rules
        self.sides: Mapping[Side, tuple[Duellist, Duellist]] = {"a": (a, b), "b": (b, a)}
        self.move: Action = "close" if position == "measure" else "reopen"
        duel = _solved[_bout(a, b, rules)].duel
        self.now = duel.at(position, a.left, b.left, a_drawn=a.has_drawn, b_drawn=b.has_drawn)

    def best(self, side: Side) -> tuple[Action, Action]:
        """Gives that side's best action when acting first, and when acting second."""
        return self.now.best(side, first=True), self.now.best(side, first=False)

    def named(self, side: Side, action: Action) -> str:
        return f"draw the {self.sides[side][0].spare_name}" if action == "draw" else action

    def order(self, side: Side) -> str:
        """Words that side's best action, for acting first and for acting second."""
        first, second = self.best(side)
        if first == second:
            return self.named(side, first)
        if first == "attack":
            return f"{self.named(side, second)} if acting second, or else attack"
        return f"{self.named(side, first)} if acting first, or else {self.named(side, second)}"

    def move_roll(self, side: Side) -> str:
        me, them = (x.fighter.skill for x in self.sides[side])
        numbers, naturals = self.rules
        return words.target(measure.close_roll(me, them, naturals=naturals, numbers=numbers))

    def is_hampered(self, side: Side) -> bool:
        mine, theirs = (x.now.weapon for x in self.sides[side])
        return measure.is_hampered(mine, theirs, self.position, numbers=self.rules.numbers)


def move_cell(roll: str, side: Side, position: Position, *, pays: bool = False) -> Cell:
    move = "close" if position == "measure" else "reopen"
    note = f"to {move}" if side == "a" else f"foe {move}s"
    return Cell("Moves", roll, note, moves=True, whose=side if pays else "")


@lru_cache(maxsize=1024)  # A tap changes one fighter, and the other pairs are as they were.
def advised(
    a: Duellist, b: Duellist, position: Position, rules: Rules
) -> tuple[Advice, Cell | None, Mapping[str, Value]]:
    """Gives the advice, the cell of whoever gains by moving, and the values for the command."""
    pair = _Pair(a, b, position, rules)
    verdict, reasons = f"{words.capital(pair.order('a'))}.", []
    if pair.best("a") == ("attack", "attack") and pair.is_hampered("a"):
        verdict = "Attack:"
        reasons.append(f"{'closing' if pair.move == 'close' else 'reopening'} does not pay.")
    reasons.append(f"{words.capital(words.percent(pair.now.a_wins))} to win one on one.")
    if pair.best("b") != ("attack", "attack"):
        reasons.append(f"{b.name} should {pair.order('b')}.")
    mover = next((side for side in pair.sides if pair.move in pair.best(side)), None)
    cell = move_cell(pair.move_roll(mover), mover, position, pays=True) if mover else None
    values = dict(zip(VALUES, (pair.now.a_wins, *pair.best("a"), *pair.best("b")), strict=True))
    return Advice(verdict, " ".join(reasons)), cell, values


def options(
    a: Duellist, b: Duellist, side: Side, position: Position, rules: Rules
) -> Iterator[Option]:
    """Lists what that side can do when acting first, with the best at the top."""
    pair, numbers = _Pair(a, b, position, rules), rules.numbers
    (me, them), best = pair.sides[side], pair.now.best(side, first=True)
    chances = pair.now.options(side)
    for action in sorted(chances, key=lambda x: (x != best, -chances[x])):
        chance, is_best = words.percent(chances[action]), action == best
        if action == "draw" and me.spare:
            blow = measure.drawn_attack(
                me.spare, me.spare.weapon, them.now, position, numbers=numbers
            )
            note = f"{words.target(blow.roll)} this round, for {damage(blow)}"
            yield Option(words.capital(pair.named(side, action)), note, chance, is_best, "draw")
        elif action == pair.move:
            note = f"{pair.move_roll(side)}, and no attack"
            yield Option(words.capital(action), note, chance, is_best, "move")
        else:
            blow = measure.attack(me.now, them.now, position, numbers=numbers)
            yield Option("Attack", f"{words.target(blow.roll)} for {damage(blow)}", chance, is_best)
