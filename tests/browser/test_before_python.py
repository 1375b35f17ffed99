"""What can be read, and done, while Python is still on its way."""

import re
from urllib.parse import quote

from playwright.sync_api import expect

from tests.support.browsing import (
    THRIFTY,
    Table,
    Widget,
    launch_options,
    open_calculator,
    open_table,
    save_offline,
)
from tests.support.fights import stored

ROSTER = "Party:\nBran, pike, skill 4, AC 14\nFoes: Den\n3 Goblin, dagger, skill 1"
LONE_FOES = "\nThug, club\nRat, dagger"
NO_PYTHON = "Worker.prototype.postMessage = () => {}"
SHARES = "navigator.share = async data => { window.shared = data; }"
DRAWN = "name => Object.keys(localStorage).some(key => key.endsWith(`:drawn:${name}`))"


def python_files(host):
    return [name for name in host.requests if "python/" in name]


def test_a_returning_gm_reads_their_sheet_at_once_and_their_taps_are_kept(page, host):
    table = open_table(page, host).store(stored("measure", ROSTER + LONE_FOES))
    for foe in ("Thug", "Rat"):
        table.root.get_by_role("button", name=re.compile(f"^{foe} ")).click()
        table.tap("Out of the fight").reaches().pause()
    table.open_member("Goblin 2").tap("Out of the fight").reaches()
    table.open_member("Goblin 2").tap("Bring back in").open_row("Bran against Goblin")
    page.wait_for_function(DRAWN, arg="table")

    host.faults[".wasm"] = "stalled"
    later = page.context.new_page()
    later.goto(f"{host.url}table/")
    table = Table(later).reaches("loading")
    expect(table.row("Bran against Goblin")).to_contain_text("5+ d8")
    expect(table.root.locator(".wr-panel")).to_have_count(0)
    expect(table.root).not_to_have_attribute("data-late", "")
    top = table.row("Bran against Goblin").bounding_box()["y"]
    table.tap("Bring Thug back in").tap("Bring Rat back in").tap("Undo").tap("Goblin 1")
    expect(table.notice).to_contain_text("Your taps are kept")
    host.released.set()
    expect(table.reaches().row("Bran against Thug")).to_be_visible()
    expect(table.root.get_by_role("button", name="Bring Rat back in")).to_be_visible()
    expect(table.root.locator(".wr-panel")).to_contain_text("Goblin 1")
    table.open_member("Goblin 1")  # Which shuts it again.
    later.evaluate("scrollTo(0, 0)")
    assert table.row("Bran against Goblin").bounding_box()["y"] == top


def test_a_drawing_is_shown_only_for_the_very_table_that_it_is_of(page, host):
    open_table(page, host).store(stored("measure", ROSTER))
    page.wait_for_function(DRAWN, arg="table")
    page.add_init_script(NO_PYTHON)
    page.reload()
    Table(page).shows("Bran")
    key = f"within-reach:{host.prefix}:table"
    page.evaluate("key => localStorage[key] = localStorage[key].replace('\"4\"', '\"5\"')", key)
    page.reload()
    table = Table(page).reaches("loading")
    expect(table.root.locator(".wr-awaited")).to_be_visible()
    expect(table.root).not_to_contain_text("Bran")


def test_a_shared_link_and_an_example_bring_their_answer_as_the_senders(new_phone, host):
    mine, theirs = new_phone(), new_phone()
    mine.add_init_script(SHARES)
    open_calculator(mine, host, "close-in").set(skill=0, opponent_skill=9).says("20%").tap(
        "Share link"
    )
    shared = mine.wait_for_function("() => window.shared").json_value()
    answer = "Roll 17 or more: 20%. It costs your round."
    assert shared["text"] == answer

    host.faults[".wasm"] = "stalled"
    widget = Widget(theirs, "close-in")
    sent = widget.root.locator(".wr-sent")
    theirs.goto(f"{host.url}rules/measure/")
    theirs.locator("article a[href*='close-in/?skill=2']").first.click()
    expect(sent).to_contain_text("The example’s answer, not yet checkedRoll 10 or more: 55%")
    page, _ = shared["url"].split("#")
    for said, shown in (("<img src=x>", 1), ("x" * 301, 0)):
        theirs.goto(f"{page}&rounds_{shown}=#said={quote(said)}")
        expect(widget.reaches("loading").root.locator("img")).to_have_count(0)
        expect(sent).to_have_count(shown)

    theirs.goto(shared["url"])
    expect(sent).to_have_text(f"The sender’s answer, not yet checked{answer}")
    expect(sent).to_be_in_viewport(ratio=1)
    expect(widget.root.locator(".wr-key")).to_be_hidden()
    widget.set(skill=1)
    expect(widget.answer).to_be_hidden()
    top = widget.field("rounds").bounding_box()["y"]
    host.released.set()
    widget.says("25%")
    assert widget.field("rounds").bounding_box()["y"] == top
    expect(sent).to_have_count(0)


def test_python_starts_unasked_only_where_that_downloads_nothing(page, host):
    def started():
        return [worker for worker in page.workers if "/python/" in worker.url]

    page.goto(f"{host.url}rules/measure/", wait_until="networkidle")
    page.evaluate("new Promise(idle => requestIdleCallback(() => setTimeout(idle, 300)))")
    assert (started(), python_files(host)) == ([], [])

    save_offline(page, host)
    host.requests.clear()
    with page.expect_worker(lambda worker: "/python/" in worker.url):
        page.goto(f"{host.url}rules/measure/")
    page.locator("article a[href*='close-in/?skill=2']").first.click()
    Widget(page, "close-in").says("55%")
    assert (len(started()), python_files(host)) == (1, [])


def test_python_also_starts_unasked_from_the_browsers_own_cache(playwright, host, tmp_path):
    # A profile on disk: one in memory has no room to cache the runtime.
    with playwright.chromium.launch_persistent_context(
        tmp_path, **launch_options(*THRIFTY)
    ) as phone:
        page = phone.new_page()
        open_calculator(page, host, "shove").reaches()
        host.requests.clear()
        with page.expect_worker(lambda worker: "/python/" in worker.url):
            page.goto(f"{host.url}rules/measure/")
        page.locator("article a[href*='close-in/?skill=2']").first.click()
        Widget(page, "close-in").says("55%")
    assert [name for name in python_files(host) if name.endswith((".wasm", ".bin"))] == []
