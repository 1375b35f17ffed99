"""Space's best order, against trying every order."""

from fractions import Fraction
from itertools import combinations, permutations
from random import Random

import pytest

from rules_py import space
from rules_py.space import Marcher, best_order

COMPANY = [[Marcher(*x)] for x in ((3, 10), (3, 6), (2.5, 2), (2.5, 3), (2, 1))]


def counted(width, entries, enemy):
    """Those marked `back` who stand in front, and those who can strike."""
    file = [x for entry in entries for x in entry]
    formed = space.form_ranks(width, [x.space for x in file])
    front, second, *_ = [[file[at] for at in x.members] for x in formed.ranks] + [[], []]
    reaching = [x for x in second if any(x.weapon >= y.space + min(y.weapon, enemy) for y in front)]
    return sum(x.back for x in front), len(front) + len(reaching)


def by_trying_all(width, entries, enemy):
    standing = [at for at, entry in enumerate(entries) if any(x.space <= width for x in entry)]

    def merit(order):
        exposed, strikers = counted(width, [entries[at] for at in order], enemy)
        return exposed, -strikers, sum(a > b for a, b in combinations(order, 2)), order

    exposed, strikers, _, order = min(map(merit, permutations(standing)))
    moved = iter(order)
    whole = [next(moved) if at in standing else at for at in range(len(entries))]
    return whole, -strikers, exposed


@pytest.mark.parametrize(("width", "now", "best"), [(7, 2, 5), (10, 3, 5), (4, 1, 2)])
def test_pikes_belong_behind_daggers(width, now, best):
    assert counted(width, COMPANY, 7) == (0, now)
    assert best_order(width, COMPANY, 7).strikers == best


@pytest.mark.parametrize("seed", range(10))
def test_it_is_the_best_and_nearest_of_every_order(seed):
    dice = Random(seed)

    def entry():
        floor, back = Fraction(dice.choice([2, 3, 4, 5, 5, 6, 6, 7, 14]), 2), dice.random() < 0.2
        weapons = [dice.choice([0, 1, 2, 3, Fraction(13, 3), 5, 6, 10]) for _ in range(2)]
        heads = dice.choice([0, 1, 1, 1, 1, 1, 2, 3, 5])
        return [Marcher(floor, dice.choice(weapons), back) for _ in range(heads)]

    moved = 0
    for _ in range(30):
        entries = [entry() for _ in range(dice.randint(2, 6))]
        case = Fraction(dice.randint(4, 26), 2), entries, dice.choice([0, 1, 2, 3, 7])
        expected = by_trying_all(*case)
        assert best_order(*case) == expected, case
        moved += expected[0] != sorted(expected[0])
    assert moved


def test_staying_back_comes_before_striking():
    pike, dagger = [Marcher(3, 10)], [Marcher(2, 1, back=True)]
    assert best_order(4, [dagger, pike], 7) == ([1, 0], 1, 0)
    assert best_order(5, [dagger, pike], 7) == ([0, 1], 2, 1)


def test_the_limit_counts_only_those_who_stand_in_a_rank():
    full = [[Marcher(3, 3)]] * space.MOST_ORDERED
    assert best_order(10, [*full, [], [Marcher(11, 3)]], 3).strikers == 3
    with pytest.raises(ValueError, match="entries: 13"):
        best_order(10, [*full, [Marcher(3, 3)]], 3)


@pytest.mark.parametrize(
    ("name", "case"),
    [
        ("width", (-1, COMPANY, 7)),
        ("enemy_weapon", (7, COMPANY, -1)),
        ("space", (7, [[Marcher(0, 1)]], 7)),
        ("weapon", (7, [[Marcher(3, -1)]], 7)),
    ],
)
def test_a_bad_length_is_named(name, case):
    with pytest.raises(ValueError, match=f"^{name}"):
        best_order(*case)
