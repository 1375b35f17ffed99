"""An evening on the fight sheet, by its own buttons, counting the taps."""

import json

import pytest

from calculators.render.markup import el
from calculators.table.cards.offer import offer
from calculators.table.storage import backup
from tests.calculators.table.page.tapping import GM
from tests.support.asking import Tab, command
from tests.support.fights import POSITIONS, PUBLISHED, notes, stored

BRAN, HOB = "Bran against Goblin", "Hob against Goblin"
# Bran against a goblin: with the spear, and then with the dagger. The first three are near.
WITH_EACH_WEAPON = {
    "measure": ("inside · 12 HP Hits 7+ d3", "inside · 12 HP Hits 7+ d4"),
    "clash": ("Up close suits Goblin first", "Up close suits Bran first"),
    "engagement": (
        "at Close Finesse 0 Agility +2 Force 0 too close",
        "at Close Finesse +1 Agility +1 Force +1",
    ),
    "touch": ("range 4 Bran hits, no reply 3–4", "range 1 Goblin hits, no reply 2"),
    "space": ("Bran Spear Stand apart 2 ft", "Bran Dagger Stand apart 1 ft"),
}


def goblins(ruleset):
    tab = GM({"saved": stored(ruleset, notes(ruleset))}).tap_row("Goblin ambush")
    tab.taps = 0
    return tab


def report(tab, tmp_path, *fields):
    (file := tmp_path / "table.json").write_text(tab.storage["saved"], encoding="utf-8")
    return json.loads(command(["sheet", str(file), *fields, "--json"])[1])


@pytest.mark.parametrize("ruleset", PUBLISHED)
def test_three_rounds_take_at_most_ten_taps_and_the_next_encounter_one(ruleset):
    tab = goblins(ruleset)
    before, (spear, dagger) = tab.campaign, WITH_EACH_WEAPON[ruleset]
    if ruleset in POSITIONS:
        near, coming_in, throwing_back = POSITIONS[ruleset]
        tab.tap(coming_in, within=BRAN).tap(f"Goblin 1 {near}")
        tab.tap(coming_in, within=HOB).tap(f"Goblin 2 {near}")
        assert f"Hob no. 2 {near}" in tab.text
        tab.tap(throwing_back, within=f"{HOB}, {near}")
        assert tab.campaign["near"] == [[[tab.id_of("Bran"), 1], [tab.id_of("Goblin"), 1]]]
    assert "Goblin ×5" in tab.take_out("Goblin 3").text
    assert spear in tab.text
    if ruleset == "measure":
        tab.tap("Bran", within=f"{BRAN}, inside").tap_option("Draw the dagger")
    else:
        tab.tap("Bran", within=BRAN).tap("Use dagger")
    assert dagger in tab.text
    assert tab.taps <= 10

    assert 'title="Next: Ogre den"' in tab.html
    tab.tap("Next")
    assert "Wolf ×2" in tab.text
    assert "Goblin" not in tab.text
    assert (tab.campaign["roster"], "near" in tab.campaign) == (before["roster"], False)
    assert dagger in tab.tap("Undo").text


def test_a_modifier_takes_three_taps_is_seen_and_ends_with_the_fight(tmp_path):
    # d20 + 4 + 3 against AC 11. The goblins' d20 + 1 − 2 against AC 14 is as it was.
    tab = goblins("measure").tap("Bran", within=BRAN).tap("+2 to hit").tap("+1 to hit")
    assert (tab.taps, "+3 to hit Hits 4+ d6 Is hit 15+ d4 Moves 11+" in tab.text) == (3, True)
    assert "Bran hits on 4+" in tab.tap("Hits", within=BRAN).text
    assert report(tab, tmp_path)["pairs"][0]["values"]["a_needs"] == 4

    tab.tap("Bran", within=BRAN).tap("Clear to hit")
    assert "to hit" not in tab.text
    # Outnumbered, it is Bran alone who is easier to hit.
    tab.tap("Bran", within=BRAN).tap("+4 to be hit")
    assert "+4 to be hit Hits 7+ d6 Is hit 11+" in tab.text
    assert "Hob Polearm · 9 HP Hits 9+ d8 Is hit 14+" in tab.text
    assert "to be hit" not in tab.tap("Next").text


