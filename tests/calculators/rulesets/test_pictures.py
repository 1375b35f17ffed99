"""What the pictures show, measured from their SVG, against figures worked from the rules."""

import re
from itertools import product
from math import dist

import pytest

from calculators import catalog
from tests.support.asking import ask
from tests.support.calculators import RELEASED, answered_lines, has_picture
from tests.support.pictures import (
    Box,
    Circle,
    Label,
    Line,
    Person,
    Weapon,
    drawings,
    pictures,
    result_of,
)


def near(expected):
    """Coordinates are written to a tenth of a unit."""
    return pytest.approx(expected, abs=0.03)


def tile_rows(drawing):
    """The tile grid as text: `#` crowded, `o` in range, `@` the wielder."""
    frame, wielder = drawing.every(Box, "faint")[0], drawing.every(Circle, "you")[0]
    count = len({line.x1 for line in drawing.every(Line, "faint") if line.x1 == line.x2}) - 1
    cell = frame.width / count
    marks = {"In range": "o", "Crowded": "#", None: "."}

    def mark(column, row):
        x, y = frame.x + (column + 0.5) * cell, frame.y + (row + 0.5) * cell
        if abs(x - wielder.x) + abs(y - wielder.y) < 1:
            return "@"
        fill = drawing.fill_at(x, y)
        return marks[fill and drawing.legend[fill]]

    return ["".join(mark(column, row) for column in range(count)) for row in range(count)]


def test_a_pikeman_is_crowded_within_two_tiles_and_reaches_four():
    assert tile_rows(drawings("melee-range touch=1 reach=3")[0]) == [
        "...........",
        ".....o.....",
        "...ooooo...",
        "..ooo#ooo..",
        "..oo###oo..",
        ".oo##@##oo.",
        "..oo###oo..",
        "..ooo#ooo..",
        "...ooooo...",
        ".....o.....",
        "...........",
    ]


@pytest.mark.parametrize(
    ("fields", "reaches", "crowded_squared"),
    [
        ("touch=1 reach=0", 1, 0),
        ("touch=1 reach=2", 3, 0),
        ("touch=1 reach=3 natural=yes", 4, 0),
        ("touch=1 reach=3 half_within=no", 4, 3),
        ("touch=1 reach=4", 5, 6),
        ("touch=2 reach=3 size=huge", 6, 9),
    ],
)
def test_each_tile_is_shaded_by_its_straight_distance(fields, reaches, crowded_squared):
    rows = tile_rows(drawings(f"melee-range {fields}")[0])
    middle = len(rows) // 2
    assert middle > reaches
    for y, x in product(range(len(rows)), repeat=2):
        squared = (x - middle) ** 2 + (y - middle) ** 2
        shade = "#" if squared <= crowded_squared else "o" if squared <= reaches**2 else "."
        assert rows[y][x] == (shade if squared else "@")


def test_the_red_token_is_on_the_targets_tile():
    (drawing,) = drawings("melee-range touch=1 reach=3 distance=3 sideways=1")
    (wielder,), (target,) = drawing.every(Circle, "you"), drawing.every(Circle, "them")
    cell = drawing.every(Box, "faint")[0].width / 11
    assert (target.x - wielder.x) / cell == near(3)
    assert (wielder.y - target.y) / cell == near(1)


