"""A group's numbers, through the fields, the calculators, the sheets and links."""

import json
import re
from fractions import Fraction
from html import unescape
from urllib.parse import parse_qsl

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators import catalog, rulesets
from calculators.form.house import as_published
from calculators.form.inputs import Inputs
from calculators.form.reading.lengths import METRES
from calculators.rulesets.house import SWITCHES
from tests.support.asking import Tab, ask, command, plain
from tests.support.calculators import RELEASED
from tests.support.fights import notes

OURS = {
    "measure": "shorter_penalty=-7&unarmed_penalty=-9&base=13&base_ac=17"
    "&cramped_gap=3&cramped_die=5&charge_dice=4&draw_penalty=-6",
    "clash": "levels_per_step=3&reach_per_step=7 m&wp_against_runner=9",
    "engagement": "close_edge=7 ft&reach_edge=13 ft&shove_die=12",
    "touch": "reach_per_size=4&crowding_margin=1.75&crowded_share=3/4&crowding_penalty=-8",
    "space": "squeeze_by=1.75 ft&drill_by=0.25 ft&headroom_share=3/4",
}
# Each published value, in all the ways that it is worded. No case below has another use for them.
PUBLISHED = {
    "measure": r"−[24]\b|[Bb]ase 8|\b8 \+ skill|AC 8\b|short of 2"
    r"|(only|shaft for|The) d3|doubl|twice|\b2d\d",
    "clash": r"2 full levels|\b1 m for|\+5\b|its \+1\b",
    "engagement": r"\b(5|10) ft|\bd6\b",
    "touch": r"half\b|−5|gains 1\b|range \d \+ 1\b(?!¾)",
    "space": r"up 1 ft(?! \d)|takes ½ ft|1/3|third(?! rank)|(?i:needs?|headroom:?) 8 ft",
}
CASES = [
    ("penalties", ["−7 to hit", "base 13", "AC 17", "17 + skill"]),
    ("penalties?a_weapon=unarmed&a_name=Pip&b_weapon=club", ["so −9 to hit", "Pip: −9 to hit"]),
    ("penalties?position=inside", ["shaft for d5", "only d5"]),
    ("penalties?position=inside&b_weapon=war-flail", ["short of 3", "no penalty"]),
    ("penalties?position=inside&b_weapon=spear-1h", ["The d5 for fighting inside"]),
    ("penalties?b_braced=yes&charge=yes", ["4d8", "quadruples the damage dice"]),
    ("penalties?b_braced=yes", ["with no extra dice"]),
    ("penalties?charge=yes", ["quadruples nobody’s"]),
    ("close-in?skill=4", ["Roll 13 or more: 40%", "in on 13–20", "at −7 with", "−9 unarmed"]),
    ("duel", ["13+ (40%)", "17+ (20%) for d5", "20 (5%) for d4"]),
    ("duel?b_spare=rapier", ["attack at once, at −6"]),
    ("size-reach?size=7", ["7 m for each 3 full levels", "15.5 m", "size +14 m", "its +0"]),
    ("size-reach?size=2", ["short of 3 full levels"]),
    ("first-strike?b_size=3", ["They strike first", "Them: 8 m", "+9 WP"]),
    ("free-attacks?start=13&end=3", ["edge at 7 ft", "13 ft is Reach", "Attack at 7 ft"]),
    ("free-attacks?reach=reach-plus&start=20&end=3", ["Crossing 7 ft", "Attack at 13 ft"]),
    ("weapon-profile?distance=6", ["6 ft is in the Close band", "too close", "13 ft"]),
    ("weapon-profile?distance=12", ["In range: Finesse +3"]),
    ("shove", ["d12 + 5", "46%"]),
    ("melee-range?distance=3", ["within three quarters", "within 3 tiles", "take −8", "+ 1¾"]),
    ("melee-range?distance=3&half_within=no", ["Exactly three quarters does not"]),
    ("melee-range?size=huge", ["gains 4 for each", "reach 3 becomes 7"]),
    ("melee-range?reach=2.5", ["never crowded", "none is crowded"]),
    ("frontage?party=human&squeeze=yes", ["8 humans fit", "gives up 1 ft 9 in"]),
    ("frontage?party=human&width=11", ["Drill, if the GM allows it, would make it 4 abreast"]),
    ("second-rank?drilled=yes", ["takes 3 in less", "needs 4 ft 9 in"]),
    ("headroom", ["3/4 of it = 10½ ft", "Needs 10½ ft"]),
]
SHEETS = {
    "measure": ["Is hit 20 d4", "13+"],
    "clash": ["7 m from size", "reach 8.5 m"],
    "engagement": ["13 ft and 7 ft", "62%"],
    "touch": ["Crowded: 3 tiles (or nearer)", "crowded within 3"],
    "space": ["Headroom 10½ ft", "headroom 10½ ft"],
}