def test_a_modifier_counts_in_a_shove_either_way():
    # Force 6 + 2 against 5. The goblin needs a lead of 4 on the dice: 3 in 36. Bran fails on 6.
    tab = goblins("engagement").tap("To Close", within=BRAN).tap("Goblin 1 at Close")
    tab.tap("Bran", within=BRAN).tap("+2 in a shove")
    assert "Bran to shove 83% Force 8 v 5 Goblin to shove 8% Force 5 v 8" in tab.text


def test_a_foes_modifiers_are_given_once_for_each_position_and_open_their_working():
    tab = goblins("engagement")
    assert "Moves Goblin at Reach Goblin Too far Bran" in tab.text
    assert tab.text.count("Goblin Too far") == 1
    tab.tap("To Close", within=BRAN).tap("Goblin 1 at Close")
    assert "mover risks a hit Goblin Finesse +1 Agility +1 Force +1 Bran to shove" in tab.text

    tab.tap("Next")
    assert "Ogre at Reach Finesse +2 Agility +2 Force +1 Bran" in tab.text
    tab.do(json.loads(tab.page.select_one(".wr-foes-own button")["data-do"]))
    working = tab.page.select_one(".wr-foes-own .wr-panel").get_text()
    assert "Finesse +2, Agility +2, Force +1" in " ".join(working.split())


def test_a_modifier_past_the_limit_is_refused():
    tab = goblins("measure")
    tab.do(["modify", tab.id_of("Bran"), "to_hit", 20]).tap("Bran", within=BRAN)
    assert "limited to 20" in tab.tap("+1 to hit").says
    assert tab.fighter("Bran")["members"] == {"1": {"modifiers": {"to_hit": 20}}}


def test_a_card_made_in_mid_fight_has_the_lasting_figures():
    def card(tab):
        campaign = backup.load(tab.storage["saved"]).campaign
        return offer(campaign, campaign.fighter(bran), "https://example.org/", 0)

    tab = goblins("measure")
    bran = tab.id_of("Bran")
    before = str(el("div", card(tab)))
    tab.do(["draw", bran, 1], ["modify", bran, "to_hit", 2])
    assert ("members" in tab.fighter("Bran"), str(el("div", card(tab)))) == (True, before)


def test_removing_a_spare_leaves_the_right_weapon_in_hand():
    tab = Tab("table").paste("Party:\nBran, pike, dagger, club\nFoes:\nRat, dagger")
    bran = tab.id_of("Bran")
    tab.do(["draw", bran, 2], ["edit", bran], ["weapon", 1], ["remove-weapon"])
    assert "Bran Club" in tab.turn("fight").text
    assert (
        "Bran Pike" in tab.do(["edit", bran], ["weapon", 1], ["remove-weapon"]).turn("fight").text
    )


def test_a_lone_foe_is_placed_in_one_tap_and_equal_weapons_by_name():
    tab = goblins("measure").tap("Next").tap("foe closes", within="Bran against Ogre")
    assert "Bran Inside · 12 HP Hits 9+ d3" in tab.text
    assert "Pip Inside" in tab.tap("Pip", within="Pip against Ogre").tap_option("Close").text


def test_with_several_on_both_sides_the_gm_says_which_of_each():
    tab = Tab("table").paste("Party:\n3 Guard, pike\nFoes:\n2 Rat, dagger")
    tab.tap("foe closes", within="Guard against Rat").tap("Guard 3").tap("Rat 2 inside")
    assert tab.campaign["near"] == [[[tab.id_of("Guard"), 3], [tab.id_of("Rat"), 2]]]
    assert "Guard 3 no. 2 inside" in tab.text


