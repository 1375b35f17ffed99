"""What a card says with no foe, worked by hand from the rules."""

import json
import re
from html import unescape
from urllib.parse import parse_qsl

import pytest

from calculators.fighter.fields import house_fields
from calculators.table.cards import sealed
from tests.support.asking import Tab, plain


def card(ruleset, figures, house=None):
    code = sealed.write([ruleset, house or {}, "Zoë", "", [figures]])
    return Tab("card", link=[("card", code)])


SWORD = {"weapon": "arming-sword", "skill": "3", "bonus": "1", "ac": "13", "hp": "9"}
GLAIVE = {"archetype": "martial-two-handed", "reach": "reach", "level": "adept", "force": "6"}
PIKE = {"touch": "1", "reach": "3"}
SPEAR = {"people": "human", "height": "6", "weapon": "6"}
CASES = [
    ("measure", SWORD, {}, [
        "Weapon Skill 3 · Bonus +1 · AC 13 · HP 9 Arming",
        "Grade 0 fists, whip +4 deals d6 +4 deals only d3",
        "Grade 1–2 dagger, hand axe +4 deals d6 +4 deals d6",
        "Grade 3 war flail +2 deals d6 +4 deals d6",
        "Grade 4–5 staff, pike +2 deals d6 +4 d6; theirs max d3",
        "d20 + 3 against 8 + their skill",
        "cannot brace",
    ]),
    ("measure", SWORD, {"shorter_penalty": "-5", "cramped_gap": "1", "cramped_die": "2"}, [
        "Grade 0–1 fists to dagger +4 deals d6 +4 deals only d2",
        "Grade 3–5 war flail to pike −1 deals d6 +4 d6; theirs max d2",
        "the shorter weapon has −5 to hit (as written, −2)",
        "deals at most d2 (as written, d3)",
    ]),
    ("measure", {"weapon": "unarmed", "skill": "2"}, {"base_ac": "10"}, [
        "Weapon Skill 2 · AC 12 Unarmed",
        "Your GM has not given: Hit points.",
        "Unarmed fists +2 deals d3 +2 deals d3 Grade 0–1 whip, dagger −2 deals d3",
    ]),
    ("measure", {"weapon": "pike"}, {"charge_dice": "3", "naturals": "yes", "draw_penalty": "-5"}, [
        "To draw and attack −5 that round",
        "Grade 0–3 fists to war flail +0 deals d8 +0 deals only d3",
        "3d8 against a charge, d8 against a Close",
        "A natural 1 or 20 decides a Close.",
    ]),
    ("measure", {"weapon": "lance"}, {}, ["2d8 against a charge, d8 against a Close, on foot"]),
    ("clash", {"length": "2", "size": "5", "speed": "3"}, {}, [
        "Speed 3 · Size 5",
        "Reach 4 m",
        "Shorter under 4 m You with advantage They with advantage",
        "Equal 4 m Speed decides Speed decides",
        "Longer over 4 m They with advantage You with advantage",
        "Longer, unarmed over 4 m They with advantage Speed decides",
        "+5 WP",
    ]),
    ("clash", {"length": "1", "size": "5", "unarmed": "yes"}, {}, [
        "Shorter under 1 m You with advantage Speed decides",
    ]),
    ("clash", {"length": "2", "size": "5"}, {"levels_per_step": "1", "wp_against_runner": "3"}, [
        "Reach 7 m", "+3 WP against a runner",
    ]),
    ("engagement", GLAIVE, {}, [
        "Adept · Force 6",
        "Close up to 5 ft 0 too close +2 0 too close Reach up to 10 ft +3 +2 +4",
        "cross 10 ft or 5 ft",
        "d6 + 6 against d6 + their Force. A tie goes to the defender.",
    ]),
    ("engagement", GLAIVE, {"trained_from": "adept", "shove_die": "8", "reach_edge": "15"}, [
        "Close up to 5 ft +3 +2 +4 Reach up to 15 ft", "cross 15 ft or 5 ft", "d8 + 10 against d8",
    ]),
    ("engagement", GLAIVE | {"reach": "close", "level": "trainee"}, {}, [
        "Reach up to 10 ft Out of range", "cross 5 ft either", "Under-skilled: it needs Adept",
    ]),
    ("engagement", GLAIVE | {"archetype": "exotic"}, {}, ["Not covered", "d6 + Force against"]),
    ("touch", PIKE, {}, [
        "Range 4 tiles Crowded within 2 tiles",
        "Unhindered 3–4 2 Crowded at −5, or Improvised 1–2 1",  # 2√2 is in range, and 3√2 is not.
    ]),
    ("touch", PIKE, {"diagonals": "yes", "crowded_share": "1/4", "crowding_penalty": "-2"}, [
        "Unhindered 2–4 2–4 Crowded at −2, or Improvised 1 1",
    ]),
    ("touch", {"touch": "1", "reach": "0"}, {}, ["Crowded Never", "Unhindered 1 None"]),
    ("space", SPEAR, {}, [
        "Floor 3 ft Headroom 8 ft Strikes up to 14 ft",
        "Human 3 ft Yes if the foe is within 3 ft",
        "Gnome, halfling 2 ft Yes if the foe is within 4 ft",
        "2 ft squeezing, or 2½ ft drilled",
    ]),
    ("space", SPEAR | {"weapon": "2.5"}, {"headroom_share": "1/2", "squeeze_by": "0.5"}, [
        "Headroom 9 ft",
        "Human 3 ft Short by ½ ft Elf, dwarf 2½ ft Yes if they are toe to toe",
        "2½ ft squeezing",
    ]),
    ("space", SPEAR, {"unit": "metres"}, []),
]  # fmt: skip


