"""Drawing a spare: the attack, and the duel against plain value iteration."""

import random
from itertools import product

import pytest

from rules_py import measure
from rules_py.measure import POSITIONS, WEAPONS, Fighter, Numbers, Weapon, _solver
from rules_py.measure.duel import solve_duel
from tests.support.duels import _blow

PIKE, SWORD, AXE, DAGGER = (WEAPONS[x] for x in ("pike", "arming-sword", "hand-axe", "dagger"))


def iterated(fighters, spares, most_hp, draw_penalty, base):
    """A's chance after each action, by (hit points, who has drawn, inside, who acts, if first)."""
    value, worth = {}, {}

    def chance(hp, drawn, inside, turn):
        if min(hp) <= 0:
            return float(hp[1] <= 0)
        turns = [turn] if turn else [(0, True), (1, True)]
        return sum(value.get((hp, drawn, inside, *x), 0.0) for x in turns) / len(turns)

    def actions(hp, drawn, inside, who, first):
        after = (1 - who, False) if first else None

        def strike(drawn, penalty):
            armed = [
                x._replace(weapon=y) if z else x
                for x, y, z in zip(fighters, spares, drawn, strict=True)
            ]
            me = armed[who]._replace(bonus=armed[who].bonus + penalty)
            faces, die = _blow(me, armed[1 - who], inside)
            left = [(hp[0] - n * who, hp[1] - n * (1 - who)) for n in range(die + 1)]
            missed, *hit = (chance(x, drawn, inside, after) for x in left)
            return (1 - faces / 20) * missed + faces / 20 * sum(hit) / die

        lead = fighters[who].skill - fighters[1 - who].skill
        rolls = [inside != (face + lead >= base) for face in range(1, 21)]
        moved = sum(rolls.count(x) * chance(hp, drawn, x, after) for x in (False, True)) / 20
        found = {"attack": strike(drawn, 0), "reopen" if inside else "close": moved}
        if spares[who] and not drawn[who]:
            found["draw"] = strike((drawn[0] or who == 0, drawn[1] or who == 1), draw_penalty)
        return found

    for hp in product(*(range(1, most + 1) for most in most_hp)):
        for drawn in product(*((True, False) if spare else (False,) for spare in spares)):
            change = 1
            while change > 1e-13:
                change = 0
                for inside, who, first in product((False, True), (0, 1), (False, True)):
                    state = hp, drawn, inside, who, first
                    worth[state] = actions(*state)
                    best = (min if who else max)(worth[state].values())
                    change, value[state] = max(change, abs(best - value.get(state, 0))), best
    return value, worth


def check(fighters, spares, most_hp, draw_penalty=-2, base=8):
    """Gives the actions that were advised."""
    value, worth = iterated(fighters, spares, most_hp, draw_penalty, base)
    numbers = Numbers(draw_penalty=draw_penalty, base=base)
    duel = solve_duel(*fighters, *most_hp, a_spare=spares[0], b_spare=spares[1], numbers=numbers)
    advised = set()
    for (hp, drawn, inside, who, first), options in worth.items():
        now = duel.at(POSITIONS[inside], *hp, a_drawn=drawn[0], b_drawn=drawn[1])
        opening = (value[hp, drawn, inside, 0, True] + value[hp, drawn, inside, 1, True]) / 2
        assert now.a_wins == pytest.approx(opening, abs=1e-9)
        own = {action: 1 - x if who else x for action, x in options.items()}
        best = now.best("ab"[who], first=first)
        assert own[best] == pytest.approx(max(own.values()), abs=1e-9)
        if first:
            assert now.options("ab"[who]) == pytest.approx(own, abs=1e-9)
        advised.add(best)
    return advised


@pytest.mark.parametrize("seed", range(20))
def test_every_state_matches_value_iteration(seed):
    dice = random.Random(seed)
    weapons = [*WEAPONS.values(), Weapon("maul", 1, 20)]
    fighters = [
        Fighter(
            dice.choice(weapons), dice.randint(0, 5), dice.randint(-1, 2), dice.choice([None, 13])
        )
        for _ in "ab"
    ]
    spares = [dice.choice([None, *dice.sample(weapons, 3)]) for _ in "ab"]
    hp = dice.randint(1, 6), dice.randint(1, 6)
    check(fighters, spares, hp, dice.choice([-2, -2, 0, -7]), dice.choice([8, 11]))


