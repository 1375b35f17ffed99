import random
import time
from statistics import median
from timeit import repeat, timeit

from rules_py.measure import GRADES, WEAPONS, Fighter
from rules_py.measure.duel import solve_duel
from tests.bench.browser import new_profile, typing_ms
from tests.support.browsing import PHONE, open_calculator
from tests.support.duels import SLOW_KINDS, homebrew, icepool_standing

DAGGER, POLEARM = Fighter(WEAPONS["dagger"], 2), Fighter(WEAPONS["polearm"], 2)


def _seconds(hp):
    return median(repeat(lambda: solve_duel(DAGGER, POLEARM, hp, hp), number=1, repeat=5))


def duel_in_cpython(*_):
    theirs, ours = timeit(lambda: icepool_standing(DAGGER, POLEARM, 20, 20), number=1), _seconds(20)
    found = (
        f"{ours * 1000:.1f} ms in floats, against {theirs:.1f} s for icepool's simpler duel "
        f"in exact fractions: {theirs / ours:.0f} times faster"
    )
    yield "Duel at 20 hit points (at least 200 times)", found, theirs / ours >= 200
    costs = {hp: _seconds(hp) for hp in (50, 100, 200)}
    yield "Duel at 100 hit points (under 2 s)", f"{costs[100]:.2f} s", costs[100] < 2
    each = [seconds / hp**2 * 1e6 for hp, seconds in costs.items()]
    found = ", ".join(f"{x:.1f}" for x in each) + " µs at 50, 100 and 200"
    yield "Cost for each pair of hit points (flat)", found, each[-1] < 1.5 * each[0]


def _work(pair, hp):
    """Seconds of processor time, which other programs disturb less than they do the clock."""
    return timeit(lambda: solve_duel(*pair, hp, hp), number=1, timer=time.process_time)


def _odd_pairs(count):
    dice = random.Random(1)

    def fighter():
        return homebrew(
            dice.choice(GRADES),
            dice.choice([1, 2, 3, 6, 12, 20, 50, 100]),
            dice.choice([dice.randint(0, 6), dice.randint(-15, 15), -100, 100]),
            dice.choice([0, 0, -100, 100]),
            dice.choice([None, None, 300]),
        )

    return [(fighter(), fighter()) for _ in range(count)]


def slowest_duel(*_):
    suspects = sorted(_odd_pairs(100), key=lambda pair: _work(pair, 50))[-4:]
    pairs = [(DAGGER, POLEARM), *SLOW_KINDS.values(), *suspects]
    rounds = [[_work(pair, 200) for pair in pairs] for _ in range(3)]
    usual, *others = map(min, zip(*rounds, strict=True))
    ratio = max(others) / usual
    found = f"{max(others):.2f} s against {usual:.2f} s for the default weapons: {ratio:.2f} times"
    yield "Slowest duel found at 200 hit points (at most 1.5 times)", found, ratio <= 1.5


def duel_in_the_browser(playwright, host):
    with new_profile(playwright) as page:
        for hp, tries, limit in ((20, 15, 150), (200, 3, None)):
            widget = open_calculator(page, host, "duel", f"?a_hp={hp}&b_hp={hp}")
            ms = typing_ms(widget, "a_skill", range(1, 1 + tries))
            target = f" (under {limit} ms)" if limit else ""
            yield f"Duel at {hp} in the browser{target}", f"{ms:.0f} ms", limit and ms < limit


def spares_in_the_browser(playwright, host):
    """The two duels take turns, so that a busy spell on the machine slows both."""
    with new_profile(playwright) as page:
        other_phone = page.context.browser.new_page(**PHONE)
        for hp, tries in ((20, 15), (100, 7)):
            query, spares = f"?a_hp={hp}&b_hp={hp}", "&a_spare=hand-axe&b_spare=arming-sword"
            duels = (
                open_calculator(page, host, "duel", query).reaches(),
                open_calculator(other_phone, host, "duel", query + spares).reaches(),
            )
            turns = [[typing_ms(x, "a_skill", [n + 1]) for x in duels] for n in range(tries)]
            none, two = map(median, zip(*turns, strict=True))
            what = f"Duel at {hp} with two spares, in the browser (at most 5 times one with none)"
            yield (
                what,
                f"{two:.0f} ms against {none:.0f} ms: {two / none:.1f} times",
                two <= 5 * none,
            )


MEASURES = (duel_in_cpython, slowest_duel, duel_in_the_browser, spares_in_the_browser)
