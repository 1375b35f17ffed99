"""What Our rules says of each number."""

import pytest
from bs4 import BeautifulSoup

from rules_py.rulebook import RULESETS
from tests.support.asking import Tab
from tests.support.fights import PUBLISHED


def settings(ruleset, **house):
    tab = Tab("table").set(ruleset=ruleset).turn("house").set(**house)
    found = BeautifulSoup(tab.html, "html.parser").select(".wr-number")
    return {x.input["name"]: x for x in found}


def meaning(setting):
    return " ".join(setting.select_one(".wr-meaning").text.split())


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_number_has_a_sentence_and_a_link_to_its_rule(ruleset):
    for number in settings(ruleset).values():
        assert len(meaning(number).split()) >= 4
        assert f"rules/{ruleset}/#" in number.a["href"]


@pytest.mark.parametrize("ruleset", PUBLISHED)
def test_a_published_ruleset_offers_three_numbers_or_more(ruleset):
    assert len(settings(ruleset)) >= 3


def test_the_sentence_follows_the_number_and_states_none_that_is_unreadable():
    gap = settings("measure", cramped_gap=3)["cramped_gap"]
    assert meaning(gap) == "Inside, a weapon is cramped if its grade is higher by 3 or more."
    assert gap.a["href"].endswith("rules/measure/#inside")
    assert meaning(settings("measure", base_ac="x")["base_ac"]) == "AC starts from …."


def test_a_minus_is_shown_as_a_minus_and_stored_as_ever():
    assert settings("measure")["shorter_penalty"].input["value"] == "−2"
    tab = Tab("table").turn("house").set(shorter_penalty="−3")
    assert tab.campaign["house"] == {"shorter_penalty": "-3"}
