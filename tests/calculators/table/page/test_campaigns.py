"""Adding, opening, renaming, copying and deleting campaigns, and keeping them apart."""

import json
from urllib.parse import unquote

import pytest

from rules_py.rulebook import RULESETS
from tests.calculators.table.page.tapping import GM
from tests.support.asking import Tab
from tests.support.fights import PARTY, PUBLISHED, notes

THURSDAY = "Party:\nAldo, pike, skill 4\nFoes: Toll bridge\n2 Bandit, club"
SUNDAY = "Party:\nYrsa, dwarf, axe 2 ft\nFoes: Crypt\nGhoul, human, claws 1 ft"
TABS = ("fight", "roster", "house", "backup")


@pytest.fixture
def gm():
    """Sunday is open."""
    tab = GM().start("Thursday", "measure").paste(THURSDAY).set(base=11)
    tab.add_entry("weapon", "Billhook", grade=4, damage=12)
    tab.start("Sunday", "space").paste(SUNDAY).set(squeeze_by=2)
    return tab.add_entry("people", "Trollkin", people="5 ft").turn("fight")


def without_ids(campaign):
    groups = {x["id"]: x["name"] for x in campaign["groups"]}
    return [x | {"id": 0, "tag": "", "group": groups[x["group"]]} for x in campaign["roster"]]


@pytest.mark.parametrize(
    ("taps", "names", "heading"),
    [
        (lambda x: x.start("Monday", "touch"), ["Thursday", "Sunday", "Monday"], "Monday"),
        (lambda x: x.open("Thursday"), ["Thursday", "Sunday"], "Thursday"),
        (
            lambda x: x.options("Thursday").type(campaign_name="Friday").tap("Done"),
            ["Friday", "Sunday"],
            "Sunday",
        ),
        (
            lambda x: x.options("Thursday").tap("Copy"),
            ["Thursday", "Sunday", "Thursday copy"],
            "Thursday copy",
        ),
        (
            lambda x: x.options("Thursday").choose("Try under another ruleset", "Clash"),
            ["Thursday", "Sunday", "Thursday (Clash)"],
            "Thursday (Clash)",
        ),
        (lambda x: x.options("Thursday").tap("Delete"), ["Sunday"], "Sunday"),
        (lambda x: x.options("Sunday").tap("Delete"), ["Thursday"], "Thursday"),
    ],
    ids=["add", "open", "rename", "copy", "try", "delete another", "delete the open one"],
)
def test_each_change_to_the_list_is_one_undo_and_one_redo(gm, taps, names, heading):
    before, after = gm.saved, taps(gm).saved
    assert (gm.campaigns, gm.heading) == (names, heading)
    assert (gm.tap("Undo").saved, gm.heading) == (before, "Sunday")
    assert (gm.tap("Redo").saved, gm.heading) == (after, heading)


def test_the_last_campaign_can_be_deleted_and_brought_back():
    tab = GM().paste(THURSDAY)
    before = tab.saved
    assert tab.options("My campaign").tap("Delete").confirmation == "Deleted My campaign."
    assert (tab.campaigns, "Paste a roster" in tab.text) == ([], True)
    assert tab.tap("Undo").saved == before


@pytest.mark.parametrize(("name", "words"), [(" SUNDAY", "Another campaign"), ("", "is empty")])
def test_a_name_that_is_taken_or_empty_is_refused(gm, name, words):
    before = gm.saved
    assert words in gm.start(name, "touch").text
    assert words in gm.tap("Cancel").options("Thursday").type(campaign_name=name).tap("Done").text
    assert gm.leave().saved == before


def test_a_copy_has_everything_but_the_ids_and_tags_and_goes_its_own_way(gm):
    original = gm.open("Thursday").take_out("Bandit 2").campaign
    copied = gm.options("Thursday").tap("Copy").campaign
    assert without_ids(copied) == without_ids(original)
    assert (copied["house"], copied["own"]) == (original["house"], original["own"])
    for key in ("id", "tag"):
        assert not {x[key] for x in copied["roster"]} & {x[key] for x in original["roster"]}
    gm.edit("Aldo").type(skill=1).tap("Done")
    assert gm.open("Thursday Measure").campaign == original


