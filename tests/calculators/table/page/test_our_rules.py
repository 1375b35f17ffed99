"""A group's own weapons and peoples, its house rules, and the tabs."""

import json
import re
from html import unescape
from urllib.parse import unquote

import pytest

from tests.calculators.table.page.tapping import GM
from tests.support.asking import Tab, ask

ROSTER = """Bran, glaive (grade 5, d10), skill 2
Isolde, dagger, glaive (grade 5, d10)
Hob, pike
Foes:
Wolf, bite (grade 1, d6)"""


@pytest.fixture
def gm():
    return GM().paste(ROSTER)


def test_each_tab_has_its_address_and_a_tap_that_leaves_one_says_so(gm):
    for tab, title in (("roster", "Roster"), ("house", "Our rules"), ("backup", "Backup")):
        assert f'<section id="table-{tab}">' in gm.turn(tab).html
        assert re.search(f'aria-current="page">{title}<', gm.html)
    assert (
        gm.turn("fight").do(["edit", gm.id_of("Bran"), "table-fight"]).response["tab"]
        == "table-roster"
    )
    assert gm.tap("Done").response["tab"] == "table-fight"
    assert "tab" not in gm.do().response


def test_stored_homebrew_is_offered_and_editing_it_changes_everyone(gm):
    assert "On your roster, to add glaive grade 5, d10 bite grade 1, d6" in gm.turn("house").text
    gm.tap("glaive grade 5, d10").tap("Save").tap("glaive grade 5, d10")
    assert "Saving changes Bran and Isolde" in gm.type(entry_name="Bill", damage=12).text
    gm.tap("Save")
    for held in (gm.figures("Bran"), gm.figures("Isolde", 1)):
        assert (held["weapon_name"], held["grade"], held["damage"]) == ("Bill", "5", "12")
    assert gm.figures("Isolde") == {"weapon": "dagger"}

    held = gm.figures("Bran"), gm.figures("Isolde", 1)
    gm.tap("Bill grade 5, d12").tap("Delete").tap("The same figures, as their own")
    assert (gm.figures("Bran"), gm.figures("Isolde", 1)) == held
    assert "own" not in gm.campaign


def test_an_entry_is_picked_in_the_editor_and_left_again(gm):
    gm.add_entry("weapon", "Scythe", grade=3, damage=12).edit("Hob").set(weapon="Scythe")
    assert "<option selected>Scythe</option>" in gm.html
    assert gm.figures("Hob").items() >= {"weapon_name": "Scythe", "damage": "12"}.items()
    assert gm.type(weapon="homebrew").set(damage=4).figures("Hob")["damage"] == "4"
    assert "kind" not in gm.fighter("Hob")["weapons"][0]
    assert gm.campaign["own"]["weapon"]["Scythe"]["damage"] == "12"


def test_an_entry_with_a_listed_name_replaces_it_but_not_in_somebody_elses_link(gm):
    gm.edit("Hob").set(weapon_name="Old ash").tap("Done")
    gm.turn("house").do(["entry", "weapon", ""]).type(entry_name="Pike", weapon="pike")
    assert "place of the listed Pike" in gm.tap("Change its figures").type(damage=12).text
    gm.tap("Save").paste("Party:\nWren, pike")
    assert [gm.figures(x)["damage"] for x in ("Hob", "Wren")] == ["12", "12"]
    assert "Our own Pike" in gm.turn("fight").text
    gm.turn("house").do(["entry", "weapon", "Pike"]).set(damage=20).tap("Save")
    assert (gm.figures("Hob")["damage"], gm.figures("Hob")["weapon_name"]) == ("20", "Old ash")

    assert "for d20" in Tab("penalties", gm.storage).says
    sent = Tab("penalties", gm.storage, link=Tab("penalties").response["link"])
    assert sent.says == ask("penalties")["answer"]
    assert "for d20" in sent.set(b_weapon="Pike").says


