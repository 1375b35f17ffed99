"""Giving a figure that was unknown: on the sheet, above a card's offer, and in the editor."""

import json

import pytest

from calculators import rulesets
from rules_py.rulebook import RULESETS
from tests.calculators.table.page.tapping import GM

DAGGERS = "Party:\nPip, halfling, dagger\nBo, halfling, dagger\nFoes:\nOrc, human, club 2 ft"
SPEARS = "Party:\nMarta, spear\nHob, spear\nFoes:\nOrc, club"
SCIMITARS = SPEARS.replace("spear", "scimitar")


def playing(ruleset, roster):
    return GM().set(ruleset=ruleset).paste(roster)


def held(gm, figure, *names):
    return [gm.figures(x).get(figure) for x in names]


@pytest.fixture
def gm():
    return playing("space", DAGGERS).tap("Dagger’s length?")


def test_one_answer_covers_every_holder_of_a_weapon_and_next_weeks_paste(gm):
    gm.answer("1 ft").paste("Party:\nWren, elf, Dagger")
    assert held(gm, "weapon", "Pip", "Bo", "Wren", "Orc") == ["1 ft"] * 3 + ["2 ft"]
    assert "Dagger’s length?" not in gm.text
    assert gm.do(["paste"]).type(paste=DAGGERS).text.count("as before") == 3


def test_one_answer_covers_a_people_and_next_weeks_paste():
    gm = playing("space", "Name,People\nPip,kenku\nBo,kenku\nAl,yeti")
    gm.tap("Kenku’s width?").type(given="2.5 ft").answer("Done").paste("Name,People\nWren,kenku")
    assert held(gm, "people", "Pip", "Bo", "Wren", "Al") == ["2.5 ft"] * 3 + [None]


@pytest.mark.parametrize("is_typed", [False, True])
def test_an_answer_for_only_one_leaves_the_others_unknown(gm, is_typed):
    gm.answer("Only Pip")
    if is_typed:
        gm.type(given="3 ft")
    gm.answer("Done" if is_typed else "3 ft").paste("Party:\nWren, elf, dagger")
    assert held(gm, "weapon", "Pip", "Bo", "Wren") == ["3 ft", None, None]
    gm.do(["open"]).tap("Dagger’s length?").answer("1 ft").paste(DAGGERS)
    assert held(gm, "weapon", "Pip", "Bo", "Wren") == ["3 ft", "1 ft", "1 ft"]


def test_a_wolfs_bite_is_not_a_dragons():
    gm = playing("measure", "Party:\nBran, pike\nFoes:\nWolf, bite\nDragon, bite")
    gm.tap("Bite’s grade?").answer("Grade 1").answer("d6")
    assert held(gm, "grade", "Wolf", "Dragon") == ["1", None]
    gm.tap("Bite’s grade?").answer("Grade 3").answer("d10")
    gm.paste("Foes:\nWolf, bite\nDragon, bite\nRat, bite")
    assert held(gm, "damage", "Wolf", "Dragon", "Rat") == ["6", "10", None]


def test_an_unlisted_weapon_is_placed_by_grade_and_then_die():
    gm = playing("measure", SCIMITARS).tap("Scimitar’s grade?")
    assert "Grade 2 arming sword" in gm.text and not gm.page.select(".wr-asking select")
    gm.answer("Grade 2")
    assert "die" in gm.question and held(gm, "damage", "Marta") == [None]
    gm.answer("d8").paste("Party:\nAli, scimitar")
    assert held(gm, "grade", "Marta", "Hob", "Ali") == ["2"] * 3
    assert held(gm, "damage", "Marta", "Hob", "Ali") == ["8"] * 3
    assert not gm.page.select(".wr-ask")


def test_a_spear_is_placed_by_its_grip_for_all_or_for_one():
    gm = playing("measure", SPEARS).tap("Which spear?").answer("Spear in two hands")
    assert held(gm, "weapon", "Marta", "Hob") == ["spear-2h"] * 2
    gm.tap("Undo").tap("Which spear?").answer("Only Marta").answer("Spear in one hand")
    gm.tap("Which spear?").answer("Spear in two hands").paste(SPEARS)
    assert held(gm, "weapon", "Marta", "Hob") == ["spear-1h", "spear-2h"]


def test_a_grip_that_was_given_for_all_covers_next_weeks_spear():
    gm = playing("measure", SPEARS).tap("Which spear?").answer("Spear in two hands")
    assert "Which spear?" not in gm.paste("Party:\nUna, spear").text
    assert "Una" in gm.names


