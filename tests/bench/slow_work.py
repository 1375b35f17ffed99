"""The ranking of weapons, and taps while slow work is under way."""

from statistics import median

from tests.bench.browser import ANSWERED, new_profile, typing_ms
from tests.support.browsing import Table, open_calculator

# With a spare, it is past the size at which advice comes unasked.
FIGHT = "Bran, pike, HP 200\nFoes:\nOgre, club, dagger, HP 200"
# The timed tap follows the other by a different while each time, so at any point of a slice.
TAPS = f"""async (root, [first, second, working]) => {{
    const says = words => x => (x.ariaLabel ?? x.textContent).trim().startsWith(words);
    const button = words => [...root.querySelectorAll("button")].find(says(words));
    const tap = words => ({ANSWERED})(root, () => button(words).click());
    const times = [];
    for (let turn = 0; turn < 15; turn++) {{
        await tap(first);
        await new Promise(resolve => setTimeout(resolve, 15 + turn * 2));
        const busy = Boolean(root.querySelector("[data-work]")), ms = await tap(second);
        if (busy === working) times.push(ms);
    }}
    return times;
}}"""


def which_weapon(playwright, host):
    with new_profile(playwright) as page:
        widget = open_calculator(page, host, "duel", "?a_hp=20&b_hp=20")
        duel = typing_ms(widget, "a_skill", range(1, 16))
        for query in ("", "&shorter_penalty=-4&base_ac=9"):
            # A fresh load, and hit points not asked before, so that no result has been kept.
            page.goto("about:blank")
            widget = open_calculator(page, host, "which-weapon", f"?against=all&hp=1{query}")
            ms = typing_ms(widget, "hp", (9, 10, 11))
            what = "with changed numbers too" if query else "as written"
            found = f"{ms:.0f} ms against {duel:.0f} ms for the duel at 20: {ms / duel:.1f} times"
            yield f"Every weapon against all, {what} (at most 25 times)", found, ms <= 25 * duel


def _tap_ms(table, first, second, *, working):
    return median(table.reaches().root.evaluate(TAPS, [first, second, working]))


def _compared(what, busy, idle):
    found = f"{busy:.0f} ms against {idle:.0f} ms with no work: {busy / idle:.1f} times"
    return f"{what} (at most 3 times)", found, busy <= 3 * idle


def taps_during_slow_work(playwright, host):
    with new_profile(playwright) as page:
        page.goto(f"{host.url}table/")
        table = Table(page).paste(FIGHT)
        page.locator("[data-tab=table-fight]").click()
        idle = _tap_ms(table, "Is hit", "Hits", working=False)
        busy = _tap_ms(table, "Who should do what", "Hits", working=True)
        yield _compared("A tap during a duel at 200", busy, idle)

        page.locator("[data-tab=table-house]").click()
        busy = _tap_ms(table, "Lower Shorter", "Lower Unarmed", working=True)
        table.start_campaign("Sunday", "touch")
        idle = _tap_ms(table, "Raise Crowding penalty", "Lower Crowding penalty", working=False)
        yield _compared("A changed number, while the last one's effect is worked out", busy, idle)


MEASURES = (which_weapon, taps_during_slow_work)