def table_with(ruleset, rules):
    table = {"format": "within-reach-table", "version": 3, "ruleset": ruleset, "roster": []}
    return {"saved": json.dumps(table | {"house": dict(parse_qsl(rules))})}


def wording(html):
    """All that is shown or read out, but for the published values that are quoted as such."""
    html = re.sub(r"As written: [^<]*", "", html)
    html = re.sub(
        r"<(select|button type=\"button\" class=\"wr-chip\").*?</(select|button)>", "", html
    )
    spoken = " ".join(re.findall(r'(?:aria-label|placeholder)="([^"]*)"', html))
    return plain(f"{html} {spoken}")


def onward(tab, name):
    query = re.search(rf'href="calculators/{name}/\?([^"]*)"', tab.html)[1]
    return parse_qsl(unescape(query))


@pytest.mark.parametrize(("address", "fresh"), CASES)
def test_no_wording_or_picture_keeps_a_published_value(address, fresh):
    name, _, query = address.partition("?")
    ruleset = catalog.load(name).ruleset
    fields = {field.name for field in catalog.load(name).fields}
    link = [(x, text) for x, text in parse_qsl(f"{query}&{OURS[ruleset]}") if x in fields]
    said = wording(Tab(name, link=link).html)
    assert [words for words in fresh if words not in said] == [], said
    assert re.findall(f".{{0,30}}(?:{PUBLISHED[ruleset]})", said) == []


@pytest.mark.parametrize("ruleset", OURS)
def test_nor_does_a_sheet(ruleset, tmp_path):
    Tab("table").set(ruleset=ruleset).paste(notes(ruleset))  # It fills the caches as written.
    tab = Tab("table", table_with(ruleset, OURS[ruleset])).paste(notes(ruleset))
    tab.do(*(["group", True, tab.id_of(x)] for x in ("Goblin ambush", "Ogre den")))
    tab.do(["near", True, tab.id_of("Hob"), 1, tab.id_of("Ogre"), 1])  # They can then shove.
    (tmp_path / "fight.txt").write_text(notes(ruleset), encoding="utf-8")
    status, printed = command(
        ["sheet", str(tmp_path / "fight.txt"), f"ruleset={ruleset}", *OURS[ruleset].split("&")]
    )
    pages = " ".join(wording(tab.turn(name).html) for name in ("fight", "roster"))
    said = f"{pages} {printed}".replace("\N{NO-BREAK SPACE}", " ")
    assert status == 0
    assert all(rule.replace("=", " = ") in printed for rule in OURS[ruleset].split("&"))
    assert [words for words in SHEETS[ruleset] if words not in said] == [], said
    assert re.findall(f".{{0,30}}(?:{PUBLISHED[ruleset]})", printed) == []


def test_the_commands_sheet_names_the_rules_that_differ(tmp_path):
    (tmp_path / "fight.txt").write_text(notes("space"), encoding="utf-8")
    line = ["sheet", str(tmp_path / "fight.txt"), "ruleset=space", "--json", "squeeze_by=12in"]
    assert "house" not in json.loads(command(line)[1])
    assert json.loads(command([*line, "drill_by=1"])[1])["house"] == {"drill_by": "1 ft"}


def test_the_cases_cover_every_released_number_and_calculator_that_has_one():
    numbers = {x.name for key in OURS for x in rulesets.switches(key) if x.number}
    assert {name for rules in OURS.values() for name, _ in parse_qsl(rules)} == numbers
    assert len(numbers) == 21
    taking = {x for x in RELEASED if any(field.number for field in catalog.load(x).fields)}
    # The ranking of weapons quotes the published odds on purpose.
    assert {address.partition("?")[0] for address, _ in CASES} == taking - {"which-weapon"}


