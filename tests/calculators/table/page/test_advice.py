"""The sheet's advice. Measure's is held to the duel's solver and to its calculator."""

import json
from itertools import product
from urllib.parse import parse_qsl, urlsplit

import pytest

from calculators.form import slow
from calculators.render import words
from calculators.rulesets.measure import advice
from calculators.rulesets.measure.fighter import MOST_HIT_POINTS
from calculators.table.fight import MOST_KINDS, MOST_MEMBERS
from rules_py.measure import WEAPONS, Fighter
from rules_py.measure.duel import solve_duel
from tests.calculators.table.page.tapping import GM
from tests.support.asking import Tab, command, plain

GUARD_POST = """Party:
Bran, pike, dagger, skill 4, AC 14, HP 12
Isolde, arming sword, skill 3, AC 15, HP 11
Pip, dagger, skill 4, AC 12, HP 9
Wren, club, skill 1, AC 11, HP 6
Foes: Guard post
3 Hobgoblin, polearm, arming sword, skill 2, AC 14, HP 9"""
# Each one's weapon, spare, skill, AC and hit points.
PARTY = {
    "Bran": ("pike", "dagger", 4, 14, 12),
    "Isolde": ("arming-sword", None, 3, 15, 11),
    "Pip": ("dagger", None, 4, 12, 9),
    "Wren": ("club", None, 1, 11, 6),
}
HOBGOBLIN = ("polearm", "arming-sword", 2, 14, 9)
HOBGOBLIN_DRAWN = ("arming-sword", None, 2, 14, 6)
CORRIDOR = """Party:
Aldo, human, pike 10 ft
Bea, human, staff 6 ft
Dagna, dwarf, axe 2 ft
Eryn, elf, sword 3 ft
Pip, halfling, dagger 1 ft
Foes: Corridor (7 ft wide)
3 Guard, human, halberd 7 ft"""


def duel(a, b, position="measure"):
    """Solved afresh from where they stand, which the sheet never does."""
    fighters = (Fighter(WEAPONS[x[0]], x[2], ac=x[3]) for x in (a, b))
    spares = {"a_spare": WEAPONS.get(a[1]), "b_spare": WEAPONS.get(b[1])}
    return solve_duel(*fighters, a[4], b[4], position=position, **spares).at(position, a[4], b[4])


def values(moment):
    turns = product("ab", ("first", "second"))
    best = {f"{side}_{turn}": moment.best(side, first=turn == "first") for side, turn in turns}
    return {"a_wins": pytest.approx(moment.a_wins, abs=1e-7), **best}


def row(gm, name, place=0):
    return gm.page.select(f'.wr-row[aria-label^="{name} against"]')[place]


def told(gm, name, place=0):
    return plain(str(row(gm, name, place).select_one(".wr-advice")))


def tap_advice(gm, name, place=0):
    return gm.do(json.loads(row(gm, name, place).select_one(".wr-advice")["data-do"]))


def reach_sheet(gm, tmp_path, *arguments):
    (file := tmp_path / "table.json").write_text(gm.storage["saved"], encoding="utf-8")
    status, output = command(["sheet", str(file), *arguments])
    assert status == 0, output
    return json.loads(output) if "--json" in arguments else output


def pip_gets_inside(gm):
    return gm.tap("to close", within="Pip against Hobgoblin").tap("Hobgoblin 2 inside")


def wounds_him(gm):
    return gm.tap_number("Hobgoblin 2").tap("Lose 3 hit points")


def he_draws(gm):
    return gm.tap_option("Draw the arming sword")


@pytest.fixture
def solved(monkeypatch):
    """The duels that the sheet has set going, with none remembered from another test."""
    calls, solve = [], advice.solving_duel
    monkeypatch.setattr(advice, "solving_duel", lambda *x, **y: calls.append(x) or solve(*x, **y))
    monkeypatch.setattr(advice, "_solved", {})
    monkeypatch.setattr(slow, "_results", {})
    return calls


@pytest.fixture
def post():
    return GM().paste(GUARD_POST).turn("fight")


