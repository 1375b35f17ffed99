"""Every length is worded in the unit that the reader chose."""

import re
from itertools import product

import pytest

from calculators import catalog, rulesets
from calculators.form.fields import Length
from tests.support.asking import Tab, ask
from tests.support.calculators import answered_lines
from tests.support.pictures import result_of


def all_words(result):
    answer = result.answer
    yield answer.text
    yield from (step.text for step in answer.steps)
    yield from (" ".join(cell[:3]) for cell in result.key_figures)
    yield from (" ".join(row) for grid in result.grids for row in grid.rows)
    yield from (picture.svg for picture in result.pictures)


WITH_LENGTHS = [
    name
    for name in catalog.names()
    if any(isinstance(x, Length) for x in catalog.load(name).fields)
]


OTHER_UNIT = {"metres": r"[\d½¼¾]\s(?:ft|in\b(?! [a-z]))", "feet": r"\d\sc?m\b"}


@pytest.mark.parametrize(("name", "unit"), list(product(WITH_LENGTHS, OTHER_UNIT)))
def test_every_length_in_an_answer_is_in_the_chosen_unit(name, unit):
    for line in answered_lines(name):
        result = result_of(f"{line} unit={unit}") if "unit=" not in line else None
        for text in all_words(result) if result else ():
            assert not re.search(OTHER_UNIT[unit], text), line


@pytest.mark.parametrize("ruleset", ["space", "engagement", "clash", "touch"])
@pytest.mark.parametrize("unit", OTHER_UNIT)
def test_every_length_on_a_sheet_is_in_the_chosen_unit(ruleset, unit):
    tab = Tab("table").set(ruleset=ruleset).paste(rulesets.sheet(ruleset).example).set(unit=unit)
    assert tab.names
    assert not re.findall(f".{{0,40}}{OTHER_UNIT[unit]}", tab.text)


def test_a_converted_default_is_shown_to_the_centimetre_and_stays_exact():
    answer = ask("frontage unit=metres party=elf")
    assert answer["answer"].startswith("4 elves fit abreast in about 3.05 m")
    assert answer["values"]["spare"] == "15/2"
    assert "3.048" not in Tab("frontage").set(unit="metres").text
    assert ask("size-reach length=1.875")["answer"].startswith("Reach 1.875 m")


def test_a_limit_is_given_in_the_chosen_unit():
    assert "up to 304 m" in ask("headroom height=305 unit=metres")["errors"]["height"]
