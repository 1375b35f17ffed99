"""Every figure on a card against the calculators, where a group's entries replace listed ones."""

import json
import re
from fractions import Fraction
from html import unescape
from urllib.parse import parse_qsl

import pytest

from calculators import catalog
from calculators.render import words
from rules_py import measure
from tests.support.asking import Tab, plain
from tests.support.fights import add_entry, card_of, scan

# For each ruleset: its house rules, its entries, and Bran's figures.
GROUPS = {
    "measure": (
        {"base": 11, "shorter_penalty": -3},
        [
            ("weapon", "pike", {"grade": 4, "damage": 12, "can_brace": "yes"}),
            ("weapon", "dagger", {"grade": 2, "damage": 5}),
        ],
        "pike +1, dagger, war flail, skill 4",
    ),
    "clash": (
        {"reach_per_step": "0.5 m"},
        [("people", "darg", {"size": 4}), ("weapon", "gaff", {"length": "1.5 m"})],
        "darg, gaff, speed 3",
    ),
    "engagement": (
        {"shove_die": 8},
        [("weapon", "unarmed", {"archetype": "martial-two-handed", "reach": "reach"})],
        "unarmed, adept, force 6",
    ),
    "touch": (
        {"crowding_penalty": -2},
        [("people", "large", {"touch": 3}), ("weapon", "gaff", {"reach": 5})],
        "large, gaff",
    ),
    "space": (
        {"squeeze_by": "1.5 ft"},
        [("people", "dwarf", {"people": "4 ft"}), ("weapon", "unarmed", {"weapon": "1.5 ft"})],
        "dwarf, spear 3.5 ft, unarmed, height 4.5 ft",
    ),
}
# Worked by hand, from those entries.
PHRASES = {
    "measure": ["Grade 3–4 war flail, pike +5 deals d12", "Grade 5 two-handed spear +2", "2d12"],
    "clash": ["Size 4", "Reach 2.5 m"],
    "engagement": ["Reach up to 10 ft +3 +2 +4", "d8 + 6"],
    "touch": ["Range 8 tiles Crowded within 4 tiles"],
    "space": ["Floor 4 ft", "Dwarf 4 ft Short by ½ ft", "Human 3 ft Yes if the foe is within ½ ft"],
}
each_ruleset = pytest.mark.parametrize("ruleset", GROUPS)


def table(ruleset):
    house, entries, bran = GROUPS[ruleset]
    gm = Tab("table").set(ruleset=ruleset, **house)
    for kind, name, figures in entries:
        add_entry(gm, kind, name, **figures)
    return gm.paste(f"Bran, {bran}")


def link_in(html, name="[^/]*"):
    name, query = re.search(f'href="calculators/({name})/\\?([^"]*)"', html).groups()
    return name, dict(parse_qsl(unescape(query), keep_blank_values=True))


def answer(name, fields, **changes):
    """On a device that knows nothing of the group."""
    given, result = catalog.load(name).run({x: [str(y)] for x, y in (fields | changes).items()})
    assert not given.errors
    return result.answer


def figures_on(phone):
    """Each is its place, its words, and the calculator that it opens with that one's fields."""
    buttons = r'class="wr-button wr-fact[^>]* data-do="([^"]*)"[^>]*>(.*?)</button>'
    for event, content in re.findall(buttons, phone.html, re.S):
        tap = json.loads(unescape(event))
        yield tap[1:], plain(content), *link_in(phone.do(tap).html.partition("wr-panel")[2])
    phone.do(["open"])


def feet(text):
    """The lengths in it."""
    found = re.findall(r"(\d*)([¼½¾]?) ft", text)
    return [int(x or 0) + Fraction("x¼½¾".find(part), 4) if part else int(x) for x, part in found]


