"""How a draft and the fight sheet's cards fill a phone and a desktop."""

import pytest
from playwright.sync_api import expect

from tests.support.asking import Tab
from tests.support.browsing import Widget, open_table
from tests.support.fights import card_of, notes, stored

pytestmark = pytest.mark.shared_python

DESKTOP = {"viewport": {"width": 1280, "height": 800}, "is_mobile": False, "has_touch": False}
GLAIVES = "".join(
    f"{name}, glaive (martial two-handed, range reach-plus), level adept, force 6\n"
    for name in ("Bran", "Isolde", "Hob", "Wren", "Pip")
)
GOBLINS = "Foes: Ambush\n6 Goblin, hatchet (simple light, range close), level beginner, force 4\n"
SPEARS = (
    "Foes: Ambush\n6 Hobgoblin, spear (martial two-handed, range reach), level adept, force 4\n"
)
WITH_A_DRAFT = """Party
Bran, pike, dagger, skill 3, Str +1
Andrea, dagger, skill 1

## Room 3: The ford
Boggarts (3) ST 11 DX 9. Each carries a club and 2 stones."""
# The least distance from a move's words to its box.
AIR = """moves => Math.min(...moves.flatMap(move => {
    const box = move.getBoundingClientRect(), words = document.createRange();
    return [...move.querySelectorAll("strong, :scope > small")].flatMap(text => {
        words.selectNodeContents(text);
        const {left, right, top, bottom} = words.getBoundingClientRect();
        return [left - box.left, box.right - right, top - box.top, box.bottom - bottom];
    });
}))"""
TITLE_TO_FIGURES = """({children: [title, figures]}) =>
    figures.getBoundingClientRect().top - title.getBoundingClientRect().bottom"""
CENTRES = "all => all.map(x => x.getBoundingClientRect()).map(x => x.left + x.width / 2)"


def foot(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]


def engagement(page, host, roster):
    table = open_table(page, host).set(ruleset="engagement").reaches().paste(roster)
    page.evaluate("async () => { await document.fonts.ready; scrollTo(0, 0) }")
    return table.root


def test_a_paste_shows_an_ordinary_draft_whole_with_its_buttons(page, host):
    table = open_table(page, host).preview(WITH_A_DRAFT)
    expect(table.root.locator("#table-import")).to_be_focused()
    page.evaluate("document.fonts.ready")
    draft = table.root.locator(".wr-query")
    expect(page.get_by_text("Is this right?")).to_be_in_viewport()
    assert foot(draft) <= table.root.locator(".wr-tabs").bounding_box()["y"]

    for label in ("Name", "How many", "Weapons, the one in hand first"):
        assert draft.get_by_label(label, exact=True).bounding_box()["height"] >= 44
    buttons = ("That’s right", "Leave out", "Add another", "It’s a heading", "Party", "Foes")
    for name in buttons:
        box = draft.get_by_role("button", name=name, exact=True).bounding_box()
        assert min(box["width"], box["height"]) >= 44, name
    expect(draft.get_by_role("group", name="Side")).not_to_have_css("box-shadow", "none")


@pytest.mark.parametrize(("foes", "armed"), [(GOBLINS, 5), (SPEARS, 6)], ids=["far", "in range"])
def test_five_with_all_their_modifiers_fit_a_phones_first_screen(page, host, foes, armed):
    root = engagement(page, host, GLAIVES + foes)
    card = root.locator(".wr-kind").first
    expect(card.locator(".wr-cell", has_text="Finesse +3 Agility +2 Force +4")).to_have_count(armed)
    assert foot(card) <= root.locator(".wr-tabs").bounding_box()["y"]
    assert card.locator(".wr-move").evaluate_all(AIR) >= 4
    headings = card.locator(".wr-headings .wr-several small").evaluate_all(CENTRES)
    figures = card.locator(".wr-cell:not(.wr-move) .wr-across strong").evaluate_all(CENTRES)
    assert figures == pytest.approx(headings * armed, abs=4)


def test_a_positions_title_stands_clear_of_the_odds_on_a_players_card(page, host):
    gm = Tab("table", {"saved": stored("measure", notes("measure"))})
    page.goto(f"{host.url}card/#card={card_of(gm, 'Bran')}")
    card = Widget(page, "card").reaches().unfold("Odds against one foe")
    row = card.tap("Show the odds against this foe").root.locator(".wr-odds .wr-near")
    expect(row).to_be_visible()
    assert row.evaluate(TITLE_TO_FIGURES) >= 0


def test_a_lone_card_on_a_desktop_is_as_wide_as_the_fold_under_it(new_phone, host):
    root = engagement(new_phone(**DESKTOP), host, GLAIVES + GOBLINS)
    card, fold = (root.locator(f".wr-kinds > {x}").bounding_box() for x in (".wr-kind", ".wr-rows"))
    assert card["width"] == fold["width"]
