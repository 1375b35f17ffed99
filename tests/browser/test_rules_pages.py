"""A rules page as a rulebook: short, folded, and found again as it was left."""

import gzip
import io

import pypdf
import pytest
from playwright.sync_api import expect

from rules_py import measure
from rules_py.rulebook import RULESETS
from tests.browser.test_pages import faults
from tests.support.browsing import PHONE, Widget, store_roster
from tests.support.fights import WITH_ROUNDS

MOST_SCREENS = 9
MOST_BYTES = 150_000


def reason(page, ruling):
    return page.get_by_text(ruling.reason)


def test_each_page_is_short_and_light_and_lists_its_rules(page, host, site):
    for key, ruleset in RULESETS.items():
        page.goto(f"{host.url}rules/{key}/")
        height = page.evaluate("document.documentElement.scrollHeight")
        assert height <= MOST_SCREENS * PHONE["viewport"]["height"], key
        assert len(gzip.compress((site / "rules" / key / "index.html").read_bytes())) < MOST_BYTES
        contents = page.locator(".wr-contents a")
        listed = contents.evaluate_all("links => links.map(link => link.hash.slice(1))")
        assert listed == list(ruleset.rules)
        assert all(
            min(x.bounding_box()[y] for y in ("width", "height")) >= 44 for x in contents.all()
        )
        if key in WITH_ROUNDS:
            expect(page.locator(".wr-round:visible svg")).to_be_in_viewport(ratio=1)


def test_a_folded_calculator_starts_no_python_even_with_a_saved_table(page, host):
    store_roster(page, host, "measure", ["Pip"])
    page.goto(f"{host.url}rules/measure/")
    for summary in page.locator(".wr-calculator > details > summary").all():
        summary.scroll_into_view_if_needed()
    page.wait_for_load_state("networkidle")
    expect(page.locator("reach-widget:not([data-state=static])")).to_have_count(0)
    assert [name for name in host.requests if "python/" in name] == []
    Widget(page, "close-in").open().reaches()
    assert faults(page) == []


@pytest.mark.shared_python
def test_back_and_a_reload_find_the_folds_the_fields_and_the_place(page, host):
    page.goto(f"{host.url}rules/measure/")
    page.get_by_text(measure.BOTH_UNARMED.text).click()
    widget = Widget(page, "close-in").open().set(skill=3).says("60%")
    onward = page.locator("[data-opens=close-in]")
    onward.evaluate("link => link.scrollIntoView({block: 'center'})")
    top = onward.bounding_box()["y"]
    onward.click()
    expect(page.locator("[data-own-page][data-calculator=close-in]")).to_be_visible()
    widget.says("60%")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(reason(page, measure.BOTH_UNARMED)).to_be_visible()
        widget.says("60%")
        expect(widget.field("skill")).to_have_value("3")
        expect(Widget(page, "penalties").root).to_be_hidden()
        assert abs(onward.bounding_box()["y"] - top) < 2


def test_a_reason_is_folded_until_it_is_sought_or_printed(page, host):
    page.goto(f"{host.url}rules/measure/")
    expect(reason(page, measure.HIT_WHILE_CLOSING)).to_be_hidden()
    printed = "".join(x.extract_text() for x in pypdf.PdfReader(io.BytesIO(page.pdf())).pages)
    assert "interrupts" in printed
    page.goto(f"{host.url}rulings/")
    expect(reason(page, measure.HIT_WHILE_CLOSING)).to_be_visible()
    page.get_by_role("button", name="Search").click()
    page.keyboard.type("interrupts")
    page.locator(".md-search-result__link[href*='#brace']").click()
    expect(page.locator("main h1")).to_contain_text("Measure")
    expect(reason(page, measure.HIT_WHILE_CLOSING)).to_be_visible()
    expect(reason(page, measure.BOTH_UNARMED)).to_be_hidden()


def test_a_question_opens_from_a_link_or_search_and_stays_as_it_was_left(page, host):
    def answer(anchor):
        return page.locator(f"#{anchor} .wr-verdict").first

    page.goto(f"{host.url}questions/#coin-flip")
    expect(answer("coin-flip")).to_be_in_viewport()
    page.locator("#coin-flip summary").click()
    page.locator("#pushed summary").click()
    page.locator("#pushed").get_by_role("link", name="The rule").click()
    expect(page.locator("main h1")).to_contain_text("Engagement")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(answer("pushed")).to_be_in_viewport()
        expect(answer("coin-flip")).to_be_hidden()
    page.get_by_role("button", name="Search").click()
    page.keyboard.type("horseback")
    page.locator(".md-search-result__link[href$='#mounted']").click()
    expect(answer("mounted")).to_be_in_viewport()
    printed = "".join(x.extract_text() for x in pypdf.PdfReader(io.BytesIO(page.pdf())).pages)
    assert "stopsatoneally" in "".join(printed.split())


def test_a_question_opens_in_the_one_file_edition(page, site):
    address = f"{(site / 'within-reach.html').as_uri()}#questions/"
    for anchor in ("third-rank", "grapple"):
        page.goto(address + anchor)
        expect(page.locator(f"[id='questions/{anchor}'] .wr-verdict")).to_be_in_viewport()


def test_a_phone_copies_a_rules_address_and_never_a_files(new_phone, host, site):
    page = new_phone(permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"{host.url}rules/measure/?from=chat#close")
    button = page.get_by_role("button", name="Copy link to Reopening the distance")
    button.tap()
    expect(button).to_have_text("Link copied")
    assert page.evaluate("navigator.clipboard.readText()") == f"{host.url}rules/measure/#reopen"
    assert 'data-rule-link="#' not in (site / "within-reach.html").read_text(encoding="utf-8")
