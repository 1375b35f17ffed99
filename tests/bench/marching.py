"""Space's best order for as many different fighters as it takes."""

from random import Random
from statistics import median

from rules_py.space import MOST_ORDERED
from tests.bench.browser import TYPE, new_profile, typing_ms
from tests.support.browsing import open_calculator, open_table
from tests.support.fights import stored

WIDTHS = range(4, 26)


def _roster(seed):
    dice = Random(seed)
    party = (
        f"Guard{letter}, people {dice.randint(3, 7) / 2} ft, spear {length / 2} ft"
        for letter, length in zip(
            "abcdefghijklmnop", dice.sample(range(1, 21), MOST_ORDERED), strict=False
        )
    )
    return "\n".join(["Party:", *party, "", "Foes: Gate", "4 Orc, human, halberd 7 ft"])


def best_order(playwright, host):
    """A new width needs a new order. The same width, written another way, finds it kept."""
    costs = []
    with new_profile(playwright) as page:
        widget = open_calculator(page, host, "duel", "?a_hp=20&b_hp=20")
        duel = typing_ms(widget, "a_skill", range(1, 16))
        table = open_table(page, host)
        for seed in range(3):
            table.store(stored("space", _roster(seed)))
            assert table.root.locator("#side-party .wr-row").count() == MOST_ORDERED
            widths = [text for x in WIDTHS for text in (f"{x}", f"{x} ft")]
            rounds = [table.root.evaluate(TYPE, ["width", widths]) for _ in range(3)]
            times = list(map(min, zip(*rounds, strict=True)))
            costs += (new - kept for new, kept in zip(times[::2], times[1::2], strict=True))
    found = (
        f"{median(costs):.0f} ms as a rule and {max(costs):.0f} ms at worst, against "
        f"{duel:.0f} ms for the duel at 20: {max(costs) / duel:.1f} times"
    )
    yield f"The best order of {MOST_ORDERED} (at most 2 times)", found, max(costs) <= 2 * duel


MEASURES = (best_order,)
