"""Which campaign's rules the other pages follow."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browsing import STORED, Widget, open_calculator, open_table

pytestmark = pytest.mark.shared_python


class Reader:
    """Two more tabs of the GM's browser, on Measure's rules and on a calculator."""

    def __init__(self, page, host):
        rules = page.context.new_page()
        rules.goto(f"{host.url}cheat-sheets/measure/")
        self.marks = rules.locator("your-table:visible")
        self.calculator = open_calculator(page.context.new_page(), host, "close-in")

    def closes_against(self, base):
        """Skill 2 against the base + 4, on a d20. It is 8 as written."""
        for _ in range(2):  # As the change arrives, and then on a new page.
            expect(self.marks).to_have_text([] if base == 8 else [f"Your table: {base}"])
            self.calculator.says(f"Roll {base + 2} or more")
            expect(self.calculator.field("base")).to_have_value(str(base))
            self.marks.page.reload()
            self.calculator.page.reload()


def test_marks_and_calculators_follow_the_last_open_campaign_of_their_ruleset(page, host):
    table = open_table(page, host, "house")
    for name, base in (("Monday", 10), ("Thursday", 12)):
        table.start_campaign(name, "measure").set(base=base).leave_box()
    table.start_campaign("Sunday", "engagement").set(ties="shover").reaches()
    reader = Reader(page, host)
    reader.closes_against(12)
    table.choose_campaign("Monday")
    reader.closes_against(10)
    open_calculator(page.context.new_page(), host, "shove").says("58%")
    table.choose_campaign("Sunday")
    reader.closes_against(10)
    table.start_campaign("Friday", "measure")
    reader.closes_against(8)


def test_a_version_3_table_is_followed_before_its_first_change_and_after(page, host):
    house = {"base": "10", "ties": "shover"}
    roster = [{"id": 1, "name": "Borin", "figures": {"measure": {"skill": "4"}}}]
    old = {"format": "within-reach-table", "version": 3, "ruleset": "measure"}
    text = json.dumps(old | {"house": house, "roster": roster})
    table = open_table(page, host).store(text)
    reader, other = Reader(page, host), page.context.new_page()

    def is_followed():
        reader.closes_against(10)
        other.goto(f"{host.url}rules/engagement/")
        expect(other.locator("your-table:visible")).to_contain_text(["Ties to the shover"])
        Widget(other, "shove").open().says("58%")
        return page.evaluate(STORED)

    assert is_followed() == text
    table.add_fighter(name="Pip")
    assert json.loads(is_followed())["version"] == 4
