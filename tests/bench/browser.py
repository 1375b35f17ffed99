"""Each measure yields (what, the figure, whether it meets its target or None if it has none)."""

import shutil
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from calculators import catalog
from calculators.form.fields import Length, Whole
from calculators.tools import paths
from rules_py.rulebook import RULESETS
from tests.support.browsing import (
    NO_MODULE_WORKERS,
    PHONE,
    launch_options,
    open_calculator,
)
from tests.support.host import Host

STARTS = 11
FRAME_MS = 1000 / 60
MOST_SECONDS = 30
"""Nothing may take longer than this, unless it shows its progress."""

BARE_PAGE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.body.dataset.state = "live";
</script><body>"""
WHEN_LIVE = """window.live = new Promise(resolve => new MutationObserver(() => {
    if (document.querySelector("[data-state=live]")) resolve(performance.now());
}).observe(document, {subtree: true, attributeFilter: ["data-state"]}))"""
# It does something to a widget, and gives the time until the answer is laid out.
ANSWERED = """async (root, act) => {
    const start = performance.now();
    act();
    await new Promise(resolve => new MutationObserver((_, observer) => {
        if (root.dataset.state === "loading") return;
        observer.disconnect();
        resolve();
    }).observe(root, {attributes: true}));
    root.getBoundingClientRect();
    return performance.now() - start;
}"""
TYPE = f"""async (root, [name, values]) => {{
    const times = [];
    for (const value of values) {{
        await new Promise(resolve => setTimeout(resolve, values.length > 100 ? 0 : 40));
        const box = root.querySelector(`[name=${{name}}]`);
        times.push(await ({ANSWERED})(root, () => {{
            box.value = value;
            box.dispatchEvent(new Event("input", {{bubbles: true}}));
        }}));
        if (root.dataset.state !== "live") throw new Error(`${{name}}=${{value}} was refused`);
    }}
    return times;
}}"""
KEEP_WASM = """const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    if (made.exports?.sbrk) window.heapTop = () => made.exports.sbrk(0);
    return made;
}"""


@contextmanager
def new_profile(playwright):
    with playwright.chromium.launch(**launch_options()) as chromium:
        yield chromium.new_page(**PHONE)


def typing_ms(widget, name, values):
    return median(widget.reaches().root.evaluate(TYPE, [name, list(values)]))


def by_name(timings):
    """Gathers pairs of a name and a time into a list of times for each name."""
    times = defaultdict(list)
    for name, ms in timings:
        times[name].append(ms)
    return times


def _python_bytes(host):
    return sum(size for name, size in host.sent.items() if "py" in name.rpartition("assets/")[2])


@contextmanager
def stock_pyodide():
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(paths.PYODIDE, folder, dirs_exist_ok=True)
        Path(folder, "index.html").write_text(BARE_PAGE)
        with Host(Path(folder), compress=True) as stock:
            yield stock


def time_to_live(playwright, url):
    with new_profile(playwright) as page:
        page.add_init_script(WHEN_LIVE)
        page.wait_for_timeout(1000)  # The browser itself is still starting.
        page.goto(url, wait_until="commit")
        return page.evaluate("live")


def start_up(playwright, host):
    host.sent.clear()  # An earlier measure may have fetched the packs.
    with stock_pyodide() as stock:
        urls = (stock.url, f"{host.url}calculators/close-in/?skill=3&opponent_skill=1")
        # The first pair is dropped: it pays for the hosts' compressing.
        runs = [[time_to_live(playwright, url) for url in urls] for _ in range(STARTS + 1)][1:]
    theirs, ours = map(median, zip(*runs, strict=True))
    found = f"{ours:.0f} ms against {theirs:.0f} ms for stock, {theirs / ours:.2f} times sooner"
    yield "Link to live (at least 2.5 times)", found, theirs / ours >= 2.5
    size = _python_bytes(host)
    found = f"{size / 1e6:.2f} MB against {_python_bytes(stock) / 1e6:.2f} MB for stock"
    yield "Runtime and our Python, gzipped (at most 4.7 MB)", found, size <= 4_700_000


def recalculation(playwright, host):
    times = {}
    with new_profile(playwright) as page:
        for name in set(catalog.names()) - {"duel", "which-weapon"}:
            fields = catalog.load(name).fields
            shown = (x for x in fields if not (x.folded or x.shown_when))
            field = next(x for x in shown if isinstance(x, Length | Whole))
            values = [f"{n / 5 + 3:.1f}" if isinstance(field, Length) else n for n in range(41)]
            times[name] = typing_ms(open_calculator(page, host, name), field.name, values)
    slowest = max(times, key=times.get)
    found = (
        f"{min(times.values()):.1f} to {times[slowest]:.1f} ms by calculator ({slowest} slowest)"
    )
    yield "Changed field to new answer (within 16.7 ms)", found, times[slowest] <= FRAME_MS


def page_weight(playwright, host):
    weights, python = [], 0
    for ruleset in RULESETS:
        host.sent.clear()
        with new_profile(playwright) as page:
            page.goto(f"{host.url}rules/{ruleset}/", wait_until="networkidle")
            page.keyboard.press("End")
            page.wait_for_timeout(500)
        weights.append(sum(size for name, size in host.sent.items() if "search_index" not in name))
        python += _python_bytes(host)
    found = f"{max(weights) / 1000:.0f} KB for the heaviest, with {python} bytes of Python"
    yield "A rules page and its fonts (under 260 KB)", found, max(weights) < 260_000 and not python


def memory(playwright, host):
    with new_profile(playwright) as page:
        page.add_init_script(NO_MODULE_WORKERS)  # On the page, both heaps can be read.
        page.add_init_script(KEEP_WASM)
        widget = open_calculator(page, host, "frontage")
        session, samples = page.context.new_cdp_session(page), []
        for start in range(0, 2500, 500):
            typing_ms(widget, "width", (f"{3 + n / 100:.2f}" for n in range(start, start + 500)))
            session.send("HeapProfiler.collectGarbage")
            samples.append(
                (page.evaluate("heapTop()"), session.send("Runtime.getHeapUsage")["usedSize"])
            )
    for name, sizes in zip(("Python", "JavaScript"), zip(*samples, strict=True), strict=True):
        found = ", ".join(f"{size / 1e6:.2f}" for size in sizes) + " MB"
        steady = sizes[-1] - sizes[0] < 2000 * 100
        yield f"{name} heap every 500 recalculations (under 100 bytes each)", found, steady


MEASURES = (start_up, recalculation, page_weight, memory)