def test_the_guard_post_says_who_should_close_and_who_should_draw(post):
    for name, figures in PARTY.items():
        moment = duel(figures, HOBGOBLIN)
        closes = moment.best("a", first=True) == "close"
        assert told(post, name).startswith("Close" if closes else "Attack")
        assert f"{words.percent(moment.a_wins)} to win one on one" in told(post, name)
        assert bool(row(post, name).select(".wr-move.wr-ours")) == closes
    assert [told(post, x)[:5] for x in ("Bran", "Pip")] == ["Attac", "Close"]

    wounds_him(pip_gets_inside(post))
    assert told(post, "Pip", 1).endswith("Hobgoblin should draw the arming sword.")
    chances = duel(PARTY["Pip"], (*HOBGOBLIN[:4], 6), "inside").options("b")
    shown = {x.text.split()[0].lower(): x.b.text for x in post.page.select(".wr-option")}
    assert shown == {action: words.percent(x) for action, x in chances.items()}

    he_draws(post)
    assert "Hobgoblin 1, 3 Polearm · 9 HP" in post.text
    assert "Hobgoblin 2 Arming sword · 6 HP" in post.text
    assert "Pip Inside · 9 HP Hits 10+ d4 Is hit 10+ d6" in post.text
    assert "draw" not in told(post, "Pip", 1)


def test_the_commands_values_are_the_duels_at_present_wounds_positions_and_draws(post, tmp_path):
    he_draws(wounds_him(pip_gets_inside(post)))
    post.tap("Bran", within="Bran against Hobgoblin").tap("Lose 5 hit points")
    party = PARTY | {"Bran": (*PARTY["Bran"][:4], 7)}
    pairs = reach_sheet(post, tmp_path, "--json")["pairs"]
    assert len(pairs) == 12
    for pair in pairs:
        foe = HOBGOBLIN_DRAWN if pair["b"] == "Hobgoblin 2" else HOBGOBLIN
        position = "inside" if (pair["a"], pair["b"]) == ("Pip", "Hobgoblin 2") else "measure"
        expected = values(duel(party[pair["a"]], foe, position))
        assert {name: pair["values"][name] for name in expected} == expected
    assert told(post, "Pip", 1) in reach_sheet(post, tmp_path)


@pytest.mark.parametrize("spare", ["arming sword", "unarmed", "cleaver (grade 2, d8)"])
@pytest.mark.parametrize("drawn", [False, True])
def test_the_advice_opens_the_duel_calculator_with_the_same_answer(spare, drawn, tmp_path):
    gm = GM().paste(GUARD_POST.replace("polearm, arming sword", f"polearm, {spare}"))
    gm.turn("house").set(draw_penalty=-1).turn("fight")
    gm.tap("Pip", within="Pip against Hobgoblin").tap("+1 to hit")
    wounds_him(pip_gets_inside(gm))
    if drawn:
        gm.tap_option("Draw the")
    pairs = reach_sheet(gm, tmp_path, "--json")["pairs"]
    sheets = next(x["values"] for x in pairs if x["values"]["position"] == "inside")
    panel = tap_advice(gm, "Pip", 1).page.select_one(".wr-panel")
    assert words.percent(sheets["a_wins"]) in panel.text
    link = parse_qsl(urlsplit(panel.select_one("a.wr-button")["href"]).query)
    assert words.percent(sheets["a_wins"]) in Tab("duel", link=link).text
    answer = json.loads(command(["duel", *(f"{x}={y}" for x, y in link), "--json"])[1])["values"]
    assert answer["a_wins"] == pytest.approx(sheets["a_wins"], abs=1e-7)
    assert [answer[x] for x in advice.VALUES[1:]] == [sheets[x] for x in advice.VALUES[1:]]


def test_advice_that_depends_on_who_acts_first_says_so(post):
    moment = duel(PARTY["Bran"], HOBGOBLIN_DRAWN)
    assert [moment.best("b", first=x) for x in (True, False)] == ["attack", "close"]
    he_draws(wounds_him(pip_gets_inside(post)))
    assert "Hobgoblin should close if acting second, or else attack." in told(post, "Bran", 1)
    assert "acting" not in told(post, "Bran")