@pytest.mark.parametrize(
    ("name", "words"),
    [("", "Give this weapon a name"), ("3 ft", "Begin the name"), ("BITES", "You have Bite")],
)
def test_a_bad_name_is_refused_and_the_figures_stay(gm, name, words):
    before = gm.add_entry("weapon", "Bite", grade=1).saved
    assert words in gm.add_entry("weapon", name, damage=17).text
    assert (gm.saved, 'value="17"' in gm.html) == (before, True)


@pytest.mark.parametrize(
    ("ruleset", "kind", "figures", "calculator", "field", "typed", "spelled"),
    [
        (
            "measure",
            "weapon",
            {"grade": 1, "damage": 12},
            "duel",
            "a_weapon",
            "Odd one",
            "a_weapon=homebrew a_grade=1 a_damage=12",
        ),
        (
            "clash",
            "weapon",
            {"length": "2.5"},
            "first-strike",
            "b_length",
            "odd ones",
            "b_length=2.5",
        ),
        ("clash", "people", {"size": 6}, "size-reach", "size", "odd-one", "size=6"),
        (
            "engagement",
            "weapon",
            {"archetype": "simple-light", "reach": "reach-plus"},
            "weapon-profile",
            "archetype",
            "Odd one",
            "archetype=simple-light reach=reach-plus",
        ),
        (
            "touch",
            "weapon",
            {"reach": 5, "size": "huge"},
            "melee-range",
            "reach",
            "odd one",
            "reach=5 size=huge",
        ),
        ("touch", "people", {"touch": 4}, "melee-range", "touch", "odd one", "touch=4"),
        ("space", "weapon", {"weapon": 9}, "second-rank", "weapon", "odd one", "weapon=9"),
        ("space", "people", {"people": "3½"}, "second-rank", "ally", "odd one", "ally=3.5"),
    ],
)
def test_a_calculator_takes_an_entry_by_name_and_its_link_opens_the_same_anywhere(
    ruleset, kind, figures, calculator, field, typed, spelled
):
    table = GM().set(ruleset=ruleset).add_entry(kind, "Odd one", **figures)
    mine = Tab(calculator, table.storage)
    assert "Odd one" in mine.text
    mine.set(**{field: typed})
    link = " ".join(f"'{name}={text}'" for name, text in mine.response["link"])
    assert ask(f"{calculator} {link}")["values"] == ask(f"{calculator} {spelled}")["values"]
    assert Tab(calculator, link=mine.response["link"]).says == mine.says


def test_a_marching_order_counts_and_names_a_people_of_ones_own():
    table = GM().set(ruleset="space").add_entry("people", "Half-orc", people="3.5")
    tab = Tab(
        "frontage", table.storage, link=[("party", "half-orc"), ("party", "2 half-orcs, elf")]
    )
    assert tab.says.startswith("Ranks of 2 and 2. In front: Half-orc")
    assert 'value="2 half-orcs, elf"' in tab.html


def test_a_calculator_offers_to_add_a_name_that_it_does_not_know():
    tab = Tab("second-rank").set(ally="hill troll")
    fragment = unquote(re.search(r'href="table/#([^"]*)"', tab.html)[1])
    table = Tab("table", tab.storage, fragment=fragment).set(people="5 ft").tap("Save")
    assert (table.campaign["ruleset"], table.response["tab"]) == ("space", "table-house")
    assert tab.do().linked("ally") == ["5 ft"]


def test_entries_are_limited_stay_text_and_are_in_the_backup(gm):
    markup = "Axe <img src=x>"
    link = gm.add_entry("weapon", markup).rules_link()
    pages = [gm, Tab("table", fragment=link), Tab("penalties", gm.storage).set(a_weapon=markup)]
    assert [("<img" in x.html, markup in unescape(x.html)) for x in pages] == [(False, True)] * 3
    backup = gm.do(["export"]).response["download"]["text"]
    assert GM().paste(backup).campaign["own"] == gm.campaign["own"]
    full = json.loads(backup)
    full["campaigns"][0]["own"] = {"weapon": {f"W{n}": {} for n in range(60)}}
    tab = GM({"saved": json.dumps(full)}).add_entry("weapon", "One more")
    assert "61 own weapons is past the limit of 60" in tab.says