@pytest.mark.parametrize(
    ("line", "values"),
    [
        (
            "penalties position=inside a_weapon=dagger b_weapon=arming-sword cramped_gap=1 "
            "cramped_die=2",
            {"b_die": 2},
        ),
        ("shove force=5 opponent_force=5 shove_die=8", {"chance": "7/16"}),
        ("headroom height=6 weapon=3 headroom_share=1/2", {"vertical_space": 9}),
        ("headroom height=6 headroom_share=25%", {"vertical_space": "15/2"}),
        ("close-in skill=0 opponent_skill=0 base=-3", {"chance": 1}),
        ("penalties shorter_penalty=0 base_ac=10", {"a_modifier": 0, "a_needs": 10}),
        ("size-reach length=1 size=2 unit=feet reach_per_step=10", {"reach": "4191/1250"}),
        ("weapon-profile distance=2m close_edge=2m", {"in_band": False, "force": 0}),
    ],
)
def test_a_worked_answer_is_marked_house(line, values):
    answer = ask(line)
    assert {name: answer["values"][name] for name in values} == values
    assert "house" in [step["basis"] for step in answer["steps"]]


def test_only_the_steps_that_rest_on_a_number_are_the_houses():
    steps = ask("penalties shorter_penalty=-3")["steps"]
    assert [x["text"] for x in steps if x["basis"] == "house"] == [
        "Dagger: grade 1 is shorter than grade 5, so −3 to hit.",
        "Shorter weapon: −3. As written: −2.",
    ]
    assert ask("penalties shorter_penalty=−2.0") == ask("penalties")


def test_the_status_line_names_the_rules_in_force():
    def status(tab):
        return plain(re.search(r'class="wr-status">(.*?)</div>', tab.html)[1])

    tab = Tab("penalties")
    assert status(tab) == "Measure, as written"
    assert status(tab.set(shorter_penalty=-4)) == "Measure house Shorter weapon −4"
    assert status(tab.set(naturals="yes", base=9)) == "Measure house Shorter weapon −4 · 2 more"
    assert status(Tab("shove").set(ties="shover", shove_die="d8")).endswith("d8 · 1 more")
    assert status(Tab("free-attacks").set(close_edge="150cm")).endswith("Close edge 1.5 m")
    assert re.search(r'shorter_penalty-0-note"[^>]*>As written: −2<', tab.html)
    assert status(Tab("headroom").set(unit="metres")) == "Space, as written"


@pytest.mark.parametrize(
    ("name", "canonical", "spellings"),
    [
        ("close_edge", "5 ft", ["5", "5'", "60 in", "1.524 m", "five feet"]),
        ("close_edge", "1.5 m", ["150cm", "1,5 m", "625/127"]),
        ("drill_by", "0.5 ft", ["½", "6 in", "1/2 ft"]),
        ("drill_by", "4 in", ["1/3"]),
        ("reach_per_step", "10 ft", ["3.048"]),
        ("reach_per_size", "2", ["10 ft", "2 tiles"]),
        ("crowded_share", "1/2", ["half", "a half", "50%", "0.5", "½", "2/4"]),
        ("headroom_share", "2/3", ["Two-thirds", "two thirds"]),
        ("shorter_penalty", "-3", ["−3"]),
        ("shove_die", "8", ["d8", "1D8"]),
    ],
)
def test_equal_values_have_one_text(name, canonical, spellings):
    field = SWITCHES[name]
    assert {field.canonical(text) for text in spellings} == {canonical}
    assert field.canonical(canonical, METRES) == canonical
    assert field.canonical(field.default, METRES) == field.default


@given(st.sampled_from(["drill_by", "reach_per_step", "reach_per_size"]), st.fractions(0, 10))
def test_a_lengths_text_is_exact(name, value):
    field = SWITCHES[name]
    value = value.limit_denominator(10**9)
    assert field.read(field.canonical(str(value)), METRES).value == Fraction(value)


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("free-attacks reach_edge=4", {"close_edge", "reach_edge"}),
        ("weapon-profile close_edge=10", {"close_edge", "reach_edge"}),
        ("weapon-profile unit=metres close_edge=4", {"close_edge", "reach_edge"}),
        ("penalties shorter_penalty=3", {"shorter_penalty"}),
        ("shove shove_die=1", {"shove_die"}),
        ("shove shove_die=2d6", {"shove_die"}),
        ("melee-range crowded_share=0", {"crowded_share"}),
        ("melee-range crowded_share=50", {"crowded_share"}),
        ("headroom headroom_share=1/0", {"headroom_share"}),
        ("headroom headroom_share=-1/2", {"headroom_share"}),
        (f"frontage drill_by=0.{'7' * 90}", {"drill_by"}),
    ],
)
def test_a_bad_number_or_a_contradiction_is_refused_by_name(line, names):
    assert set(ask(line)["errors"]) == names


