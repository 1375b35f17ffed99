"""How long a reader waits for something to read, against stock Pyodide's start in the same run."""

import socket
import socketserver
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from statistics import median

from tests.bench.browser import WHEN_LIVE, new_profile, stock_pyodide, time_to_live
from tests.support.browsing import PHONE, launch_options, open_table, save_offline
from tests.support.fights import notes, stored

RUNS = 7
BYTES_A_SECOND, ROUND_TRIP = 1_600_000 / 8, 0.15

# The frame in which it is first there, once that frame has been painted.
WHEN_DRAWN = """selector => new Promise(resolve => (function look() {
    const there = document.querySelector(selector)?.checkVisibility();
    requestAnimationFrame(there ? () => resolve(performance.now()) : look);
})())"""
TAP_UNTIL_LIVE = f"""async link => {{
    const start = performance.now();
    link.click();
    return await ({WHEN_DRAWN})("[data-calculator][data-own-page][data-state=live]") - start;
}}"""
# It taps a goblin's number as soon as the sheet is live, and waits for that goblin's panel.
FIRST_TAP = f"""async () => {{
    const drawn = {WHEN_DRAWN}, goblin = "[data-state=live] .wr-kind .wr-tokens button";
    await drawn(goblin);
    if (document.querySelector(".wr-panel")) throw new Error("A panel was open already");
    document.querySelector(goblin).click();
    return drawn(".wr-panel");
}}"""


def _watch(page, selector):
    page.add_init_script(f"window.drawn = ({WHEN_DRAWN})({selector!r})")


@contextmanager
def cold_start(playwright, profile):
    options = launch_options() | PHONE
    with playwright.chromium.launch_persistent_context(profile, **options) as phone:
        page = phone.new_page()
        page.wait_for_timeout(1000)  # The browser itself is still starting.
        yield page


@contextmanager
def saved_profile(playwright, host):
    """A profile that holds the offline copy and a fight."""
    fight = stored("measure", notes("measure"), fighting=["Goblin ambush"])
    with tempfile.TemporaryDirectory() as profile:
        with cold_start(playwright, profile) as page:
            save_offline(page, host)
            open_table(page, host).store(fight)
            page.wait_for_timeout(2000)
        yield profile


def first_tap_ms(page, host):
    """From navigation until a tap on the saved sheet has been answered, which takes Python."""
    page.add_init_script(f"window.tapped = ({FIRST_TAP})()")
    page.goto(f"{host.url}table/", wait_until="commit")
    return page.evaluate("tapped")


def saved_site(playwright, host):
    def sheet(profile):
        with cold_start(playwright, profile) as page:
            _watch(page, ".wr-row .wr-cell")
            return first_tap_ms(page, host), page.evaluate("drawn")

    def calculator(profile):
        with cold_start(playwright, profile) as page:
            page.goto(f"{host.url}rules/measure/")
            page.wait_for_timeout(5000)
            return page.locator("article a[href*='close-in/?']").first.evaluate(TAP_UNTIL_LIVE)

    with saved_profile(playwright, host) as profile, stock_pyodide() as stock:
        runs = [
            (time_to_live(playwright, stock.url), *sheet(profile), calculator(profile))
            for _ in range(RUNS + 1)
        ][1:]
    theirs, *ours = map(median, zip(*runs, strict=True))
    least_gains = {
        "cold start until the sheet has answered a tap": None,
        "cold start until the sheet can be read": 10,
        "a tap on a calculator until live": 10,
    }
    for (journey, least), ms in zip(least_gains.items(), ours, strict=True):
        found = f"{ms:.0f} ms against {theirs:.0f} ms for stock, {theirs / ms:.1f} times sooner"
        target = f" (at least {least} times)" if least else ""
        yield f"Saved site, {journey}{target}", found, least and theirs / ms >= least


@contextmanager
def slow_link(host):
    """One narrow line to the host, shared by the page and its worker, as DevTools' is not."""
    line = threading.Lock()

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with suppress(OSError), socket.create_connection(host.server_address) as far:
                far.sendall(self.request.recv(65536))
                time.sleep(2 * ROUND_TRIP)  # One to connect and one to ask: the host closes each.
                while part := far.recv(4096):
                    with line:
                        time.sleep(len(part) / BYTES_A_SECOND)
                    self.request.sendall(part)
                    time.sleep(0.0005)  # Lets another download have its turn.

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{relay.server_address[1]}{host.prefix}"
        relay.shutdown()


def shared_link(playwright, host):
    link = "calculators/close-in/?skill=0&opponent_skill=9#said=Roll+17+or+more%3A+20%25%2E"
    reads = []
    for last in (False, False, True):
        with slow_link(host) as url, new_profile(playwright) as page:
            page.add_init_script(WHEN_LIVE)
            _watch(page, ".wr-sent")
            page.goto(url + link, wait_until="commit")
            reads.append(page.evaluate("drawn"))
            live = last and page.evaluate("live")
    read = median(reads)
    found = f"{read / 1000:.1f} s, and live at {live / 1000:.1f} s: {read / live:.3f} of it"
    met = read <= min(2300, live / 10)
    yield "A shared link's answer at 1.6 Mbit/s (within 2.3 s, and a tenth)", found, met


MEASURES = (saved_site, shared_link)
