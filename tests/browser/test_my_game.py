"""The reader's game: what it puts first, and that it lasts."""

import json

import pytest
from playwright.sync_api import expect

from calculators.render import words
from rules_py.rulebook import RULESETS
from tests.browser.test_pages import faults, faults_in_the_dark
from tests.browser.test_search import first_three
from tests.support.browsing import Widget, open_table
from tests.support.fights import PUBLISHED

BLOCKED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("blocked", "SecurityError") } })"""
# What the first frame that shows a question has at the top.
FIRST_DRAWN = """(function look() {
    const shown = document.querySelector("article details");
    if (shown?.checkVisibility({visibilityProperty: true})) window.firstDrawn = shown.id;
    else requestAnimationFrame(look);
})()"""


def button(page, title):
    return page.get_by_role("button", name=f"We play this: {title}")


def segment(page, title):
    return page.get_by_role("group", name="Your game").get_by_role("button", name=title)


def choose(page, host, key):
    page.goto(f"{host.url}rules/{key}/")
    button(page, RULESETS[key].title).click()


def questions(page):
    return page.locator("article details").evaluate_all("all => all.map(x => x.id)")


def top_of(page, anchor):
    return page.locator(f"#{anchor}").bounding_box()["y"]


def test_the_home_page_shows_each_game_without_python_and_choosing_moves_nothing(page, host):
    page.goto(host.url)
    chosen, invitation = (
        page.locator(".wr-segment[aria-pressed=true]"),
        page.get_by_text("Tap the one"),
    )
    expect(chosen).to_have_count(0)
    expect(invitation).to_be_in_viewport(ratio=1)
    how_many = words.spelled(len(RULESETS))
    expect(page.get_by_text(f"{how_many} RPGs. The names are ours.")).to_be_in_viewport()
    assert [x for x in page.evaluate("Object.keys(localStorage)") if x.endswith("game")] == []

    def places():
        return {key: segment(page, x.title).bounding_box()["y"] for key, x in RULESETS.items()}

    before = places()
    for key, ruleset in RULESETS.items():
        segment(page, ruleset.title).dblclick()
        expect(chosen).to_have_text(ruleset.title)
        expect(invitation).to_be_hidden()
        rules = page.get_by_role("link", name="Read the rules")
        expect(rules).to_have_attribute("href", f"{host.url}rules/{key}/")
        expect(page.get_by_role("link", name="Try yours")).to_be_in_viewport(ratio=1)
        assert places() == before
    (line,) = {before[key] for key in PUBLISHED}  # Any more go on to another.
    assert line < 520  # So the questions begin on the first screen.
    segment(page, "Space").click()
    page.reload()
    expect(
        page.get_by_role("link", name="How many of us fight side by side?").first
    ).to_be_visible()
    assert faults(page) + faults_in_the_dark(page) == []
    assert [x for x in host.requests if "python" in x] == []

    other = page.context.new_page()
    choose(other, host, "clash")
    expect(segment(page, "Clash")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Clear your game").press("Enter")
    expect(segment(page, "Measure")).to_be_focused()
    expect(chosen).to_have_count(0)
    expect(page.get_by_role("button", name="Clear your game")).to_have_count(0)
    expect(button(other, "Clash")).to_have_attribute("aria-pressed", "false")


def test_more_games_than_fit_across_a_phone_go_on_to_another_line(page, host):
    page.goto(host.url)
    segment(page, "Engagement").evaluate("x => x.after(x.cloneNode(true), x.cloneNode(true))")
    boxes = [x.bounding_box() for x in page.locator(".wr-segment").all()]
    assert {x["height"] for x in boxes} == {44}
    assert max(x["x"] + x["width"] for x in boxes) <= 344


def test_the_indexes_put_the_game_first(page, host):
    choose(page, host, "touch")
    for index, first in (
        ("calculators", "melee-range"),
        ("rules", "touch"),
        ("cheat-sheets", "touch"),
    ):
        page.goto(f"{host.url}{index}/")
        link = page.locator("article .wr-item").first
        expect(link).to_have_attribute("href", f"{host.url}{index}/{first}/")


def test_questions_put_the_games_answers_first_and_go_back_when_it_is_cleared(page, host):
    page.add_init_script(FIRST_DRAWN)
    page.goto(f"{host.url}questions/")
    written = questions(page)
    other = page.context.new_page()
    choose(other, host, "touch")
    page.goto(host.url)
    page.goto(f"{host.url}questions/#second-row")
    assert page.wait_for_function("() => window.firstDrawn").json_value() == "adjacent"
    assert sorted(questions(page)) == sorted(written)
    above = page.locator("article details:not(.wr-divider ~ *)")
    answered = ["adjacent", "enlarged", "goblin-spear", "diagonal", "teeth-and-claws", "own-game"]
    assert above.evaluate_all("all => all.map(x => x.id)") == answered
    ids = page.locator("article h2").evaluate_all("all => all.map(x => x.id)")
    assert ids[:3] == ["toe-to-toe", "how-far", "your-own"]
    contents = page.locator(".md-sidebar--secondary li a")
    assert contents.evaluate_all("all => all.map(x => x.hash.slice(1))") == ids
    first_reply = page.locator("#adjacent .wr-verdict").first
    expect(first_reply).to_have_attribute("data-ruleset", "touch")
    expect(page.locator(".wr-divider:visible")).to_have_text(["Touch does not cover these"] * 7)
    assert 0 < top_of(page, "second-row") < 100
    assert faults(page) == []

    button(other, "Touch").click()
    expect(first_reply).to_have_attribute("data-ruleset", "measure")
    assert questions(page) == written
    expect(page.locator(".wr-divider:visible")).to_have_count(0)
    assert 0 < top_of(page, "second-row") < 100


def test_back_finds_the_question_after_the_order_has_changed(page, host):
    page.goto(f"{host.url}questions/#diagonal")
    page.locator("#diagonal a[href*='rules/touch']").last.click()
    button(page, "Touch").click()
    page.go_back()
    expect(page.locator("article details").first).to_have_id("adjacent")
    expect(page.locator("#diagonal .wr-verdict")).to_be_in_viewport()


def test_search_puts_the_games_results_first(page, host):
    page.goto(host.url)
    for title, key in (("Clash", "clash"), ("Space", "space")):
        segment(page, title).click()
        page.get_by_role("button", name="Search").first.click()
        first_three(page, "weapon length")
        results = page.locator(".md-search-result__link")
        assert key in results.first.get_attribute("href")
        expect(results.and_(page.locator("[href*='rules/measure']")).first).to_be_attached()
        page.go_back()


@pytest.mark.shared_python
def test_an_empty_table_opens_on_the_game_even_with_storage_blocked(page, host):
    page.add_init_script(BLOCKED)
    page.goto(host.url)
    segment(page, "Space").click()
    page.get_by_role("link", name="I run it").click()
    expect(Widget(page, "table").reaches().field("ruleset")).to_have_value("space")


@pytest.mark.shared_python
def test_a_kept_card_is_offered_on_the_home_page_and_chooses_no_game(page, host):
    roster = [{"id": 1, "name": "Pip", "card": "pip"}]
    table = {"format": "within-reach-table", "version": 2, "ruleset": "clash", "roster": roster}
    page.goto(host.url)
    key = f"within-reach:{host.prefix}:table"
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(table)])
    card = page.locator("article").get_by_role("link", name="Your character’s own numbers")
    expect(card).to_have_count(0)
    page.reload()
    expect(card).to_have_js_property("href", f"{host.url}card/")
    expect(page.locator(".wr-segment[aria-pressed=true]")).to_have_count(0)
    segment(page, "Space").click()
    expect(open_table(page, host).root.locator(".wr-campaign")).to_contain_text("Clash, as written")


@pytest.mark.shared_python
def test_dark_mode_reaches_the_one_file_edition_and_never_the_printer(new_phone, host):
    page = new_phone(color_scheme="dark")
    for address in ("calculators/first-strike/", "within-reach.html"):
        page.emulate_media(media="screen")
        page.goto(host.url + address)
        box = page.locator("reach-widget [type=checkbox]").first
        expect(page.locator("body")).to_have_css("background-color", "rgb(28, 25, 22)")
        page.emulate_media(media="print")
        expect(box).to_have_css("color-scheme", "light only")