@pytest.mark.parametrize("edges", [("12", "11"), ("12", "far"), ("near", "4")])
def test_a_stored_contradiction_is_pointed_out_and_the_sheet_still_opens(edges):
    rules = "close_edge={}&reach_edge={}".format(*edges)
    texts = {name: [text] for name, text in parse_qsl(rules)}
    assert len(Inputs(rulesets.switches("engagement"), texts).errors) == 2
    tab = Tab("table", table_with("engagement", rules)).paste(notes("engagement"))
    assert "Change one of them" in tab.text
    assert "Free attack at 10 ft" in tab.text


@pytest.mark.parametrize(
    ("first", "then"),
    [
        (("close_edge", "12"), ("reach_edge", "15")),
        (("reach_edge", "4.5"), ("close_edge", "2")),
        (("close_edge", "12"), ("reach_edge", "120")),
    ],
)
def test_a_contradiction_waits_in_its_box_until_the_other_number_mends_it(first, then):
    def type_in(name, text):
        for end in range(1, len(text) + 1):
            tab.type(**{name: text[:end]})
        return tab.do(["settle"])

    tab = Tab("table").set(ruleset="engagement").turn("house")
    assert "Change one of them" in type_in(*first).text
    assert f'value="{first[1]}"' in tab.html
    assert tab.campaign["house"] == {}
    assert "Change one of them" not in type_in(*then).text
    both = {name: f"{text} ft" for name, text in (first, then)}
    assert tab.campaign["house"] == both

    tab = Tab("table").set(ruleset="engagement").turn("house")
    type_in(*first)
    type_in(then[0], f"{then[1]}?")  # After a slip, the number that contradicts waits on.
    assert tab.campaign["house"] == {}
    type_in(*then)
    assert tab.campaign["house"] == both


@pytest.mark.parametrize(
    "address",
    [
        "penalties?a_weapon=dagger&b_weapon=pike&base=8&naturals=no",
        "duel?1.weapon=dagger&2.weapon=pike&house.base=8&house.naturals=no",
        "size-reach?length=1&size=4&unit=ruleset",
        "shove?force=7&ties=defender&trained_from=never",
        "shove?house.unit=ruleset",
        "melee-range?distance=3&half_within=yes&little_wielders=no&unit=ruleset",
        "headroom?height=6&unit=ruleset",
    ],
)
def test_a_released_link_is_as_written_at_a_table_with_other_numbers(address):
    name, _, query = address.partition("?")
    ruleset = catalog.load(name).ruleset
    tab = Tab(name, table_with(ruleset, OURS[ruleset]), parse_qsl(query))
    written = Tab(name, link=parse_qsl(query)).says
    assert tab.says == written
    assert tab.tap("Use my table’s rules").says != written


def test_the_sites_own_example_opens_as_published_in_the_readers_unit():
    table = table_with("space", "headroom_share=1&unit=metres")
    link = as_published(catalog.load("headroom").fields, [("height", "6")])
    assert "need about 2.44 m" in Tab("headroom", table, link).says
    assert "need about 3.66 m" in Tab("headroom", table, [("height", "6")]).says


def test_a_link_carries_only_the_numbers_that_differ():
    tab = Tab("penalties", table_with("measure", "cramped_die=2"))
    carried = {name: text for name, text in tab.response["link"] if name in SWITCHES}
    assert carried == {"cramped_die": "2", "naturals": "no"}


def test_a_number_travels_through_a_calculator_that_has_no_use_for_it():
    ours, theirs = table_with("measure", "cramped_die=2"), table_with("measure", "cramped_die=7")
    close_in = Tab("close-in", ours)
    assert Tab("duel", theirs, onward(close_in, "duel")).linked("cramped_die") == ["2"]
    close_in = Tab("close-in", theirs, onward(Tab("penalties", ours), "close-in")).set(skill=3)
    assert Tab("duel", link=onward(close_in, "duel")).linked("cramped_die") == ["2"]


def test_an_apps_parameter_is_not_taken_for_a_number():
    assert Tab("headroom", link=[("share", "chat")]).response["state"] == "live"
    assert "Did you mean headroom_share?" in Tab("headroom", link=[("hedroom_share", "1")]).says
