"""The duel calculator from inside, and with a weapon to draw."""

import json

import pytest

from tests.support.asking import Tab, ask

SEAX = {"weapon": "homebrew", "grade": "2", "damage": "8"}
CAUGHT = "duel position=inside a_weapon=pike b_weapon=hand-axe a_hp=10 b_hp=10"


@pytest.mark.parametrize(
    "spare", ["a_spare=arming-sword", "a_spare=homebrew a_spare_grade=2 a_spare_damage=d6"]
)
def test_the_worked_answer(spare):
    report = ask(f"{CAUGHT} {spare}")
    values = report["values"]
    assert values["a_wins"] == pytest.approx(0.480168120, abs=1e-9)
    assert (values["a_first"], values["a_second"]) == ("reopen", "draw")
    assert values["a_options"] == pytest.approx(
        {"attack": 0.412866810, "reopen": 0.480745689, "draw": 0.478615326}, abs=1e-9
    )
    assert report["answer"].startswith("Reopen if you act first, or else draw the ")
    assert report["answer"].endswith("attack 41.3%, reopen 48.1%, draw 47.9%.")


def test_their_values_are_yours_from_the_other_side():
    values = ask("duel position=inside b_weapon=pike b_spare=arming-sword a_weapon=hand-axe")[
        "values"
    ]
    assert (values["b_first"], values["b_second"]) == ("reopen", "draw")
    assert list(values["a_options"]) == ["attack", "reopen"]


def test_a_harsh_house_penalty_is_marked_and_lessens_the_spares_worth():
    report = ask(f"{CAUGHT} a_spare=arming-sword draw_penalty=-10")
    assert 0.459671450 - 1e-9 <= report["values"]["a_wins"] < 0.48
    assert any(x["basis"] == "house" and "at −10" in x["text"] for x in report["steps"])


@pytest.mark.parametrize("field", ["a_spare=katana", "b_spare_damage=0", "draw_penalty=1"])
def test_a_bad_spare_is_refused_by_name(field):
    assert list(ask(f"duel {field}")["errors"]) == [field.partition("=")[0]]


def with_table():
    roster = [
        {"id": 1, "name": "Hob", "side": "party", "figures": {"measure": {"weapon": "pike"}}},
        {"id": 2, "name": "Ulf", "side": "party", "figures": {"measure": {"weapon": "pike"}}},
    ]
    roster[0]["spares"] = {"measure": [{"weapon": "arming-sword"}, {"weapon": "dagger"}]}
    table = {"format": "within-reach-table", "version": 3, "ruleset": "measure", "roster": roster}
    table["own"] = {"measure": {"weapon": {"seax": SEAX}}}
    return Tab("duel", {"saved": json.dumps(table)})


def test_a_saved_fighter_brings_their_first_spare_and_never_keeps_anothers():
    tab = with_table()
    assert tab.do(["fill", 1, 1]).linked("a_spare") == ["arming-sword"]
    assert tab.do(["fill", 1, 2]).linked("a_spare") == []


def test_an_own_weapon_can_be_the_spare_and_its_link_opens_the_same_anywhere():
    tab = with_table().set(position="inside", a_weapon="pike", b_weapon="dagger", a_spare="seax")
    assert tab.says.startswith("Draw the seax")
    assert (tab.linked("a_spare"), tab.linked("a_spare_damage")) == (["homebrew"], ["8"])
    assert Tab("duel", link=tab.response["link"]).says == tab.says


def test_the_working_says_how_a_spares_name_was_taken():
    steps = [step["text"] for step in ask("duel a_spare=halberd")["steps"]]
    assert any("“halberd” is taken as “polearm”" in text for text in steps)


def test_a_saved_spare_brings_its_own_bonus_over_the_weapon_in_hand():
    table = Tab("table").paste("Hob, pike +1, dagger +3, HP 9\nUlf, pike +2, dagger, HP 9")
    tab = Tab("duel", table.storage)
    for name, in_hand, over in (("Hob", "1", "2"), ("Ulf", "2", "-2")):
        tab.do(["fill", 1, table.id_of(name)])
        assert (tab.linked("a_bonus"), tab.linked("a_spare_bonus")) == ([in_hand], [over])
