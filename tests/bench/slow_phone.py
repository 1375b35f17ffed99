"""The main journeys with the processor slowed, as a phone's is.

DevTools' throttling slows only a page's own thread, and Python is in a worker. So the process that
holds both is paused, many times a second, which needs Linux or macOS. Stopping and waking it costs
time as well, so the length of the pauses is found by timing a loop in Python's worker.
"""

import os
import signal
import threading
import time
from contextlib import contextmanager, suppress
from statistics import median

from tests.bench.browser import WHEN_LIVE, by_name, new_profile, typing_ms
from tests.bench.journeys import cold_start, first_tap_ms, saved_profile
from tests.bench.sheet import ordinary_tap_ms
from tests.support.browsing import open_calculator, open_table
from tests.support.fights import notes

SLOWER = 4
RUNS = 3
ADJUSTMENTS = 5
AWAKE_SECONDS = 0.002
"""The page runs this long at a time, so that even a short tap spans several pauses."""

SUMS = """() => {
    const start = performance.now();
    let sum = 0;
    for (let n = 0; n < 2e7; n++) sum = (Math.imul(sum, 31) + n) | 0;
    self.sum = sum; // Or the loop could be optimised away.
    return performance.now() - start;
}"""


def _renderers(page):
    """Lists the ids of this browser's processes for pages, with the busiest last."""
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    by_work = sorted(processes, key=lambda x: x["cpuTime"])
    return [x["id"] for x in by_work if x["type"] == "renderer"]


@contextmanager
def slowed(page, pause):
    """`pause` is how many times as long the page is paused as it is awake."""
    renderers, over = _renderers(page), threading.Event()

    def tell_each(what):
        for renderer in renderers:
            with suppress(ProcessLookupError):  # The browser ends those that it no longer needs.
                os.kill(renderer, what)

    def pause_and_resume():
        start, paused = time.perf_counter(), 0
        while not over.wait(AWAKE_SECONDS):
            tell_each(signal.SIGSTOP)
            now = time.perf_counter()
            awake = now - start - paused  # In all, so that a sleep that overran is made up for.
            time.sleep(max(0, awake * pause - paused))
            paused += time.perf_counter() - now
            tell_each(signal.SIGCONT)

    pauser = threading.Thread(target=pause_and_resume)
    pauser.start()
    try:
        yield
    finally:
        over.set()
        pauser.join()
    assert _renderers(page)[-1] in renderers, "The page moved to a process that was not slowed."


def _slowdown(page, pause):
    """Full speed and slowed take turns, so that a busy spell on the machine affects both."""
    worker = next(x for x in page.workers if "/python/" in x.url)
    ratios = []
    for _ in range(5):
        at_full_speed = worker.evaluate(SUMS)
        with slowed(page, pause):
            ratios.append(worker.evaluate(SUMS) / at_full_speed)
    return median(ratios)


def _pause_needed(page):
    """The slowdown is in proportion to the whole cycle, which is one awake and then the pause."""
    pause = SLOWER - 1
    for _ in range(ADJUSTMENTS):
        error = _slowdown(page, pause) / SLOWER
        if abs(error - 1) < 0.05:
            break
        pause = (1 + pause) / error - 1
    return pause


def _first_visit(playwright, host, pause):
    with new_profile(playwright) as page:
        page.add_init_script(WHEN_LIVE)
        page.wait_for_timeout(1000)  # The browser itself is still starting.
        with slowed(page, pause):
            page.goto(f"{host.url}calculators/close-in/?skill=3", wait_until="commit")
            yield "link to live", page.evaluate("live")
        table = open_table(page, host, "roster")
        with slowed(page, pause):
            yield "a first paste until its preview", typing_ms(table, "paste", [notes("measure")])


def _in_use(page, host, pause):
    """`frontage` and Space are the slowest of their kinds."""
    for name, field in (("close-in", "skill"), ("frontage", "width")):
        widget = open_calculator(page, host, name).reaches()
        with slowed(page, pause):
            yield f"a changed field in {name}", typing_ms(widget, field, range(11, 32))
    table = open_table(page, host)
    for ruleset in ("measure", "space"):
        with slowed(page, pause):
            yield f"a tap on a {ruleset} sheet of 5 against 12", ordinary_tap_ms(table, ruleset)


def slow_phone(playwright, host):
    with new_profile(playwright) as page:
        open_calculator(page, host, "close-in").reaches()
        page.wait_for_timeout(3000)  # The browser is still optimising Python's code.
        pause = _pause_needed(page)
        ratio = _slowdown(page, pause)
        timings = list(_in_use(page, host, pause))
    what = f"Python’s worker is slowed ({SLOWER - 1} to {SLOWER + 1} times)"
    yield what, f"{ratio:.1f} times", abs(ratio - SLOWER) <= 1

    with saved_profile(playwright, host) as profile:
        for _ in range(RUNS):
            timings += _first_visit(playwright, host, pause)
            with cold_start(playwright, profile) as page, slowed(page, pause):
                timings.append(("the saved sheet’s first tap", first_tap_ms(page, host)))
    for journey, each in by_name(timings).items():
        yield f"Slowed {SLOWER} times, {journey}", f"{median(each):.0f} ms", None


MEASURES = (slow_phone,)
