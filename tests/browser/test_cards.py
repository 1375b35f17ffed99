"""A new player's evening, and handing a table on."""

import io
import json
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from calculators.table.cards import sealed
from tests.browser.test_before_python import DRAWN, NO_PYTHON
from tests.browser.test_pages import faults
from tests.support.browsing import Table, Widget, open_table, save_offline

ROSTER = "Bran, pike, dagger, skill 4, AC 14\nFoes: Den\nOgre, great weapon, skill 7"
CLIPBOARD = ["clipboard-read", "clipboard-write"]
SHARES_FILES = """navigator.canShare = () => true;
navigator.share = async ({files}) => { window.shared = await files[0].text(); }"""


def turn(table, tab):
    table.root.get_by_role("link", name=tab, exact=True).press("Enter")
    return table.reaches()


def offer_card(table):
    turn(table, "Roster").set(paste=ROSTER).tap("Add 2 fighters").reaches()
    turn(table, "Roster").root.get_by_role("button", name="Bran Pike").press("Enter")
    table.root.get_by_role("button", name="Player’s card").press("Enter")
    return table.reaches()


def test_a_player_scans_a_code_and_keeps_their_card_with_no_signal(new_phone, host):
    gm, player = new_phone(color_scheme="dark"), new_phone()
    table = turn(open_table(gm, host), "Our rules").set(base=11).reaches()
    assert not [name for name in host.requests if "qrcodegen" in name]
    picture = offer_card(table).root.get_by_role("img", name="QR code")
    expect(picture).to_be_in_viewport(ratio=1)
    (scanned,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(gm.screenshot())))
    assert scanned.text.startswith(f"{host.url}card/#card=")
    assert faults(gm) == []

    save_offline(player, host)
    host.stop()
    player.goto(scanned.text[:-12])
    card = Widget(player, "card").reaches("error")
    card.shows("cut off")
    player.goto(f"{host.url}card/#car")
    card.shows("not a whole card’s link")
    player.goto(scanned.text)
    card.reaches().shows("d20 + 4 against 11 + their skill")
    assert faults(player) == []
    card.tap("Keep on this phone").shows("Kept on this phone")

    player.goto(f"{host.url}card/")
    card.reaches().unfold("Odds against one foe").set(weapon="dagger", skill=4)
    expect(card.root.get_by_role("button", name="11+ foe closes")).to_be_visible()
    assert "Ogre" not in player.evaluate("JSON.stringify(localStorage)")
    player.goto(host.url)
    expect(player.get_by_role("link", name="Your character’s own numbers")).to_be_visible()


@pytest.mark.shared_python
def test_a_table_travels_as_text_and_as_a_shared_file(new_phone, host):
    mine, theirs = new_phone(permissions=CLIPBOARD), new_phone()
    mine.add_init_script(SHARES_FILES)
    table = open_table(mine, host).paste(ROSTER)
    turn(table, "Backup").root.get_by_role("button", name="Export").press("Enter")
    shared = mine.wait_for_function("() => window.shared").json_value()
    assert [x["name"] for x in json.loads(shared)["campaigns"][0]["roster"]] == ["Bran", "Ogre"]
    table.tap("Copy as text").shows("Copied")
    text = mine.evaluate("navigator.clipboard.readText()")
    other = turn(open_table(theirs, host), "Backup").set(backup_text=text).tap("Add 1 campaign")
    expect(other.root.get_by_role("group", name="Bran against Ogre")).to_be_visible()


def test_the_one_file_edition_shares_no_path_on_this_device(new_phone, site):
    page = new_phone(permissions=CLIPBOARD)
    page.goto(f"{(site / 'within-reach.html').as_uri()}#table/")
    table = offer_card(Table(page).reaches())
    table.tap("Share code").shows("Copied")
    turn(table, "Backup").shows("Moving or renaming this file can hide its table")
    card = Widget(page, "card").set(paste=page.evaluate("navigator.clipboard.readText()"))
    card.shows("Grade 5")
    Widget(page, "shove").tap("Share").shows("Copied")
    assert page.evaluate("navigator.clipboard.readText()").startswith("Roll d6 + 5")


