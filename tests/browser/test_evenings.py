"""Three evenings at the table, each from start to end on a phone with no signal."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import Widget, open_table, save_offline


@pytest.fixture
def table(page, host):
    save_offline(page, host)
    host.stop()
    return open_table(page, host)


def test_the_saved_party_enters_a_corridor_that_narrows(page, table):
    table.set(ruleset="space")
    table.add_fighter(name="Brenna", people="human", weapon="3")
    table.add_fighter(name="Borin", people="dwarf", weapon="2 1/2")
    table.add_fighter(name="Sylva", people="elf").add_fighter(name="Pip", people="halfling")
    table.add_fighter(name="Hireling", weapon="6’")
    page.reload()

    table.reaches().root.get_by_role("link", name="Frontage").click()
    frontage = Widget(page, "frontage").says("In front: Brenna, Borin, Sylva and Pip")
    expect(frontage.answer).to_be_in_viewport(ratio=1)
    frontage.set(width=8).says("Ranks of 3 and 2. In front: Brenna, Borin and Sylva")

    frontage.root.get_by_role("link", name="second rank").click()
    rank = Widget(page, "second-rank").tap("Hireling", within="You, behind")
    rank.tap("Brenna", within="Your ally").says("Yes, Hireling’s weapon reaches past Brenna")
    page.go_back()
    frontage.says("Ranks of 3 and 2")


def test_a_cutpurse_rushes_a_pikeman_while_a_thug_charges(page, table):
    table.add_fighter(name="Pikeman", weapon="pike", skill=4)
    table.add_fighter(name="Cutpurse", weapon="dagger", skill=2)
    table.add_fighter(name="Thug", weapon="club", skill=1)
    table.says("Cutpurse to close: roll 10 or more (55%); it costs the round. Or swing at −2")
    table.tap("Record a successful Close").says("Inside.")
    page.reload()

    table.says("Pikeman hits on 6+ (75%) for d3; Cutpurse hits on 10+ (55%) for d4")
    expect(table.answer).to_be_in_viewport(ratio=1)
    table.tap("Thug", within="Second fighter").says("At measure.")
    expect(table.root).to_contain_text("Pikeman can brace against Thug: 5+ (80%) for 2d8")
    table.root.get_by_role("link", name="coin-flip").click()
    expect(page.get_by_role("heading", name="not a coin-flip")).to_be_in_viewport()
    page.go_back()
    table.tap("New fight").tap("Cutpurse", within="Second fighter").says("At measure.")


def test_an_argument_over_a_giants_pike(page, table, host):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(host.url)
    page.get_by_role("link", name="Melee range").last.click()
    pike = Widget(page, "melee-range").tap("Huge (draft)").set(size="huge", distance=3)
    answer = "Melee range 6 tiles. A target at 3 tiles is in range but crowded"
    pike.says(answer)
    page.reload()

    grid = pike.says(answer).root.get_by_role("img", name="within 3 tiles, are crowded")
    grid.scroll_into_view_if_needed()
    expect(pike.answer).to_be_in_viewport(ratio=1)
    expect(pike.tap("Share link").root).to_contain_text("Link copied")
    link = page.evaluate("navigator.clipboard.readText()")
    player = page.context.new_page()
    player.goto(link)
    Widget(player, "melee-range").says(answer)
