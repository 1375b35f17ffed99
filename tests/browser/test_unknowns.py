"""A figure that nobody gave is asked for on the sheet, in the place of what rests on it."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import open_table

pytestmark = pytest.mark.shared_python


def test_an_unlisted_weapon_takes_a_grade_and_after_a_reload_a_die(page, host):
    table = open_table(page, host).paste("Party:\nBran, scimitar\nFoes:\nThug, club, AC 12")
    row, asking = table.turn("Fight").row("Bran against Thug"), table.root.locator(".wr-asking")
    expect(row).not_to_contain_text("Hits")
    table.press("Bran against Thug", "Scimitar’s")
    table.pause()
    asking.get_by_role("button", name="Grade 3").tap()
    expect(asking.get_by_role("button", name="d8")).to_be_visible()
    page.reload()

    table.shows("Scimitar’s damage die?").reaches()
    expect(row).not_to_contain_text("Hits")
    table.tap("d8")
    expect(asking).to_have_count(0)
    expect(row).to_contain_text("Hits 12+ d8")  # His AC, as the club is no longer.


def test_a_typed_height_outlasts_a_reload(page, host):
    table = open_table(page, host).set(ruleset="space").reaches()
    table.paste("Party:\nPip, halfling, dagger 1 ft\nFoes:\nThug, human, club 2 ft, height 6 ft")
    table.turn("Fight").set(ceiling=5).leave_box()
    pip = table.row("Pip")
    expect(pip).not_to_contain_text("fits")
    table.tap("Pip’s height?").reaches().set(given="3 ft").reaches()
    page.reload()

    table.reaches()
    expect(pip).to_contain_text("Headroom 4 ft fits")  # His height, and a third of it.
    expect(table.root).not_to_contain_text("Pip’s height?")
