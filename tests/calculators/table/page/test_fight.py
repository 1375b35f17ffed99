"""Playing a fight on the table's page, under Measure."""

import re
from html import unescape
from urllib.parse import parse_qsl

import pytest

from tests.support.asking import Tab

BRAN, ISOLDE, AMBUSH, GOBLIN, OGRE = 3, 4, 5, 6, 8
ROSTER = """Party:
Bran, pike, dagger, skill 4, AC 14, HP 12
Isolde, arming sword, skill 3
Foes: Goblin ambush
6 Goblin, dagger, skill 1
Foes: Den
Ogre, maul (grade 4, d12), skill 3"""


@pytest.fixture
def ambush():
    return Tab("table").paste(ROSTER).do(["group", True, AMBUSH])


def inside(number, near=True):
    return ["near", near, BRAN, 1, GOBLIN, number]


def sheet(tab):
    return tab.turn("fight").text


def test_among_several_encounters_the_gm_picks_and_a_lone_one_joins():
    assert "Which encounter?" in Tab("table").paste(ROSTER).text
    assert "Goblin ×6" in sheet(Tab("table").paste(ROSTER.partition("Foes: Den")[0]))


def test_each_of_a_count_has_a_position_of_their_own(ambush):
    # d20 + 4 against AC 9; d20 + 1 − 2 against AC 14; base 8 + 4 − 1.
    apart = "Bran Pike · 12 HP Hits 5+ d8 Is hit 15+ d4 Moves 11+ foe closes"
    assert apart in ambush.text
    ambush.do(inside(3))
    near = "Bran no. 3 inside · 12 HP Hits 5+ d3 Is hit 13+ d4 Moves 5+ to reopen"
    assert f"{apart} For advice: Goblin’s hit points? {near}" in ambush.text
    assert "2 on Bran: +2 to hit" in ambush.do(inside(5)).text
    assert "no. 5 inside" in ambush.do(inside(3, near=False)).text
    assert apart not in ambush.do(*(["out", True, GOBLIN, n] for n in (1, 2, 3, 4, 6))).text


def test_whoever_falls_keeps_their_place_in_the_roster_but_not_their_position(ambush):
    ambush.do(inside(2), ["out", True, GOBLIN, 2])
    assert "Goblin ×5" in ambush.text
    assert " inside" not in sheet(ambush)
    assert "no. 2 inside" in ambush.do(["undo"]).text
    assert "Goblin ×5" in ambush.do(["redo"]).text
    assert "Bring back Isolde" in ambush.do(["out", True, ISOLDE, 1], inside(1)).text
    saved = ambush.do(["new-fight"]).campaign
    assert [x.get("members") for x in saved["roster"]] == [None, {"1": {"out": True}}, None, None]
    assert "near" not in saved


def test_a_group_that_is_tapped_out_and_in_again_stands_as_it_stood(ambush):
    assert " inside" not in sheet(ambush.do(inside(2), ["group", False, AMBUSH]))
    assert "no. 2 inside" in ambush.do(["group", True, AMBUSH]).text


def test_a_change_after_an_undo_ends_the_redo(ambush):
    ambush.do(inside(1), ["undo"], inside(2), ["redo"])
    assert ambush.campaign["near"] == [[[BRAN, 1], [GOBLIN, 2]]]


def test_changing_weapon_changes_the_row_and_back_again(ambush):
    before = ambush.saved
    assert "Bran Dagger · 12 HP Hits 5+ d4 Is hit 13+ d4" in ambush.do(["draw", BRAN, 1]).text
    assert ambush.do(["draw", BRAN, 0]).saved == before


def test_a_figure_opens_its_working_and_its_calculator_filled_in(ambush):
    ambush.set(base=11).do(["open", "pair", BRAN, GOBLIN, "apart", "cell", 2])
    assert "Roll 14 or more: 35%. It costs your round." in ambush.text
    link = unescape(re.search(r'calculators/close-in/\?([^"]*)', ambush.html)[1])
    assert Tab("close-in", link=parse_qsl(link)).says.startswith("Roll 14 or more")


def test_two_of_one_side_can_be_set_against_each_other(ambush):
    assert "Against Isolde" in ambush.do(["against", True, ISOLDE, str(BRAN)]).text
    ambush.do(["near", True, BRAN, 1, ISOLDE, 1], ["against", False, BRAN, ISOLDE])
    assert "Against Isolde" not in ambush.text


def test_a_roster_is_added_all_or_nothing_and_nobody_twice(ambush):
    faulty = "Wren, club\nTam, skill lots"
    assert len(ambush.paste(faulty).names) == 4
    assert faulty in ambush.html
    assert "Weapons: Pike" in ambush.set(paste="Party: Heroes\nbran, club\nWren").text
    assert ambush.do(["import", "add"]).names == ["Bran", "Isolde", "Goblin", "Ogre", "Wren"]
    assert ambush.figures("Bran")["weapon"] == "club"


def test_opening_a_fighter_changes_nothing(ambush):
    before = ambush.saved
    assert ambush.do(["edit", OGRE], ["finish", "fighter"]).saved == before


def test_homebrew_starts_from_the_weapon_in_hand_and_leaves_no_trace(ambush):
    ambush.do(["edit", BRAN]).set(weapon="homebrew").do(["finish", "fighter"])
    assert "Homebrew weapon: grade 5, d8, braces" in ambush.text
    assert (
        "Dagger: grade 1, d4, skill 4"
        in ambush.do(["edit", BRAN]).set(weapon="dagger").do(["finish", "fighter"]).text
    )
    calculator = Tab("penalties").set(b_weapon="homebrew")
    assert (calculator.linked("b_grade"), calculator.linked("b_damage")) == (["5"], ["8"])


