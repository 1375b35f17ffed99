"""Our rules, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_pages import faults
from tests.support.browsing import STORED, open_table


def middle(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"] / 2


def test_a_step_brings_its_sentence_and_what_it_changes_and_moves_nothing(new_phone, host):
    page = new_phone()
    table = open_table(page, host, "house")
    setting, below = (table.root.locator(".wr-number").nth(x) for x in (0, 1))
    expect(table.root.locator(".wr-effects")).to_have_count(0)
    assert abs(middle(setting.locator("label")) - middle(setting.locator("input"))) < 1
    apart = middle(below) - middle(setting)

    table.tap("Lower Shorter weapon")
    expect(table.field("shorter_penalty")).to_have_value("−3")
    expect(setting).to_contain_text("the shorter weapon has −3 to hit.")
    expect(table.root.locator(".wr-effects")).to_contain_text("points", timeout=60_000)
    assert middle(below) - middle(setting) == apart
    assert not faults(page)

    setting.get_by_role("link", name="Read the rule").click()
    expect(page).to_have_url(f"{host.url}rules/measure/#length-penalty")


@pytest.mark.shared_python
def test_a_new_campaigns_first_change_leaves_the_stepper_under_the_finger(page, host):
    table = open_table(page, host, "house")
    box = table.field("shorter_penalty")
    before = middle(box)
    table.tap("Lower Shorter weapon").leave_box()
    page.wait_for_function(STORED)
    assert middle(table.reaches().field("shorter_penalty")) == before
    expect(table.field("ruleset")).to_be_disabled()
    table.tap("Play as written")
    expect(table.field("ruleset")).to_be_enabled()
