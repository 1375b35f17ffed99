"""A calculator says each thing once, and in words that a player reads rightly."""

import pytest
from bs4 import BeautifulSoup

from calculators import catalog
from calculators.form.fields import Length, Whole
from tests.support.asking import Tab, ask, plain
from tests.support.calculators import has_key_figures


def seen(tab):
    page = BeautifulSoup(tab.html, "html.parser")
    for unseen in page.select(".wr-unseen"):
        unseen.decompose()
    return page


def in_sight(tab):
    """Without unfolding anything."""
    page = seen(tab)
    for fold in page.select("details:not([open]) > div"):
        fold.clear()
    return plain(str(page))


@pytest.mark.parametrize("name", list(filter(has_key_figures, catalog.names())))
def test_the_sentence_is_heard_and_not_seen(name):
    tab = Tab(name)
    assert tab.says in tab.text
    assert tab.says not in in_sight(tab)


@pytest.mark.parametrize(
    ("name", "link", "words"),
    [
        ("shove", [], "Fail, and your turn ends"),
        ("penalties", [("a_braced", "yes")], "Dagger cannot brace here."),
        ("frontage", [("party", "elf"), ("party", "12")], "even alone: no. 2."),
        ("frontage", [("party", "elf"), ("width", "1")], "even alone: elf."),
        ("weapon-profile", [("archetype", "unarmed"), ("reach", "reach")], "very long limb"),
    ],
)
def test_what_the_key_figures_leave_out_stays_in_sight(name, link, words):
    assert words in in_sight(Tab(name, link=link))


@pytest.mark.parametrize("name", catalog.names())
def test_an_error_is_printed_once_at_its_field_with_no_empty_box(name):
    for field in catalog.load(name).fields:
        if isinstance(field, Length | Whole):
            tab = Tab(name, link=[(field.name, "zzz")])
            page = seen(tab)
            box = page.select_one(f"[name={field.name}][aria-invalid]")
            message = page.find(id=box["aria-describedby"]).text
            assert in_sight(tab).count(message) == 1, field.name
            assert message not in page.select_one(".wr-told").text
            assert message in tab.says
            assert not page.select(".wr-lead-picture")


def test_an_error_with_no_field_is_printed_in_the_card():
    assert in_sight(Tab("shove", link=[("forse", "1")])).count("There is no field") == 1


@pytest.mark.parametrize("name", ["close-in", "penalties", "duel"])
@pytest.mark.parametrize("base", [40, -10])
def test_an_impossible_or_certain_close_never_says_no_roll(name, base):
    tab = Tab(name).set(base=base)
    assert tab.response["state"] == "live"
    assert "no roll" not in tab.text.lower()
    assert ("impossible" in tab.text) == (base == 40)


def test_a_workings_marks_need_no_legend():
    marks = {x.text for x in seen(Tab("penalties").set(base=11)).select(".wr-steps .wr-basis")}
    assert marks == {"rule", "elsewhere in the game", "house rule", "left to the GM"}


@pytest.mark.parametrize("kind", ["unarmed", "Gauntlets", "spiked-gauntlets"])
def test_bare_hands_do_not_reach_ten_feet_unless_told_to(kind):
    assert not ask(f"weapon-profile archetype={kind} distance=10")["values"]["in_range"]
    assert ask(f"weapon-profile archetype={kind} distance=10 reach=reach")["values"]["in_range"]
    tab = Tab("weapon-profile").set(reach="reach-plus", archetype=kind.lower())
    assert tab.says.startswith("Out of range")
    assert tab.linked("reach") == ["close"]


def test_the_hint_to_tap_a_tile_stays_until_one_is_tapped():
    tab = Tab("melee-range").set(distance=3)
    assert "Tap a tile" in in_sight(tab)
    assert "Tap a tile" not in in_sight(tab.do(["tile", 1, 0]))


def test_a_duels_spares_are_folded_until_there_is_one():
    assert "Spare weapon None" not in in_sight(Tab("duel"))
    assert "Spare weapon None" in in_sight(Tab("duel", link=[("b_spare", "dagger")]))
