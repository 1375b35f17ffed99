"""A group's rules, from the GM's screen to a player's phone and to paper."""

import io
import json

import pypdfium2
import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from calculators.form.own import MOST_OWN
from calculators.table.cards import rules_link, sealed
from calculators.table.storage import backup
from tests.browser.test_pages import faults
from tests.browser.test_print import SMALLEST, prints_on_one_side
from tests.support.asking import Tab
from tests.support.browsing import FOLLOW, Table, Widget, follow_link, open_table, stored_campaign

pytestmark = pytest.mark.shared_python

EDITIONS = pytest.mark.parametrize(
    "address", ["{}/#", "within-reach.html#{}/"], ids=["site", "file"]
)


def with_weapons(*names):
    gm = Tab("table").set(ruleset="measure", base=11, shorter_penalty=-4)
    weapons = {x: {"weapon": "homebrew", "grade": "2", "damage": "8"} for x in names}
    campaign = gm.campaign | {"name": "Thursday", "own": {"weapon": weapons}}
    return json.dumps(gm.saved | {"campaigns": [campaign]})


def rules_code(*names):
    return f"rules={rules_link.write(backup.load(with_weapons(*names)).campaign)}"


def test_a_scanned_link_asks_is_taken_and_is_undone(new_phone, host):
    gm, player = new_phone(color_scheme="dark"), new_phone()
    table = open_table(gm, host, "house").store(with_weapons("Bite")).tap("Share")
    expect(table.root.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    (scanned,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(gm.screenshot())))
    assert scanned.text.startswith(f"{host.url}table/#rules=")
    (side,) = pypdfium2.PdfDocument(gm.pdf(format="A4"))
    (printed,) = zxingcpp.read_barcodes(side.render(scale=200 / 72).to_pil())
    assert printed.text == scanned.text

    def closes_on(chance):
        follow_link(player, f"{host.url}calculators/close-in/")
        Widget(player, "close-in").reaches().says(chance)
        player.go_back()

    player.goto(scanned.text)
    theirs = Table(player).reaches().shows("Take these rules?").shows("Adds Bite: grade 2, d8")
    assert faults(player) == []
    closes_on("55%")
    theirs.reaches().tap("Start a campaign with them")
    expect(theirs.field("base")).to_have_value("11")
    expect(player).to_have_url(f"{host.url}table/#table-house")
    closes_on("40%")  # Skill 2 against 11 + 4 needs a 13.
    expect(theirs.reaches().tap("Undo").field("base")).to_have_value("8")
    expect(theirs.root).not_to_contain_text("Bite")
    closes_on("55%")


def test_the_handout_is_one_page_even_with_all_the_long_entries_allowed(page, host):
    table = open_table(page, host, "house")
    longest = [f"Great barbed boarding hook of the north {n}" for n in range(MOST_OWN)]
    for names in (["Bite"], longest):
        table.store(with_weapons(*names)).tap("Share").shows("Print a handout")
        page.emulate_media(media="print")
        assert page.evaluate(SMALLEST) >= 12  # In px, which is 9 pt.
        entries = (f"{name}: grade 2, d8" for name in names)
        prints_on_one_side(page, "Our rules for Measure", "Base for a Close 11 8", *entries)
        page.emulate_media(media="screen")
        table.tap("Share").reaches()


@EDITIONS
@pytest.mark.parametrize("way", ["address bar", "link"])
def test_a_link_asks_on_screen_each_time_that_it_is_opened_in_one_tab(page, host, address, way):
    start = host.url + address.format("table")
    link = start + rules_code(*(f"Hook {n}" for n in range(30)))
    page.goto(f"{start}table-house")
    table = Table(page).reaches()

    def is_asked():
        page.mouse.wheel(0, 600)
        if way == "link":
            page.evaluate(FOLLOW, link)
        else:
            page.goto(link)
        table.shows("Take these rules?").reaches()
        expect(table.root.get_by_role("heading", name="Take these rules?")).to_be_in_viewport()
        expect(table.root.locator(".wr-card li").first).to_be_in_viewport(ratio=1)
        return table

    def is_confirmed(words):
        expect(table.reaches().root.locator(".wr-done")).to_have_text(words)
        expect(table.root.locator(".wr-done")).to_be_in_viewport(ratio=1)
        assert stored_campaign(page)["house"]["base"] == "11"

    is_asked().tap("Keep my own").reaches()
    assert stored_campaign(page) == {}
    is_asked().tap("Start a campaign with them")
    is_confirmed("Started Thursday.")
    table.set(base=9).leave_box()
    is_asked().tap("Change Thursday")
    is_confirmed("Took the rules for Thursday.")


@EDITIONS
def test_a_link_that_is_pasted_on_the_other_kinds_page_opens_on_its_own(page, host, address):
    bran = sealed.write(["measure", {}, "Bran", "", [{"weapon": "pike", "skill": "4"}]])
    page.goto(host.url + address.format("card"))
    card, table = Widget(page, "card").reaches(), Table(page)
    for _ in range(2):  # Neither page may remember a link so well that it ignores it.
        card.set(paste=f"https://example.org/table/#{rules_code('Bite')}")
        expect(table.root.get_by_role("heading", name="Take these rules?")).to_be_in_viewport()
        table.shows("Adds Bite: grade 2, d8").tap("Keep my own").reaches()
        table.set(book=f"https://example.org/card/#card={bran}")
        expect(card.root.get_by_role("heading", name="Bran")).to_be_in_viewport()
        card.reaches().shows("d20 + 4 against 8 + their skill")
        expect(page.locator("main")).not_to_contain_text("damaged")
    card.tap("Keep on this phone").shows("Kept on this phone")
