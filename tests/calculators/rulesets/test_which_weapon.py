"""The ranking of weapons, against the independent duel."""

from statistics import mean
from urllib.parse import parse_qsl, urlsplit

import pytest
from bs4 import BeautifulSoup

from rules_py.measure import WEAPONS, Fighter, Weapon, ranking
from rules_py.stepwise import finished
from tests.support.asking import Tab, ask, command
from tests.support.duels import brute_force

BITE, LONG_PIKE = Weapon("Bite", 1, 6), Weapon("Pike", 5, 12)


def oracle(a, b, hp, **rules):
    return brute_force(Fighter(a, 3), Fighter(b, 3), hp, hp, **rules)[0]


def bars(tab):
    """By label: the figure, and the fields of the duel that it opens."""
    rows = BeautifulSoup(tab.html, "html.parser").select("a.wr-scale")
    return {x.bdi.text: (x.b.text, parse_qsl(urlsplit(x["href"]).query)) for x in rows}


def with_weapons(**weapons):
    gm = Tab("table").turn("house")
    for name, (grade, die) in weapons.items():
        gm.do(["entry", "weapon", ""]).set(entry_name=name, weapon="homebrew")
        gm.set(grade=grade, damage=die).tap("Save")
    return gm


def test_the_worked_answers():
    answer = ask("which-weapon against=pike")
    assert answer["answer"].startswith("Best against a pike: mounted lance, winning 60%.")
    assert answer["values"]["wins"]["lance"] == pytest.approx(0.597615854, abs=1e-9)
    wins, written = ask("which-weapon against=all shorter_penalty=-4")["values"].values()
    found = [x[key] for key in ("pike", "dagger") for x in (wins, written)]
    assert found == pytest.approx([0.706383005, 0.678690750, 0.366615847, 0.376593941], abs=1e-9)
    assert list(wins.values()) == pytest.approx(sorted(wins.values(), reverse=True))


@pytest.mark.parametrize(
    ("against", "rules"),
    [
        ("unarmed", {"unarmed_penalty": -9, "base": 3}),
        ("rapier", {"cramped_gap": 1, "cramped_die": 1, "base_ac": 15}),
        ("dagger", {"shorter_penalty": 0, "base": 25, "naturals": True}),
    ],
)
def test_every_chance_matches_brute_force(against, rules):
    typed = " ".join(f"{name}={value}" for name, value in rules.items())
    values = ask(f"which-weapon against={against} hp=4 {typed}")["values"]
    for name, numbers in (("wins", rules), ("as_written", {})):
        expected = {key: oracle(x, WEAPONS[against], 4, **numbers) for key, x in WEAPONS.items()}
        assert values[name] == pytest.approx(expected, abs=1e-9)


def test_own_weapons_are_ranked_and_only_a_replacement_joins_the_opponents():
    values = ask("which-weapon hp=3 'own=Bite, grade 1, d6; pikes 5 d12'")["values"]
    ours = {**WEAPONS, "pike": LONG_PIKE}
    assert values["wins"].keys() == {*WEAPONS, "Bite"}
    for name, listed in (("wins", ours), ("as_written", WEAPONS)):
        for key, weapon in (("Bite", BITE), ("pike", listed["pike"])):
            expected = mean(oracle(weapon, x, 3) for x in listed.values())
            assert values[name][key] == pytest.approx(expected, abs=1e-9)


def test_alike_duels_are_solved_once(monkeypatch):
    solve, solved = ranking.best_play, []
    monkeypatch.setattr(ranking, "_solved", {})
    monkeypatch.setattr(ranking, "best_play", lambda *x: solved.append(1) or solve(*x))
    every = list(WEAPONS.values())
    finished(ranking.solving_duels(every, every, 2))
    assert 0 < len(solved) < len(every) ** 2 / 8
    solved.clear()
    finished(ranking.solving_duels(every, [WEAPONS["pike"]], 2))
    assert not solved


def test_each_bar_opens_its_duel_under_the_same_rules_for_anyone():
    gm = with_weapons(Bite=(1, 6), Pike=(5, 12)).set(shorter_penalty=-5, naturals="yes")
    stranger = with_weapons(Dagger=(3, 20)).set(cramped_die=1).storage
    tab = Tab("which-weapon", gm.storage).set(against="Bite", hp=5)
    assert tab.says.startswith("Best against Bite: Pike,")
    assert len(bars(tab)) == len(WEAPONS) + 1
    for figure, link in bars(tab).values():
        assert f"You win {figure}" in Tab("duel", stranger, link).text.replace(
            f"{dict(link).get('a_name')} wins", "You win"
        )
    expected = oracle(LONG_PIKE, BITE, 5, shorter_penalty=-5, naturals=True)
    assert bars(tab)["Pike"][0] == f"{expected:.0%}"


def test_against_all_a_bar_opens_the_hardest_duel():
    opened = {name: dict(link)["b_weapon"] for name, (_, link) in bars(Tab("which-weapon")).items()}
    assert (opened["Pike"], opened["Mounted lance"]) == ("lance", "great-weapon")


def test_against_all_a_bar_names_the_duel_that_it_opens_and_that_duels_figure():
    tab = Tab("which-weapon").set(hp=3)
    said = [x.text for x in BeautifulSoup(tab.html, "html.parser").select("a .wr-opens")]
    for words, (_, link) in zip(said, bars(tab).values(), strict=True):
        mine, theirs = (WEAPONS[dict(link)[f"{side}_weapon"]] for side in "ab")
        figure = f"{oracle(mine, theirs, 3):.0%}"
        assert words.startswith(f"Hardest duel: {figure} against ")
        assert words.endswith(theirs.name)
        assert f"You win {figure}" in Tab("duel", link=link).text
    assert "Hardest" not in tab.set(against="pike").text


@pytest.mark.parametrize("sent", [{}, {"Bite": (1, 6), 'a; <b>"x 1 d6; y': (2, 8), "Pike": (0, 2)}])
def test_a_link_ranks_the_senders_weapons_and_not_the_readers(sent):
    sender = Tab("which-weapon", with_weapons(**sent).storage).set(against="pike", hp=3)
    reader = Tab("which-weapon", with_weapons(Claw=(1, 4)).storage, sender.response["link"])
    assert (reader.says, bars(reader)) == (sender.says, bars(sender))
    assert {name.lower() for name in sent} <= {name.lower() for name in bars(reader)}
    assert "Claw" not in bars(reader)
    assert "Claw" in bars(reader.tap("Use my table’s rules"))


@pytest.mark.parametrize(
    ("field", "says"),
    [
        ("hp=101", "100"),
        ("own=bite", "Type one like bite 1 d6"),
        ("own=bite 9 d6", "In “bite 9 d6”"),
        ("own=pike 1 d6; Pikes 2 d6", "given twice"),
        ("own=" + ";".join(f"w{n} 1 d6" for n in range(61)), "at most 60"),
    ],
)
def test_a_refusal_names_its_field(field, says):
    status, output = command(["which-weapon", field])
    assert status
    assert field.partition("=")[0] in output
    assert says in output
