"""Measure's advice at the guard post. Each round has new figures, so nothing is remembered."""

import re
from collections import defaultdict
from statistics import median

from tests.bench.browser import new_profile, typing_ms
from tests.bench.sheet import TAP_BUTTON, TIMED, ordinary_tap_ms
from tests.support.browsing import PHONE, open_calculator, open_table
from tests.support.fights import guard_post, stored

ROUNDS = 15
AS_SOON = 1.2
"""Two timings of the same thing can differ by this much."""

# The fight arrives as from another tab. It gives the times until the rolls, and until the advice.
ARRIVE = f"""async (root, text) => {{
    const key = Object.keys(localStorage).find(x => /^within-reach:[^:]*:table$/.test(x));
    let start;
    const rolls = await ({TIMED})(root, () => {{
        start = performance.now();
        localStorage.setItem(key, text);
        dispatchEvent(new StorageEvent("storage"));
    }});
    const isComing = () => root.querySelector(".wr-coming");
    if (!isComing()) return [rolls, null];
    await new Promise(resolve => new MutationObserver((_, observer) => {{
        if (isComing()) return;
        observer.disconnect();
        resolve();
    }}).observe(root, {{subtree: true, childList: true, attributes: true}}));
    root.getBoundingClientRect();
    return [rolls, performance.now() - start];
}}"""
TAP = f"""async (root, words) => {{
    const time = await ({TAP_BUTTON})(root, words);
    if (root.querySelector(".wr-coming")) throw new Error(`${{words}} set a duel going again`);
    return time;
}}"""
# The first tap opens a choice. The second, which is timed, makes it.
CHANGES = {
    "fall": ("Hobgoblin 1,", "Out of the fight"),
    "move": ("to close", "Hobgoblin 2 inside"),
    "wound": ("Hobgoblin 2,", "Lose 2"),
    "draw": (None, "Draw the short sword"),
}


def _arrive(table, roster):
    """Each sheet replaces the same small one, so that each has as much to draw."""
    table.root.evaluate(ARRIVE, stored("measure", "Ash, pike\nFoes:\nRat, dagger"))
    return table.root.evaluate(ARRIVE, stored("measure", roster))


def _round(table, number):
    unadvised = re.sub(r", HP \d+", "", guard_post(2 * number))
    yield "bare rolls", _arrive(table, unadvised)[0]
    rolls, whole = _arrive(table, guard_post(2 * number + 1))
    assert whole, "The advice was remembered."
    assert table.root.inner_text().count("to win one on one") == 4
    yield from (("rolls", rolls), ("whole", whole))
    for change, (opening, choice) in CHANGES.items():
        if opening:
            table.root.evaluate(TAP, opening)
        yield change, table.root.evaluate(TAP, choice)


def sheet_advice(playwright, host):
    times = defaultdict(list)
    with new_profile(playwright) as page:
        table, other_phone = open_table(page, host), page.context.browser.new_page(**PHONE)
        duel = open_calculator(other_phone, host, "duel", "?a_hp=20&b_hp=20").reaches()
        for number in range(ROUNDS):
            if number % 5 == 0:
                times["ordinary"].append(ordinary_tap_ms(table, "measure"))
            times["duel"].append(typing_ms(duel, "a_skill", [number + 1]))
            for what, time in _round(table, number):
                times[what].append(time)
    ms = {what: median(each) for what, each in times.items()}

    def compared(what, ours, theirs, against, most):
        ratio = ms[ours] / ms[theirs]
        found = f"{ms[ours]:.0f} ms against {ms[theirs]:.0f} ms {against}: {ratio:.2f} times"
        return f"{what} (at most {most} times)", found, ratio <= most

    yield compared("Rolls, with advice to come", "rolls", "bare rolls", "with none", AS_SOON)
    yield compared("The guard post's whole advice", "whole", "duel", "for the duel at 20", 6)
    for change in ("wound", "move", "draw"):
        yield compared(f"The tap for a {change}", change, "ordinary", "for an ordinary one", 2)
    yield "A fall on that same sheet", f"{ms['fall']:.0f} ms", None


MEASURES = (sheet_advice,)
