"""Using the site as a reader does."""

import json
import os
import re

from playwright.sync_api import TimeoutError as PlaywrightTimeoutError
from playwright.sync_api import expect

from tests.support import browsers

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 40_000
NO_MODULE_WORKERS = """window.Worker = class extends Worker {
    constructor(url, options) {
        if (options?.type === "module") throw new DOMException("refused", "SecurityError");
        super(url, options);
    }
}"""
# One event, as in a real paste. Playwright's `fill` sends one for each line.
_PASTE = """(box, text) => {
    box.value = text;
    box.dispatchEvent(new Event("input", {bubbles: true}));
}"""
_STORE = """text => {
    localStorage.clear();
    const oneFile = document.querySelector("[data-one-file]");
    const scope = oneFile ? "one-file" : location.pathname.split("table/")[0];
    if (text) localStorage.setItem(`within-reach:${scope}:table`, text);
    dispatchEvent(new StorageEvent("storage"));
}"""
STORED = """() => {
    const key = Object.keys(localStorage).find(x => /^within-reach:[^:]*:table$/.test(x));
    return key ? localStorage.getItem(key) : null;
}"""
_REVEAL = """control => {
    const fold = control.closest("reach-widget details:not([open])");
    fold?.querySelector("summary").click();
}"""
FOLLOW = """href => {
    const link = document.body.appendChild(Object.assign(document.createElement("a"), {href}));
    document.activeElement.blur();
    link.click();
    link.remove();
}"""
# Chromium heeds only the last --disable-features, so ours repeats those of Playwright's that
# keep it off the network or that steady a test.
_UNWANTED_FEATURES = (
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    # Each new profile would start processes for these, and no test uses them.
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "WebUIOmniboxPopup",
)
THRIFTY = (
    f"--disable-features={','.join(_UNWANTED_FEATURES)}",
    "--js-flags=--liftoff-only",  # A test is over before optimising Python's wasm would pay.
)
"""Flags that halve the work of a short test. The benchmark goes without, as readers do."""

expect.set_options(timeout=PATIENCE_MS)


def launch_options(*flags):
    chromium = browsers.find_chromium()
    assert chromium, "No Chromium was found. Run the tests with: python3 build.py test"
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    return {"executable_path": os.fspath(chromium), "args": [*quiet, *flags]}


def wait_for(page, selector):
    """`expect` would describe the page for a screen reader at every miss, which is slow."""
    try:
        page.wait_for_function("x => !!document.querySelector(x)", arg=selector, polling=15)
    except PlaywrightTimeoutError:
        shown = page.locator("main").inner_text()[:1000]
        raise AssertionError(f"Never saw {selector} at {page.url}:\n{shown}") from None


def follow_link(page, url):
    """As if the page had one. Python and whatever else is running stay alive."""
    page.evaluate(FOLLOW, url)
    wait_for(page, "main h1:focus")
    assert page.url == url


class Widget:
    def __init__(self, page, name):
        self.page = page
        self._selector = f':is([data-calculator="{name}"], [data-widget="{name}"])'
        # The same, but Playwright matches CSS in JavaScript, and the one file has much to match.
        self.root = page.locator(f'//*[@data-calculator="{name}" or @data-widget="{name}"]')
        self.answer = self.root.locator("[data-answer]")
        self.pinned = self.root.locator(".wr-answer")
        self.notice = self.root.locator("[data-notice]")

    def open(self):
        """On a rules page, where it starts folded."""
        self.page.locator("details", has=self.root).locator("> summary").click()
        return self

    def reaches(self, state="live"):
        wait_for(self.page, f"{self._selector}[data-state={state}]")
        return self

    def field(self, name):
        return self.root.locator(f'[name="{name}"]')

    def set(self, **fields):
        """A field that is folded away is unfolded first."""
        for name, value in fields.items():
            control = self.field(name)
            control.evaluate(_REVEAL)
            if isinstance(value, bool):
                control.set_checked(value)
            elif control.evaluate("control => control.tagName") == "SELECT":
                control.select_option(str(value))
            else:
                control.fill(str(value))
        return self

    def tap(self, label, within=None):
        scope = self.root.get_by_role("group", name=within) if within else self.root
        scope.get_by_role("button", name=label, exact=True).click()
        return self

    def unfold(self, summary="Switches"):
        self.root.locator("summary", has_text=summary).click()
        return self

    def follow_rule(self, title):
        """From the working."""
        self.unfold("The working").root.get_by_role("link", name=title).first.click()

    def says(self, words):
        expect(self.answer).to_contain_text([words])  # A list is quicker: see `wait_for`.
        return self.reaches()

    def shows(self, words):
        expect(self.root).to_contain_text([words])
        return self