def test_the_rest_are_human_spares_those_whose_people_is_named():
    gm = playing("space", "Party:\nBran, pike\nAl, pike\nPip, halfling, pike\nFoes:\nOrc, club")
    gm.tap("Bran’s people?").answer("The rest are human")
    assert held(gm, "people", "Bran", "Al", "Pip", "Orc") == ["human", "human", "halfling", None]


def test_average_force_for_all_spares_a_force_that_was_given():
    gm = playing("engagement", "Party:\nAl, pike\nBo, pike\nCy, pike, force 8")
    gm.do(["card", gm.id_of("Al")]).tap("Al’s Force?").answer("Average Force for all")
    assert held(gm, "force", "Al", "Bo", "Cy") == ["5", "5", "8"]


@pytest.mark.parametrize("text", ["long", "-2", "9999 ft", "<img src=x>", " "])
def test_a_typed_mistake_is_marked_and_stores_nothing(gm, text):
    before = gm.saved
    gm.type(given=text).answer("Done").leave()
    (box,) = gm.page.select(".wr-asking [aria-invalid=true]")
    assert gm.page.find(id=box["aria-describedby"]).text and box["value"] == text
    assert (gm.question, gm.saved) == ("Dagger’s length?", before) and "<img" not in gm.html
    assert held(gm.type(given="18 in").answer("Done"), "weapon", "Bo") == ["18 in"]


def first_answer(gm):
    return json.loads(gm.page.select_one(".wr-asking [data-do^='[\"give']")["data-do"])


def test_a_double_tap_is_one_change_and_undo_asks_again():
    gm = playing("measure", SCIMITARS).tap("Scimitar’s grade?")
    before, tap = gm.saved, first_answer(gm)
    once = gm.do(tap).saved
    assert gm.do(tap).saved == once != before
    assert gm.tap("Undo").saved == before and "Scimitar’s grade?" in gm.text
    assert gm.tap("Redo").saved == once


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda gm: gm.tap("Which spear?").answer("Spear in two hands"),
        lambda gm: gm.edit("Marta").tap("Remove Marta"),
        lambda gm: gm.paste(SCIMITARS),
    ],
    ids=["answered", "removed", "rearmed"],
)
def test_a_stale_answer_from_another_window_changes_nothing(meanwhile):
    gm = playing("measure", SPEARS).tap("Which spear?")
    before = meanwhile(GM(gm.storage)).saved
    assert gm.answer("Spear in one hand").saved == before


def test_a_cards_offer_asks_for_what_it_lacks():
    gm = playing("measure", SPEARS).edit("Hob").tap("Player’s card")
    gm.tap("Which spear?").answer("Spear in one hand")
    assert held(gm, "weapon", "Hob") == ["spear-1h"] and "Which spear?" not in gm.text
    gm.tap("Hob’s hit points?").type(given=9).answer("Done")
    assert held(gm, "hp", "Hob", "Marta") == ["9", None] and "Not given yet" not in gm.text


def shown(gm, name):
    boxes = gm.page.select(f".wr-editor [name={name}]")
    if boxes[0].name == "select":
        return boxes[0].find("option", selected=True)["value"]
    ticked = (x for x in boxes if x.get("type") != "radio" or x.has_attr("checked"))
    return next((x["value"] for x in ticked), "")


UNKNOWNS = [
    (ruleset, field)
    for ruleset in RULESETS
    for field in rulesets.sheet(ruleset).needed({})
    if field.default and field.name not in ("grade", "damage")
]


@pytest.mark.parametrize(("ruleset", "field"), UNKNOWNS, ids=lambda x: getattr(x, "name", x))
def test_the_editor_leaves_an_unknown_empty_takes_the_default_and_clears_it(ruleset, field):
    gm = GM().set(ruleset=ruleset).add(name="Al").tap("Done").edit("Al")
    assert (shown(gm, field.name), gm.figures("Al")) == ("", {})
    gm.type(**{field.name: field.default}).tap("Done").edit("Al")
    assert field.read(gm.figures("Al")[field.name]).value == field.read(field.default).value
    assert shown(gm, field.name)
    gm.type(**{field.name: ""}).tap("Done").edit("Al")
    assert field.name not in gm.figures("Al") and shown(gm, field.name) == ""


def test_the_editor_names_strength_under_measure():
    gm = playing("measure", "Bran, pike, Str +1").edit("Bran")
    assert gm.page.find("label", attrs={"for": "fighter-bonus-0"}).text.startswith("Strength")
    assert shown(gm, "bonus") in ("1", "+1")