def test_the_sheet_names_the_ruleset_and_each_house_rule(gm):
    assert "Measure, as written" in gm.set(unit="metres").text
    assert re.search(r"Measure house Base for a Close 11", gm.set(base=11).text)
    assert gm.turn("house").tap("Play as written").campaign["house"] == {"unit": "metres"}


def test_an_answer_calls_an_own_weapon_by_its_name_on_any_device(gm):
    mine = Tab("penalties", gm.add_entry("weapon", "Bite", grade=1).storage).set(a_weapon="Bite")
    assert Tab("penalties", link=mine.response["link"]).says.startswith("Bite to close")
    assert mine.set(a_weapon="club").says.startswith("Club to close")


def test_numbers_that_contradict_each_other_are_refused_and_never_stored():
    tab = GM().set(ruleset="engagement").turn("house").set(reach_edge=20)
    assert "aria-invalid" in tab.set(close_edge=25).html
    assert ('value="25"' in tab.html, tab.campaign["house"]) == (True, {"reach_edge": "20 ft"})
    assert "aria-invalid" not in tab.set(reach_edge=30).html
    assert tab.campaign["house"] == {"close_edge": "25 ft", "reach_edge": "30 ft"}

    stored = json.dumps(
        tab.saved | {"campaigns": [tab.campaign | {"house": {"close_edge": "25 ft"}}]}
    )
    assert (
        "is kept as it is, but the sheet uses its default" in Tab("table", {"saved": stored}).text
    )


def test_two_windows_that_edit_one_weapon_keep_each_others_figures():
    one = GM().paste("Hob, pike").add_entry("weapon", "Bite", grade=1, damage=6)
    other = Tab("table", one.storage).turn("house")
    one.do(["entry", "weapon", "Bite"]).type(grade=2)
    other.do(["entry", "weapon", "Bite"]).type(grade=3, damage=10).tap("Save")
    assert "Bite grade 2, d10" in one.tap("Save").text


def test_an_answer_with_a_listed_weapon_that_the_group_replaced_is_not_as_written():
    table = GM().paste("Hob, pike").add_entry("weapon", "Dagger", grade=2, damage=6)
    penalties = Tab("penalties", table.storage).set(a_weapon="dagger")
    assert "Measure house Our own Dagger" in penalties.text
    assert "Measure, as written" in penalties.set(a_weapon="club").text


@pytest.mark.parametrize("button", ["Cancel", "Done"])
def test_a_pasted_backup_leaves_a_roster_that_is_being_typed(button):
    tab = GM().paste("Hob, pike").turn("roster").set(paste="Zed, club").turn("backup")
    assert "Zed" not in tab.text
    ids = re.findall(r' id="([^"]*)"', tab.html)
    assert len(ids) == len(set(ids))  # The page is morphed by id.
    tab.set(backup_text=tab.storage["saved"]).tap(button)
    assert "Zed, club" in tab.turn("roster").text
    tab.turn("backup").set(backup_text="Yan, dagger").do(["import", "add"])
    assert tab.names == ["Hob", "Zed", "Yan"]


def test_a_replaced_people_among_others_is_marked_and_spares_somebody_elses_link():
    table = GM().set(ruleset="space").add_entry("people", "Human", people="5 ft")
    tab = Tab("frontage", table.storage, link=[("party", "3 humans, elf")])
    assert (tab.says.startswith("Ranks of 3 and 1"), "Our own Human" in tab.text) == (True, False)
    tab.set(party="3 humans, elf")
    assert (tab.says.startswith("Ranks of 2 and 2"), "Our own Human" in tab.text) == (True, True)
