"""The main journeys with the processor slowed, as a phone's is.

DevTools' throttling slows a page's own thread, and Python is in a worker. So the whole browser is
paused for three parts of the time in four, which needs Linux or macOS.
"""

import os
import signal
import threading
import time
from collections import defaultdict
from contextlib import contextmanager
from statistics import median

from tests.bench.browser import WHEN_LIVE, new_profile, typing_ms
from tests.bench.journeys import cold_start, first_tap_ms, saved_profile
from tests.bench.sheet import ordinary_tap_ms
from tests.support.browsing import open_calculator, open_table

SLOWER = 4
RUNS = 3
AWAKE_SECONDS = 0.001
"""The browser runs this long at a time, so that even a short tap spans several pauses."""

SUMS = """() => {
    const start = performance.now();
    let sum = 0;
    for (let n = 0; n < 5e7; n++) sum = (Math.imul(sum, 31) + n) | 0;
    self.sum = sum; // Or the loop could be optimised away.
    return performance.now() - start;
}"""


def _process_group(page):
    """Playwright starts each browser in a group of its own."""
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    group = os.getpgid(next(x["id"] for x in processes if x["type"] == "browser"))
    assert group != os.getpgrp(), "Pausing this browser would pause the benchmark too."
    return group


@contextmanager
def slowed(page):
    group, over = _process_group(page), threading.Event()

    def pause_and_resume():
        start, paused = time.perf_counter(), 0
        while not over.wait(AWAKE_SECONDS):
            os.killpg(group, signal.SIGSTOP)
            now = time.perf_counter()
            awake = now - start - paused  # In all, so that a sleep that overran is made up for.
            time.sleep(max(0, awake * (SLOWER - 1) - paused))
            paused += time.perf_counter() - now
            os.killpg(group, signal.SIGCONT)

    pauser = threading.Thread(target=pause_and_resume)
    pauser.start()
    try:
        yield
    finally:
        over.set()
        pauser.join()


def _sums_ms(page):
    worker = next(x for x in page.workers if "/python/" in x.url)
    return median(worker.evaluate(SUMS) for _ in range(5))


def _link_to_live_ms(playwright, host):
    with new_profile(playwright) as page:
        page.add_init_script(WHEN_LIVE)
        page.wait_for_timeout(1000)  # The browser itself is still starting.
        with slowed(page):
            page.goto(f"{host.url}calculators/close-in/?skill=3", wait_until="commit")
            return page.evaluate("live")


def slow_phone(playwright, host):
    times = defaultdict(list)
    with new_profile(playwright) as page:
        widget = open_calculator(page, host, "close-in").reaches()
        at_full_speed = _sums_ms(page)
        with slowed(page):
            ratio = _sums_ms(page) / at_full_speed
            times["a changed field"].append(typing_ms(widget, "skill", range(1, 22)))
        table = open_table(page, host)
        with slowed(page):
            times["a tap on a sheet of 5 against 12"].append(ordinary_tap_ms(table, "measure"))
    what = f"Python’s worker is slowed ({SLOWER - 1} to {SLOWER + 1} times)"
    yield what, f"{ratio:.1f} times", abs(ratio - SLOWER) <= 1

    with saved_profile(playwright, host) as profile:
        for _ in range(RUNS):
            times["link to live"].append(_link_to_live_ms(playwright, host))
            with cold_start(playwright, profile) as page, slowed(page):
                times["the saved sheet’s first tap"].append(first_tap_ms(page, host))
    for journey, each in times.items():
        yield f"Slowed {SLOWER} times, {journey}", f"{median(each):.0f} ms", None


MEASURES = (slow_phone,)
