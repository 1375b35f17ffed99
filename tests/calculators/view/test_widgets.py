import re
from functools import cache
from html import unescape
from html.parser import HTMLParser
from urllib.parse import parse_qsl
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculators import catalog
from calculators.form.fields import Choice, Length, Switch, Text, Whole
from rules_py import measure
from tests.support.asking import Tab, ask

MARKUP = "\"><img src=x onerror='alert(1)'></svg>&amp;"


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.ids, self.values = set(), [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.ids += [value for name, value in attrs if name == "id"]
        self.values += [value for name, value in attrs if name == "value"]


@cache  # Hypothesis checks each new strategy, which takes longer than the test.
def valid_text(field):
    if isinstance(field, Choice):
        return st.sampled_from([str(option) for option in field.options])
    if isinstance(field, Whole):
        high = 12 if field.name.endswith("hp") else field.high
        return st.integers(field.low, high).map(str)
    if isinstance(field, Length):
        extremes = ["0", "0.0000001", str(field.high), *field.named]
        return st.fractions(0, 12, max_denominator=6).map(str) | st.sampled_from(extremes)
    return st.sampled_from(["yes", "no"] if isinstance(field, Switch) else ["Ōkami", MARKUP])


@pytest.mark.parametrize("name", catalog.names())
@settings(max_examples=60)
@given(data=st.data())
def test_any_values_give_an_answer_with_a_sound_picture_or_a_field_error(name, data):
    calculator = catalog.load(name)
    texts = {field.name: [data.draw(valid_text(field))] for field in calculator.fields}
    inputs, result = calculator.run(texts)
    assert bool(result) != bool(inputs.errors)
    for picture in result.pictures if result else ():
        assert ElementTree.fromstring(picture.svg).get("aria-label") == picture.description
        assert len(picture.svg) < 60_000


@pytest.mark.parametrize("name", catalog.names())
@settings(max_examples=40)
@given(data=st.data())
def test_any_text_gives_an_answer_or_an_error_and_survives_the_link(name, data):
    field = data.draw(st.sampled_from(catalog.load(name).fields))
    tab = Tab(name, link=[(field.name, data.draw(st.text(max_size=12)))])
    assert ("wr-unanswered" in tab.html) == (tab.response["state"] == "error")
    assert Tab(name, link=tab.response["link"]).says == tab.says


@pytest.mark.parametrize("name", catalog.names())
def test_markup_in_any_field_stays_text_and_is_kept(name):
    for field in catalog.load(name).fields:
        link = [(field.name, MARKUP), *filter(None, [field.shown_when])]
        page = Tags(Tab(name, link=[*link, (MARKUP, "1")]).html)
        assert "img" not in page.tags
        assert len(set(page.ids)) == len(page.ids)
        if isinstance(field, Text | Length | Whole):
            assert MARKUP in page.values
            assert "img" not in Tags(Tab(name, link=link).html).tags


@settings(max_examples=40)
@given(
    st.sampled_from(list(measure.WEAPONS)),
    st.sampled_from(list(measure.WEAPONS)),
    st.integers(0, 9),
)
def test_swapping_sides_mirrors_the_values(a, b, skill):
    tab = Tab("penalties").set(a_weapon=a, b_weapon=b, a_skill=skill, b_ac=15)

    def values():
        return ask("penalties " + " ".join(map("=".join, tab.response["link"])))["values"]

    before = values()
    tab.do(["swap"])
    assert values() == {{"a": "b", "b": "a"}[key[0]] + key[1:]: x for key, x in before.items()}


def test_a_members_adjustments_move_with_them():
    tab = Tab("frontage", link=[("party", "human"), ("party", "elf")])
    tab.do(["set", "party_build", 1, "large"], ["add", "gnome"], ["move", 1, -1], ["remove", 0])
    assert tab.linked("party") == ["elf", "gnome"]
    assert tab.linked("party_build") == ["large", "average"]


def test_an_event_that_is_sent_twice_removes_one_member():
    tab = Tab("frontage", link=[("party", x) for x in ("human", "elf", "gnome")])
    assert tab.do(["remove", 0], ["remove", 0]).linked("party") == ["elf", "gnome"]


@pytest.mark.parametrize("unit", ["ruleset", "feet", "metres"])
@pytest.mark.parametrize("by_house_rule", [True, False])
def test_swapping_sides_changes_no_length(unit, by_house_rule):
    tab = Tab("first-strike", Tab("table").set(unit=unit).storage if by_house_rule else None)
    if not by_house_rule:
        tab.set(unit=unit)
    # Against the default of 1 m, which is longer than 2 ft but shorter than 2 ft if misread.
    assert tab.set(a_length="2 ft").says.startswith("They strike first")
    assert tab.do(["swap"]).says.startswith("You strike first")


def test_a_length_takes_the_unit_that_was_chosen_just_before_it():
    assert "in 3 m" in Tab("frontage", link=[("party", "elf")]).set(unit="metres", width=3).says


@pytest.mark.parametrize("name", ["free-attacks", "weapon-profile"])
def test_a_plus_in_an_address_is_still_reach_plus(name):
    assert Tab(name, link=parse_qsl("reach=reach+")).linked("reach") == ["reach-plus"]
    assert Tab(name, link=parse_qsl("reach=reach")).linked("reach") == ["reach"]


def test_frontage_takes_its_front_rank_to_the_second_rank_calculator():
    party = "party=9&party=dwarf&party=elf&party_name=Ogre&party_name=Borin&party_name=Sylva"
    tab = Tab("frontage", link=parse_qsl(f"width=0.6&unit=metres&squeeze=yes&{party}"))
    query = unescape(re.search(r'calculators/second-rank/\?([^"]*)', tab.html)[1])
    # A dwarf squeezed to 1½ ft, and a gap of 2 ft.
    answer = Tab("second-rank", link=parse_qsl(query)).says
    assert answer.startswith("Yes, Sylva’s weapon reaches past Borin: it needs about 1.07 m")


def test_a_mistyped_field_is_dropped_only_on_request():
    tab = Tab("shove", link=[("froce", "9"), ("utm_source", "chat"), ("h", "shove")])
    assert tab.says == "There is no field “froce”. Did you mean force?"
    assert tab.do(["tidy"]).response["state"] == "live"


def test_changing_the_unit_changes_no_length():
    tab = Tab("frontage").set(width="8").set(unit="metres")
    assert tab.linked("width") == ["8 ft"]
    assert tab.set(width="3").linked("width") == ["3"]
    assert tab.set(unit="feet").linked("width") == ["3 m"]


def test_an_army_in_a_great_hall_stays_in_proportion():
    def size(members):
        return len(Tab("frontage", link=[("width", "1000"), *[("party", "elf")] * members]).html)

    assert size(500) < 11 * size(50)
