"""The public interface's worked answers, and the words around them."""

# ruff: noqa: E501

import pytest

from tests.support.asking import ask

WORKED = {
    "close-in skill=2 opponent_skill=4 rounds=2": {"needs": 10, "chance": "11/20", "within": "319/400", "reopen_chance": "3/4"},
    "penalties position=measure a_weapon=arming-sword a_skill=4 a_bonus=1 b_weapon=rapier b_ac=14": {"a_modifier": -2, "a_hit": "1/2"},
    "penalties position=inside a_weapon=dagger b_weapon=pike": {"a_modifier": 0, "a_die": 4, "b_die": 3},
    "duel a_weapon=dagger b_weapon=polearm a_skill=2 b_skill=2 a_hp=10 b_hp=10": {
        "a_wins": pytest.approx(0.210435961, abs=1e-9),
        "a_wins_standing": pytest.approx(0.136932802, abs=1e-9),
    },
    "size-reach length=1.5 size=5": {"reach": "7/2"},
    "shove force=5 opponent_force=5": {"chance": "5/12", "tie": "1/6"},
    "melee-range touch=2 reach=3 listed_size=large size=huge distance=3": {"weapon_reach": 4, "melee_range": 6, "crowded": True},
    "frontage width=10 party=human party=dwarf party=elf party=halfling party=human": {"abreast": 3, "ranks": [4, 1], "spare": 0},
    "frontage width=3m party=elf": {"abreast": 3},
    "second-rank weapon=6 ally=human ally_weapon=3 enemy_weapon=2": {"gap": 2, "needed": 5, "reaches": True},
    "headroom height=6 weapon=3": {"vertical_space": 8, "overhead": 11, "below": 3},
}  # fmt: skip

SITUATIONS = {
    "size-reach length=1 size=Dargs": {"reach": 2},
    "size-reach length=1 unarmed=yes": {"reach": 1},
    "size-reach length=1": {"reach": 1},
    "close-in skill=0 opponent_skill=20": {"needs": 28, "chance": 0, "reopen_chance": 1},
    "close-in skill=−2 opponent_skill=+20 naturals=yes": {"chance": "1/20", "reopen_chance": "19/20"},
    "penalties a_weapon='Battle Axes 2h' b_weapon=dagger position=inside": {"a_die": 3},
    "penalties a_weapon=homebrew a_grade=5 a_damage=d12 b_weapon=staff": {"a_die": 12, "b_modifier": -2},
    "penalties a_weapon='two-handed mace' b_weapon=homebrew b_damage=1d8": {"a_die": 8, "b_die": 8},
    "penalties b_weapon=pike b_braced=yes charge=yes": {"b_brace_dice": 2},
    "first-strike position=apart a_length=1 a_size=4 b_length=2.5": {"first": "a", "advantage": "a"},
    "first-strike position=close a_length=1 b_length=1": {"first": "tie", "advantage": None},
    "weapon-profile archetype=martial-light level=trainee reach=reach distance=5": {"finesse": 0, "agility": 2, "force": 0, "under_skilled": True, "in_range": True, "in_band": False},
    "weapon-profile archetype=simple-light level=master reach=reach distance=5 trained_from=adept": {"finesse": 1},
    "weapon-profile reach=close distance=6": {"in_range": False},
    "weapon-profile archetype=exotic": {"finesse": None, "under_skilled": None},
    "free-attacks reach=reach start=15 end=3": {"attacks": ["engagement", "disengagement"]},
    "free-attacks reach=Reach+ start=15 end=3": {"attacks": ["engagement"]},
    "melee-range touch=huge size=Huge distance='30 ft'": {"melee_range": 6, "in_range": True},
    "melee-range touch=1/2 reach=3/2 listed_size=minuscule size=miniscule distance=1 wielder_size=tiny little_wielders=yes": {"crowded": True},
    "frontage width=5 party=Dwarves party=8 party=elves": {"ranks": [2], "too_wide": [2]},
    "frontage width=6 party=human party=human party_build=large": {"ranks": [1, 1], "spare": "5/2"},
    "frontage width=3.048 unit=metres party=human": {"abreast": 3, "spare": 7},
    "frontage unit=metres party=gnome": {"abreast": 5},
    "second-rank weapon=3 ally=2.5 ally_weapon=3 enemy_weapon=unarmed": {"gap": 0, "needed": "5/2"},
    "headroom height=6 weapon=3 ceiling=7.5 target=7": {"fits": False, "reaches": True},
}  # fmt: skip


@pytest.mark.parametrize(("line", "expected"), [*WORKED.items(), *SITUATIONS.items()])
def test_values(line, expected):
    values = ask(line)["values"]
    assert {name: values[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("close-in skill=2 opponent_skill=4", "Roll 10 or more: 55%. It costs your round."),
        ("close-in skill=0 opponent_skill=20", "Impossible: 0%."),
        ("frontage width=3m party=elf", "the 4th needs about 1.9 in more"),
        ("frontage width=2 party=human", "Too wide for 2 ft, even alone: human."),
        ("duel a_skill=2 b_skill=2", "Close: it raises your chance from 14% to 21%."),
        ("duel a_weapon=polearm b_weapon=dagger", "cuts your chance from 86% to 79%."),
        ("duel a_weapon=rapier b_weapon=staff", "neither of you gains by closing"),
        ("duel a_weapon=pike b_weapon=pike a_hp=200 b_hp=1", "over 99.9%"),
        ("duel a_weapon=polearm b_weapon=dagger a_skill=5 b_skill=3 b_hp=16", "closing later"),
        ("duel a_weapon=polearm b_weapon=unarmed a_skill=5 a_hp=15 b_hp=1", "they gain"),
        ("first-strike a_length=1 b_length=1", "Not covered"),
        ("second-rank weapon=4 ally=human ally_weapon=3 enemy_weapon=2", "1 ft short"),
    ],
)
def test_the_answer_is_in_table_words(line, words):
    assert words in ask(line)["answer"]


@pytest.mark.parametrize(
    ("line", "words", "basis"),
    [
        ("penalties a_weapon=rapier b_weapon=staff", "equal to grade 4, so no penalty", "rule"),
        ("penalties a_weapon=unarmed b_weapon=unarmed", "both are unarmed", "ruling"),
        ("penalties position=inside a_weapon=rapier b_weapon=pike", "keeps its d8", "rule"),
        ("penalties a_weapon=rapier a_braced=yes", "cannot brace", "context"),
        ("close-in base=11", "11. As written: 8", "house"),
        ("close-in skill=1 opponent_skill=1", "coin-flip, but it comes to 65%", "rule"),
        ("close-in skill=6 opponent_skill=0 rounds=9", "over 99.9%", "rule"),
        ("shove ties=reroll", "rolled again", "house"),
        ("melee-range reach=2", "never crowded", "rule"),
        ("melee-range distance=2 half_within=no", "does not count", "house"),
        ("frontage width=5 party=human", "would make it 2 abreast", "rule"),
        ("second-rank", "penalty to hit", "not covered"),
    ],
)
def test_the_working_says_why_and_on_what_basis(line, words, basis):
    assert basis in [step["basis"] for step in ask(line)["steps"] if words in step["text"]]
