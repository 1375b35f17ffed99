"""Notes as GMs keep them: each kind is read rightly, or asked about."""

import random
import re

import pytest

from calculators.roster_text import MOST_CHARACTERS, read_roster
from tests.support import rosters
from tests.support.rosters import armed

ARMS = {ruleset: weapons[0][0] for ruleset, weapons in rosters.WEAPONS.items()}
each_ruleset = pytest.mark.parametrize("ruleset", ARMS)


def who(roster):
    """As "Bran; foes: Goblin ×4"."""
    sides = {"party": [], "foes": []}
    for x in roster.fighters:
        sides[x.side].append(f"{x.name} ×{x.count}" if x.count > 1 else x.name)
    return "; foes: ".join(", ".join(x) for x in sides.values()).removesuffix("; foes: ")


def sure(text, ruleset="measure", **more):
    roster = read_roster(text, ruleset, **more)
    assert not (roster.errors or roster.questions)
    return roster


@each_ruleset
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Halvek, dwarf fighter, @, shield, sling", "Halvek"),
        ("Week 4 - the old mill\nBran, @\nLoot: tin cup\nTerrain: mud", "Bran"),
        ("Bran, @\n\nLoot:\n- dagger\n- 20 gp\n\nFoes:\nThug, @", "Bran; foes: Thug"),
        ("Bran, @\n\nSession 4: the old mill\n4 Bandits, @", "Bran; foes: Bandits ×4"),
        ("Bran, @\nThe bridge is out, and it has rained for a week.", "Bran"),
        ("Name: Bran\nWeapon: @\nThe old mill:\n2 Thug, @", "Bran; foes: Thug ×2"),
        ("Foes:\nMarsh Reaver\n5 HP, 1 Armor, @", "; foes: Marsh Reaver"),
        ("Name: Odrin\nClass: Ranger\nWeapon: @\nName: Pip\nWeapon: @", "Odrin, Pip"),
        ("### Odrin\nHuman ranger\nAC 14\n@\n\n### Pip\nAC 12\n@", "Odrin, Pip"),
        ("Party (1)\nBran, @\nFoes (6)\n6 Thug, @", "Bran; foes: Thug ×6"),
        ("Our party\nBran, @\nRoom 3: 4 bandits, @", "Bran; foes: bandits ×4"),
        ("Hero\tWeapon\nBran\t@\n\nEnemy\tWeapon\nAldo\t@", "Bran; foes: Aldo"),
        ("| Monster | Weapon |\n|--|--|\n| Aldo | @ |", "; foes: Aldo"),
        ("Name\tEnemy\tWeapon\nBran\t\t@\nAldo\tx\t@", "Bran; foes: Aldo"),
        ("Name\tGroup\tWeapon\nBran\tParty\t@\nAldo\tFoes\t@", "Bran; foes: Aldo"),
        ("Player\tCharacter\tClass\tWeapon\nSam\tBran\tFighter\t@", "Bran"),
        ("Name     Class     Weapon\nBran     Fighter   @", "Bran"),
        ("Foes:\nx4 Thug, @\n(2) Aldo, @\nKnight 4x, @", "; foes: Thug ×4, Aldo ×2, Knight ×4"),
        ("Foes:\nsix guards, @\na pair of thugs, @", "; foes: guards ×6, thugs ×2"),
        ("Two Feather, @", "Two Feather"),
        ("Bran, @\nvs\nBlack Annis, @", "Bran; foes: Black Annis"),
        ("Bran, @\nfoes\nAldo, @", "Bran; foes: Aldo"),
        ("Bran, @ (x2)", "Bran"),
        (
            "o\tBran / @ / shield\no\tPip · @ · sling\no\tHob, @\n\uf0b7\tWren, @",
            "Bran, Pip, Hob, Wren",
        ),
        ("Foes:\nCaptain, @\n  - 4 guards, @", "; foes: Captain, guards ×4"),
        ("Foes: 3 bandits (@), 2 thugs (@)", "; foes: bandits ×3, thugs ×2"),
        ("Bran, @\nHirelings:\n2 porters, @", "Bran, porters ×2"),
        ("# Source: a friend\nname\tweapon\nBran\t@", "Bran"),
        ("ｎａｍｅ\tcount\tweapon\nBran\t4E+00\t@", "Bran ×4"),
    ],
)
def test_who_is_there(ruleset, text, expected):
    roster = sure(text.replace("@", ARMS[ruleset]), ruleset)
    assert who(roster) == expected
    (bran,) = sure(f"Bran, {ARMS[ruleset]}", ruleset).fighters
    assert all(armed(bran)[0].items() <= armed(x)[0].items() for x in roster.fighters)
    assert not any("Source" in x.group for x in roster.fighters)


