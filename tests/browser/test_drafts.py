"""What is typed into a form is stored on Done or on leaving: once, and never with a mistake."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_waiting import HOLD_PYTHON
from tests.support.browsing import (
    FOLLOW,
    STORED,
    Table,
    Widget,
    follow_link,
    open_table,
    stored_campaign,
    stored_names,
)

pytestmark = pytest.mark.shared_python

# A headless browser never hides a page.
HIDE = """() => {
    Object.defineProperty(document, "hidden", {value: true, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
}"""


def reload(page, host):
    page.reload()
    return page


def close(page, host):
    later = page.context.new_page()
    later.goto(host.url)
    with page.expect_event("close"):
        page.close(run_before_unload=True)
    return later


def hide(page, host):
    page.evaluate(HIDE)
    return page


def turn_to_another_tab(page, host):
    return Table(page).turn("Backup").page


def swap_in_another_page(page, host):
    follow_link(page, f"{host.url}rules/measure/")
    return page


def load_another_page(page, host):
    page.goto(f"{host.url}rules/measure/")
    return page


STAYING = (reload, hide, turn_to_another_tab, swap_in_another_page, load_another_page)


def come_back(page, host):
    if "/table/" not in page.url:
        page.go_back()
    return Table(page).reaches().turn("Roster")


def begin(page, host, **fields):
    return open_table(page, host, "roster").tap("Add a fighter").reaches().set(**fields).reaches()


def has_stored(page, text):
    """Another process may be a moment behind."""
    page.wait_for_function(f"text => ({STORED})()?.includes(text)", arg=text)


@pytest.mark.parametrize("leave", [*STAYING, close])
def test_a_new_fighter_is_stored_on_leaving_and_only_once(page, host, leave):
    begin(page, host, name="Borin", skill=4)
    assert stored_names(page) == []
    page = leave(page, host)
    has_stored(page, "Borin")
    table = open_table(page, host, "roster") if leave is close else come_back(page, host)
    if leave in (close, turn_to_another_tab):  # Which close the form.
        table.names.click()
    expect(table.reaches().field("skill")).to_have_value("4")
    table.set(skill=5).tap("Done").reaches()
    assert [(x["name"], x["figures"]) for x in stored_campaign(page)["roster"]] == [
        ("Borin", {"skill": "5"})
    ]
    table.tap("Undo").reaches().tap("Undo").reaches()
    assert stored_names(page) == []


def test_a_mistake_outlasts_every_way_of_leaving_and_is_never_stored(page, host):
    table = begin(page, host, name="Borin", skill="4x")
    for leave in STAYING:
        come_back(leave(page, host), host)
        expect(table.field("skill")).to_have_value("4x")
        assert stored_names(page) == [], leave.__name__
    table.tap("Done").shows("Mend the marked field first")
    table.set(skill=4).tap("Done").reaches()
    table.names.click()
    table.reaches().set(name="Pip", skill="5x").reaches()
    (fighter,) = stored_campaign(close(page, host))["roster"]
    assert (fighter["name"], fighter["figures"]) == ("Borin", {"skill": "4"})


def test_a_form_that_is_cancelled_or_untouched_stores_nobody(page, host):
    table = begin(page, host, name="Borin").tap("Cancel").reaches()
    page.reload()
    table.reaches().tap("Add a fighter").reaches()
    assert stored_names(close(page, host)) == []


@pytest.mark.parametrize("awaited", ["a keystroke", "a redraw"])
def test_leaving_while_python_is_busy_adds_a_fighter_once(page, host, awaited):
    page.add_init_script(f"{HOLD_PYTHON}; release()")
    table = begin(page, host, name="Borin")
    page.evaluate("void hold()")
    if awaited == "a keystroke":
        table.set(skill=4)
    else:
        page.evaluate("dispatchEvent(new StorageEvent('storage'))")
    hide(table.reaches("loading").page, host).evaluate("release()")
    has_stored(page, "Borin")
    table.reaches().tap("Done").reaches()
    assert stored_names(page) == ["Borin"]


def test_going_to_another_section_of_the_one_file_edition_is_leaving_too(page, host):
    page.goto(f"{host.url}within-reach.html#table/table-roster")
    table = Table(page).reaches().tap("Add a fighter").reaches().set(name="Borin", skill=4)
    table.reaches().page.evaluate(FOLLOW, "#calculators/close-in/")
    Widget(page, "close-in").tap("Borin", within="Fill “You”").says("65%")
    table.tap("Done").reaches()
    assert stored_names(page) == ["Borin"]


def test_a_box_that_stands_alone_is_stored_when_it_is_left_as_one_change(page, host):
    table = open_table(page, host, "house")
    table.unfold("More numbers").field("base").select_text()
    for key in "12":
        page.keyboard.press(key)
        table.reaches()
    assert stored_campaign(page) == {}
    assert stored_campaign(table.leave_box().page)["house"] == {"base": "12"}
    assert stored_campaign(table.set(base="1x").leave_box().page)["house"] == {"base": "12"}
    table.set(base=12).leave_box().tap("Undo").reaches()
    expect(table.field("base")).to_have_value("8")

    table.set(base=10).reaches()
    later = close(page, host)
    has_stored(later, "base")
    assert stored_campaign(later)["house"] == {"base": "10"}


def test_a_passages_width_is_stored_on_enter(page, host):
    table = open_table(page, host, "roster").set(ruleset="space").reaches()
    table.paste("Bran, human, spear 6 ft").turn("Fight").set(width=7).reaches()
    assert "7 ft" not in str(stored_campaign(page))
    page.keyboard.press("Enter")
    has_stored(page, "7 ft")
