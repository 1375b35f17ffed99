import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import NO_MODULE_WORKERS, Widget, open_calculator

DEFAULT = "Roll 10 or more: 55%. It costs your round."
BEGUN = re.compile("[1-9]")


@pytest.mark.parametrize(
    ("file", "fault", "words"),
    [
        (".wasm", "missing", "missing (error 404)"),
        (".wasm", "truncated", "cut short"),
        (".wasm", "garbled", "damaged"),
        (".wasm", "stalled", "stalled"),
        ("python_stdlib", "truncated", "cut short"),
        ("python/pyodide.asm.", "dropped", "could not be downloaded"),
        ("python/worker", "missing", "could not be loaded"),
    ],
)
def test_a_bad_download_is_explained_and_a_retry_mends_it(page, host, file, fault, words):
    host.faults[file] = fault
    if fault == "stalled":
        page.clock.install()
    widget = open_calculator(page, host, "close-in")
    if fault == "stalled":
        expect(widget.notice.locator("progress")).to_have_attribute("value", BEGUN)
        page.clock.fast_forward("00:15")
    expect(widget.reaches("error").notice).to_contain_text(words)
    expect(widget.answer).to_have_text(DEFAULT)
    widget.set(skill=4)
    expect(widget.notice).to_contain_text("Your changes are kept")
    host.faults.clear()
    widget.tap("Try again").says("65%")


def test_a_loader_that_arrives_after_a_failure_throws_nothing(page, host):
    page.add_init_script(NO_MODULE_WORKERS)  # A worker would mostly be ended before it could.
    host.faults |= {".wasm": "truncated", "python/pyodide.asm.": "stalled"}
    widget = open_calculator(page, host, "close-in")
    expect(widget.reaches("error").notice).to_contain_text("cut short")
    with page.expect_event("requestfinished", lambda request: "pyodide.asm." in request.url):
        host.released.set()
    page.wait_for_timeout(1000)  # Long enough to ask for its files. The fixture hears any error.
    host.faults.clear()
    widget.set(skill=4).tap("Try again").says("65%")


def test_wasm_served_with_the_wrong_type_runs_anyway(page, host):
    host.faults[".wasm"] = "wrong type"
    open_calculator(page, host, "close-in").set(skill=4).says("65%")


@pytest.mark.parametrize("death", ["self.close()", "setTimeout(() => { throw new Error('x') })"])
def test_a_worker_that_dies_is_noticed_and_replaced(browser, host, death):
    with browser.new_page() as page:
        widget = open_calculator(page, host, "close-in").set(skill=4).says("65%")
        next(x for x in page.workers if "/python/" in x.url).evaluate(f"setTimeout(() => {death})")
        expect(widget.notice).to_contain_text("stopped unexpectedly")
        widget.set(skill=5).tap("Try again").says("70%")


def test_without_webassembly_there_is_a_reason_and_no_useless_retry(page, host):
    page.add_init_script("delete globalThis.WebAssembly")
    widget = open_calculator(page, host, "close-in").reaches("error")
    expect(widget.notice).to_contain_text("needs WebAssembly")
    expect(widget.notice.get_by_role("button")).to_have_count(0)
    expect(widget.answer).to_have_text(DEFAULT)


def test_without_javascript_the_rules_tables_and_default_answers_remain(new_phone, host):
    page = new_phone(java_script_enabled=False)
    page.goto(f"{host.url}rules/measure/")
    widget = Widget(page, "close-in").open().reaches("static")
    expect(widget.answer).to_have_text(DEFAULT)
    expect(widget.field("skill")).to_be_disabled()
    assert "JavaScript is off" in widget.root.inner_text()
    expect(page.get_by_role("cell", name="Dagger d4, club d4")).to_be_visible()


def test_a_browser_that_lacks_what_python_needs_is_told_that_it_is_too_old(page, host):
    page.add_init_script("delete globalThis.DecompressionStream")
    page.goto(f"{host.url}calculators/shove/")
    expect(page.locator("[data-notice]")).to_contain_text("This browser is too old")


def test_a_browser_that_cannot_parse_python_s_loader_is_not_sent_to_its_connection(page, host):
    page.context.route(
        re.compile(r"pyodide[^/]*\.m?js"),
        lambda route: route.fulfill(content_type="text/javascript", body="syntax of the future"),
    )
    page.goto(f"{host.url}calculators/shove/")
    expect(page.locator("[data-notice]")).to_contain_text("this browser is too old")
