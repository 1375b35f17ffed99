import copy
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculators import catalog
from calculators.form.editing import mirrored_fields
from calculators.form.units import UNIT
from calculators.table.storage import backup
from tests.support.asking import Tab
from tests.support.fights import WITH_EXAMPLES

# The campaign and each group take an id too.
PIKEMAN, CUTPURSE, THUG = 3, 5, 6


@pytest.fixture
def alley():
    return Tab("table").paste(
        "Pikeman, pike, skill 4\nFoes:\nCutpurse, dagger, skill 2\nThug, club"
    )


def test_undoing_a_removal_restores_the_fighter_and_their_position(alley):
    before = alley.do(["near", True, PIKEMAN, 1, CUTPURSE, 1]).saved
    assert "near" in alley.campaign
    assert "near" not in alley.do(["remove", CUTPURSE]).campaign
    assert Tab("table", alley.storage).do(["undo"]).saved == before


def test_house_rules_set_in_any_order_can_be_undone():
    tab = Tab("table").set(naturals="yes").set(unit="metres").set(base=10)
    assert tab.do(["undo"]).do(["undo"]).campaign["house"] == {"naturals": "yes"}


EVENTS = [
    *(["set", "unit", 0, "metres"], ["set", "ties", 0, "reroll"]),
    *(["add", "party"], ["finish", "fighter"], ["remove", 3], ["remove", 4], ["edit", 4]),
    *(["move", 4, -1], ["move", 3, 1], ["near", True, 3, 1, 4, 1], ["near", False, 3, 1, 4, 1]),
    *(["new-fight"], ["set", "name", 0, "𝔸 <b>"]),
    *(["set", "ruleset", 0, "space"], ["set", "base", 0, "11"], ["set", "weapon", 0, "6"]),
]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(EVENTS), max_size=12))
def test_every_change_can_be_undone(events):
    tab = Tab("table").paste("Al, club\nBo, club")
    assert [tab.id_of(x) for x in tab.names] == [3, 4]
    states = [tab.saved]
    for event in events:
        states.append(tab.do(event, ["settle"]).saved)
    while tab.saved != states[0]:
        assert tab.do(["undo"]).saved in states
    assert tab.saved == states[0]


def test_a_mistake_is_shown_and_not_saved(alley):
    alley.do(["edit", PIKEMAN]).set(skill="lots")
    assert 'value="lots"' in alley.html
    assert "will not do" in alley.html
    assert alley.figures("Pikeman")["skill"] == "4"


def test_a_change_that_would_not_load_again_is_refused(alley, monkeypatch):
    before = alley.saved
    monkeypatch.setattr(backup, "MOST_BYTES", len(alley.storage["saved"]) + 5)
    assert "past the limit" in alley.do(["add", "party"]).tap("Done").says
    assert alley.saved == before


def test_separate_edits_of_one_figure_undo_separately(alley):
    for skill in (3, 7):
        alley.do(["edit", PIKEMAN]).set(skill=skill).tap("Done")
    assert alley.do(["undo"]).figures("Pikeman")["skill"] == "3"


def test_an_editor_left_open_does_not_change_whoever_took_its_fighters_number(alley):
    other = Tab("table", alley.storage).do(["edit", THUG])
    alley.do(["remove", THUG]).add(name="Ogre", skill=6)
    assert other.set(skill=1).figures("Ogre")["skill"] == "6"


def test_two_tabs_edit_one_table(alley):
    other = Tab("table", alley.storage).do(["edit", PIKEMAN])
    alley.do(["edit", PIKEMAN]).set(skill=5)
    other.set(bonus=2).set(skill=6)
    assert 'value="6"' in alley.do().html
    alley.do(["remove", PIKEMAN])
    assert other.set(bonus=3).names == ["Cutpurse", "Thug"]


def test_a_calculator_fills_a_side_from_the_roster(alley):
    tab = Tab("penalties", alley.storage).do(["fill", 1, CUTPURSE], ["fill", 2, PIKEMAN])
    assert tab.says.startswith("Cutpurse to close: roll 10 or more")
    assert "For Cutpurse and Pikeman" in tab.text
    assert "For Pikeman and Cutpurse" in tab.do(["swap"]).text
    assert "For Cutpurse " in tab.set(a_skill=9).text


def test_an_answer_is_not_called_a_fighters_once_the_table_has_changed_them(alley):
    tab = Tab("penalties", alley.storage).do(["fill", 1, CUTPURSE], ["fill", 2, PIKEMAN])
    answer = tab.says
    alley.do(["edit", PIKEMAN]).set(weapon="club")
    assert (tab.do().says, "For Cutpurse and" in tab.text) == (answer, False)
    assert "For Cutpurse " in tab.text
    alley.do(["undo"])
    assert "For Cutpurse and Pikeman" in tab.do().text


