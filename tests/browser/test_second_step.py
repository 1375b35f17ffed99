"""What a reload, a second tap or a second widget must not lose or get wrong."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browsing import (
    FOLLOW,
    Table,
    Widget,
    double_tap,
    open_calculator,
    open_table,
    stored_names,
)

SCROLL_PAST = """async ([id, pixels]) => {
    scrollBy(0, document.getElementById(id).getBoundingClientRect().top + pixels);
    await new Promise(requestAnimationFrame);
}"""
# Each answer that a frame shows.
WATCH_FRAMES = """window.shown = new Set();
(function look() {
    const sentence = document.querySelector("[data-answer]");
    if (sentence?.textContent && getComputedStyle(sentence).visibility === "visible")
        shown.add(sentence.textContent);
    requestAnimationFrame(look);
})()"""
UNDER_THE_HEADER = "parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop)"
HOLD_PYTHON = "Worker.prototype.postMessage = () => {}"


def test_no_frame_shows_the_built_answer_as_a_links_answer(page, host):
    page.add_init_script(WATCH_FRAMES)
    host.faults["assets/javascripts/bundle"] = "stalled"
    link = "calculators/close-in/?skill=0&opponent_skill=9&base=10"
    page.goto(host.url + link, wait_until="commit")
    widget = Widget(page, "close-in")
    expect(widget.root).to_be_visible()
    page.evaluate("new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
    host.released.set()
    widget.says("10%")
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.evaluate("[...shown]") == ["Roll 19 or more: 10%. It costs your round."]


def test_no_frame_shows_the_built_answer_under_house_rules(page, host):
    page.add_init_script(WATCH_FRAMES)
    table = {"format": "within-reach-table", "version": 1, "ruleset": "measure", "roster": []}
    stored = [f"within-reach:{host.prefix}:table", json.dumps({**table, "house": {"base": "10"}})]
    page.add_init_script(f"localStorage.setItem(...{json.dumps(stored)})")
    open_calculator(page, host, "close-in").says("45%")
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.evaluate("[...shown]") == ["Roll 12 or more: 45%. It costs your round."]


@pytest.mark.shared_python
def test_embedded_calculators_keep_their_own_choices_through_a_reload_and_a_link(page, host):
    page.goto(f"{host.url}rules/engagement/")
    profile, attacks = Widget(page, "weapon-profile").open(), Widget(page, "free-attacks").open()
    profile.root.get_by_role("radio", name="Close").check()
    attacks.root.get_by_role("radio", name="Reach+").check()
    attacks.set(start=20)
    for _ in range(2):
        profile.says("a Close weapon cannot hit")
        attacks.says("1 free attack")
        expect(profile.root.get_by_role("radio", name="Close")).to_be_checked()
        expect(attacks.root.get_by_role("radio", name="Reach+")).to_be_checked()
        page.reload()
    page.get_by_role("link", name="Open on its own page").last.click()
    expect(page.locator("h1")).to_contain_text("free attack")
    expect(attacks.says("1 free attack").field("start")).to_have_value("20")


@pytest.mark.shared_python
def test_keystrokes_that_python_had_not_reached_survive_a_reload(page, host):
    table = open_table(page, host).tap("Add a fighter").reaches()
    page.keyboard.type("G")
    table.reaches()
    page.evaluate(HOLD_PYTHON)
    page.keyboard.type("rishnak")
    prompts = []
    page.on("dialog", lambda prompt: (prompts.append(prompt.type), prompt.accept()))
    page.reload()
    expect(table.reaches().field("name")).to_have_value("Grishnak")
    assert prompts == ["beforeunload"]
    assert stored_names(page) == ["Grishnak"]


@pytest.mark.shared_python
def test_a_double_tap_on_the_table_does_one_thing(page, host):
    table = open_table(page, host)
    table.paste("Party:\nAsh, pike\nFoes:\nBirch, club\nCedar, club\nDock, club")
    inside = table.row("Ash against Birch, inside")
    double_tap(page, table.row("Ash against Birch").locator(".wr-move"))
    expect(inside).to_be_visible()
    table.turn("Roster").names.filter(has_text="Cedar").click()
    double_tap(page, table.root.get_by_role("button", name="Remove Cedar"))
    expect(table.names).to_have_text(["Ash", "Birch", "Dock"])
    double_tap(page, table.root.get_by_role("button", name="Undo"))
    expect(table.names).to_have_count(4)
    expect(table.turn("Fight").row("Ash against Birch")).to_be_visible()
    expect(inside).to_have_count(0)


@pytest.mark.shared_python
def test_a_marching_order_follows_its_members_through_taps(page, host):
    widget = open_calculator(page, host, "frontage", "?party=human&party=elf&party=dwarf").reaches()
    members = widget.field("party")
    double_tap(page, widget.root.get_by_role("button", name="+ Halfling"))
    widget.root.get_by_label("More about no. 1").click()
    double_tap(page, widget.root.get_by_role("button", name="Remove no. 1"))
    assert members.evaluate_all("all => all.map(x => x.value)") == ["elf", "dwarf", "halfling"]

    widget.root.get_by_label("More about no. 2").click()
    widget.root.get_by_role("button", name="Move no. 2 up").press("Enter")
    expect(members.first).to_have_value("dwarf")
    first = widget.root.locator("[data-list] > li").first
    expect(first.locator("details[open]")).to_have_count(1)
    expect(widget.root.locator("[data-list] details[open]")).to_have_count(1)
    expect(first.locator("button:focus")).to_have_count(1)


def test_the_one_file_edition_keeps_its_address_its_place_and_its_radio_buttons(page, site):
    page.goto(f"{(site / 'within-reach.html').as_uri()}#calculators/penalties/")
    penalties, strike = Widget(page, "penalties"), Widget(page, "first-strike")
    penalties.reaches().root.get_by_role("radio", name="Inside").check()
    penalties.says("for d3")
    expect(strike.root.get_by_role("radio", name="Apart")).to_be_checked()

    page.evaluate("location.hash = 'table/'")
    table = Table(page).add_fighter(name="Ash").add_fighter(name="Birch")
    penalties.shows("Birch")
    assert page.url.endswith("#table/table-roster")
    page.reload()
    expect(page.locator("[data-state=loading], [data-state=static]")).to_have_count(0)
    expect(table.root.get_by_role("button", name="Add a fighter")).to_be_in_viewport()
    page.go_back()
    page.go_back()
    expect(penalties.says("for d3").pinned).to_be_in_viewport()


def test_back_and_forward_in_the_one_file_edition_return_to_the_readers_place(page, site):
    top = "id => document.getElementById(id).getBoundingClientRect().top"

    def read_on(section, pixels):
        page.evaluate("dispatchEvent(new Event('wheel'))")
        page.evaluate(SCROLL_PAST, [section, pixels])

    def is_at(section, pixels):
        page.wait_for_function(f"id => Math.abs(({top})(id) + {pixels}) < 2", arg=section)

    page.goto(f"{(site / 'within-reach.html').as_uri()}#calculators/close-in/")
    Widget(page, "close-in").set(skill=4).says("65%")
    read_on("calculators/close-in/", 400)
    page.evaluate(FOLLOW, "#table/table-roster")
    Table(page).add_fighter(name="Ash")  # Every calculator grows, to offer the roster.
    expect(page.locator("[data-state=loading]")).to_have_count(0)
    read_on("table/", 100)
    page.go_back()
    is_at("calculators/close-in/", 400)
    page.reload()
    expect(page.locator("[data-state=loading], [data-state=static]")).to_have_count(0)
    is_at("calculators/close-in/", 400)
    page.go_forward()
    is_at("table/", 100)

    for address, section in (("shove/?force=7", "shove/"), ("duel/", "duel/")):
        for _ in range(2):  # The second time, it is a link to the present address.
            page.evaluate(FOLLOW, f"#calculators/{address}")
            is_at(f"calculators/{section}", -page.evaluate(UNDER_THE_HEADER))
            read_on(f"calculators/{section}", 300)
