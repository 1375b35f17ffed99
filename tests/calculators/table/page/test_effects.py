"""What it changes, and the slow work behind it and behind a duel."""

import json
from itertools import count

import pytest
from bs4 import BeautifulSoup

from calculators import bridge
from calculators.form import slow
from rules_py.measure import ranking
from tests.support.asking import Tab

LONG_FIGHT = "Bran, pike, dagger, HP 130\nFoes:\nOgre, club, dagger, HP 130"
"""Too long for advice to come unasked."""
BRAN, OGRE = 3, 5  # The campaign and each group take an id too.
ASK = ["open", "pair", BRAN, OGRE, "apart", "advice"]


def card(tab):
    return BeautifulSoup(tab.html, "html.parser").select_one(".wr-effects")


def rows(tab):
    """Each as "label figure change", with those that are folded away."""
    return [" ".join(x.get_text(" ").split()) for x in card(tab).select(".wr-scale")]


def labels(tab):
    return [x.text for x in card(tab).select(".wr-scale bdi")]


def playing(ruleset, **house):
    return Tab("table").set(ruleset=ruleset).turn("house").set(**house)


def add(tab, kind, name, **figures):
    return tab.do(["entry", kind, ""]).type(entry_name=name, **figures).tap("Save")


def test_measure_leads_with_the_biggest_changes_and_else_with_the_best():
    assert (
        rows(add(playing("measure"), "weapon", "Bite", weapon="dagger"))[1] == "Mounted lance 74%"
    )
    found = rows(playing("measure", shorter_penalty=-4))
    assert found[:4] == [
        "Spear 2H 62% +3.2 points",
        "Garrote 48% −3.1 points",
        "Polearm 71% +2.8 points",
        "Pike 71% +2.8 points",
    ]
    assert "Dagger 37% −1.0 points" in found


def test_an_own_weapon_is_shown_and_a_replacement_is_set_against_the_listed_one():
    gm = add(playing("measure"), "weapon", "<i>Bite", weapon="homebrew", grade=1, damage=4)
    assert rows(gm)[0] == "<i>Bite 38%"  # A dagger's figures.
    found = rows(add(gm, "weapon", "pike", weapon="homebrew", grade=5, damage=10))
    assert found[0].startswith("Pike 74% +")
    assert len([x for x in found if "and spare" not in x]) == 22


def test_a_harsher_draw_changes_only_those_who_have_a_spare():
    changed = [x for x in rows(playing("measure", draw_penalty=-8)) if not x.endswith("%")]
    assert len(changed) == 3
    assert all("and spare" in x and "−" in x for x in changed)


@pytest.mark.parametrize(
    ("ruleset", "house", "expected"),
    [
        ("clash", {"levels_per_step": 1}, ["Size 5 6 m +3 m", "Darg 3 m +1 m", "Human 1 m"]),
        ("clash", {"unit": "feet", "levels_per_step": 1}, ["Darg ≈9.84 ft +3.28 ft"]),
        # 28 of 64 against 15 of 36.
        ("engagement", {"shove_die": 8}, ["Equal Force 44% +2.1 points", "Close 5 ft"]),
        ("engagement", {"ties": "shover"}, ["Equal Force 58% +16.7 points"]),
        ("engagement", {"reach_edge": 15}, ["Reach 15 ft +5 ft"]),
        ("touch", {"reach_per_size": 2},
         ["Huge pike 6 tiles +1 tile", "Huge pike 3 tiles +½ tile"]),
        ("touch", {"crowding_margin": 2}, ["Large pike 4 tiles", "Large pike 0 tiles −2 tiles"]),
        ("space", {"squeeze_by": 2}, ["Human, squeezing 5 +3", "Human, squeezing 10 +5"]),
        ("space", {"headroom_share": "1/2"}, ["6 ft tall 9 ft +1 ft"]),
    ],
)  # fmt: skip
def test_each_ruleset_shows_its_figures_and_their_change(ruleset, house, expected):
    assert set(expected) <= set(rows(playing(ruleset, **house)))
    assert card(playing(ruleset)) is None