@pytest.mark.parametrize("name", [x for key in WITH_EXAMPLES for x in catalog.of_ruleset(key)])
def test_an_answer_stays_a_fighters_through_a_swap_and_a_change_of_unit(name):
    calculator = catalog.load(name)
    table = Tab("table").set(ruleset=calculator.ruleset).do(["example"])
    whose = f"For {table.names[0]}"
    for place, group in enumerate(calculator.groups):
        if group.roster and not group.repeats:
            tab = Tab(name, table.storage).do(["fill", place, table.id_of(table.names[0])])
            assert whose in tab.text
            if mirrored_fields(calculator):
                assert whose in tab.do(["swap"]).text
            for unit in UNIT.options if UNIT in calculator.fields else ():
                assert whose in tab.set(unit=unit).text


def test_however_large_the_roster_those_in_the_fight_are_one_tap_away(alley):
    alley.paste(
        "Foes: Garrison\n" + "\n".join(f"Guard {a}{b}" for a in "abcdefghij" for b in "abcdefghij")
    )
    tab = Tab("close-in", alley.storage)
    assert (
        re.findall(r"<button[^>]*fill[^>]*><bdi>(.*?)<", tab.html)
        == ["Pikeman", "Cutpurse", "Thug"] * 2
    )
    key = alley.id_of("Guard af")
    assert f'<option value="{key}" selected>Guard af<' in tab.do(["fill", 0, str(key)]).html


def test_the_marching_order_leaves_out_foes():
    table = Tab("table").set(ruleset="space").add(name="Borin", people="dwarf")
    table.add(name="Mule", people="5", marches="no").add(name="Pip", people="2", slight="yes")
    table.add(name="Ogre", side="foes")
    tab = Tab("frontage", table.storage).do(["fill-list", 1])
    assert tab.says == "One rank of 2. In front: Borin and Pip, with 6 ft to spare."


def test_a_saved_halberdier_shoves_without_the_halberd():
    table = Tab("table").set(ruleset="engagement")
    table.add(name="Al", force=6, archetype="martial-two-handed", level="adept", reach="reach")
    fill = ["fill", 0, table.id_of("Al")]
    assert Tab("shove", table.storage).do(fill).linked("force") == ["6"]
    table.set(trained_from="adept")
    assert Tab("shove", table.storage).do(fill).linked("force") == ["10"]


def test_house_rules_travel_in_links_and_change_nobodys_settings():
    mine, theirs = Tab("table").set(base=11).storage, Tab("table").set(naturals="yes").storage
    sent = Tab("close-in", mine).set(skill=0, opponent_skill=0)
    assert "50%" in sent.says
    assert 'data-basis="house"' in sent.html
    before = copy.deepcopy(theirs)
    received = Tab("close-in", theirs, link=sent.response["link"])
    assert (received.says, theirs) == (sent.says, before)
    assert "65%" in received.do(["house"]).says


def test_a_link_in_feet_means_feet_at_a_metric_table():
    metric = Tab("table").set(unit="metres").storage
    tab = Tab("frontage", metric, link=[("width", "10"), ("party", "human")])
    assert tab.says.startswith("3 humans fit abreast in about 3.05 m")


@pytest.mark.parametrize(
    ("stored", "words"),
    [('{"format": "within-reach-table", "version": 5}', "newer version"), ('{"form', "damaged")],
)
def test_unreadable_storage_is_kept_and_offered(stored, words):
    tab = Tab("table", {"saved": stored}).add(name="Stand-in")
    assert words in tab.html
    assert "Stand-in" in tab.html
    assert tab.storage["saved"] == stored
    assert tab.do(["rescue", 0]).response["download"]["text"] == stored
    assert Tab("close-in", {"saved": stored}).response["state"] == "live"


def test_a_damaged_table_offers_no_empty_export():
    tab = Tab("table", {"saved": '{"format": "within-reach-table", "vers'}).turn("backup")
    assert "Download the stored data" in tab.text
    assert "&quot;export&quot;" not in tab.html
    tab.turn("roster").paste("Bran, pike").turn("backup")
    assert "none of the stored table" in tab.text
    assert "Bran" in tab.tap("Export").response["download"]["text"]


@pytest.mark.parametrize("storage", [{"saved": "{"}, {"saved": None, "trouble": "full"}])
def test_the_backup_tab_never_says_saved_while_nothing_is(storage):
    assert "is saved on this device" in Tab("table").turn("backup").text
    assert "is saved on this device" not in Tab("table", storage).turn("backup").text


def test_a_damaged_history_costs_only_the_undo(alley):
    alley.storage["history"] = alley.storage["history"][:-5]
    assert alley.do(["undo"]).names == ["Pikeman", "Cutpurse", "Thug"]