class Table(Widget):
    def __init__(self, page):
        super().__init__(page, "table")
        self.names = self.root.locator("#table-fighters [id^=fighter-] > button strong")

    def pause(self):
        """The page ignores a quick second tap on one spot, unless there is typing between them."""
        self.page.evaluate("dispatchEvent(new Event('input'))")

    def tap(self, label, within=None):
        self.pause()
        return super().tap(label, within)

    def turn(self, tab):
        """Such as "Roster"."""
        self.pause()
        self.root.locator(".wr-tabs").get_by_role("link", name=tab).click()
        wait_for(self.page, f"{self._selector} section:not([data-left])")
        return self.reaches()

    def leave_box(self):
        """Which stores a box that stands alone."""
        self.page.evaluate("document.activeElement.blur()")
        return self.reaches()

    def choose_campaign(self, label):
        """The row or button that starts so, in the list that heads every tab."""
        for name in ("Campaign: ", label):
            self.pause()
            self.root.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).tap()
            self.reaches()
        return self

    def start_campaign(self, name, ruleset):
        self.choose_campaign("New campaign").set(campaign_name=name, campaign_ruleset=ruleset)
        return self.tap("Start this campaign").reaches()

    def add_fighter(self, **figures):
        self.turn("Roster").tap("Add a fighter")
        return self.reaches().set(**figures).tap("Done").reaches()

    def add_foe(self, **figures):
        self.turn("Roster").tap("Add a foe")
        return self.reaches().set(**figures).tap("Done").reaches()

    def preview(self, text):
        if not self.turn("Roster").field("paste").count():
            self.tap("Paste a roster")
        self.field("paste").evaluate(_PASTE, text)
        return self.reaches()

    def paste(self, text):
        self.preview(text).pause()
        self.root.locator("#table-import .wr-primary").click()
        return self.reaches()

    def store(self, text):
        """As another tab would, so that Python need not start again. None clears the table."""
        self.page.evaluate(_STORE, text)
        return self.reaches()

    def clear(self):
        return self.store(None)

    def row(self, name):
        """Such as "Bran against Goblin"."""
        return self.root.get_by_role("group", name=name, exact=True)

    def press(self, row, words):
        """The button in a sheet's row that has these words."""
        self.pause()
        self.row(row).get_by_role("button", name=words).first.click()
        return self.reaches()

    def open_row(self, name):
        self.pause()
        self.row(name).locator("button.wr-who").click()
        return self.reaches()

    def open_member(self, name):
        """Such as "Goblin 2". Its label may go on to say how they are."""
        self.pause()
        self.root.get_by_role("button", name=re.compile(f"^{re.escape(name)}(,|$)")).click()
        return self.reaches()

    def advised(self):
        """Advice follows the rolls."""
        wait_for(self.page, f"{self._selector}[data-state=live]:not(:has(.wr-coming))")
        return self

    def lists(self, name):
        expect(self.turn("Roster").names.filter(has_text=name)).to_have_count(1)
        return self.reaches()


def stored_campaign(page):
    """The open one, as the browser has it. It is empty if there is none."""
    table = json.loads(page.evaluate(STORED) or '{"campaigns": []}')
    return next((x for x in table["campaigns"] if x["id"] == table["opened"][0]), {})


def stored_names(page):
    return [fighter["name"] for fighter in stored_campaign(page).get("roster", [])]


def double_tap(page, button, *, moving_ms=0):
    """The second tap comes once the first has been drawn, and lands on whatever is there then."""
    Table(page).pause()
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        expect(page.locator("[data-state=loading]")).to_have_count(0)
        page.wait_for_timeout(moving_ms)


def open_calculator(page, host, name, query=""):
    page.goto(f"{host.url}calculators/{name}/{query}")
    return Widget(page, name)


def open_table(page, host, tab=""):
    """`tab` is as in the address: roster, house or backup."""
    page.goto(f"{host.url}table/{tab and '#table-'}{tab}")
    return Table(page).reaches()


def store_roster(page, host, ruleset, names):
    """Saves a table in one write, without using the table's page."""
    roster = [{"id": key, "name": name, ruleset: {}} for key, name in enumerate(names, 1)]
    table = {"format": "within-reach-table", "version": 1, "ruleset": ruleset, "roster": roster}
    page.goto(host.url)
    key = f"within-reach:{host.prefix}:table"
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(table)])


def expect_offline(page, status):
    wait_for(page, f"[data-offline={status}]")


def save_offline(page, host, status="ready"):
    page.goto(f"{host.url}offline/")
    page.click("[data-action=save-offline]")
    expect_offline(page, status)


def addresses(site):
    pages = (file.parent.relative_to(site).as_posix() for file in site.rglob("index.html"))
    return sorted("" if page == "." else f"{page}/" for page in pages)