def check_measure(place, said, name, fields):
    if name == "close-in":
        skill, base = map(int, re.search(r"d20 \+ (\d+) against (\d+)", said).groups())
        chance = Fraction(21 - (base + 2 - skill), 20)
        assert answer(name, fields, opponent_skill=2).values["chance"] == chance
        return
    if name == "duel":
        penalty = re.search(r"To draw and attack (\S+)", said)[1]
        steps = answer(name, fields, a_spare="dagger", a_hp=1, b_hp=1).steps
        assert any(f"attack at once, at {penalty}:" in step.text for step in steps)
        return
    values = answer(name, fields, b_ac=15).values
    if place[0] == "line":
        bonus, die = re.match(r"(\S+) .*?d(\d+)", said.replace("−", "-")).groups()
        assert (15 - int(bonus), int(die)) == (values["a_needs"], values["a_die"])
        assert "theirs max d3" not in said or values["b_die"] <= 3
    else:
        dice = answer(name, fields, a_braced="yes", charge="yes").values["a_brace_dice"]
        assert (f"{dice}d{values['a_die']} against" if dice else "cannot brace") in said


def check_clash(place, said, name, fields):
    values = answer(name, fields).values
    if name == "size-reach":
        assert said.startswith(f"Reach {float(values['reach']):g} m")
    elif place[0] == "line":
        assert said.split()[0] == {"a": "You", "b": "They", None: "Speed"}[values["advantage"]]
    else:
        steps = " ".join(x.text for x in answer(name, fields, b_length="0.1 m").steps)
        assert re.search(r"\S+ WP", said)[0] in steps


def check_engagement(place, said, name, fields):
    if name == "weapon-profile":
        modifier = answer(name, fields).values[("finesse", "agility", "force")[place[2]]]
        assert said.split()[0] == words.signed(modifier)
    elif name == "free-attacks":
        assert feet(said) == feet(answer(name, fields).text)
    else:
        die, force = map(int, re.search(r"d(\d+) \+ (\d+) against", said).groups())
        level = answer(name, fields, opponent_force=force).values["chance"]
        assert level == Fraction(die - 1, 2 * die)  # The defender wins a tie.


def check_touch(place, said, name, fields):
    def at(step, diagonal=0):
        return answer(name, fields, distance=step, sideways=step * diagonal).values

    tiles = list(map(int, re.findall(r"\d+", said)))
    if place == ["lead", 0]:
        assert tiles == [at(1)["melee_range"]]
    elif place[0] == "lead":
        assert at(tiles[0])["crowded"] and not at(tiles[0] + 1)["crowded"]
    else:
        _, crowded, diagonal = place
        each = ((step, at(step, diagonal)) for step in range(1, 12))
        steps = [step for step, x in each if x["in_range"] and x["crowded"] == crowded]
        assert tiles == sorted({steps[0], steps[-1]})


def check_space(place, said, name, fields):
    def floor(**how):
        return 10 - answer(name, fields, width="10 ft", **how).values["spare"]

    if name == "headroom":
        assert feet(said) == [
            answer(name, fields).values[("vertical_space", "overhead")[place[1] - 1]]
        ]
    elif name == "frontage":
        tight = [floor(), floor(squeeze="no", drilled="yes")]
        assert feet(said) == ([floor()] if place[0] == "lead" else tight)
    else:
        values = answer(name, fields).values
        to_spare = feet(fields["weapon"].replace(".5", "½"))[0] - (values["needed"] - values["gap"])
        assert sum(feet(said)) * (-1 if said.startswith("Short") else 1) == to_spare


CHECKS = {
    "measure": check_measure,
    "clash": check_clash,
    "engagement": check_engagement,
    "touch": check_touch,
    "space": check_space,
}


@each_ruleset
def test_every_figure_is_what_its_calculator_gives(ruleset):
    gm = table(ruleset)
    phone = scan(card_of(gm, "Bran"))
    assert [x for x in PHRASES[ruleset] if x not in phone.text] == [], phone.text
    assert f"our own {GROUPS[ruleset][1][0][1]}:" in phone.text.lower()
    for slot in range(len(gm.fighter("Bran")["weapons"])):
        figures = list(figures_on(phone.do(["weapon", slot])))
        assert len(figures) >= 6
        for figure in figures:
            CHECKS[ruleset](*figure)