def test_typing_a_count_through_a_smaller_one_forgets_nothing(ambush):
    ambush.do(inside(3), ["out", True, GOBLIN, 5], ["edit", GOBLIN]).type(count=1).set(count=12)
    assert "Goblin ×11" in sheet(ambush)
    assert "no. 3 inside" in ambush.text


def test_only_this_rulesets_switches_show(ambush):
    def switches(tab):
        return re.findall(r'id="table-(\w+)-0"', tab.turn("house").html)

    names = {"base", "naturals", "ties", "shove_die", "unit"}
    assert names & set(switches(ambush)) == {"base", "naturals", "unit"}
    assert names & set(switches(ambush.set(ruleset="engagement"))) == {"ties", "shove_die", "unit"}


def test_fighters_out_of_the_fight_add_little_to_the_page(ambush):
    small = len(ambush.html)
    ambush.paste("Foes: Army\n" + "\n".join(f"Soldier {chr(0x4E00 + n)}" for n in range(300)))
    assert len(ambush.html) < small * 1.1
    assert "past the sheet’s limit" in ambush.do(["group", True, ambush.id_of("Army")]).text


def test_a_limit_is_refused_at_once(ambush):
    ambush.do(["edit", ISOLDE], *[["add-weapon"]] * 6)
    assert "limited to 6 weapons" in ambush.says
    assert "past the limit" in ambush.set(count=101).text


def test_names_stay_text(ambush):
    markup = "<img src=x onerror=alert(1)>"
    ambush.do(["edit", GOBLIN]).set(name=markup, weapon_name=markup).do(inside(1))
    ambush.do(["options", AMBUSH]).set(group_name=markup)
    assert ambush.storage["saved"].count(markup) == 3
    for place in (["pair", BRAN, GOBLIN, "near", "who"], ["pair", BRAN, GOBLIN, "near", "cell", 0]):
        assert "<img" not in ambush.do(["open", *place]).html
    for place in (["pair", BRAN, GOBLIN, "apart", "movers"], ["kind", GOBLIN], ["encounters"]):
        assert "<img" not in ambush.do(["open", *place]).turn("fight").html
    assert "<img" not in ambush.set(paste=f"</textarea>{markup}").html


@pytest.mark.parametrize(
    "item",
    ["spear about 6 ft", "spear (about 6 ft)", "spear 6'+", "spear c. 6'", "spear 6 ft (1.8 m)"],
)
def test_a_pasted_weapon_may_have_its_length_dressed(item):
    tab = Tab("table").set(ruleset="space").paste(f"Bran, {item}")
    assert "Spear (6 ft)" in tab.turn("roster").text


def test_a_pasted_figure_that_is_in_doubt_is_pointed_out():
    assert "Hit points: " in Tab("table").set(paste="Bran, hp 12/24").text


@pytest.mark.parametrize(
    ("ruleset", "line", "edit", "name"),
    [
        ("measure", "Al, short sword", {"weapon": "rapier"}, None),
        ("measure", "Al, glaive (grade 5, d10)", {"weapon": "dagger"}, None),
        ("measure", "Al, short sword", {"weapon": "homebrew"}, "short sword"),
        ("measure", "Al, short sword", {"weapon_name": "Needle", "weapon": "rapier"}, "Needle"),
        ("clash", "Al, spear 2 m", {"unarmed": "yes", "length": "0.5"}, None),
        ("clash", "Al, spear 2 m", {"length": "3"}, "spear"),
        ("engagement", "Al, axe (simple light, range close)", {"archetype": "unarmed"}, None),
        ("engagement", "Al, axe (simple light, range close)", {"archetype": "exotic"}, "axe"),
        ("touch", "Al, spear (reach 2)", {"natural": "yes"}, None),
        ("space", "Al, spear 6 ft", {"weapon": "unarmed"}, None),
        ("space", "Al, spear 6 ft", {"weapon": "7"}, "spear"),
    ],
)
def test_a_name_stays_with_a_corrected_weapon_but_not_with_another(ruleset, line, edit, name):
    tab = Tab("table").set(ruleset=ruleset).paste(line)
    assert tab.figures("Al")["weapon_name"]
    tab.do(["edit", tab.id_of("Al")]).set(**edit)
    assert (tab.figures("Al").get("weapon_name") or None) == name


@pytest.mark.parametrize("absence", ["fallen", "benched"])
def test_a_marching_move_passes_the_next_who_is_marching(absence):
    tab = (
        Tab("table")
        .set(ruleset="space")
        .paste("Party:\nTam\nParty: Mules\nBo\nFoes:\nThug\nParty:\nCy")
    )
    if absence == "fallen":
        tab.do(["out", True, tab.id_of("Bo"), 1])
    else:
        tab.do(["group", False, tab.id_of("Mules")])
    assert tab.do(["march", tab.id_of("Cy"), -1]).names == ["Cy", "Bo", "Thug", "Tam"]


def test_a_history_that_could_not_be_stored_is_pointed_out(ambush):
    ambush.storage["trouble"] = "cramped"
    assert "Undo lasts only until this page is closed or reloaded" in ambush.do().text
    assert "Not saved" not in ambush.text