def test_the_name_is_the_way_to_another_encounter_or_to_several():
    tab = goblins("measure").take_out("Goblin 1").tap("Goblin ambush").tap("Join: Ogre den")
    assert ("Goblin ×5" in tab.text, "Wolf ×2" in tab.text) == (True, True)
    tab.tap("Goblin ambush and Ogre den").tap("Leave: Goblin ambush")
    assert "Goblin ×6" in tab.tap("Ogre den").tap_row("Goblin ambush").text
    assert "Wolf" not in tab.text
    assert "Which encounter?" in tab.tap("Next").tap("End fight").text


def test_a_pasted_encounter_says_that_it_waits():
    tab = goblins("measure").tap("Next")
    assert "Waiting" not in tab.text
    assert "Waiting: Crypt" in tab.paste("Foes: Crypt\n4 Ghoul, dagger").text


def test_an_encounter_keeps_its_own_passage_and_the_party_its_drill(tmp_path):
    tab = goblins("space").set(width=5, drilled="yes")
    assert "10 ft wide" in tab.tap("Next").text
    assert "Drilled together: yes" in tab.text
    tab.set(width=20).tap("Ogre den").tap_row("Goblin ambush")
    assert "5 ft wide" in tab.text
    # Humans of 3 ft, less ½ ft for drill, stand two abreast in 5 ft and three in 8 ft.
    for fields, ranks in (((), [1, 1, 2]), (("width=8",), [1, 1, 1])):
        fighters = report(tab, tmp_path, *fields)["fighters"]
        assert [x["values"]["rank"] for x in fighters[:3]] == ranks
    groups = tab.do(["remove-group", tab.id_of("Ogre den")]).campaign["groups"]
    assert [x["name"] for x in groups if "scene" in x] == ["Goblin ambush"]


@pytest.mark.parametrize(("first", "second"), [(5, 20), (20, 5)])
def test_of_two_joined_encounters_the_first_sets_the_passage(first, second):
    tab = goblins("space").set(width=first).tap("Next").set(width=second, ceiling=9)
    ambush = tab.id_of("Goblin ambush")
    assert f"{first} ft wide" in tab.do(["group", True, ambush]).text
    passage = backup.load(tab.storage["saved"]).campaign.scene_texts
    assert passage == {"width": f"{first} ft", "ceiling": "9 ft"}  # Only the second has a ceiling.
    assert "12 ft wide" in tab.set(width=12).text
    assert f"{second} ft wide" in tab.do(["group", False, ambush]).text


def test_a_hint_stays_until_it_is_followed_once():
    falls, moves = "When a foe is hurt or falls", "When a position changes"
    tab = goblins("measure")
    assert (falls in tab.text, moves in tab.text) == (True, True)
    later = Tab("table", tab.take_out("Goblin 1").tap("Next").storage)
    assert (falls in later.text, moves in later.text) == (False, True)


@pytest.mark.parametrize("name", ["goblins", "Wolves", "Lizardmen", "Hounds of the Pit"])
def test_a_plural_name_breaks_no_sentence(name):
    tab = goblins("measure")
    tab.do(["edit", tab.id_of("Goblin")]).set(name=name).turn("fight")
    tab.tap("Hits", within=f"Bran against {name}")
    assert f"One of the {name} to close: roll 11 or more" in tab.text


def test_a_name_opens_the_gms_notes():
    tab = Tab("table").paste("Party:\nBran, pike\nFoes:\nOgre, club, morale 9")
    assert "morale 9" not in tab.text
    assert "morale 9" in tab.tap("Ogre Club · AC 8").text


def test_the_editor_knows_which_weapon_was_drawn():
    tab = goblins("measure")
    tab.do(["draw", tab.id_of("Bran"), 1], ["edit", tab.id_of("Bran")])
    assert "(usual) Dagger (in hand)" in tab.text