@pytest.mark.shared_python
def test_a_kept_card_shows_before_python_and_prints_every_weapon(page, host):
    weapons = [{"weapon": "pike", "skill": "4", "hp": "12"}, {"weapon": "dagger"}]
    page.goto(f"{host.url}card/#card={sealed.write(['measure', {}, 'Bran', '', weapons])}")
    Widget(page, "card").reaches().tap("Keep on this phone").shows("Kept on this phone")
    page.wait_for_function(DRAWN, arg="card")

    later = page.context.new_page()
    later.add_init_script(f"{NO_PYTHON}; window.print = () => {{ window.printed = true }}")
    later.goto(f"{host.url}card/")
    card = Widget(later, "card").reaches("loading")
    expect(card.root.get_by_role("button", name="+4 deals only d3")).to_be_in_viewport()
    expect(card.root.get_by_text("war flail to pike")).to_be_hidden()
    card.tap("Print")
    assert later.evaluate("window.printed")
    later.emulate_media(media="print")
    expect(card.root.get_by_text("war flail to pike")).to_be_visible()
    expect(card.root.get_by_text("Odds against one foe")).to_be_hidden()


@pytest.mark.shared_python
def test_a_desktop_that_can_share_files_still_gets_a_file(new_phone, host):
    page = new_phone(is_mobile=False, has_touch=False)
    page.add_init_script(SHARES_FILES)
    table = open_table(page, host).store("{damaged")
    with page.expect_download() as download:
        table.root.get_by_role("button", name="Download the stored data").click()
    assert download.value.path().read_text() == "{damaged"
    assert page.evaluate("window.shared") is None


@pytest.mark.shared_python
@pytest.mark.parametrize(
    ("granted", "risk"), [("false", "a week with no tap"), ("true", "Clearing this browser’s data")]
)
def test_a_kept_card_asks_to_persist_and_its_link_brings_it_back(new_phone, host, granted, risk):
    page = new_phone(permissions=CLIPBOARD)
    page.add_init_script(
        f"navigator.storage.persist = async () => {{ window.asked = true; return {granted} }}"
    )
    weapons = [{"weapon": "pike", "weapon_name": f"Old ash {n}"} for n in range(4)]
    page.goto(f"{host.url}card/#card={sealed.write(['measure', {}, 'Bran', '', weapons])}")
    card = Widget(page, "card").reaches().tap("Keep on this phone").shows(risk)
    assert page.evaluate("window.asked")
    card.reaches().root.get_by_role("button", name="Copy link").press("Enter")
    card.shows("Link copied")
    other = new_phone()
    other.goto(page.evaluate("navigator.clipboard.readText()"))
    Widget(other, "card").reaches().shows("Old ash 3")


@pytest.mark.shared_python
def test_a_card_that_is_only_read_asks_to_persist(page, host):
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    page.goto(f"{host.url}card/")
    Widget(page, "card").reaches().shows("No card is kept")
    assert page.evaluate("window.asked") is None

    kept = Path(__file__).parents[1] / "calculators" / "data" / "table-v3.json"
    stored = [f"within-reach:{host.prefix}:table", kept.read_text(encoding="utf-8")]
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", stored)
    page.reload()
    card = Widget(page, "card").reaches().shows("Zoë")
    assert page.evaluate("window.asked")
    card.shows("Clearing this browser’s data")


@pytest.mark.shared_python
def test_a_link_is_known_by_its_button_and_not_by_how_it_starts(new_phone, host):
    page = new_phone(permissions=CLIPBOARD)
    page.add_init_script("navigator.share = async data => { window.shared = data }")
    table = open_table(page, host, "house").tap("Share").reaches().tap("Share link")
    shared = page.wait_for_function("() => window.shared").json_value()
    assert list(shared) == ["url"]
    assert shared["url"].startswith(f"{host.url}table/#rules=")

    table.store("http is how this damaged table starts").turn("Backup").tap("Copy as text")
    expect(table.root.locator("[data-action=copy-table]")).not_to_have_text("Copy as text")
    assert table.root.locator("[data-action=copy-table]").inner_text() == "Copied"
