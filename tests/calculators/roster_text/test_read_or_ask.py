"""Notes as GMs keep them: each kind is read rightly, or shown for checking."""

import random
import re

import pytest

from calculators.roster_text import MOST_CHARACTERS, read_roster
from tests.support import rosters
from tests.support.rosters import armed, is_sure, sure

ARMS = {ruleset: weapons[0][0] for ruleset, weapons in rosters.WEAPONS.items()}
each_ruleset = pytest.mark.parametrize("ruleset", ARMS)


def who(roster):
    """As "Bran; foes: Goblin ×4"."""
    sides = {"party": [], "foes": []}
    for x in roster.fighters:
        sides[x.side].append(f"{x.name} ×{x.count}" if x.count > 1 else x.name)
    return "; foes: ".join(", ".join(x) for x in sides.values()).removesuffix("; foes: ")


@each_ruleset
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Halvek, dwarf fighter, @, shield, sling", "Halvek"),
        ("Week 4 - the old mill\nBran, @\nLoot: tin cup\nTerrain: mud", "Bran"),
        ("Bran, @\n\nLoot:\n- tin cup\n- 20 gp\n\nFoes:\nThug, @", "Bran; foes: Thug"),
        ("Bran, @\n\nSession 4: the old mill\n4 Bandits, @", "Bran; foes: Bandits ×4"),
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
        (
            "o\tBran / @ / shield\no\tPip · @ · sling\no\tHob, @\n\uf0b7\tWren, @",
            "Bran, Pip, Hob, Wren",
        ),
        ("Foes:\nCaptain, @\n  - 4 guards, @", "; foes: Captain, guards ×4"),
        ("Bran, @\nHirelings:\n2 porters, @", "Bran, porters ×2"),
        ("# Source: a friend\nname\tweapon\nBran\t@", "Bran"),
        ("Party:\nｎａｍｅ\tcount\tweapon\nBran\t4E+00\t@", "Bran ×4"),
    ],
)
def test_who_is_there(ruleset, text, expected):
    roster = sure(text.replace("@", ARMS[ruleset]), ruleset)
    assert who(roster) == expected
    (bran,) = sure(f"Bran, {ARMS[ruleset]}", ruleset).fighters
    assert all(bran.weapons == x.weapons for x in roster.fighters)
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
        ("measure", "hp 3, 6, 5", ["hp=3"], "hp 3, 6, 5"),
        ("measure", "hp 5 each", ["hp=5"], "hp 5 each"),
        ("clash", "hp 3, 6, 5", [""], "hp 3, 6, 5"),
        ("measure", "club +3, d6+1", ["weapon=club weapon_bonus=3"], "d6+1"),
        ("measure", "attack +5", ["bonus=5"], ""),
        ("measure", "dagger or club", ["weapon=dagger", "weapon=club"], ""),
        ("measure", "club and shield", ["weapon=club"], "shield"),
        ("measure", "pike, warhammer, grumpy", ["weapon=pike", "weapon_name=warhammer"], "grumpy"),
        ("measure", "hand axe. Flees at dawn", ["weapon=hand-axe"], "Flees at dawn"),
        ("clash", "spear 2 m, unarmed", ["weapon_name=spear length=2 m", "unarmed=yes"], ""),
        ("measure", "Small, dagger", ["weapon=dagger"], "Small"),
        ("measure", "AC 7 [12]", ["ac=12"], ""),
        ("measure", "AC 9, Init +2", ["ac=9"], "Init +2"),
        ("touch", "touch 2 reach 2", ["reach=2 touch=2"], ""),
        ("clash", "speed 30 ft", [""], "speed 30 ft"),
        ("engagement", "level 3, close friend of Pip", [""], "level 3; close friend of Pip"),
        ("space", "5'9\" tall, halberd 7 ft", ["weapon_name=halberd weapon=7 ft height=5'9\""], ""),
    ],
)
def test_what_they_have(ruleset, pieces, weapons, notes):
    (one,) = sure(f"Marta, {pieces}", ruleset).fighters
    found = armed(one, ruleset)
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


def test_a_listed_people_counts_in_a_name():
    (okko,) = sure("Okko the Darg, maul 1.5 m", "clash").fighters
    assert armed(okko, "clash")[0]["size"] == "darg"