@pytest.mark.parametrize(
    ("ruleset", "pieces", "weapons", "notes"),
    [
        (
            "measure",
            "dwarf fighter, pike, shield, sling",
            ["weapon=pike"],
            "dwarf fighter; shield; sling",
        ),
        (
            "space",
            "dwarf fighter, unarmed, sling",
            ["weapon=unarmed people=dwarf"],
            "fighter; sling",
        ),
        ("space", "Human (hill clans), hates elves", ["people=human"], "hill clans; hates elves"),
        ("measure", "dagger (x2)", ["weapon=dagger"], "x2"),
        ("measure", "2 daggers", ["weapon=dagger"], "2"),
        ("measure", "hp 3, 6, 5", ["hp=3"], "hp 3, 6, 5"),
        ("measure", "hp 5 each", ["hp=5"], "hp 5 each"),
        ("clash", "hp 3, 6, 5", [""], "hp 3, 6, 5"),
        ("measure", "club +3, d6+1", ["weapon=club weapon_bonus=3"], "d6+1"),
        ("measure", "attack +5", ["bonus=5"], ""),
        ("measure", "longbow, +5 to hit, 1d8, club", ["weapon=club"], "longbow; +5 to hit; 1d8"),
        ("measure", "dagger or club", ["weapon=dagger", "weapon=club"], ""),
        ("measure", "club and shield", ["weapon=club"], "shield"),
        ("measure", "pike, warhammer, grumpy", ["weapon=pike"], "warhammer; grumpy"),
        ("measure", "no weapon", ["weapon=unarmed"], ""),
        ("measure", "hand axe. Flees at dawn", ["weapon=hand-axe"], "Flees at dawn"),
        ("measure", "no dagger, club", ["weapon=club"], "no dagger"),
        ("clash", "spear 2 m, unarmed", ["weapon_name=spear length=2 m"], "unarmed"),
        ("measure", "Small, dagger", ["weapon=dagger"], "Small"),
        ("measure", "AC 7 [12]", ["ac=12"], ""),
        ("measure", "AC 9, Init +2", ["ac=9"], "Init +2"),
        ("touch", "touch 2 reach 2", ["reach=2 touch=2"], ""),
        ("clash", "speed 30 ft", [""], "speed 30 ft"),
        ("engagement", "level 3, close friend of Pip", [""], "level 3; close friend of Pip"),
        ("space", "5'9\", halberd 7 ft", ["weapon_name=halberd weapon=7 ft height=5'9\""], ""),
    ],
)
def test_what_they_have(ruleset, pieces, weapons, notes):
    (one,) = sure(f"Marta, {pieces}", ruleset).fighters
    found = armed(one)
    assert found == [dict(re.findall(r"(\w+)=(.*?)(?= \w+=|$)", x)) for x in weapons]
    assert (one.count, one.notes) == (1, notes)


@each_ruleset
@pytest.mark.parametrize(
    "name",
    [
        "Sir A of the Long Marches and of the Lower Fens",
        "Old Tom with the Limp",
        "María José de la Cruz y Ortega",
    ],
)
def test_a_long_name_is_kept_whole(ruleset, name):
    (one,) = sure(f"{name}, {ARMS[ruleset]}", ruleset).fighters
    assert (one.name, one.notes) == (name, "")


@pytest.mark.parametrize(
    ("ruleset", "text", "field", "value"),
    [
        ("clash", "Okko the Darg, maul 1.5 m", "size", "2"),
        ("touch", "Foes:\nHuge Spider, bite reach 0", "touch", "huge"),
    ],
)
def test_a_listed_people_counts_in_a_name(ruleset, text, field, value):
    assert armed(sure(text, ruleset).fighters[0])[0][field] == value


def test_figures_need_no_commas():
    (ogre,) = sure("Foes:\nOgre touch 2 reach 2", "touch").fighters
    assert (ogre.name, armed(ogre)[0]) == ("Ogre", {"touch": "2", "reach": "2"})


def test_one_of_several_hit_points_says_which_it_took():
    assert "taken as 3" in sure("Foes:\n3 Thug, hp 3, 6, 5").notes[0]


def test_one_name_with_two_weapons_is_two_entries():
    assert who(sure("Foes:\n4 Goblin, club\n2 Goblin, pike")) == "; foes: Goblin ×4, Goblin ×2"


def test_a_weapon_is_described_once():
    bran, pip = sure("Bran, glaive (grade 5, d10)\nPip, glaive").fighters
    assert armed(pip) == armed(bran)
    assert armed(pip)[0]["damage"] == "10"


