"""Taps that change several fields, and fields that others change."""

import re
from html import unescape
from itertools import product
from urllib.parse import parse_qsl

import pytest

from calculators import catalog
from tests.support.asking import Tab, ask
from tests.support.pictures import Circle, drawings, result_of


def fields(tab, *names):
    return [text for name in names for text in tab.linked(name)]


def test_ticking_unarmed_asks_for_the_limb_and_unticking_returns_the_weapon():
    tab = Tab("first-strike").set(a_length="2.4", a_unarmed="yes")
    assert tab.says == "Limb’s length (you): Type the length of the limb or jaws."
    assert fields(tab.set(a_unarmed="no"), "a_length") == ["2.4"]
    tab.set(a_unarmed="yes", a_length="0.7").do(["swap"])
    assert fields(tab.set(b_unarmed="no"), "a_length", "b_length") == ["1", "2.4"]
    assert fields(tab.set(b_unarmed="yes"), "b_length") == ["0.7"]


def test_a_fault_elsewhere_does_not_let_the_weapon_pass_for_the_limb():
    tab = Tab("first-strike").set(b_speed="x", a_unarmed="yes")
    assert tab.set(b_speed="1").says.startswith("Limb’s length")


def test_a_link_that_says_unarmed_keeps_its_length():
    tab = Tab("size-reach", link=[("length", "0.7"), ("unarmed", "yes")])
    assert tab.says.startswith("Reach 0.7 m")


def test_a_card_asks_for_the_foes_limb_too():
    gm = Tab("table").set(ruleset="clash").paste("Bran, spear 2 m")
    gm.do(["card", gm.id_of("Bran")])
    phone = Tab("card", link=[("card", re.search(r'#card=([^"]*)', gm.html)[1])])
    assert "limb or jaws" in phone.set(length="2.4", unarmed="yes").text
    assert "Acts first" not in phone.text
    asked = phone.do(["open", "pair", 0, "cell", 0, "give"]).text
    assert "The foe’s weapon length? Give it above." in asked
    assert 'value="2.4"' in phone.set(unarmed="no").html


def test_the_roster_editor_asks_for_the_limb_too():
    table = Tab("table").set(ruleset="clash").add(name="Bran", length="2.4").set(unarmed="yes")
    assert "Limb’s length" in table.text
    assert "limb or jaws" in table.text
    assert "limb or jaws" not in table.set(unarmed="no").text
    assert table.figures("Bran")["length"] == "2.4 m"


def test_unticking_unarmed_gives_no_length_to_a_weapon_that_had_none():
    table = Tab("table").set(ruleset="clash").add(name="Bran").set(unarmed="yes")
    assert "length" not in table.set(unarmed="no").figures("Bran")


def test_homebrew_starts_from_nothing_if_no_weapon_was_given():
    table = Tab("table").set(ruleset="measure").add(name="Bran").set(weapon="homebrew")
    assert table.figures("Bran") == {"weapon": "homebrew"}


@pytest.mark.parametrize(("column", "row"), list(product((-3, 0, 1), (-2, 0, 4))))
def test_the_target_is_drawn_on_the_tile_that_was_tapped(column, row):
    tab = Tab("melee-range").do(["tile", column, row])
    line = " ".join(["melee-range", *map("=".join, tab.response["link"])])
    (target,) = drawings(line)[0].every(Circle, "them")
    x, y, side, _ = result_of(line).pictures[0].tiles
    assert target[:2] == pytest.approx((x + column * side, y + row * side), abs=0.1)
    assert ask(line)["values"]["in_range"] == (column**2 + row**2 <= 16)


def test_with_the_diagonal_switch_range_and_crowding_are_squares():
    for ahead, aside in product(range(6), repeat=2):
        values = ask(f"melee-range distance={ahead} sideways={aside} diagonals=yes")["values"]
        assert values["in_range"] == (ahead <= 4 and aside <= 4)
        assert values["crowded"] == (ahead <= 2 and aside <= 2)
    grid = drawings("melee-range diagonals=yes")[0]
    x, y, side, _ = result_of("melee-range").pictures[0].tiles
    assert [grid.fill_at(x + n * side, y + n * side) for n in (2, 4, 5)] == ["mid", "soft", None]


def echoes(tab, name):
    notes = re.findall(rf'id="[\w-]+-{name}-\d+-note"[^>]*>([^<]*)', tab.html)
    return [" ".join(unescape(note).split()) for note in notes]


@pytest.mark.parametrize(
    ("query", "rows"),
    [
        ("party=human&party=elf", ["3 ft", "2 ft 6 in"]),
        ("drilled=yes&party=human&party=elf", ["2½ ft used", "2 ft used"]),
        ("squeeze=yes&party=4&party=1.5", ["3 ft used", "1 ft used"]),
        ("party=human&party=elf&party_build=large", ["3½ ft used", "2 ft 6 in"]),
        ("drilled=yes&party=2 x 4 ft&party=elf", ["2 × 3½ ft used", "2 ft used"]),
    ],
)
def test_a_row_of_the_party_shows_the_space_that_was_used(query, rows):
    assert echoes(Tab("frontage", link=parse_qsl(query)), "party") == rows


def test_the_ally_in_front_shows_the_space_that_was_used():
    assert echoes(Tab("second-rank").set(squeeze="yes"), "ally") == ["2 ft used"]


def test_weapon_names_differ_within_the_letters_that_a_narrow_menu_shows():
    for name, field in (("penalties", "a_weapon"), ("weapon-profile", "archetype")):
        labels = next(x for x in catalog.load(name).fields if x.name == field).options.values()
        assert len({label[:12] for label in labels}) == len(labels)
    assert ask("penalties 'a_weapon=Two-handed spear'") == ask("penalties a_weapon=spear-2h")