def test_a_size_in_a_name_is_no_figure():
    (spider,) = sure("Foes:\nHuge Spider, bite reach 0", "touch").fighters
    assert (spider.name, spider.figures) == ("Huge Spider", {})


def test_figures_need_no_commas():
    (ogre,) = sure("Foes:\nOgre touch 2 reach 2", "touch").fighters
    assert (ogre.name, armed(ogre, "touch")[0]) == ("Ogre", {"touch": "2", "reach": "2"})


def test_one_of_several_hit_points_says_which_it_took():
    assert "taken as 3" in sure("Foes:\n3 Thug, hp 3, 6, 5").rows[0].remarks[0]


def test_one_name_with_two_weapons_is_two_entries():
    assert who(sure("Foes:\n4 Goblin, club\n2 Goblin, pike")) == "; foes: Goblin ×4, Goblin ×2"


def test_a_weapon_is_described_once():
    bran, pip = sure("Bran, glaive (grade 5, d10)\nPip, glaive").fighters
    assert armed(pip) == armed(bran)
    assert armed(pip)[0]["damage"] == "10"


@pytest.mark.parametrize(
    ("ruleset", "text", "mended", "expected", "figure"),
    [
        ("measure", "Marta, dagger (x2)", "Marta, dagger, note: x2", "Marta", "dagger"),
        ("measure", "Marta, 2 daggers", "Marta, dagger, dagger", "Marta", "dagger"),
        ("measure", "Marta, no weapon", "Marta, unarmed", "Marta", "unarmed"),
        ("measure", "Marta, no dagger, club", "Marta, note: no dagger, club", "Marta", "club"),
        ("measure", "Hero: pike", "name: Hero, pike", "Hero", "pike"),
        (
            "measure",
            "Goblin 2, pike",
            "Foes:\nGoblin 1\nGoblin 2",
            "; foes: Goblin 1, Goblin 2",
            None,
        ),
        ("clash", "Marta, 2, AC 14", "Marta, 2 m, AC 14", "Marta", "2 m"),
        ("space", "Marta, 5'9\"", "Marta, height 5'9\"", "Marta", "5'9\""),
        ("measure", "Bran, pike\nThe bridge is out.", "Bran, pike\nnote: It is out.", "Bran", None),
        ("measure", "Bran, pike\n\nLoot:\n- dagger", "Bran, pike\nnote: dagger", "Bran", None),
        (
            "measure",
            "Party:\nBran, pike\nScouts:\nGob, club",
            "Bran\nParty: Scouts\nGob",
            "Bran, Gob",
            None,
        ),
        (
            "measure",
            "Foes: 3 orcs (pike), 2 thugs (club)",
            "Foes:\nseveral: 3 orcs (pike), 2 thugs (club)",
            "; foes: orcs ×3, thugs ×2",
            None,
        ),
        ("measure", "Marta, longbow, +5 to hit, club", "Marta, longbow +5, club", "Marta", "club"),
        ("space", "Pip, spear, veteran, 5 ft", "Pip, spear 5 ft, veteran", "Pip", "5 ft"),
        ("measure", "Marta, dager, pike", "Marta, dagger, pike", "Marta", "dagger"),
        ("measure", "Marta, pike, skil 4", "Marta, pike, skill 4", "Marta", "4"),
        ("measure", "Marta, pike, 14", "Marta, pike, AC 14", "Marta", "14"),
        ("measure", "Marta, HP 4, HP 5", "Marta, HP 4, note: HP 5", "Marta", "4"),
        ("measure", "Marta, pike, HP: lots", "Marta, pike, note: HP: lots", "Marta", "pike"),
        ("measure", "Marta, AC 2, THAC0 17", "Marta, AC 2 (down from 9), THAC0 17", "Marta", "17"),
        ("measure", "Marta, AC 9, THAC0 19", "Marta, AC 9 (down from 10)", "Marta", "11"),
        ("measure", "Marta, AC 5", "Marta, AC 5 (as written)", "Marta", "5"),
        ("space", "Marta, height 180", "Marta, height 180 cm", "Marta", "180 cm"),
        ("space", "Marta, 6 ft, sword 3 ft", "Marta, height 6 ft, sword 3 ft", "Marta", "6 ft"),
        ("measure", "Foes:\n2d4 kobolds", "Foes:\n5 kobolds", "; foes: kobolds ×5", None),
        ("measure", "1 Bran\n2 Isolde", "1. Bran\n2. Isolde", "Bran, Isolde", None),
        ("measure", "Foes:\nGoblins 4", "Foes:\nGoblins x4", "; foes: Goblins ×4", None),
        ("measure", "Bran, pike\n6 Orcs", "Bran, pike\nFoes:\n6 Orcs", "Bran; foes: Orcs ×6", None),
        (
            "measure",
            "Foes:\nOrc, club\nHirelings:\nTam, club",
            "Foes:\nOrc, club\nParty: Hirelings\nTam, club",
            "Tam; foes: Orc",
            None,
        ),
        (
            "measure",
            "Foes:\nAldo\n- 4 guards, pike",
            "Foes:\nfighter: Aldo\n- 4 guards, pike",
            "; foes: Aldo, guards ×4",
            None,
        ),
        ("measure", "Bran, pike, Pip, club", "several: Bran, pike, Pip, club", "Bran, Pip", None),
        (
            "measure",
            "Party: Bran, Ann and Pip",
            "several: Bran, Ann and Pip",
            "Bran, Ann, Pip",
            None,
        ),
        (
            "measure",
            "Foes:\nOgre with 2 wolves",
            "Foes:\nseveral: Ogre with 2 wolves",
            "; foes: Ogre, wolves ×2",
            None,
        ),
        (
            "measure",
            "Foes:\nRoe and 4 sailors",
            "Foes:\nseveral: Roe and 4 sailors",
            "; foes: Roe, sailors ×4",
            None,
        ),
        ("measure", "Salt and Pepper", "fighter: Salt and Pepper, pike", "Salt and Pepper", "pike"),
        (
            "measure",
            "Foes:\nSeven Rivers, pike",
            "name: Seven Rivers, pike",
            "Seven Rivers",
            "pike",
        ),
        ("measure", "name,weapon\n7 of Nine,pike", "name: 7 of Nine, pike", "7 of Nine", "pike"),
        ("measure", "Foes:\nThree goblins hide behind the cart.", "note: Three goblins", "", None),
        ("measure", "Foes:\nAt dusk 5 thugs attack.", "Foes:\n5 thugs", "; foes: thugs ×5", None),
        ("measure", "Bran, pike\nMood: grim", "Bran, pike\nnote: Mood: grim", "Bran", None),
        ("measure", "Bran, pike\nBRAN, dagger", "Bran, pike\nalso: dagger", "Bran", None),
        ("space", "name,weapon\nBran,6,5", 'name,weapon\nBran,"6,5"', "Bran", None),
    ],
)
def test_a_doubt_is_a_draft_which_text_can_settle(ruleset, text, mended, expected, figure):
    assert any(row.doubts for row in read_roster(text, ruleset).rows)
    roster = sure(mended, ruleset)
    assert who(roster) == expected
    assert figure is None or figure in armed(roster.fighters[0], ruleset)[0].values()


