"""The figures that lead an answer, and whose they are."""

import re
from html import unescape

import pytest

from calculators import catalog
from calculators.kit import UNIT
from tests.support.asking import Tab, ask, plain
from tests.support.calculators import RELEASED, has_key_figures
from tests.support.pictures import result_of


def after_picture(tab):
    return plain(tab.html.split('<div class="wr-answer">')[1])


@pytest.mark.parametrize("name", list(filter(has_key_figures, catalog.names())))
def test_the_key_figures_lead_and_the_sentence_stays(name):
    figures, tab = result_of(name).key_figures, Tab(name)
    assert 1 <= len(figures) <= 4
    assert after_picture(tab).startswith(f"{figures[0].label} {figures[0].figure}")
    assert unescape(re.findall("data-answer>(.*?)<", tab.html)[0]) == ask(name)["answer"]


def test_a_dagger_against_a_pike_reads_as_three_rolls():
    figures = result_of("penalties a_weapon=dagger b_weapon=pike").key_figures
    assert [x[:3] for x in figures] == [
        ("You swing", "10+", "55% · deals d4"),
        ("Or you close", "8+", "65% · no attack"),
        ("They swing", "8+", "65% · deals d8"),
    ]


def test_a_calculator_with_no_key_figures_pins_its_sentence(monkeypatch):
    shove = catalog.load("shove")
    plain = shove._replace(solve=lambda given: shove.solve(given)._replace(key_figures=()))
    monkeypatch.setattr(catalog, "load", lambda name: plain)
    tab = Tab("shove")
    assert after_picture(tab).startswith(tab.says)
    assert tab.html.count("data-answer") == 1


@pytest.mark.parametrize(
    ("fields", "labels"),
    [
        ("a_weapon=pike b_weapon=dagger", ["You swing", "They swing", "Or they close"]),
        ("position=inside", ["You swing", "They swing", "Or they reopen"]),
        ("a_weapon=polearm b_braced=yes", ["You swing", "They brace"]),
        ("a_name=Pip b_name=Bran", ["Pip swings", "Pip closes", "Bran swings"]),
        ("a_name=Bartholomew b_name=Bran", ["You swing", "Or you close", "Bran swings"]),
    ],
)
def test_a_roll_names_who_makes_it(fields, labels):
    assert [x.label for x in result_of(f"penalties {fields}").key_figures] == labels


@pytest.mark.parametrize("name", catalog.names())
def test_a_fold_is_named_for_what_it_holds_and_no_two_fields_share_a_name(name):
    calculator = catalog.load(name)
    if name in RELEASED or any(x.folded and not x.house and x != UNIT for x in calculator.fields):
        assert calculator.more != "More"
    by_title = {}
    for group in calculator.groups:
        by_title.setdefault(group.title, []).extend(field.label for field in group.fields)
    assert all(len(labels) == len(set(labels)) for labels in by_title.values())
    everywhere = [field.label for field in calculator.fields]
    assert max(map(everywhere.count, everywhere)) <= 2


def test_an_error_says_whose_field_it_is():
    assert Tab("close-in").set(opponent_skill="x").says.startswith("Weapon Skill (them): ")


def test_a_name_that_ends_in_about_is_not_taken_for_a_rough_figure():
    tab = Tab("penalties").type(a_name="Mabout")
    assert after_picture(tab).startswith("Mabout swings")