@pytest.mark.parametrize(("ruleset", "figures", "house", "phrases"), CASES)
def test_a_card_follows_its_own_rules_and_explains_each_figure(ruleset, figures, house, phrases):
    phone = card(ruleset, figures, house)
    assert [x for x in phrases if x not in phone.text] == [], phone.text
    assert ("House rules" in phone.text) == bool(house.keys() - {"unit"})
    assert not re.search(r'<div class="wr-fact\b', phone.html)
    taps = re.findall(r'class="wr-button wr-fact[^>]* data-do="([^"]*)"', phone.html)
    assert len(taps) >= 4
    for tap in taps:
        working = phone.do(json.loads(unescape(tap))).html.partition("wr-panel")[2]
        steps = working.partition("</ol>")[0]
        assert f'href="rules/{ruleset}/#' in steps
        calculator, query = re.search(r'href="calculators/([^/]*)/\?([^"]*)"', working).groups()
        opened = Tab(calculator, link=parse_qsl(unescape(query), keep_blank_values=True))
        assert opened.response["state"] == "live" or figures["archetype"] == "exotic"
        if ruleset == "measure":
            assert "%" not in plain(steps)  # A chance would need a foe.


def test_what_a_card_holds_counts_as_given_though_it_is_the_default():
    assert "Headroom 8 ft" in card("space", SPEAR).text
    without = card("space", {"people": "human", "weapon": "6"}).text
    assert "Headroom" not in without
    assert "Your GM has not given: Height. Floor 3 ft" in without


def test_a_working_says_the_groups_number():
    phone = card("measure", SWORD, {"shorter_penalty": "-5"}).do(["open", "line", 2, 0])
    assert "d20 + 3 skill + 1 bonus − 5 length against their AC" in phone.text
    assert "At measure that is −5 to hit. house" in phone.text


@pytest.mark.parametrize("ruleset", sorted({x[0] for x in CASES}))
def test_every_house_number_has_a_sentence(ruleset):
    numbers = [x for x in house_fields(ruleset) if x.number]
    assert numbers
    for field in numbers:
        written = field.number.written
        text = card(
            ruleset, {}, {field.name: str(written / 2 if 0 < written < 1 else written + 1)}
        ).text
        said = text.partition("House rules")[2].partition("Keep on")[0]
        assert "(as written, " in said
        assert f"{field.label}:" not in said
