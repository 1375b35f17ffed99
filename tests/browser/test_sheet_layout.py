"""How the fight sheet's cards fill a phone and a desktop."""

import pytest

from tests.support.browsing import open_table

pytestmark = pytest.mark.shared_python

DESKTOP = {"viewport": {"width": 1280, "height": 800}, "is_mobile": False, "has_touch": False}
GLAIVES = "".join(
    f"{name}, glaive (martial two-handed, range reach-plus), level adept, force 6\n"
    for name in ("Bran", "Isolde", "Hob", "Wren", "Pip")
)
GOBLINS = "Foes: Ambush\n6 Goblin, hatchet (simple light, range close), level beginner, force 4\n"


def engagement(page, host, roster):
    table = open_table(page, host).set(ruleset="engagement").reaches().paste(roster)
    page.evaluate("scrollTo(0, 0)")
    return table.root


def test_five_with_all_their_modifiers_fit_a_phones_first_screen(page, host):
    root = engagement(page, host, GLAIVES + GOBLINS)
    card, tabs = (root.locator(x).first.bounding_box() for x in (".wr-kind", ".wr-tabs"))
    assert root.locator(".wr-kind").first.inner_text().count("Finesse") == 5
    assert card["y"] + card["height"] <= tabs["y"]


def test_a_lone_card_on_a_desktop_is_as_wide_as_the_fold_under_it(new_phone, host):
    root = engagement(new_phone(**DESKTOP), host, GLAIVES + GOBLINS)
    card, fold = (root.locator(f".wr-kinds > {x}").bounding_box() for x in (".wr-kind", ".wr-rows"))
    assert card["width"] == fold["width"]