def test_with_no_hit_points_it_asks_and_advises_nothing(solved, tmp_path):
    gm = GM().paste("Party:\nPip, dagger, HP 9\nFoes:\nGuard, pike").turn("fight")
    assert told(gm, "Pip").startswith("For advice:")
    # d20 − 2 against AC 8.
    assert ("to win" in gm.text, "Hits 10+ d4" in gm.text) == (False, True)
    given = reach_sheet(gm, tmp_path, "--json")["pairs"][0]["values"]
    assert ([given[x] for x in advice.VALUES], solved) == ([None] * 5, [])
    assert "Guard" in tap_advice(gm, "Pip").question
    assert "to win one on one" in gm.edit("Guard").set(hp=5).tap("Done").turn("fight").text


def test_a_wound_a_move_or_a_draw_solves_nothing_again(solved):
    gm = GM().paste(GUARD_POST).turn("fight")
    assert len(solved) == len(PARTY)
    he_draws(wounds_him(pip_gets_inside(gm)))
    gm.tap("Bran", within="Bran against Hobgoblin").tap("Lose 2 hit points").tap_option("Draw")
    assert (len(solved), gm.text.count("to win one on one")) == (len(PARTY), 8)


def test_alike_pairs_are_solved_once(solved):
    party = "Party:\nAl, dagger, HP 9\nBo, dagger, HP 5\n"
    gm = GM().paste(party + "Foes:\n4 Guard, pike, HP 6\nWarden, polearm, HP 8").turn("fight")
    assert (len(solved), gm.text.count("to win one on one")) == (1, 4)


def test_a_browser_gets_the_rolls_before_any_duel_is_solved(solved):
    gm = GM()
    gm.hurried = True
    gm.paste(GUARD_POST).turn("fight")
    assert ("Hits 10+ d8" in gm.text, len(gm.page.select(".wr-coming")), solved) == (True, 4, [])
    while slow.advance("table") is not None:
        pass
    assert gm.do().text.count("to win one on one") == 4


def test_past_the_stated_size_advice_comes_on_asking(solved, monkeypatch, tmp_path):
    monkeypatch.setattr(advice, "MOST_STATES", 500)
    gm = GM().paste(GUARD_POST).turn("fight")
    assert [told(gm, name) for name in PARTY] == ["Who should do what?"] * 4
    report = reach_sheet(gm, tmp_path, "--json")
    assert {x["values"]["a_wins"] for x in report["pairs"]} == {None}
    assert ("too big" in report["notes"]["advice"], solved) == (True, [])
    chance = words.percent(duel(PARTY["Pip"], HOBGOBLIN).a_wins)
    assert chance in tap_advice(gm, "Pip").page.select_one(".wr-panel").text


def test_the_largest_fight_within_the_limits_is_drawn_with_nothing_solved(solved, tmp_path):
    def side(name):
        for n in range(MOST_KINDS):
            figures = f"pike, dagger, skill {n}, HP {MOST_HIT_POINTS}"
            yield f"{MOST_MEMBERS // MOST_KINDS} {name} {chr(0x4E00 + n)}, {figures}"

    gm = GM().set(paste="\n".join(["Party:", *side("Guard"), "Foes:", *side("Orc")]))
    for _ in gm.drafts:  # So many of one name might be foes.
        gm.press(gm.drafts[0], "Party")
    gm.tap("Add 600 fighters").turn("fight")
    assert gm.html.count("Who should do what?") == MOST_KINDS**2
    assert "the fight is too big" in reach_sheet(gm, tmp_path)
    assert not solved


def test_one_tap_puts_the_party_in_the_order_in_which_most_can_strike(tmp_path):
    gm = GM().set(ruleset="space").paste(CORRIDOR).turn("fight")
    walked, order = gm.names, ["Dagna", "Eryn", "Pip", "Aldo", "Bea"]
    assert ("Party: 2 of 5 can strike" in gm.text, "All 5 could" in gm.text) == (True, True)
    assert "All 5 could" in reach_sheet(gm, tmp_path)
    best = {"strikers": 2, "best_strikers": 5, "order": order}
    assert reach_sheet(gm, tmp_path, "--json")["best_order"] == best
    assert gm.tap("Use this order").names == [*order, "Guard"]
    assert ("Party: 5 of 5 can strike" in gm.text, "Use this order" in gm.text) == (True, False)
    assert reach_sheet(gm, tmp_path, "--json")["best_order"] == best | {"strikers": 5}
    assert gm.tap("Undo").names == walked
