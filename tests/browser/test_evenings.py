"""Evenings at the table, each from start to end on a phone with no signal."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import Widget, open_calculator, open_table, save_offline
from tests.support.fights import stored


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
    table.add_fighter(name="Hireling", people="human", weapon="6’")
    page.reload()

    table.reaches().turn("Fight").shows("Party: ranks of 4 and 1")
    table.turn("Roster").unfold("Calculators, with this roster").root.get_by_role(
        "link", name="How many fit"
    ).click()
    frontage = Widget(page, "frontage").says("In front: Brenna, Borin, Sylva and Pip")
    expect(frontage.pinned).to_be_in_viewport(ratio=1)
    frontage.set(width=8).says("Ranks of 3 and 2. In front: Brenna, Borin and Sylva")

    frontage.root.get_by_role("link", name="second rank").click()
    rank = Widget(page, "second-rank").tap("Hireling", within="Your weapon")
    rank.tap("Brenna", within="Ally’s people").says("Yes, Hireling’s weapon reaches past Brenna")
    page.go_back()
    frontage.says("Ranks of 3 and 2")


def test_a_cutpurse_rushes_a_pikeman_while_a_thug_charges(page, table):
    roster = "Party:\nPikeman, pike, skill 4\nFoes:\nCutpurse, dagger, skill 2\nThug, club, skill 1"
    table.store(stored("measure", roster))
    cutpurse, thug = table.row("Pikeman against Cutpurse"), table.row("Pikeman against Thug")
    expect(cutpurse).to_contain_text("10+ foe closes")
    table.press("Pikeman against Cutpurse", "Is hit")
    table.says("roll 10 or more (55%); it costs the round. Or swing at −2")
    expect(table.root.get_by_role("link", name="coin-flip")).to_have_count(0)
    table.reaches().press("Pikeman against Cutpurse", "foe closes")
    page.reload()

    inside = table.reaches().row("Pikeman against Cutpurse, inside")
    expect(inside).to_contain_text("Hits 6+ d3")
    expect(inside).to_contain_text("Is hit 10+ d4")
    expect(inside).to_be_in_viewport(ratio=1)
    expect(thug).to_contain_text("Hits 5+ d8")
    table.press("Pikeman against Thug", "Hits").tap("Pikeman, braced against a charge").says("2d8")
    table.tap("Foes").reaches().tap("Start this fight again").reaches()
    expect(cutpurse).to_be_visible()
    expect(inside).to_have_count(0)


def test_an_argument_over_a_giants_pike(page, table, host):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(host.url)
    page.get_by_role("button", name="Touch").click()
    page.get_by_role("link", name="Melee range").last.click()
    pike = Widget(page, "melee-range").tap("Huge (draft)").set(size="huge", distance=3)
    answer = "Melee range 6 tiles. A target at 3 tiles is in range but crowded"
    pike.says(answer)
    page.reload()

    grid = pike.says(answer).root.get_by_role("img", name="within 3 tiles, are crowded")
    grid.scroll_into_view_if_needed()
    expect(pike.pinned).to_be_in_viewport(ratio=1)
    pike.tap("Share link").shows("Link copied")
    link = page.evaluate("navigator.clipboard.readText()")
    player = page.context.new_page()
    player.goto(link)
    Widget(player, "melee-range").says(answer)


def test_two_groups_each_open_in_two_taps_and_show_no_trace_of_the_other(page, table, host):
    table.start_campaign("Thursday", "measure").turn("Our rules").set(base=11)
    table.paste("Party:\nBran, pike, skill 4\nFoes: Den\nCutpurse, dagger, skill 2")
    table.start_campaign("Sunday", "space").turn("Our rules").set(drill_by="1 ft")
    table.paste("Party:\nOdo, human, spear 6 ft\nFoes: Crypt\nGhoul, human, claw 1 ft")
    evenings = {
        "Thursday": ("Measure", "Bran", "Cutpurse", "Base for a Close"),
        "Sunday": ("Space", "Odo", "Ghoul", "Drill"),
    }
    for day, other in (("Thursday", "Sunday"), ("Sunday", "Thursday")):
        table = open_table(page.context.new_page(), host).choose_campaign(day)  # Two taps.
        ruleset, hero, foe, house_rule = evenings[day]
        expect(table.root.locator(".wr-campaign")).to_contain_text(house_rule)
        expect(table.row(f"{hero} against {foe}")).to_be_visible()
        if day == "Thursday":  # Skill 2 against 11 + 4.
            expect(table.row("Bran against Cutpurse")).to_contain_text("13+ foe closes")
        for tab in ("Backup", "Our rules", "Fight", "Roster"):
            head = table.turn(tab).root.locator(".wr-campaign")
            expect(head).to_contain_text(f"{day} {ruleset}")
            expect(head).to_be_in_viewport()
            shown = table.root.text_content()
            assert [x for x in (other, *evenings[other]) if x in shown] == []
        expect(table.names).to_have_text([hero, foe])

    for name, own, others in (("close-in", "Bran", "Odo"), ("second-rank", "Odo", "Bran")):
        calculator = open_calculator(page, host, name).shows(own)
        expect(calculator.root).not_to_contain_text(others)
