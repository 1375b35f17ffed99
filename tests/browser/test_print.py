"""The fight sheet and the cheat sheets, on paper."""

import io
import json
import unicodedata

import pypdf
import pytest
from playwright.sync_api import expect

from rules_py.rulebook import RULESETS
from tests.support.asking import Tab
from tests.support.browsing import Table, open_table
from tests.support.fights import PARTY, POSITIONS, PUBLISHED, crowd, notes, stored

pytestmark = pytest.mark.shared_python

# In the order of each cheat sheet: the field, as it is stored, and as it is shown.
MARKS = {
    "measure": [
        *[("shorter_penalty", "-3", "−3"), ("unarmed_penalty", "-6", "−6")],
        *[("cramped_gap", "1", "1"), ("cramped_die", "2", "d2"), ("base", "10", "10")],
        *[("naturals", "yes", "Naturals decide a Close"), ("base_ac", "10", "10")],
        *[("charge_dice", "3", "3"), ("draw_penalty", "-5", "−5")],
    ],
    "clash": [("wp_against_runner", "7", "+7"), ("reach_per_step", "2 m", "2 m")],
    "engagement": [
        *[("close_edge", "6 ft", "6 ft"), ("reach_edge", "12 ft", "12 ft")],
        *[("trained_from", "adept", "Trained for Close from adept"), ("shove_die", "8", "d8")],
        ("ties", "shover", "Ties to the shover"),
    ],
    "touch": [("crowded_share", "1/3", "1/3"), ("half_within", "no", "Limit is not crowded")],
    "space": [("drill_by", "1 ft", "1 ft"), ("headroom_share", "1/2", "1/2")],
}
HOUSE = {
    "measure": {"base": "10", "naturals": "yes"},
    "engagement": {"trained_from": "adept", "ties": "shover"},
    "touch": {"half_within": "no", "little_wielders": "yes"},
}
IN_WORDS = {
    "measure": ["Base for a Close 10", "Naturals decide a Close"],
    "engagement": ["Trained for Close from adept", "Ties to the shover"],
    "touch": ["Limit is not crowded", "Little wielders"],
}
CONTROLS = """[...document.querySelectorAll("article :is(input, select, summary, .wr-button)")]
    .filter(x => x.checkVisibility() && !x.matches(".wr-cell, .wr-who, .wr-encounter, .wr-advice"))
    .map(x => x.outerHTML)"""
SMALLEST = """Math.min(...[...document.querySelectorAll("article *")]
    .filter(x => x.checkVisibility() && x.textContent.trim())
    .map(x => parseFloat(getComputedStyle(x).fontSize)))"""


def squeezed(text):
    """A PDF keeps no reliable spaces, and joins some letters."""
    return "".join(unicodedata.normalize("NFKC", text).split())


def prints_on_one_side(page, *phrases):
    for paper in ("A4", "Letter"):
        (side,) = pypdf.PdfReader(io.BytesIO(page.pdf(format=paper))).pages
        text = squeezed(side.extract_text())
        assert [x for x in phrases if squeezed(x) not in text] == []


def test_an_ordinary_fight_prints_on_one_side_with_its_house_rules(new_phone, host):
    page = new_phone(color_scheme="dark")
    table = open_table(page, host)
    both, fields = ("Goblin ambush", "Ogre den"), {"measure": {"base": 10}, "space": {"width": 8}}
    for ruleset in PUBLISHED:
        text = stored(ruleset, notes(ruleset), fighting=both, **fields.get(ruleset, {}))
        tab = Tab("table", {"saved": text})
        bran, goblin = tab.id_of("Bran"), tab.id_of("Goblin")
        tab.do(["out", True, goblin, 3], ["near", True, bran, 1, goblin, 2])
        phrases = [RULESETS[ruleset].title, *PARTY, "Goblin ×5", "Wolf ×2"]
        if ruleset in POSITIONS:
            phrases.append(f"no. 2 {POSITIONS[ruleset][0]}")
        phrases += {
            "measure": ["Close 10", "to win one on one"],
            "space": ["Passage width: 8 ft"],
        }.get(ruleset, [])
        table.store(tab.storage["saved"]).advised().open_row("Pip against Ogre")
        prints_on_one_side(page, *phrases)
        page.emulate_media(media="print")
        assert page.evaluate(CONTROLS) == []
        assert page.evaluate(SMALLEST) >= 12  # Which is 9 pt.
        name = table.root.locator(".wr-row .wr-who bdi").first
        expect(name).to_have_css("color", "rgb(38, 32, 26)")
        page.emulate_media(media="null")

    table.store(stored("measure", crowd(26)))
    sides = pypdf.PdfReader(io.BytesIO(page.pdf())).pages
    assert [squeezed("Goblin ×6") in squeezed(x.extract_text()) for x in sides] == [True, True]