@pytest.mark.parametrize(("distance", "sideways"), [(9, 0), (2, 14), (7.5, 0)])
def test_the_grid_grows_to_hold_a_far_target(distance, sideways):
    drawing = drawings(f"melee-range touch=1 reach=3 distance={distance} sideways={sideways}")[0]
    (wielder,), (target,) = drawing.every(Circle, "you"), drawing.every(Circle, "them")
    frame, rows = drawing.every(Box, "faint")[0], tile_rows(drawing)
    cell = frame.width / len(rows)
    assert ((target.x - wielder.x) / cell, (wielder.y - target.y) / cell) == near(
        (distance, sideways)
    )
    assert frame.x < target.x < frame.x + frame.width
    assert frame.y < target.y
    assert rows[len(rows) // 2].strip(".") == "oo##@##oo"


@pytest.mark.parametrize("name", list(filter(has_picture, catalog.names())))
def test_the_lead_picture_changes_with_the_inputs_and_keeps_its_height(name):
    lines = [name, *answered_lines(name)]
    assert len({pictures(line)[0].svg for line in lines}) > (2 if name in RELEASED else 1)
    (height,) = {drawings(line)[0].height for line in lines}
    assert height <= {"melee-range": 330, "frontage": 230}.get(name, 180)


def tips(drawing):
    """Of the weapon that points right, and of the one that points left."""
    weapons = drawing.every(Weapon)
    return [next(x.x for x in weapons if (x.x > x.butt_x) == way) for way in (True, False)]


def test_a_higher_grade_is_drawn_longer_and_only_the_longer_weapon_spans_the_measure():
    lengths = []
    for weapon in ("dagger", "arming-sword", "long-sword-2h", "rapier", "pike"):
        (drawing,) = drawings(f"penalties a_weapon={weapon} b_weapon=pike")
        (zone,), (you, them) = drawing.every(Box, "tint"), drawing.every(Person)
        assert (you.styles[1], you.facing, them.styles[1], them.facing) == ("you", 1, "them", -1)
        assert you.x < zone.x < tips(drawing)[1] < zone.x + 6 < zone.x + zone.width < them.x
        lengths.append(tips(drawing)[0] - zone.x)
    assert lengths == sorted(set(lengths)) and lengths[-1] > zone.width - 6


def test_inside_the_pike_has_passed_you_and_the_dagger_lands():
    (drawing,) = drawings("penalties position=inside")
    (zone,), (you, _) = drawing.every(Box, "tint"), drawing.every(Person)
    dagger, pike = tips(drawing)
    assert pike < you.x and dagger >= zone.x + zone.width
    assert {"You: no penalty", "Them: only d3"} <= set(drawing.texts)
    assert len(drawings("penalties a_weapon=unarmed")[0].every(Weapon)) == 1


@pytest.mark.parametrize(
    ("line", "gap", "yours", "theirs", "label"),
    [
        ("fighting-distance weapon=6 enemy_weapon=2", 2, 6, 2, "2 ft apart"),
        ("fighting-distance weapon=4 enemy_weapon=18", 4, 4, 18, "4 ft apart"),
        ("first-strike a_length=2 b_length=1", 2, 2, 1, "You strike first"),
        ("first-strike a_length=2 b_length=1 position=close", 1, 2, 1, "They strike first"),
        ("first-strike a_length=2 b_length=1 b_size=4", 3, 2, 3, "They strike first"),
    ],
)
def test_two_weapons_are_to_scale_with_the_gap(line, gap, yours, theirs, label):
    (drawing,) = drawings(line)
    (zone,), (mine, other) = drawing.every(Box, "tint"), tips(drawing)
    drawn = [(mine - zone.x) / zone.width * gap, (zone.x + zone.width - other) / zone.width * gap]
    assert drawn == pytest.approx([yours, theirs], rel=0.01)
    assert label in drawing.texts


def test_what_size_adds_is_to_scale_with_the_reach():
    (drawing,) = drawings("size-reach length=1.5 size=5")
    (whole,), (added,) = drawing.every(Box, "tint"), drawing.every(Box, "mid")
    (weapon,), (giant, human) = drawing.every(Weapon), drawing.every(Person)
    assert added.width / whole.width * 3.5 == near(2)
    assert weapon.x == pytest.approx(whole.x + whole.width, abs=0.2)
    assert giant.height > human.height


@pytest.mark.parametrize(
    ("line", "chance", "caption"),
    [
        ("close-in skill=2 opponent_skill=4", 11 / 20, "You: in on 10–20"),
        ("close-in skill=0 opponent_skill=30 naturals=yes", 1 / 20, "They hold on 1–19"),
        ("shove force=5 opponent_force=5", 15 / 36, "They stay: 58%"),
        ("duel a_skill=2 b_skill=2 a_name=Pip", 0.2104, "Pip wins 21%"),
    ],
)
def test_the_blue_share_of_the_bar_is_your_chance(line, chance, caption):
    drawing = drawings(line)[0]
    (yours,), (theirs,) = drawing.every(Box, "you"), drawing.every(Box, "them")
    assert yours.width / (yours.width + theirs.width) == pytest.approx(chance, abs=0.001)
    assert caption in drawing.texts


def close_odds(lead, base=8):
    return sum(face + lead >= base for face in range(1, 21)) / 20


def shove_odds(lead, margin=1):
    return sum(a + lead - b >= margin for a, b in product(range(1, 7), repeat=2)) / 36


@pytest.mark.parametrize(
    ("line", "lead", "odds", "caption"),
    [
        ("close-in skill=2 opponent_skill=4", -2, close_odds, "You: 55%"),
        ("close-in skill=5 opponent_skill=0 base=11", 5, lambda n: close_odds(n, 11), "You: 75%"),
        ("close-in skill=30 opponent_skill=0", 30, close_odds, "You: 100%"),
        ("shove force=6 opponent_force=5", 1, shove_odds, "You: 58%"),
        ("shove force=3 opponent_force=5 ties=shover", -2, lambda n: shove_odds(n, 0), "You: 28%"),
    ],
)
def test_each_bar_is_as_tall_as_the_odds_at_its_lead(line, lead, odds, caption):
    _, drawing = drawings(line)
    bars, (yours,) = sorted(drawing.every(Box)), drawing.every(Box, "mark")
    floor, half, top = (rule.y1 for rule in drawing.every(Line, "faint"))
    for level, text in ((floor, "0%"), (half, "50%"), (top, "100%")):
        assert abs(drawing.label(text).y - level) < 6
    ticks = {
        int(label.text.replace("−", "-")): label.x
        for label in drawing.every(Label)
        if label.text.lstrip("+−").isdigit()
    }
    leads = dict(enumerate(bars, lead - bars.index(yours)))
    for at, bar in leads.items():
        assert bar.height / (floor - top) == pytest.approx(odds(at), abs=0.002)
        assert bar.y + bar.height == pytest.approx(floor, abs=0.2)
    assert len(ticks) > 3
    assert all(leads[at].holds(x, floor - leads[at].height / 2) for at, x in ticks.items())
    assert yours.x < drawing.arrows[0].x2 < yours.x + yours.width
    assert caption in drawing.texts


def band_feet(drawing, x):
    """Within the two bands, which are to scale."""
    close, reach = (edge.x1 for edge in drawing.every(Line, "faint"))
    assert [drawing.label(text).x for text in ("5 ft", "10 ft")] == near([close, reach])
    return 5 + (x - close) / (reach - close) * 5


@pytest.mark.parametrize(
    ("reach", "shaded", "length"),
    [("close", ["Close"], 5), ("reach", ["Reach"], 10), ("reach-plus", ["Close", "Reach"], 10)],
)
def test_the_weapons_bands_are_shaded_and_the_target_is_to_scale(reach, shaded, length):
    (drawing,) = drawings(f"weapon-profile reach={reach} distance=7")
    (target,), (weapon,) = drawing.every(Person, "them"), drawing.every(Weapon)
    fills = {x: drawing.fill_at(drawing.label(x).x, 50) for x in ("Close", "Reach", "Beyond")}
    assert [
        name for name, fill in fills.items() if drawing.legend.get(fill) == "Your range"
    ] == shaded
    assert [band_feet(drawing, x) for x in (target.x, weapon.x)] == near([7, length])


def test_free_attacks_are_numbered_where_the_move_crosses_an_edge():
    (drawing,) = drawings("free-attacks reach=reach start=9 nearest=2 end=30")
    inward, outward = drawing.arrows
    assert [band_feet(drawing, x) for x in (inward.x1, inward.x2, outward.x1)] == near([9, 2, 2])
    assert band_feet(drawing, outward.x2) > 10
    assert inward.y1 != outward.y1
    badges = drawing.every(Circle, "token")
    assert [band_feet(drawing, badge.x) for badge in badges] == near([5, 5, 10])
    assert [badge.y for badge in badges] == [inward.y1, outward.y1, outward.y1]
    assert [drawing.label(number).x for number in "123"] == [badge.x for badge in badges]
    was, now = drawing.every(Person, "them")
    assert (was.x, now.x) == (inward.x1, outward.x2) and "ghost" in was.styles


@pytest.mark.parametrize("weapon", [7, 4])
def test_the_second_ranks_weapon_is_to_scale_with_the_ally_and_the_gap(weapon):
    (drawing,) = drawings(f"second-rank weapon={weapon} ally=human ally_weapon=4 enemy_weapon=2")
    start, front, enemy = (tick.x1 for tick in drawing.every(Line, "faint"))
    yours, allys, theirs = drawing.every(Weapon)
    # The ally's is longer than the gap, so it is tilted over the enemy.
    slant = dist(allys[:2], allys[2:4]) / (allys.x - allys.butt_x)
    ends = enemy, yours.x, front + (allys.x - front) * slant, theirs.x
    assert [(x - start) / (front - start) * 3 for x in ends] == near([5, weapon, 3 + 4, 5 - 2])
    you, friend, foe = (person.x for person in drawing.every(Person))
    assert you < start < friend < front < enemy < foe
    assert {"You", "Ally", "Them", "ally 3 ft", "gap 2 ft"} == set(drawing.texts)


def side_view(drawing, needs):
    """In feet above the floor: where each label points, and each weapon's tip."""
    (space,) = drawing.every(Box, "tint")

    def feet(y):
        return round((space.y + space.height - y) / space.height * needs, 1)

    levels = {
        label.text: feet(level.y1)
        for level, label in zip(drawing.shapes, drawing.shapes[2:], strict=False)
        if isinstance(label, Label)
    }
    return levels, [feet(weapon.y) for weapon in drawing.every(Weapon)]


def test_headroom_draws_each_level_at_its_height():
    (drawing,) = drawings("headroom height=6 weapon=3 ceiling=14 target=10")
    levels, tips = side_view(drawing, needs=8)
    assert levels == {
        "Ceiling 14 ft": 14,
        "Strikes up 11 ft": 11,
        "Target 10 ft": 10,
        "Needs 8 ft": 8,
        "You: 6 ft": 6,
        "Strikes down 3 ft": -3,
    }
    assert tips == [-3, 11]
    (space,) = drawing.every(Box, "tint")
    assert [x.height / space.height * 8 for x in drawing.every(Person)] == near([6, 6])


def test_a_far_ceiling_is_marked_as_beyond_the_picture_and_the_fighter_stays_large():
    (drawing,) = drawings("headroom ceiling=500")
    assert "Ceiling 500 ft ↑" in drawing.texts
    assert drawing.every(Person)[0].height > 40


@pytest.mark.parametrize(
    ("ceiling", "highest", "upward"),
    [(12, 11, [11]), (11, 11, [11]), (9, 9, [9]), (8, 8, []), (5, 5, [])],
)
def test_no_strike_passes_the_ceiling(ceiling, highest, upward):
    line = f"headroom height=6 weapon=3 ceiling={ceiling}"
    report, (levels, tips) = ask(line), side_view(*drawings(line), needs=8)
    assert f"strike {highest} ft up" in report["answer"]
    assert report["values"]["overhead"] == levels[f"Strikes up {highest} ft"] == highest
    assert tips == [-3, *upward]


def test_touch_from_the_side_marks_a_pikes_inner_half_as_crowded():
    side = result_of("melee-range touch=1 reach=3 distance=3").pictures[1]
    whole, inner = map(float, re.findall(r'<rect [^>]*width="([\d.]+)"', side.svg))
    assert inner / whole == pytest.approx(0.5, abs=0.01)
    assert "crowded" not in result_of("melee-range touch=1 reach=1").pictures[1].svg.lower()


_ARMS = ("dagger", "hand-axe", "long-sword-2h", "great-weapon", "polearm", "pike")
_CROWDED_SCENES = [
    *(f"penalties a_weapon={a} b_weapon={b} position=inside" for a, b in product(_ARMS, _ARMS)),
    *(f"second-rank weapon={x} ally={y}" for x, y in product((3, 7, 15), ("human", "halfling"))),
    *(f"fighting-distance weapon={x} enemy_weapon=2" for x in (2, 4, 10, 18)),
    *(f"first-strike position=close a_length=4 b_length=1 b_size={x}" for x in (0, 2, 4)),
    *(f"melee-range touch=1 reach=3 distance={x}" for x in (1, 2, 4, 5)),
    *(f"weapon-profile reach={x} distance={y}" for x in ("close", "reach") for y in (3, 5, 7, 10)),
    "free-attacks reach=reach start=9 end=3",
]


@pytest.mark.parametrize("line", _CROWDED_SCENES)
def test_no_weapon_runs_through_anyone_else_or_out_of_the_picture(line):
    (drawing,) = (x for x in drawings(line) if x.every(Person))
    # An Engagement picture draws its one wielder last. Elsewhere the armed come first.
    bodies = sorted(drawing.every(Person), key=lambda body: "you" not in body.styles)
    assert drawing.every(Weapon)
    for weapon, wielder in zip(drawing.every(Weapon), bodies, strict=False):
        assert weapon.y > 0
        for body, step in product((x for x in bodies if x is not wielder), range(101)):
            x = weapon.x + (weapon.butt_x - weapon.x) * step / 100
            y = weapon.y + (weapon.butt_y - weapon.y) * step / 100
            ahead, up = (x - body.x) * body.facing / body.height, (body.floor - y) / body.height
            assert not (-0.1 < ahead < 0.17 and 0.4 < up < 1), "It is in a head or a trunk."
