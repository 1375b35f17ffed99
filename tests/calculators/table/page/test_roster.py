"""The Roster tab: copying, renaming and benching, and what a row shows."""

import re

import pytest

from tests.calculators.table.page.tapping import GM

ROSTER = "Party:\nBran, pike, dagger, skill 4\nPip, dagger\nFoes: Den\n3 Goblin, club\nOgre, maul"


@pytest.fixture
def gm():
    return GM().paste(ROSTER).turn("roster")


def test_a_copy_has_the_figures_but_not_the_tag(gm):
    gm.edit("Bran").tap("Copy").tap("Done").edit("Bran").tap("Copy")
    assert gm.names[:3] == ["Bran", "Bran copy 2", "Bran copy"]
    bran, copied = gm.fighter("Bran"), gm.fighter("Bran copy")
    assert bran.keys() == copied.keys()
    assert [x for x in bran if bran[x] != copied[x]] == ["id", "name", "tag"]
    assert gm.set(skill=1).figures("Bran")["skill"] == "4"


def test_a_copy_of_an_encounter_waits_whole_with_nobody_fallen(gm):
    bran, goblin = gm.ids("Bran", "Goblin")
    before = gm.do(["out", True, goblin, 2], ["near", True, bran, 1, goblin, 1]).campaign
    after = gm.group_options("Den").tap("Copy").campaign
    goblins, fighting = gm.members("Den copy")[0], gm.group("Den copy")["fighting"]
    assert (goblins["count"], "members" in goblins, fighting) == (3, False, False)
    assert (gm.names[4:], after["near"]) == (["Goblin", "Ogre"], before["near"])
    assert gm.tap("Undo").campaign == before


def test_any_group_is_benched_and_stays_so_under_a_new_name(gm):
    party = gm.group_options("Party").tap("Bench").group("Party")
    for name, words in ((" den", "Another group has that name"), ("", "This is empty")):
        assert words in gm.type(group_name=name).tap("Done").text
        assert gm.group("Party") == party
    gm.type(group_name="<b>Reds</b>").tap("Done")
    assert gm.group("<b>Reds</b>") == party | {"name": "<b>Reds</b>", "fighting": False}
    assert "<b>" not in gm.html
    gm.group_options("<b>Reds</b>").tap("Add a fighter").tap("Done")
    assert (len(gm.members("<b>Reds</b>")), gm.group("<b>Reds</b>")["fighting"]) == (3, False)


@pytest.mark.parametrize(("ruleset", "ordered"), [("measure", False), ("space", True)])
def test_order_shows_only_where_it_matters_and_when_asked_for(ruleset, ordered):
    tab = GM().set(ruleset=ruleset).do(["example"]).turn("roster")
    assert "Move " not in tab.html
    assert ("Move " in tab.group_options("Party").html) == ordered


def test_only_a_new_fighters_name_is_selected_and_defaults_are_greyed(gm):
    assert "data-autofocus" not in gm.edit("Bran").html
    assert re.findall(r'wr-default[^>]*><label for="fighter-(\w+)', gm.html) == [
        "weapon_name",
        "weapon_bonus",
        "bonus",
        "ac",
        "hp",
    ]
    assert "data-autofocus" in gm.tap("Add a foe").html


def test_handing_out_the_partys_cards_changes_nothing_and_done_goes_back(gm):
    before = gm.saved
    assert "The party’s cards" in gm.turn("fight").do(["card", 0]).text
    assert len({x["tag"] for x in gm.members("Party")}) == 2
    assert (gm.tap("Done").fragment, gm.saved) == ("table-fight", before)


def test_pasting_again_in_another_order_leaves_the_same_spare_drawn():
    tab = GM().paste("Bran, pike, dagger, club\nFoes:\nOgre, maul")
    tab.do(["draw", tab.id_of("Bran"), 1])
    assert "Bran Dagger" in tab.text
    assert "Bran Dagger" in tab.paste("Bran, pike, club, dagger, skill 2").text
    assert tab.figures("Bran")["skill"] == "2"


def test_under_another_ruleset_figures_are_unknown_until_the_gm_gives_them(gm):
    assert not gm.turn("fight").page.select(".wr-ask")
    gm.options("My campaign").choose("Try under another ruleset", "Touch")
    assert "Pike’s listed reach?" in gm.turn("fight").text
    assert gm.figures("Bran") == {"weapon_name": "pike"}
    assert "Pike’s listed reach?" in gm.do(["card", gm.id_of("Bran")]).text
    gm.tap("Done").edit("Bran").set(reach=2)
    assert "Pike’s listed reach?" not in gm.turn("fight").text


def test_a_search_lists_the_first_sixty_and_counts_the_rest():
    guards = "\n".join(f"Guard {n}, club" for n in range(1, 101))
    gm = GM().paste(f"Foes: Barracks\n{guards}\nParty:\nBran, pike\nPip, dagger").turn("roster")

    def listed(words):
        gm.type(search=words)
        return [x.text for x in gm.page.select("#table-fighters li strong")]

    assert listed("a") == ["Bran", "Pip", *(f"Guard {n}" for n in range(1, 59))]
    assert "And 42 more." in gm.text
    assert listed(" GUARD 9") == ["Guard 9", *(f"Guard {n}" for n in range(90, 100))]
    assert "more. Type" not in gm.text
    assert listed("xyz") == []
    assert "Nobody has that name" in gm.text
