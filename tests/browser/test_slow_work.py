"""Work that goes on between taps."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_pages import faults
from tests.support.asking import ask
from tests.support.browsing import Table, Widget, open_calculator


@pytest.mark.shared_python
def test_the_last_of_several_changes_is_ranked_and_its_bar_opens_that_duel(page, host):
    ranking = open_calculator(page, host, "which-weapon")
    ranking.set(hp=100)
    expect(ranking.notice).to_contain_text("Working it out")
    bar = ranking.root.locator("a.wr-scale", has_text="Rapier")
    expect(bar).to_be_hidden()
    ranking.set(against="pike", hp=12).says(ask("which-weapon against=pike hp=12")["answer"])
    expect(ranking.notice).to_be_empty()
    assert faults(page) == []
    chance = bar.locator("b").inner_text()
    bar.click()
    expect(Widget(page, "duel").says(chance).field("a_weapon")).to_have_value("rapier")
    page.go_back()
    expect(bar).to_be_in_viewport()


def test_a_long_duel_on_the_sheet_holds_neither_the_lock_nor_the_next_tap(page, host):
    page.goto(f"{host.url}table/")
    # With a spare, it is past the size at which advice comes unasked.
    table = Table(page).paste("Bran, pike, HP 200\nFoes:\nOgre, club, dagger, HP 200")
    page.locator("[data-tab=table-fight]").click()
    table.press("Bran against Ogre", "Who should do what?")
    mark = table.root.locator("progress[data-work]")
    expect(mark).to_be_visible()
    held = page.evaluate("navigator.locks.query().then(x => x.held.map(lock => lock.name))")
    assert all(name.startswith("within-reach:0.") for name in held)  # The worker's own.
    page.locator("[data-tab=table-house]").click()
    table.set(shorter_penalty=-4).reaches()
    expect(table.root.locator(".wr-scale", has_text=re.compile(r"^Pike\s*\d"))).to_contain_text(
        "71% +2.8"
    )
    expect(mark).to_have_count(0)