@pytest.mark.parametrize("order", [1, -1])
def test_so_does_a_duel_in_which_every_action_is_best_somewhere(order):
    fighters, spares, hp = (Fighter(PIKE), Fighter(DAGGER, 1)), (SWORD, AXE), (7, 9)
    advised = check(fighters[::order], spares[::order], hp[::order])
    assert advised == {"attack", "close", "reopen", "draw"}


def test_so_does_the_exhaustive_fallback(monkeypatch):
    monkeypatch.setattr(_solver, "_PASSES", 0)
    assert "draw" in check((Fighter(PIKE), Fighter(DAGGER)), (SWORD, AXE), (2, 4))


def test_the_worked_answers():
    thief, guard = Fighter(DAGGER, 2), Fighter(WEAPONS["polearm"], 2)
    assert round(solve_duel(thief, guard, 10, 10, b_spare=SWORD).a_wins, 9) == 0.163206355
    pair = Fighter(PIKE), Fighter(AXE), 10, 10
    assert round(solve_duel(*pair, position="inside").a_wins, 9) == 0.459671450
    assert round(solve_duel(*pair, position="inside", a_spare=SWORD).a_wins, 9) == 0.480168120


def test_a_spare_that_changes_nothing_is_never_drawn():
    free = Numbers(draw_penalty=0)
    duel = solve_duel(Fighter(SWORD), Fighter(PIKE), 30, 30, a_spare=AXE, numbers=free)
    for position, a_hp, b_hp in product(POSITIONS, range(1, 31), range(1, 31)):
        now = duel.at(position, a_hp, b_hp)
        assert "draw" not in (now.best("a", first=True), now.best("a", first=False))


def test_standing_is_in_the_opening_position_with_nothing_drawn():
    duel = solve_duel(Fighter(PIKE), Fighter(AXE), 9, 9, position="inside", a_spare=SWORD)
    jab = Fighter(Weapon("shaft", AXE.grade, 3))
    assert duel.a_wins_standing == pytest.approx(solve_duel(jab, Fighter(AXE), 9, 9).a_wins)


def test_what_was_not_solved_is_refused_by_name():
    pair = Fighter(PIKE), Fighter(AXE), 3, 3
    duel = solve_duel(*pair, a_spare=SWORD)
    for name, call in {
        "b_drawn": lambda: duel.at("inside", 3, 3, b_drawn=True),
        "a_hp": lambda: duel.at("inside", 4, 3),
        "side": lambda: duel.at("inside", 3, 3).options("c"),
        "position": lambda: solve_duel(*pair, position="far"),
        "b_spare.die": lambda: solve_duel(*pair, b_spare=Weapon("hilt", 0, 0)),
        "attackers": lambda: measure.outnumbering(0),
    }.items():
        with pytest.raises(ValueError, match=name):
            call()


@pytest.mark.parametrize(("position", "needs"), [("measure", 12), ("inside", 10)])
def test_the_penalty_for_drawing_adds_to_the_length_penalty(position, needs):
    blow = measure.drawn_attack(Fighter(PIKE), DAGGER, Fighter(SWORD), position)
    assert (blow.roll.needs, blow.die) == (needs, 4)


def test_outnumbering_stops_at_three_to_one():
    assert [measure.outnumbering(x) for x in (1, 2, 3, 4, 12)] == [0, 2, 4, 4, 4]


def test_a_spares_own_bonus_counts_only_once_it_is_drawn():
    pike, sword = measure.WEAPONS["pike"], measure.WEAPONS["arming-sword"]
    foe = measure.Fighter(measure.WEAPONS["hand-axe"])
    duel = solve_duel(measure.Fighter(pike), foe, 6, 6, a_spare=measure.Fighter(sword, bonus=3))
    armed = solve_duel(measure.Fighter(sword, bonus=3), foe, 6, 6)
    assert duel.at("measure", 6, 6, a_drawn=True).a_wins == pytest.approx(armed.a_wins)
    assert duel.a_wins_standing == solve_duel(measure.Fighter(pike), foe, 6, 6).a_wins_standing