ASKED = [
    ("measure", "Marta, spear", "Two hands", "Marta", "spear-2h"),
    ("measure", "Marta, sword, dagger", "Long sword 1H", "Marta", "long-sword-1h"),
    ("measure", "Marta, bite", "Dagger", "Marta", "dagger"),
    ("measure", "Marta, warhammer, dagger", "A note", "Marta", "dagger"),
    ("measure", "Marta, fighter, zorp", "Club", "Marta", "club"),
    ("measure", "Marta, dager, pike", "Yes, dagger", "Marta", "dagger"),
    ("measure", "Marta, pike, skil 4", "Yes, skill", "Marta", "4"),
    ("measure", "Marta, pike, 14", "AC", "Marta", "14"),
    ("measure", "Marta, HP 4, HP 5", "4", "Marta", "4"),
    ("measure", "Marta, pike, HP: lots", "A note", "Marta", "pike"),
    ("measure", "Marta, AC 2, THAC0 17", "Down from 9", "Marta", "17"),
    ("measure", "Marta, AC 9, HD 1", "Down from 10", "Marta", "11"),
    ("measure", "Marta, AC 5", "As written", "Marta", "5"),
    ("clash", "Marta, pike", "2 m", "Marta", "2 m"),
    ("clash", "Foes:\nOgre, club 1 m", "Darg", "; foes: Ogre", "2"),
    ("engagement", "Marta, sword (martial one-handed)", "Close", "Marta", "close"),
    ("touch", "Marta, pike", "3", "Marta", "3"),
    ("space", "Marta, Half-Orc", "Human", "Marta", "human"),
    ("space", "Marta, height 180", "180 cm", "Marta", "180 cm"),
    ("space", "Marta, 6 ft, sword 3 ft", "Height", "Marta", "6 ft"),
    ("measure", "Foes:\n2d4 kobolds", "5", "; foes: kobolds ×5", None),
    ("measure", "1 Bran\n2 Isolde", "Only numbering", "Bran, Isolde", None),
    ("measure", "Foes:\n1 Orc\n2 Thug", "A count", "; foes: Orc, Thug ×2", None),
    ("measure", "Foes:\nGoblins 4", "A count", "; foes: Goblins ×4", None),
    ("measure", "name,weapon\n7 of Nine,pike", "A name", "7 of Nine", "pike"),
    ("measure", "Bran, pike\n6 Goblins, club", "Foes", "Bran; foes: Goblins ×6", None),
    ("measure", "Bran, pike\nPip, club\n\nAldo, club", "Foes", "Bran, Pip; foes: Aldo", None),
    ("measure", "Foes:\nOrc, club\nHirelings:\nTam, club", "Party", "Tam; foes: Orc", None),
    ("measure", "Foes:\nAldo\n- 4 guards, pike", "A fighter", "; foes: Aldo, guards ×4", None),
    ("measure", "Bran, pike, Pip, dagger", "Several", "Bran, Pip", None),
    ("measure", "Party: Bran, Isolde and Pip", "Several", "Bran, Isolde, Pip", None),
    ("measure", "Foes:\nOgre with 2 wolves", "Several", "; foes: Ogre, wolves ×2", None),
    (
        "measure",
        "Foes:\nThree goblins hide behind the cart.",
        "Several",
        "; foes: goblins ×3",
        None,
    ),
    ("measure", "Salt and Pepper, pike", "One entry", "Salt and Pepper", "pike"),
    ("measure", "Ann and Hugo the Bold", "Several", "Ann, Hugo the Bold", None),
    ("measure", "Foes:\nRoe and 4 sailors", "Several", "; foes: Roe, sailors ×4", None),
    ("measure", "Foes:\nSeven Rivers, pike", "A name", "; foes: Seven Rivers", "pike"),
    ("measure", "Foes:\nSeven Rivers, pike", "A count", "; foes: Rivers ×7", "pike"),
    ("measure", "Foes:\nAt dusk 5 thugs with clubs attack.", "Several", "; foes: thugs ×5", None),
    ("measure", "Bran, pike\nMood: grim", "Leave it out", "Bran", None),
    ("measure", "Bran, pike\nBRAN, dagger", "The same one", "Bran", None),
    ("space", "name,weapon\nBran,6,5", "Leave it out", "", None),
]