@pytest.mark.parametrize("new", RULESETS)
def test_trying_another_ruleset_keeps_names_counts_and_weapon_names_and_no_figure(new):
    for old in set(PUBLISHED) - {new}:
        tab = GM().start("Ours", old).paste(notes(old))
        original = tab.campaign
        tab.options("Ours").choose("Try under another ruleset", RULESETS[new].title)
        assert (tab.saved["campaigns"][0], tab.campaign["ruleset"]) == (original, new)
        assert tab.names == [*PARTY, "Goblin", "Ogre", "Wolf"]
        assert [x.get("count") for x in tab.members("Ogre den")] == [None, 2]
        assert not any("figures" in x for x in tab.campaign["roster"])
        assert tab.fighter("Ogre")["weapons"] == [{"kind": "club"}]
        assert tab.fighter("Bran")["weapons"][1] == {"kind": "dagger"}
        assert "Bran" in tab.tap_row("Goblin ambush").text


def test_a_campaign_with_fighters_offers_no_change_of_ruleset(gm):
    assert not any('name="ruleset"' in gm.turn(x).html for x in TABS)
    assert 'name="ruleset"' in gm.turn("fight").start("Monday", "touch").html


def test_a_group_is_copied_to_a_campaign_of_its_ruleset_whole_and_unfought(gm):
    gm.set(width=5).tap("Ghoul Claws · 1 ft").tap("Out of the fight")
    gm.start("Monday", "space").open("Sunday")
    before = gm.saved
    gm.group_options("Crypt").choose("Copy to another campaign", "Monday")
    assert (gm.confirmation, gm.heading) == ("Copied Crypt to Monday.", "Sunday")
    assert gm.saved["campaigns"][:2] == before["campaigns"][:2]
    assert gm.open("Monday").group("Crypt")["scene"] == {"width": "5 ft"}
    assert (gm.figures("Ghoul")["weapon"], "members" in gm.fighter("Ghoul")) == ("1 ft", False)
    assert gm.tap("Undo").tap("Undo").saved == before


def test_a_group_copied_to_another_ruleset_takes_no_figure_along(gm):
    gm.set(width=5).group_options("Crypt").choose("Copy to another campaign", "Thursday")
    assert "scene" not in gm.open("Thursday").group("Crypt")
    assert gm.fighter("Ghoul")["weapons"] == [{"kind": "claws"}]


@pytest.mark.parametrize("theirs", [None, 4, 20])
def test_a_copied_group_keeps_its_bite_whatever_the_other_campaign_calls_a_bite(theirs):
    tab = GM().start("Peaks", "measure")
    if theirs:
        tab.add_entry("weapon", "bite", grade=1, damage=theirs)
    tab.start("Woods", "measure").add_entry("weapon", "bite", grade=1, damage=4)
    tab.paste("Foes: Den\nWolf, bite").group_options("Den")
    tab.choose("Copy to another campaign", "Peaks").open("Peaks")
    assert tab.figures("Wolf").items() >= {"weapon_name": "bite", "damage": "4"}.items()
    assert (tab.fighter("Wolf")["weapons"] == [{"kind": "bite"}]) == (theirs == 4)


def test_each_evening_opens_in_two_taps_and_shows_no_trace_of_the_other(gm):
    traces = {
        "Thursday": ["Thursday", "Measure", "Aldo", "Bandit", "Toll bridge", "Billhook"],
        "Sunday": ["Sunday", "Space", "Yrsa", "Ghoul", "Crypt", "Trollkin"],
    }
    for tonight, other in (("Thursday", "Sunday"), ("Sunday", "Thursday")):
        tab = GM(gm.storage).open(tonight)
        assert (tab.taps, traces[tonight][3] in tab.text) == (2, True)
        assert [tab.turn(x).heading for x in TABS] == [tonight] * len(TABS)
        seen = "".join(tab.turn(x).html for x in TABS)
        assert [x for x in traces[tonight] if x in seen] == traces[tonight]
        assert [x for x in traces[other] if x in seen] == []


def test_a_calculator_follows_the_campaign_of_its_ruleset_that_was_open_last(gm):
    def closing():
        """Equal skills need the base itself."""
        tab = Tab("close-in", gm.storage).set(skill=0, opponent_skill=0)
        return tab.says.partition(" or more")[0], "Aldo" in tab.text, "Yrsa" in tab.text

    assert closing() == ("Roll 11", True, False)
    gm.start("Monday", "measure").set(base=6).open("Sunday")
    assert closing() == ("Roll 6", False, False)
    gm.open("Thursday").open("Sunday")
    assert closing() == ("Roll 11", True, False)
    assert "Trollkin" in Tab("second-rank", gm.open("Monday").storage).text


