"""The fight sheets, against cases worked from the rules."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from calculators.table.fight import Fight
from tests.support.fights import campaign_of, newcomer
from tests.support.pictures import Circle, Drawing, Line


def fight_of(ruleset, party, foes, house=None, **scene):
    """A fighter is such as "6 Goblin weapon=2", with " / " before each spare weapon."""
    roster = []
    for side, lines in (("party", party), ("foes", foes)):
        for line in lines:
            count, name = re.match(r"(\d*) ?(\w+)", line).groups()
            held, *spares = (dict(re.findall(r"(\w+)=(\S+)", x)) for x in line.split(" / "))
            roster.append(newcomer(ruleset, name, side, int(count or 1), held, spares))
    return Fight(campaign_of(ruleset, roster, house, scene)).sheet


def read(sheet, *, near=False, place=0):
    row = sheet.pair(sheet.party[place], sheet.foes[0], near=near)
    return {cell.label: (cell.figure, cell.note) for cell in row.cells}


WOLF = "Wolf length=0.3 unarmed=yes speed=1"


def unarmed(sheet):
    return dict(sheet.pair(sheet.party[0], sheet.foes[0], near=True).questions)[
        "Bran unarmed, up close"
    ]


def test_a_kick_takes_away_the_wolfs_advantage():
    sheet = fight_of("clash", ["Bran length=0.8 speed=3 / length=0.7 unarmed=yes"], [WOLF])
    assert read(sheet, near=True) == {
        "Up close suits": ("Wolf", "first: advantage, +1\N{NO-BREAK SPACE}action"),
        "Position": ("Move apart", "suits Bran"),
    }
    calculator, texts = Fight(campaign_of("clash")).fill(unarmed(sheet))
    assert calculator.run(texts)[1].answer.values == {"first": "a", "advantage": None}


@pytest.mark.parametrize(
    ("foe", "expected"),
    [
        (WOLF, "whatever the limb. Speed decides: Bran is faster."),
        ("Orc length=1 speed=1", "With any other limb, speed decides: Bran is faster."),
        ("Orc length=1 speed=9", "under 1 m, Bran is the shorter: first, with the advantage. With"),
    ],
)
def test_a_weapon_put_aside_lends_no_length_to_a_limb(foe, expected):
    for length in (0.1, 4):
        sheet = fight_of("clash", [f"Bran length={length} speed=3"], [foe])
        assert expected in " ".join(step.text for step in unarmed(sheet).steps)


def test_one_run_gives_the_whole_line_its_free_attacks():
    party = ["Bran reach=reach", "Hob reach=reach-plus", "Pip reach=close"]
    sheet = fight_of("engagement", party, ["6 Goblin reach=close"], start="15", end="3")
    sentence, _, cells, *_ = sheet.overview()
    assert "the party 4 free attacks, or the foes 6 free attacks" in sentence
    assert [cell[:3] for cell in cells] == [
        ("Bran", "2", "at 10 ft and 5 ft"),
        ("Hob", "1", "at 10 ft"),
        ("Pip", "1", "at 5 ft"),
        ("Goblin", "1 each", "at 5 ft"),
    ]


@pytest.mark.parametrize(
    ("house", "summary", "free"),
    [
        ({}, "range 4, crowded within 2", ("3–4", "Over 2, up to 4 tiles")),
        ({"half_within": "no"}, "range 4, crowded under 2", ("2–4", "From 2, up to 4 tiles")),
    ],
)
def test_a_pikeman_is_safe_and_unhindered_only_beyond_his_crowding(house, summary, free):
    sheet = fight_of("touch", ["Bran touch=1 reach=3"], ["Rat touch=1 reach=0"], house)
    assert sheet.summary(sheet.party[0].given, ()) == summary
    assert read(sheet) == {
        "Bran hits, no reply": (free[0], "tiles away"),
        "Bran is crowded": ("1", "tile away") if house else ("1–2", "tiles away"),
    }
    safe, _ = sheet.pair(sheet.party[0], sheet.foes[0], near=False).cells
    assert safe.working.steps[0].text.startswith(free[1])


@pytest.mark.parametrize(
    ("foe", "expected"),
    [
        ("Orc touch=1 reach=1", {"Both can hit": ("1–2", "tiles away")}),
        ("3 Orcs touch=1 reach=2", {"Orcs hit, no reply": ("3", "tiles away")}),
        ("Orc touch=1 reach=1.5", {"Orc hits, no reply": ("Barely", "over 2, up to 2½ tiles")}),
    ],
)
def test_a_touch_row_says_only_what_applies(foe, expected):
    assert read(fight_of("touch", ["Isolde touch=1 reach=1"], [foe])) == expected


def test_a_little_wielder_is_crowded_only_under_the_switch():
    for switch, limit in (("no", None), ("yes", Fraction(3, 2))):
        sprite = ["Sprite touch=1 reach=2 wielder_size=tiny"]
        sheet = fight_of("touch", sprite, [], {"little_wielders": switch})
        assert sheet.fighter(sheet.party[0]).values["crowded_within"] == limit


COMPANY = [
    "Isolde people=human weapon=3",
    "Dorn people=dwarf weapon=3",
    "Pip people=halfling weapon=1",
    "Bran people=human weapon=4.5",
    "Wren people=elf weapon=2",
]
HITS = "Hits from rank\N{NO-BREAK SPACE}2"
GOBLINS = ["6 Goblin people=2.5 weapon=2"]


def plan(sheet):
    (picture,) = sheet.overview().pictures
    return Drawing(picture)


def test_a_second_ranker_reaches_past_only_the_narrower_allies():
    # Isolde takes 3 + 2 ft to pass, Dorn 2½ + 2, and Pip 2 + 1.
    sheet = fight_of("space", COMPANY, GOBLINS)
    assert read(sheet, place=3)[HITS] == ("Yes", "past Dorn or Pip")
    assert read(sheet, place=4)[HITS] == ("No", "1 ft short")
    assert sheet.overview().sentence == "Party: 4 of 5 can strike. Foes: 4 of 6 can strike."


def test_the_plan_is_to_scale_and_fills_those_who_can_strike():
    drawing = plan(fight_of("space", COMPANY, GOBLINS))
    top, bottom = (wall.y1 for wall in drawing.every(Line, "wall"))
    foot = (bottom - top - 6) / 10
    circles = drawing.every(Circle)
    party, goblins = circles[:5], circles[5:]
    floors = [3, 2.5, 2, 3, 2.5, *[2.5] * 6]
    assert [2 * x.radius / foot for x in circles] == pytest.approx(floors, abs=0.02)
    gap = min(x.x - x.radius for x in goblins) - max(x.x + x.radius for x in party)
    assert gap / foot == pytest.approx(1, abs=0.02)
    for a, b in combinations(circles, 2):
        assert abs(complex(a.x - b.x, a.y - b.y)) >= a.radius + b.radius - 0.3
    assert all(top < x.y - x.radius and x.y + x.radius < bottom for x in circles)

    assert ["token" in x.styles for x in party] == [True, True, True, True, False]
    assert ["token" in x.styles for x in goblins] == [True] * 4 + [False] * 2
    assert [x.styles[-1] for x in circles] == ["you"] * 5 + ["them"] * 6
    assert drawing.label("Wren").x == party[4].x
    assert {"1 ft to 2 ft apart", "Can strike", "Cannot"} <= set(drawing.texts)
    assert "Can strike: Isolde, Dorn, Pip and Bran. Cannot: Wren." in drawing.description
    assert "Can strike: Goblin\xa0×4. Cannot: Goblin\xa0×2." in drawing.description


def test_third_ranks_are_not_covered_and_an_ogre_stays_outside():
    sheet = fight_of("space", COMPANY, [*GOBLINS, "Ogre people=6 weapon=3"], width="3")
    assert read(sheet, place=2)[HITS] == ("Rank 3", "not covered")
    assert sheet.member(sheet.foes[1], 1) == {"rank": None}
    assert sheet.overview().sentence.endswith("Too wide for 3 ft: Ogre.")
    drawing = plan(sheet)
    assert len(drawing.every(Circle, "dashed")) == 3 + 4
    assert "Not covered: Pip, Bran and Wren." in drawing.description


@pytest.mark.parametrize(("width", "drawn", "more"), [(10, 36, 2), (5000, 600, 0)])
def test_the_plan_of_two_armies_stays_small(width, drawn, more):
    army = [f"100 {name} people=human weapon=3" for name in ("Pike", "Bill", "Bow")]
    drawing = plan(fight_of("space", army, army, width=str(width)))
    assert drawing.height <= 300
    assert len(drawing.every(Circle)) == drawn
    assert Counter(drawing.texts)["94 more ranks"] == more


def test_a_party_alone_is_drawn_with_nobody_marked():
    sheet = fight_of("space", COMPANY, [])
    assert sheet.overview().sentence == "Party: ranks of 3 and 2."
    assert [x.styles for x in plan(sheet).every(Circle)] == [["ring", "you"]] * 5
    assert fight_of("space", [], []).overview()[:4] == ("", (), (), None)