@pytest.mark.parametrize(
    ("ruleset", "text", "weapon", "people", "lacking"),
    [
        ("measure", "Marta, spear", "spear", "", "weapon"),
        ("measure", "Marta, bite", "bite", "", "weapon"),
        ("measure", "Marta, warhammer, dagger", "warhammer", "", "weapon"),
        ("clash", "Marta, pike", "pike", "", "length"),
        ("clash", "Foes:\nOgre, club 1 m", "club", "ogre", "size"),
        ("engagement", "Marta, sword (martial one-handed)", "sword", "", "reach"),
        ("touch", "Marta, pike", "pike", "", "reach"),
        ("space", "Marta, Half-Orc, axe 2 ft", "axe", "half-orc", "people"),
    ],
)
def test_an_unknown_weapon_or_people_is_sure_and_has_no_figure(
    ruleset, text, weapon, people, lacking
):
    (one,) = sure(text, ruleset).fighters
    assert (one.weapons[0].kind or one.weapons[0].name) == weapon
    assert one.figures.get("people_name", "") == people
    assert lacking not in armed(one, ruleset)[0]


def test_a_groups_own_entries_ask_nothing():
    own = {
        "weapon": {"Bite": {"weapon": "1 ft", "weapon_name": "Bite"}},
        "people": {"Wolf": {"people": "2 ft", "people_name": "Wolf"}},
    }
    names = [("weapon", "Bite"), ("people", "Wolf")]
    (wolves,) = sure("Foes:\n2 wolves, bites", "space", own=names).fighters
    assert armed(wolves, "space", own)[0] == own["weapon"]["Bite"] | own["people"]["Wolf"]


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
def test_nine_in_ten_plain_rosters_need_no_tap_and_none_is_wrong(ruleset):
    checked = 0
    for seed in range(150):
        text, everyone, others = rosters.generate(ruleset, seed)
        roster = read_roster(text, ruleset)
        assert rosters.outcome(ruleset, roster, everyone) != "wrong", text
        checked += not is_sure(roster)
        if is_sure(roster):
            for one, fighter in zip(everyone, roster.fighters, strict=True):
                assert all(x in fighter.notes for x in one.notes), text
            assert all(x in shown(roster) for x in others), text
    assert checked <= 15