def test_a_calculators_new_entry_goes_to_the_campaign_that_it_follows(gm):
    link = Tab("second-rank", gm.start("Monday", "touch").storage).set(ally="ogre mage").html
    fragment = link.partition('href="table/#')[2].partition('"')[0]
    gm.follow(unquote(fragment)).type(people="6 ft").tap("Save")
    assert (gm.heading, [*gm.campaign["own"]["people"]]) == ("Sunday", ["ogre mage", "Trollkin"])
    assert gm.saved["campaigns"][2]["ruleset"] == "touch"


def test_what_was_typed_stays_with_its_campaign_and_a_mistake_holds_the_door(gm):
    gm.edit("Yrsa").type(name="Ylva", height="tall").turn("fight").tap("Campaign: Sunday")
    assert ("Mend the marked" in gm.text, 'value="Ylva"' in gm.html) == (True, True)
    assert gm.type(height="4 ft").open("Thursday").names == ["Aldo", "Bandit"]
    assert gm.open("Sunday").figures("Ylva")["height"] == "4 ft"


def test_a_stale_tap_reaches_the_campaign_that_was_on_show(gm):
    stale, thursday = GM(gm.storage), gm.saved["campaigns"][0]
    gm.open("Thursday")
    assert stale.tap("End fight").heading == "Thursday"
    assert gm.campaign == thursday
    assert not gm.open("Sunday").group("Crypt")["fighting"]


@pytest.mark.parametrize(
    ("place", "tap"),
    [
        ("fight", lambda x: x.tap("End fight")),
        ("house", lambda x: x.tap("Play as written")),
        ("house", lambda x: x.set(unit="metres")),
        ("roster", lambda x: x.tap("Add a foe").do(["finish", "fighter"])),
    ],
)
def test_a_stale_tap_for_a_deleted_campaign_does_not_reach_the_next(gm, place, tap):
    stale = GM(gm.storage).turn(place)
    before = gm.options("Sunday").tap("Delete").saved
    assert (tap(stale).saved, stale.heading) == (before, "Thursday")


@pytest.mark.parametrize("label", ["Copy", "Delete", "Done"])
def test_stale_options_of_a_deleted_campaign_do_nothing(gm, label):
    stale = GM(gm.storage).options("Thursday").type(campaign_name="Friday")
    before = gm.options("Thursday").tap("Delete").start("Monday", "touch").saved
    assert stale.tap(label).saved == before


@pytest.mark.parametrize("label", ["Add a people", "Add a weapon"])
def test_a_form_closes_when_an_empty_campaign_changes_ruleset_under_it(label):
    tab = GM().set(ruleset="space").turn("house").tap(label).type(entry_name="Troll")
    before = GM(tab.storage).set(ruleset="measure").saved
    assert tab.tap("Save").saved == before
    tab.set(ruleset="space").tap(label)
    assert "Measure, as written" in tab.tap("Undo").text
    assert "A new" not in tab.text


@pytest.mark.parametrize(
    "memory",
    [
        {"editing": 3, "weapon": 1, "drafts": {"3/skill": "x"}, "tab": "table-roster"},
        {"version": 1, "drafts": {"fighter": {"gone": True}}, "campaign": "Sunday"},
    ],
)
def test_a_windows_state_from_another_version_keeps_only_pasted_text(gm, memory):
    before, gm.memory = gm.saved, memory | {"pasted": "Zed, human"}
    assert "Ghoul" in gm.do(["an-old-event", 3], ["settle"]).text
    assert ("Zed, human" in gm.turn("roster").text, gm.saved) == (True, before)


def test_a_campaign_of_a_ruleset_that_is_not_here_is_kept_and_can_be_left(gm):
    table = gm.saved
    table["campaigns"][1]["ruleset"] = "not-here"
    tab = GM({"saved": json.dumps(table)})
    assert all("“not-here”" in tab.turn(x).text for x in TABS)
    assert "Bandit" in tab.turn("fight").tap_row("Thursday").text
    assert tab.saved["campaigns"] == table["campaigns"]
