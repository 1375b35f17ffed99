"""Key figures, and the taps that change several fields or lead to another calculator."""

import re
from html import unescape
from itertools import permutations, product
from urllib.parse import parse_qsl

import pytest

from calculators import catalog
from rules_py.rulebook import RULESETS
from tests.support.asking import Tab, ask
from tests.support.pictures import Line, drawings, result_of

SIBLINGS = [pair for key in RULESETS for pair in permutations(catalog.of_ruleset(key), 2)]


def follow(tab, name, nth=0):
    query = re.findall(rf'href="calculators/{name}/\??([^"]*)"', tab.html)[nth]
    return Tab(name, link=parse_qsl(unescape(query), keep_blank_values=True))


def fields(tab, *names):
    return [text for name in names for text in tab.linked(name)]


@pytest.mark.parametrize("name", catalog.names())
def test_the_key_figures_lead_and_the_sentence_stays(name):
    figures, tab = result_of(name).key_figures, Tab(name)
    assert 1 <= len(figures) <= 4
    assert tab.text.startswith(f"{figures[0].label} {figures[0].figure}")
    assert unescape(re.findall("data-answer>(.*?)<", tab.html)[0]) == ask(name)["answer"]


def test_a_dagger_against_a_pike_reads_as_three_rolls():
    figures = result_of("penalties a_weapon=dagger b_weapon=pike").key_figures
    assert [x.figure for x in figures] == ["8+", "10+ d4", "8+ d8"]


def test_a_calculator_with_no_key_figures_pins_its_sentence(monkeypatch):
    shove = catalog.load("shove")
    plain = shove._replace(solve=lambda given: shove.solve(given)._replace(key_figures=()))
    monkeypatch.setattr(catalog, "load", lambda name: plain)
    tab = Tab("shove")
    assert tab.text.startswith(tab.says)
    assert tab.html.count("data-answer") == 1


def test_ticking_unarmed_asks_for_the_limb_and_unticking_returns_the_weapon():
    tab = Tab("first-strike").set(a_length="2.4", a_unarmed="yes")
    assert tab.says == "Limb’s length: Type the length of the limb or jaws."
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


def test_weapon_names_differ_within_the_letters_that_a_narrow_menu_shows():
    for name, field in (("penalties", "a_weapon"), ("weapon-profile", "archetype")):
        labels = next(x for x in catalog.load(name).fields if x.name == field).options.values()
        assert len({label[:12] for label in labels}) == len(labels)
    assert ask("penalties 'a_weapon=Two-handed spear'") == ask("penalties a_weapon=spear-2h")


@pytest.mark.parametrize(("source", "target"), SIBLINGS)
def test_a_rulesets_calculators_lead_to_each_other(source, target):
    assert follow(Tab(source), target).response["state"] == "live"


def test_a_link_carries_both_fighters_and_the_house_rules():
    tab = Tab("penalties").set(a_weapon="homebrew", a_grade=3, a_skill=2, b_skill=5, base=11)
    duel = follow(tab.set(b_name="Zoë & <co>"), "duel")
    assert fields(duel, "a_grade", "b_weapon", "b_name", "base") == [
        "3",
        "pike",
        "Zoë & <co>",
        "11",
    ]
    assert fields(follow(duel, "close-in"), "skill", "opponent_skill") == ["2", "5"]


def test_a_link_carries_lengths_with_their_unit_and_works_out_a_total():
    strike = Tab("first-strike").set(unit="feet", b_length="10")
    assert follow(strike, "size-reach", 1).says.startswith("Reach 10 ft")
    profile = Tab("weapon-profile").set(archetype="martial-two-handed", reach="close")
    assert fields(follow(profile, "shove"), "force") == ["9"]
    assert follow(Tab("second-rank").set(ally="dwarf"), "frontage").says.startswith("4 dwarves")


def test_carried_fighters_march_in_the_order_of_their_numbers():
    link = [("2.people", "elf"), ("3.people", "halfling"), ("1.people", "dwarf")]
    assert fields(Tab("frontage", link=link), "party") == ["dwarf", "elf", "halfling"]


@pytest.mark.parametrize("name", ["1.skill", "1.skil", "0.skill", "house.bass"])
def test_a_carried_figure_that_cannot_be_read_is_pointed_out(name):
    assert Tab("duel", link=[(name, "many")]).response["state"] == "error"


@pytest.mark.parametrize(("column", "row"), list(product((-3, 0, 1), (-2, 0, 4))))
def test_the_target_is_drawn_on_the_tile_that_was_tapped(column, row):
    tab = Tab("melee-range").do(["tile", column, row])
    line = " ".join(["melee-range", *map("=".join, tab.response["link"])])
    stroke = drawings(line)[0].every(Line, "wall")[0]
    x, y, side, _ = result_of(line).pictures[0].tiles
    middle = (stroke.x1 + stroke.x2) / 2, (stroke.y1 + stroke.y2) / 2
    assert middle == pytest.approx((x + column * side, y + row * side), abs=0.1)
    assert ask(line)["values"]["in_range"] == (column**2 + row**2 <= 16)


def test_with_the_diagonal_switch_range_and_crowding_are_squares():
    for ahead, aside in product(range(6), repeat=2):
        values = ask(f"melee-range distance={ahead} sideways={aside} diagonals=yes")["values"]
        assert values["in_range"] == (ahead <= 4 and aside <= 4)
        assert values["crowded"] == (ahead <= 2 and aside <= 2)
    (grid,) = drawings("melee-range diagonals=yes")
    x, y, side, _ = result_of("melee-range").pictures[0].tiles
    assert [grid.fill_at(x + n * side, y + n * side) for n in (2, 4, 5)] == ["dense", "soft", None]


def test_a_card_asks_for_the_foes_limb_too():
    gm = Tab("table").set(ruleset="clash").paste("Bran").do(["card", 1])
    phone = Tab("card", link=[("card", re.search(r'#card=([^"]*)', gm.html)[1])])
    assert "limb or jaws" in phone.set(length="2.4", unarmed="yes").text
    assert 'value="2.4"' in phone.set(unarmed="no").html


def test_the_roster_editor_asks_for_the_limb_too():
    table = Tab("table").set(ruleset="clash").add(name="Bran", length="2.4").set(unarmed="yes")
    assert "Limb’s length" in table.text
    assert "limb or jaws" in table.text
    assert "limb or jaws" not in table.set(unarmed="no").text
    assert table.figures("Bran", "clash")["length"] == "2.4 m"
