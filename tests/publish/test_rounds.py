"""The fight that opens each rules page. Expected figures are worked out here from the rules."""

import re

import pytest

from calculators import rulesets
from rules_py.rulebook import RULESETS
from tests.support.fights import WITH_ROUNDS


def rounds(ruleset):
    return list(rulesets.part(ruleset, "rounds").rounds())


def told(ruleset):
    return [[f"{x.figure} {x.words}" for x in step.shown] for step in rounds(ruleset)]


@pytest.mark.parametrize("ruleset", WITH_ROUNDS)
def test_each_step_has_a_picture_a_figure_and_a_link_to_a_rule(ruleset):
    steps = rounds(ruleset)
    assert 4 <= len(steps) <= 6
    for step in steps:
        assert step.picture.description
        assert step.shown
        linked = set(re.findall(r"\]\(#([\w-]+)\)", step.text))
        assert linked
        assert linked <= RULESETS[ruleset].rules.keys()


def test_measure_shows_a_penalty_a_failed_close_a_close_and_a_draw():
    # Both have skill 2 and AC 10, so a plain blow or a Close needs 8, and one at -2 needs 10.
    swing, failed, closed, drawn = told("measure")
    assert swing[0] == "9 on a d20. She needed 10, and misses."
    assert failed[0] == "5 on a d20. She needed 8, and stays out."
    assert closed[0] == "13 on a d20. She needed 8, and gets in."
    assert closed[1].endswith("on a d3.")
    assert drawn[1] == "12 on a d20. He needed 10, and hits: 5 damage on a d6."


def test_clash_shows_the_longer_the_shorter_the_faster_and_the_bigger():
    firsts = [re.search(r"The (\w+) is first(, with)?", x).groups() for (x,) in told("clash")]
    assert firsts == [
        ("hunter", ", with"),
        ("thug", ", with"),
        ("hunter", None),
        ("ogre", ", with"),
    ]


def test_engagement_shows_a_shove_that_fails_and_one_that_works():
    # Force 5 with a halberd's 0 at Close, against Force 5 with a sword's 3.
    *_, failed, worked = rounds("engagement")
    assert [x.words[-3:] for x in failed.shown] == [" 9.", "11."]
    assert "It fails" in failed.text
    assert [x.words[-3:] for x in worked.shown] == ["11.", " 9."]
    assert "back to Reach" in worked.text


def test_touch_shows_no_reply_crowding_and_size():
    far, near, fists, huge = told("touch")
    assert far == [
        "4 is your range: touch 1 + reach 3. You can hit.",
        "2 is his range: touch 1 + reach 1. He cannot reach.",
    ]
    assert near[0].endswith("at −5.")
    assert fists[0].endswith("You can hit.")
    assert huge[0].startswith("6 is your range: touch 2 + reach 4.")


def test_space_shows_a_spear_that_reaches_and_one_that_falls_short():
    (abreast,), (apart,), (reaches,), (short,) = told("space")
    assert abreast.startswith("2 fit abreast in 7 ft")
    assert apart.startswith("2 ft apart")
    assert reaches == "5 ft is needed: 3 ft + 2 ft. His 5 ft spear reaches."
    assert short == "6 ft is needed: 3 ft + 3 ft. His 5 ft spear is 1 ft short."
