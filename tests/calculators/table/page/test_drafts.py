"""What is typed is stored on Done or on leaving, survives a reload, and is never a mistake."""

import pytest

from tests.calculators.table.page.tapping import GM

# How to open each form, something to type, a mistake, and the button that ends it.
FORMS = {
    "fighter": (lambda x: x.edit("Thug"), {"name": "Brute"}, {"skill": "lots"}, "Done"),
    "new fighter": (
        lambda x: x.turn("roster").tap("Add a foe"),
        {"name": "Brute"},
        {"count": "lots"},
        "Done",
    ),
    "weapon": (
        lambda x: x.turn("house").tap("Add a weapon"),
        {"entry_name": "Brute"},
        {"grade": "lots"},
        "Save",
    ),
    "group": (
        lambda x: x.group_options("Foes"),
        {"group_name": "Brute"},
        {"group_name": "party"},
        "Done",
    ),
    "campaign": (
        lambda x: x.options("My campaign"),
        {"campaign_name": "Brute"},
        {"campaign_name": " "},
        "Done",
    ),
    "new campaign": (
        lambda x: x.list_campaigns().tap("New campaign"),
        {"campaign_name": "Brute"},
        {"campaign_name": "my campaign"},
        "Start this campaign",
    ),
}
WAYS_OUT = {
    "its button": lambda tab, label: tab.tap(label),
    "another tab": lambda tab, _: tab.turn("backup"),
    "closing the page": lambda tab, _: tab.leave(),
}


@pytest.fixture
def alley():
    return GM().paste("Pikeman, pike, skill 4\nFoes:\nCutpurse, dagger, skill 2\nThug, club")


@pytest.mark.parametrize("way", WAYS_OUT)
@pytest.mark.parametrize("form", FORMS)
def test_a_draft_survives_a_reload_and_is_stored_once_on_the_way_out(alley, form, way):
    (begin, typed, _, label), before = FORMS[form], alley.saved
    begin(alley).type(**dict.fromkeys(typed, "Br")).type(**typed)
    assert ('value="Brute"' in alley.do().html, alley.saved) == (True, before)
    WAYS_OUT[way](alley, label).leave()
    assert alley.storage["saved"].count("Brute") == 1
    assert alley.tap("Undo").saved == before


@pytest.mark.parametrize("way", WAYS_OUT)
@pytest.mark.parametrize("form", FORMS)
def test_a_mistake_is_never_stored_and_waits_to_be_mended(alley, form, way):
    (begin, typed, mistake, label), before = FORMS[form], alley.saved
    place = begin(alley).type(**typed).type(**mistake).fragment
    WAYS_OUT[way](alley, label).follow(place)
    (text,) = mistake.values()
    if "campaign" in form:
        alley.list_campaigns()
    assert (f'value="{text}"' in alley.html, "aria-invalid" in alley.html) == (True, True)
    assert alley.saved == before


@pytest.mark.parametrize("form", FORMS)
def test_cancel_stores_nothing(alley, form):
    (begin, typed, _, _), before = FORMS[form], alley.saved
    assert begin(alley).type(**typed).tap("Cancel").leave().saved == before


@pytest.mark.parametrize("text", ["7", "4", "lots"])
def test_undo_takes_back_what_was_typed_and_no_more(alley, text):
    before = alley.saved
    assert 'title="What you have typed"' in alley.edit("Pikeman").type(skill=text).html
    assert alley.tap("Undo").saved == before
    assert alley.page.find("input", attrs={"name": "skill"})["value"] == "4"


def test_a_house_rule_is_stored_on_leaving_though_its_neighbour_is_a_mistake(alley):
    alley.turn("house").type(base=11, shorter_penalty="x").leave()
    assert (alley.campaign["house"], 'value="x"' in alley.html) == ({"base": "11"}, True)


def test_the_valid_start_of_a_mistake_is_not_kept_either():
    tab = GM().set(ruleset="space").add(name="Al", weapon="3").tap("Done").edit("Al")
    for typed in ("7", "7-", "7-8", "7-8'"):
        tab.type(weapon=typed)
    assert "is a range" in tab.tap("Done").html
    assert tab.leave().figures("Al")["weapon"] == "3 ft"
    assert "too many digits" in tab.type(weapon="0." + "1" * 97).html


def test_a_mistake_is_not_lost_by_opening_somebody_else(alley):
    alley.edit("Pikeman").type(name="Bran", skill="lots").tap_row("Thug")
    assert ("will not do" in alley.text, "Mend the marked" in alley.text) == (True, True)
    assert alley.type(skill=5).tap_row("Thug").figures("Bran")["skill"] == "5"


def test_a_mistake_does_not_take_back_another_tabs_change(alley):
    alley.edit("Pikeman").set(hp="x")
    GM(alley.storage).edit("Pikeman").set(hp=60)
    assert alley.set(hp="xx").figures("Pikeman")["hp"] == "60"


def test_typing_goes_to_the_campaign_that_it_was_typed_in(alley):
    alley.edit("Pikeman").type(weapon="club")
    GM(alley.storage).options("My campaign").choose("Try under another ruleset", "Space")
    assert alley.type(skill=6).fighter("Pikeman")["weapons"] == [{"kind": "pike"}]
    assert alley.open("My campaign Measure").figures("Pikeman") == {"weapon": "club", "skill": "6"}


@pytest.mark.parametrize("taps", [["Add another"], []])
def test_a_pasted_roster_that_waits_does_not_swallow_other_typing(alley, taps):
    alley.do(["paste"]).type(paste="Zed, club").tap_arrival("Zed")
    for label in taps:
        alley.tap(label)
    assert alley.turn("house").set(base=11).campaign["house"] == {"base": "11"}
    assert (
        alley.add_entry("weapon", "Horn", grade=3).campaign["own"]["weapon"]["Horn"]["grade"] == "3"
    )
    alley.turn("roster").options("My campaign").type(campaign_name="Thursday").tap("Done")
    assert alley.campaigns == ["Thursday"]