def test_each_listed_weapon_is_in_the_row_of_its_grade_as_the_gm_plays_it():
    gm = table("measure")
    phone, grades = scan(card_of(gm, "Bran")).do(["weapon", 2]), {"pike": 4, "dagger": 2}
    shown = phone.text.partition("To close")[0]
    rows = re.findall(r"Grade (\d)–?(\d?) [a-z][^+−]*(\S+) deals d(\d+)", shown)
    calculator = Tab("penalties", gm.storage).set(a_weapon="war-flail", a_skill=4, b_ac=15)
    for key, weapon in measure.WEAPONS.items():
        grade = grades.get(key, weapon.grade)
        ((bonus, die),) = (x for low, high, *x in rows if int(low) <= grade <= int(high or low))
        link = dict(calculator.set(b_weapon=key).response["link"])
        values = answer("penalties", link).values
        assert (values["a_needs"], values["a_die"]) == (15 - int(bonus), int(die)), key


@pytest.mark.parametrize(
    ("ruleset", "foe", "typed", "phrase"),
    [
        ("measure", "pike, skill 1", {"weapon": "pike", "skill": 1}, "d12 Is hit 11+ d12"),
        ("clash", "darg, club 1.8 m", {"size": "darg", "length": "1.8 m"}, "suits The foe first"),
        (
            "engagement",
            "unarmed",
            {"archetype": "unarmed"},
            "At Reach Bran In range Finesse +3, Agility +2, Force +4 The foe In range Finesse +3",
        ),
        ("touch", "large, reach 7", {"touch": "large", "reach": 7}, "9–10"),
        ("space", "dwarf, unarmed", {"people": "dwarf", "weapon": "unarmed"}, "1½ ft"),
    ],
)
def test_the_odds_against_one_foe_are_the_sheets(ruleset, foe, typed, phrase):
    def cells(tab):
        buttons = r'data-do="[^"]*&quot;(?:pair|foe)[^"]*&quot;cell[^>]*>(.*?)</button>'
        return list(map(plain, re.findall(buttons, tab.html, re.S)))

    gm = table(ruleset).paste(f"Foes:\nGrell, {foe}")
    sheet = [x.replace("Grell", "The foe") for x in cells(gm)]
    phone = scan(card_of(gm, "Bran")).set(**typed)
    assert phrase in phone.text.partition("Odds against one foe")[2]
    # A card records no position, so it lacks the cell that changes one, and shows both.
    sheet = [x for x in sheet if not (ruleset == "clash" and x.startswith("Position"))]
    assert sheet
    if ruleset == "engagement":  # The sheet leads with the foe, and is in brief.
        theirs, mine = (re.sub(r"(\d) ", r"\1, ", x) for x in sheet)
        sheet = [f"Bran In range {mine}", f"The foe In range {theirs}"]
    assert cells(phone)[: len(sheet)] == sheet


def test_the_calculators_that_a_card_fills_have_the_groups_weapons():
    html = scan(card_of(table("measure"), "Bran")).html
    values = answer(*link_in(html, "penalties")).values
    assert (values["a_die"], values["b_die"]) == (12, 12)
    steps = [x.text for x in answer(*link_in(html, "which-weapon")).steps]
    assert "Pike: grade 4, d12, in place of the listed figures." in steps


@pytest.mark.parametrize(
    ("ruleset", "address", "listed", "own"),
    [
        ("measure", "penalties?a_weapon=pike&b_weapon=club&base=11", "for d8", "for d12"),
        ("clash", "size-reach?length=1&size=darg&reach_per_step=0.5", "Reach 1.5 m", "Reach 2 m"),
        ("space", "second-rank?weapon=3.5&ally=dwarf&enemy_weapon=1", "Yes", "No"),
    ],
)
def test_use_my_tables_rules_follows_own_entries(ruleset, address, listed, own):
    name, _, query = address.partition("?")
    tab = Tab(name, table(ruleset).storage, link=parse_qsl(query))
    assert listed in tab.says and own not in tab.says
    assert own in tab.tap("Use my table’s rules").says
    assert "Use my table’s rules" not in tab.text


@pytest.mark.parametrize("name", ["penalties", "duel"])
def test_a_picture_names_an_own_weapon(name):
    gm = add_entry(Tab("table"), "weapon", "Gaff", grade=4, damage=6)
    html = Tab(name, gm.storage).set(a_weapon="Gaff").html
    pictures = " ".join(re.findall(r"<svg[^>]*role=.*?</svg>", html, re.S))
    assert "Gaff" in pictures
    assert "homebrew" not in pictures.lower()
