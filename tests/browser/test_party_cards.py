"""The party's cards on paper."""

import re

import pypdfium2
import pytest
import zxingcpp
from playwright.sync_api import expect

from calculators.table.cards import code
from tests.browser.test_print import SMALLEST
from tests.support.asking import Tab
from tests.support.browsing import Widget

STORE = """table => {
  const key = "within-reach:" + new URL("..", location).pathname + ":table";
  localStorage.setItem(key, table);
  dispatchEvent(new StorageEvent("storage", {key, storageArea: localStorage}));
}"""
OFF_THE_CARDS = """[...document.querySelectorAll(".wr-face")]
    .reduce((text, card) => text.replace(card.innerText, ""),
            document.querySelector("article").innerText).trim()"""


def scanned_from_paper(page, paper):
    """For each side, the names on the cards that its QR codes lead to."""
    sides = (
        x.render(scale=200 / 72).to_pil() for x in pypdfium2.PdfDocument(page.pdf(format=paper))
    )
    return [
        sorted(code.read(x.text).character.name for x in zxingcpp.read_barcodes(side))
        for side in sides
    ]


@pytest.mark.shared_python
def test_the_partys_cards_print_on_the_pages_promised_and_scan_from_paper(new_phone, host):
    page = new_phone(color_scheme="dark")
    page.goto(f"{host.url}table/#table-roster")
    table = Widget(page, "table").reaches()

    def hand_out(gm):
        page.emulate_media(media="screen")
        page.evaluate(STORE, gm.storage["saved"])
        page.wait_for_function("name => document.body.innerText.includes(name)", arg=gm.names[0])
        table.root.get_by_role("button", name="The party’s cards").press("Enter")
        expect(table.reaches().root.locator(".wr-qr").first).to_be_visible()
        page.emulate_media(media="print")
        assert page.evaluate(SMALLEST) >= 12  # In px, which is 9 pt.
        assert page.evaluate(OFF_THE_CARDS) == ""

    def done():
        page.emulate_media(media="screen")
        table.root.get_by_role("button", name="Done").press("Enter")
        table.reaches()

    names = ("Al", "Bo", "Cy", "Di", "Ed", "Flo")
    six = [f"{x}, arming sword, dagger, skill 3, HP 9" for x in names]
    for gm in (
        Tab("table").set(ruleset="clash").do(["example"]),
        Tab("table").paste("\n".join(six)).set(base=10),
    ):
        hand_out(gm)
        ours = [x["id"] for x in gm.campaign["groups"] if x["side"] == "party"]
        party = sorted(x["name"] for x in gm.campaign["roster"] if x["group"] in ours)
        assert scanned_from_paper(page, "A4") == scanned_from_paper(page, "Letter") == [party]
        done()

    nine = [f"Sir {x} Featherstonehaugh-Cholmondeley" for x in "ABCDEFGHI"]
    gm = Tab("table").paste("\n".join(f"{x}, staff, dagger" for x in nine))
    hand_out(gm.set(base=10, shorter_penalty=-4, cramped_gap=1))
    said = re.search(r"too many for one page, so they print on (\d)", table.root.text_content())
    sides = scanned_from_paper(page, "Letter")
    assert len(sides) == int(said[1])
    assert [name for side in sides for name in side] == nine