@pytest.mark.parametrize(("ruleset", "text", "label", "expected", "figure"), ASKED)
def test_a_doubt_is_a_question_which_a_tap_or_text_answers(ruleset, text, label, expected, figure):
    question = read_roster(text, ruleset).questions[0]
    answer = question.answers[label]
    tapped = sure(text, ruleset, answers={question.key: answer})
    assert who(tapped) == expected
    assert figure is None or figure in armed(tapped.fighters[0])[0].values()

    before, _, after = text.replace("Bran,6,5", "Bran, 6, 5").rpartition(question.written)
    if label not in ("The same one",) and "6,5" not in text:
        written = sure(before + question.write(answer) + after, ruleset)
        assert rosters.found(ruleset, written.fighters) == rosters.found(ruleset, tapped.fighters)


def test_a_word_is_asked_about_once_and_a_grip_may_be_one_fighters():
    text = "Marta, spear\nHob, 2 spears\nPip, Spear"
    (question,) = read_roster(text, "measure").questions
    answers = {question.alone: "spear 1H"}
    (others,) = read_roster(text, "measure", answers=answers).questions
    roster = sure(text, answers={**answers, others.key: "spear 2H"})
    grips = [armed(x)[0]["weapon"] for x in roster.fighters]
    assert grips == ["spear-1h", "spear-2h", "spear-2h"]
    assert [x[:2] for x in roster.learned.values()] == [("weapon", "spear")]


def test_a_groups_own_entries_ask_nothing():
    own = {
        "weapon": {"Bite": {"weapon": "1 ft", "weapon_name": "Bite"}},
        "people": {"Wolf": {"people": "2 ft", "people_name": "Wolf"}},
    }
    (wolves,) = sure("Foes:\n2 wolves, bites", "space", own=own).fighters
    assert armed(wolves)[0] == own["weapon"]["Bite"] | own["people"]["Wolf"]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("Bran" + ", pike" * 7, "Line 1: that is past the limit of 6 weapons"),
        ('```json\n{\n"format": 1}', "nothing before its first {"),
        ('side": "party",\n"figures": {"measure": {"weapon": "pike"}}}]}', "damaged"),
        ('med": "yes",\n "weapon_name": "fangs"', "damaged"),
        ('ngs"\n }\n }\n ]\n}', "damaged"),
        ("name" + ",x" * 200, "limit of 200 columns"),
        ("x" * (MOST_CHARACTERS + 1), "200,000 characters"),
        ("\n".join(f"A{n}" for n in range(1001)), "limit of 1,000 fighters"),
        ("\n".join(f"Foes: G{n}\nA{n}, pike" for n in range(201)), "limit of 200 groups"),
    ],
    ids=lambda value: value[:20],
)
def test_only_a_limit_or_a_backup_refuses_the_whole(text, error):
    (said,) = read_roster(text, "measure").errors
    assert error in said


@each_ruleset
def test_no_generated_roster_is_read_wrongly_without_a_question(ruleset):
    asked = 0
    for seed in range(150):
        text, everyone, others = rosters.generate(ruleset, seed)
        roster = read_roster(text, ruleset)
        asked += bool(roster.questions)
        if not roster.questions:
            assert rosters.found(ruleset, roster.fighters) == rosters.truth(ruleset, everyone), text
            for one, fighter in zip(everyone, roster.fighters, strict=True):
                assert all(x in fighter.notes for x in one.notes), text
            kept = [
                x.text if not x.fighter else x.fighter.notes + x.fighter.group for x in roster.lines
            ]
            assert all(x in " ".join(kept) for x in others), text
    assert asked <= 15


@each_ruleset
def test_every_word_is_accounted_for(ruleset):
    """A made-up word, put anywhere, comes out in a name, a note, a question or a line left out."""
    rng = random.Random(ruleset)
    for seed in range(150):
        text = rosters.generate(ruleset, seed)[0]
        at = rng.choice([x.end() for x in re.finditer(r"(?m)[\w)](?=[ ,]|$)", text)])
        text = f"{text[:at]} quuxly{text[at:]}"
        if re.search("(?m)^(?=.*Weapon)(?=.*Notes).*quuxly", text):
            continue  # A column's title is shown only with a cell.
        roster = read_roster(text, ruleset)
        shown = [x.fighter or x.text for x in roster.lines], roster.notes, roster.questions
        assert "quuxly" in repr(shown), text


@pytest.mark.parametrize(
    ("ruleset", "text", "everyone"), list(rosters.published()), ids=lambda x: str(x)[:12]
)
def test_notes_in_published_shapes(ruleset, text, everyone):
    """Where they ask, the first answer is the right one."""
    answers = {}
    while asked := [
        x for x in read_roster(text, ruleset, answers=answers).questions if not x.fields
    ]:
        answers[asked[0].key] = next(iter(asked[0].answers.values()))
    assert rosters.agrees(ruleset, read_roster(text, ruleset, answers=answers).fighters, everyone)