def test_nothing_is_shown_for_a_rule_that_moves_no_figure():
    assert card(playing("clash", wp_against_runner=3)) is None
    assert card(playing("measure", unit="metres")) is None


def test_a_series_stays_in_order_and_unfolded():
    shoves = playing("engagement", shove_die=8)
    assert labels(shoves)[:11] == [
        *(f"Force −{x}" for x in (5, 4, 3, 2, 1)),
        "Equal Force",
        *(f"Force +{x}" for x in (1, 2, 3, 4, 5)),
    ]
    assert not card(shoves).details
    pikes = labels(playing("touch", reach_per_size=2))
    assert pikes[:5] == [f"{x} pike" for x in ("Tiny", "Small", "Medium", "Large", "Huge")]


def test_own_peoples_are_shown():
    gm = add(add(playing("space"), "people", "half-orc", people=3.5), "people", "Dwarves", people=5)
    assert {"Half-orc 1", "Half-orc 2", "Dwarf 1 −1", "Dwarf 2 −2"} <= set(rows(gm))
    assert rows(add(playing("clash"), "people", "Giant", size=8))[-1] == "Giant 5 m"


def test_no_figure_is_shown_while_a_number_cannot_be_read():
    assert (
        "wr-outdated" in card(playing("clash", reach_per_step=2).set(levels_per_step="x"))["class"]
    )


@pytest.fixture
def hurried(monkeypatch):
    """Nothing is solved yet, and each step of work takes 5 ms by the clock."""
    ticks = count()
    monkeypatch.setattr(slow, "perf_counter", lambda: next(ticks) * 0.005)
    monkeypatch.setattr(slow, "_results", {})
    monkeypatch.setattr(slow, "_waiting", {})
    monkeypatch.setattr(ranking, "_solved", {})
    monkeypatch.setattr(Tab, "hurried", True)


def advance(widget):
    return json.loads(bridge.respond(json.dumps({"advance": widget})))


def work(tab):
    shares = list(iter(lambda: advance(tab.widget), None))
    assert len(shares) > 5
    assert shares == sorted(shares)
    assert "working" not in tab.do().response
    return tab


def test_a_changed_number_is_stored_at_once_and_its_effect_follows(hurried):
    gm = work(playing("measure", shorter_penalty=-3))
    room = len(rows(gm))
    gm.set(shorter_penalty=-4)
    assert gm.campaign["house"] == {"shorter_penalty": "-4"}
    assert gm.response["state"] == "live"
    assert card(gm).progress
    assert rows(gm) == [""] * room
    assert "Pike 71% +2.8 points" in rows(work(gm))
    assert not card(gm).progress


def test_a_duel_on_the_sheet_survives_other_taps_and_is_dropped_when_closed(hurried):
    gm = Tab("table").paste(LONG_FIGHT).do(ASK)
    assert "Working it out" in gm.text
    before = [advance("table") for _ in range(4)][-1]
    assert gm.do().response["working"]
    assert advance("table") > before
    gm.do(["open"])
    assert not slow._waiting
    assert advance("table") is None
    assert "your chance" in work(gm.do(ASK)).text.lower()


def test_a_slow_calculator_shows_its_fields_at_once_and_no_answer(hurried):
    tab = Tab("which-weapon").set(against="homebrew")
    assert (tab.response["state"], tab.says) == ("loading", "")
    assert 'name="grade"' in tab.html
    assert "data-answer" not in tab.html
    assert work(tab).says.startswith("Best against a homebrew weapon")


def test_brief_work_is_done_within_the_tap(hurried):
    assert Tab("duel").set(a_hp=1, b_hp=2).response["state"] == "live"


def test_warming_up_does_not_rank_the_weapons(hurried):
    bridge.respond(json.dumps({"warm": 0}))
    assert len(ranking._solved) < 3
    assert not slow._waiting