@each_ruleset
@pytest.mark.parametrize("mess", rosters.MESSES)
def test_no_messy_roster_is_read_wrongly_but_as_a_draft(ruleset, mess):
    for seed in range(40):
        text, everyone = rosters.generate_messy(ruleset, seed, mess)
        assert rosters.outcome(ruleset, read_roster(text, ruleset), everyone) != "wrong", text


def shown(roster):
    """All that the preview shows of the text."""
    rows = [(x.fighter, x.source if x.doubts or x.is_left_out else "") for x in roster.rows]
    return repr((rows, roster.columns))


@each_ruleset
def test_every_word_is_accounted_for(ruleset):
    """A made-up word, put anywhere, comes out in a name, a note, a draft or a line left out."""
    rng = random.Random(ruleset)
    for seed in range(150):
        text = rosters.generate(ruleset, seed)[0]
        at = rng.choice([x.end() for x in re.finditer(r"(?m)[\w)](?=[ ,]|$)", text)])
        text = f"{text[:at]} quuxly{text[at:]}"
        if re.search("(?m)^(?=.*Weapon)(?=.*Notes).*quuxly", text):
            continue  # A column's title is shown only with a cell.
        assert "quuxly" in shown(read_roster(text, ruleset)), text


@pytest.mark.parametrize(
    ("ruleset", "text", "everyone"), list(rosters.published()), ids=lambda x: str(x)[:12]
)
def test_notes_in_published_shapes(ruleset, text, everyone):
    """Each sure row is somebody who is there. With no draft, that is everybody."""
    roster = read_roster(text, ruleset)
    if is_sure(roster):
        assert rosters.agrees(ruleset, roster.fighters, everyone)
    else:
        for fighter in (x.fighter for x in roster.rows if not (x.doubts or x.is_left_out)):
            assert any(rosters.agrees(ruleset, [fighter], [one]) for one in everyone), fighter
        assert all(name.casefold() in shown(roster).casefold() for name, *_ in everyone)


@pytest.mark.parametrize(
    "below", ["Name;Weapon\nMudlurker;pike", "Name: Mudlurker\nWeapon: pike", "Mudlurker, pike"]
)
@pytest.mark.parametrize("heading", ["Blackwater", "The old mill"])
def test_nobody_is_sure_of_the_party_below_a_line_that_may_be_a_heading(heading, below):
    last = read_roster(f"Party\nWren, club\n{heading}\n{below}", "measure").rows[-1]
    assert last.fighter.name == "Mudlurker"
    assert last.doubts or last.fighter.side == "foes"


@pytest.mark.parametrize("label", ["level", "morale", "HD"])
def test_a_number_wrapped_away_from_its_label_is_no_count(label):
    rows = read_roster(f"Foes:\n6 Gnoll: spear 2 m; {label}\n2 cleric; XP 25", "clash").rows
    assert [(x.fighter.name, bool(x.doubts)) for x in rows] == [("Gnoll", True)]