def test_a_rules_page_and_a_cheat_sheet_mark_what_this_table_plays(new_phone, host):
    page = new_phone(color_scheme="dark")
    marks = page.locator("your-table:visible")
    page.goto(f"{host.url}rules/measure/")
    expect(marks).to_have_count(0)

    def store_in_another_tab(house):
        table = {"format": "within-reach-table", "version": 2, "house": house}
        pair = [f"within-reach:{host.prefix}:table", json.dumps(table)]
        other.evaluate("([key, text]) => localStorage.setItem(key, text)", pair)

    other = page.context.new_page()
    other.goto(host.url)
    store_in_another_tab({"shorter_penalty": "-4", "cramped_die": "<b>2", "base": "8"})
    expect(marks).to_have_text(["Your table: −4 Shorter weapon", "Your table: d<b>2 Cramped die"])
    below = page.locator("#length-penalty ~ * your-table:visible").first.bounding_box()["y"]
    assert 0 < below - page.locator("#length-penalty").bounding_box()["y"] < 80
    store_in_another_tab({"ties": "shover"})
    expect(marks).to_have_count(0)

    store_in_another_tab({name: text for x in MARKS.values() for name, text, _ in x})
    for ruleset in PUBLISHED:
        page.locator(f".md-nav a[href$='cheat-sheets/{ruleset}/']").first.dispatch_event("click")
        expect(page.locator("h1")).to_contain_text(RULESETS[ruleset].title)
        said = [f"Your table: {words}" for *_, words in MARKS[ruleset]]
        expect(marks).to_contain_text(said)
        last_words = page.locator(".wr-sheet h2").last.inner_text().split()[0]
        prints_on_one_side(page, last_words, *said)
        for media in ("print", "null"):
            page.emulate_media(media=media)
            assert page.evaluate(SMALLEST) >= 12  # Which is 9 pt.
    assert [name for name in host.requests if name.endswith(".wasm")] == []


def test_the_one_file_editions_pages_follow_its_table(page, site):
    page.goto(f"{(site / 'within-reach.html').as_uri()}#table/")
    table, marks = Table(page).reaches(), page.locator("your-table:visible")
    expect(marks).to_have_count(0)
    table.root.get_by_role("link", name="Our rules").first.click()
    table.set(shorter_penalty=-3).leave_box()
    expect(marks).to_have_text(["Your table: −3 Shorter weapon", "Your table: −3"])
    table.tap("Undo")
    expect(marks).to_have_count(0)


def test_the_print_button_prints_its_own_sheet_alone_in_both_editions(page, host):
    page.add_init_script("window.print = () => { window.printed = true }")
    for address in ("cheat-sheets/clash/", "within-reach.html#cheat-sheets/clash/"):
        page.goto(host.url + address)
        sheet = page.locator("article, section[id='cheat-sheets/clash/']")
        sheet.get_by_role("button", name="Print").click()
        assert page.evaluate("window.printed")
        (side,) = pypdf.PdfReader(io.BytesIO(page.pdf())).pages
        assert squeezed("Who acts first") in squeezed(side.extract_text())
    expect(page.locator("section.wr-screen-only")).to_have_count(0)
