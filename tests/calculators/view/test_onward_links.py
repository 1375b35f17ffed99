"""Links that carry fighters and house rules to another calculator, or to another reader."""

import re
from html import unescape
from itertools import permutations
from urllib.parse import parse_qsl

import pytest

from calculators import catalog
from calculators.form.declaration import Onward
from calculators.form.fields import Choice, Switch
from rules_py.rulebook import RULESETS
from tests.support.asking import Tab
from tests.support.calculators import RELEASED


def leads_to(source, target):
    """The released calculators all lead to each other. A new one leads where it says."""
    onward = (x.calculator for x in catalog.load(source).see_also if isinstance(x, Onward))
    return {source, target} <= set(RELEASED) or target in onward


SIBLINGS = [
    pair for key in RULESETS for pair in permutations(catalog.of_ruleset(key), 2) if leads_to(*pair)
]


def follow(tab, name, nth=0):
    query = re.findall(rf'href="calculators/{name}/\??([^"]*)"', tab.html)[nth]
    return Tab(name, link=parse_qsl(unescape(query), keep_blank_values=True))


def fields(tab, *names):
    return [text for name in names for text in tab.linked(name)]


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


@pytest.mark.parametrize("name", ["1.skill", "1.skil", "1.spare.weapon", "0.skill", "house.bass"])
def test_a_carried_figure_that_cannot_be_read_is_pointed_out(name):
    assert Tab("duel", link=[(name, "many")]).response["state"] == "error"


def changed(switch):
    if isinstance(switch, Switch):
        return "no" if switch.read(switch.default).value else "yes"
    if isinstance(switch, Choice):
        return [str(x) for x in switch.options if str(x) != switch.default][-1]
    return {"close_edge": "6 ft", "reach_edge": "12 ft"}.get(
        switch.name,
        "3/4" if switch.number.kind in ("length", "share") else str(int(switch.default) - 1),
    )


def house_rules(tab):
    switches = (x for x in catalog.load(tab.widget).fields if x.house)
    shown = re.findall(r'name="([^"]+)"', tab.html)
    return {x.name: tab.linked(x.name) for x in switches if x.name in shown}


@pytest.mark.parametrize(
    "name", [x for x in catalog.names() if any(field.house for field in catalog.load(x).fields)]
)
def test_a_link_keeps_the_senders_default_house_rules(name):
    calculator = catalog.load(name)
    own = {x.name: changed(x) for x in calculator.fields if x.house}
    recipient = Tab("table").set(ruleset=calculator.ruleset).set(**own).storage
    sender = Tab(name)
    assert house_rules(Tab(name, recipient)) != house_rules(sender)

    onward = re.findall(r'href="calculators/([\w-]+)/\?([^"]*)"', sender.html)
    assert sum("house." in query for _, query in onward) == sum(
        isinstance(link, Onward) for link in calculator.see_also
    )
    links = [(target, parse_qsl(unescape(query))) for target, query in onward]
    for target, link in [(name, sender.response["link"]), *links]:
        sent, received = Tab(target, link=link), Tab(target, recipient, link)
        assert received.says == sent.says
        assert house_rules(received) == house_rules(sent)


@pytest.mark.parametrize(
    ("source", "target", "names"),
    [
        ("penalties", "close-in", {"a_name": "name", "b_name": "opponent_name"}),
        ("close-in", "duel", {"name": "a_name", "opponent_name": "b_name"}),
        ("first-strike", "size-reach", {"a_name": "name"}),
        ("size-reach", "first-strike", {"name": "a_name"}),
        ("weapon-profile", "shove", {"name": "name"}),
        ("free-attacks", "shove", {"name": "name"}),
        ("shove", "free-attacks", {"name": "name"}),
        ("fighting-distance", "second-rank", {"name": "ally_name", "enemy_name": "enemy_name"}),
        ("second-rank", "fighting-distance", {"ally_name": "name", "enemy_name": "enemy_name"}),
        ("second-rank", "headroom", {"name": "name"}),
        ("headroom", "fighting-distance", {"name": "name"}),
    ],
)
def test_a_link_keeps_typed_names(source, target, names):
    typed = {field: f"Zoë {place}" for place, field in enumerate(names)}
    arrived = follow(Tab(source).set(**typed), target)
    assert fields(arrived, *names.values()) == list(typed.values())


ARMED = {
    "a_weapon": "pike",
    "a_hp": "7",
    "a_spare": "homebrew",
    "a_spare_grade": "1",
    "a_spare_damage": "8",
    "a_spare_name": "Seax",
    "a_spare_bonus": "2",
    "b_weapon": "hand-axe",
    "b_hp": "4",
    "b_spare": "dagger",
}


def trip(tab, *names):
    for name in names:
        tab = follow(tab, name)
    return tab


@pytest.mark.parametrize("by", [["penalties"], ["close-in"], ["close-in", "penalties"]])
def test_weapons_spares_and_hit_points_outlast_calculators_that_do_not_ask_for_them(by):
    assert fields(trip(Tab("duel").set(**ARMED), *by, "duel"), *ARMED) == list(ARMED.values())


def test_a_homebrew_weapon_keeps_its_name():
    tab = Tab("penalties").set(a_weapon="homebrew", a_weapon_name="Seax")
    assert fields(trip(tab, "close-in", "duel"), "a_weapon_name") == ["Seax"]


def test_what_is_changed_on_the_way_wins_and_a_swap_takes_everything_along():
    between = follow(Tab("duel").set(**ARMED), "penalties").set(a_weapon="staff").do(["swap"])
    names = "a_weapon", "a_hp", "a_spare", "b_weapon", "b_hp"
    duel = follow(between, "duel")
    assert fields(duel, *names) == ["hand-axe", "4", "dagger", "staff", "7"]
    assert fields(trip(duel.set(a_spare="none"), "penalties", "duel"), "a_spare") == []


def test_the_ranking_takes_their_weapon_and_hit_points_and_hands_both_fighters_on():
    ranking = follow(Tab("duel").set(**ARMED), "which-weapon")
    assert fields(ranking, "against", "hp") == ["hand-axe", "4"]
    duel = follow(ranking.set(against="rapier", hp=3), "duel", -1)
    assert fields(duel, "a_weapon", "b_weapon", "a_hp", "b_hp") == ["pike", "rapier", "3", "3"]


def test_a_saved_fighter_brings_what_this_calculator_has_no_field_for():
    gm = Tab("table").paste("Party:\nHob, pike, dagger, skill 2, hp 7\nUlf, staff, skill 1")
    tab = Tab("close-in", gm.storage).tap("Hob").set(skill=3)
    names = "a_weapon", "a_spare", "a_hp", "a_skill"
    assert fields(follow(tab, "duel"), *names) == ["pike", "dagger", "7", "3"]
    assert fields(follow(tab.tap("Ulf"), "duel"), *names) == ["staff", "10", "1"]


@pytest.mark.parametrize(("source", "between"), SIBLINGS)
def test_every_second_link_opens_too(source, between):
    tab = follow(Tab(source), between)
    for target in (y for x, y in SIBLINGS if x == between):
        assert follow(tab, target, -1).response["state"] == "live"
