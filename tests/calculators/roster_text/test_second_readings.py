"""Text that looks like one of the manual's forms, but has a second reading."""

import pytest

from calculators.fighter import Weapon
from calculators.roster_text import read_roster
from tests.support.rosters import sure_fighters


def drafts(text, ruleset="measure"):
    return [x.fighter.name for x in read_roster(text, ruleset).rows if x.doubts]


@pytest.mark.parametrize("side", ["Players", "Party", "PCs", "Heroes", "Our side"])
def test_the_title_of_the_notes_is_no_sure_fighter(side):
    assert [x.name for x in sure_fighters(f"# Barrowmaze\n## {side}\n- Vex, pike")] == ["Vex"]
    assert drafts(f"Barrowmaze\n{side}\nVex, pike") == ["Barrowmaze"]


def test_a_last_heading_with_nobody_beneath_is_no_sure_fighter():
    assert drafts("Party:\nBran, pike\n# Barrowmaze") == ["Barrowmaze"]


@pytest.mark.parametrize("room", ["Room 4: Troll", "## Area 4 - Troll"])
def test_a_creature_named_only_in_its_heading_is_a_draft(room):
    text = f"Foes:\n{room}\nRoom 5: Wolf pen\nRoom 6: Orcs\n2 Orcs, club"
    troll, pen, orcs = read_roster(text, "measure").rows
    assert (troll.fighter.name, troll.fighter.side, bool(troll.doubts)) == ("Troll", "foes", True)
    assert (pen.is_left_out, pen.doubts, orcs.doubts) == (True, (), [])
    assert [x.name for x in sure_fighters(text, headings=[troll.source])] == ["Orcs"]


@pytest.mark.parametrize("word", ["Gang", "Patrol", "Crew"])
def test_a_numbered_fighter_with_a_weapon_is_no_heading(word):
    fighters = sure_fighters(f"Foes:\n{word} 1, club\n{word} 2, pike")
    assert [(x.name, x.weapons) for x in fighters] == [
        (f"{word} 1", (Weapon("club"),)),
        (f"{word} 2", (Weapon("pike"),)),
    ]


@pytest.mark.parametrize(
    "heading", ["Wave 1", "Room 6: Hall", "Room 5: Hall (20 x 30 ft, 8 ft high)"]
)
def test_a_numbered_heading_under_foes_is_theirs(heading):
    (one,) = sure_fighters(f"Foes:\n{heading}\nDwarf champion, axe 4 ft", "space")
    assert (one.name, one.side, one.group) == ("Dwarf champion", "foes", heading)


@pytest.mark.parametrize("people", ["drow", "duergar", "elf"])
def test_a_counted_people_is_nobodys_description(people):
    assert drafts(f"Foes:\nBoss, 4 {people}, axe 3 ft", "space") == ["Boss"]
    *_, crowd = read_roster(f"Foes:\nBlackwater\n4 {people}, axe 3 ft", "space").fighters
    assert (crowd.name, crowd.count) == (people, 4)


def test_a_second_fighter_with_brackets_is_someone_else():
    (row,) = read_roster("Durgan (dwarf, axe 3ft), Tom (human, sword 3ft)", "space").rows
    assert "someone else" in row.doubts[0].why


@pytest.mark.parametrize("form", ["Goblins, {}, club", "Goblins ({}), club"])
@pytest.mark.parametrize("vague", ["several", "lots", "a few", "many"])
def test_a_vague_count_is_asked_for_wherever_it_stands(form, vague):
    (row,) = read_roster(f"Foes:\n{form.format(vague)}", "measure").rows
    assert (row.fighter.name, [x.field for x in row.doubts]) == ("Goblins", ["count"])


@pytest.mark.parametrize(
    ("ruleset", "text"),
    [
        ("touch", "Ogre, size large, club reach 2"),
        ("touch", "Ogre\nSize: Large\nWeapon: club reach 2"),
        ("clash", "Ogre, 2 m, spear"),
        ("measure", "Ogre, grade 4, glaive"),
        ("engagement", "Ogre, reach, glaive"),
    ],
)
def test_a_lone_figure_before_a_weapon_is_no_sure_weapon(ruleset, text):
    assert drafts(f"Foes:\n{text}", ruleset) == ["Ogre"]


def test_a_size_before_the_weapons_column_may_be_the_fighters():
    text = "Monster,Size,Weapon,Reach\nBrute,Huge,Club,2"
    assert [x.must_be_settled for x in read_roster(text, "touch").columns] == [True]
    (brute,) = sure_fighters(text, "touch", columns={"Size": "touch"})
    assert (brute.figures, brute.weapons[0].figures) == ({"touch": "huge"}, {"reach": "2"})
    (brute,) = sure_fighters(text, "touch", columns={"Size": "size"})
    assert brute.weapons[0].figures == {"reach": "2", "size": "huge"}


@pytest.mark.parametrize(
    "header", ["Monster,Touch,Size,Weapon", "Monster,Count,Weapon size,Weapon"]
)
def test_a_size_that_can_only_be_the_weapons_is_sure(header):
    (brute,) = sure_fighters(f"{header}\nBrute,1,Huge,Club", "touch")
    assert brute.weapons[0].figures == {"size": "huge"}


@pytest.mark.parametrize("sword", ["2 handed sword", "2H sword", "two-handed sword"])
def test_a_weapon_that_begins_with_a_figure_keeps_its_length(sword):
    (lord,) = sure_fighters(f"Lord, {sword} 1.4m speed 2", "clash")
    assert (lord.weapons[0].figures, lord.figures) == ({"length": "1.4m"}, {"speed": "2"})


def test_a_label_after_its_option_is_no_note():
    (al,) = sure_fighters("Al, large build", "space")
    assert (al.figures, al.notes) == ({"build": "large"}, "")


@pytest.mark.parametrize(
    "block",
    [
        "Bran, pike\n  Player: Dee",
        "Bran, pike\n  Enemy: Black Meg",
        "- Bran\n  - Enemies: the Guild\n  - pike",
        "Name: Bran\nPlayer: Dee\nWeapon: pike\n",
    ],
)
def test_a_sides_word_among_a_fighters_lines_is_a_note(block):
    bran, pip = sure_fighters(f"Party:\n{block}\nPip, dagger")
    assert (bran.weapons, pip.side, pip.group) == ((Weapon("pike"),), "party", "")
    assert ": " in bran.notes


@pytest.mark.parametrize(
    "text",
    [
        "Name: Bran\nWeapon: pike\nEnemies: Black Meg\n\nName: Pip\nWeapon: dagger",
        "Name: Bran\nAllies: Black Meg\nWeapon: pike\nName: Pip\nWeapon: dagger",
        "Foes:\nBran, club\nAllies: the goblins\nPip, club",
    ],
)
def test_a_sides_word_that_may_be_a_label_moves_nobody_unasked(text):
    assert drafts(text) == ["Bran", "Pip"]


@pytest.mark.parametrize("foes", [" Foes: Den\nMeg, club", "  Enemies: Den\n  Meg, club"])
def test_a_heading_that_is_set_in_is_still_a_heading(foes):
    _, meg = sure_fighters(f"Bran, pike\n{foes}")
    assert (meg.side, meg.group) == ("foes", "Den")


def test_a_side_between_two_forms_is_a_heading():
    _, ogre = sure_fighters("Name: Bran\nWeapon: pike\nFoes: Den\nName: Ogre\nWeapon: club")
    assert (ogre.side, ogre.group) == ("foes", "Den")


@pytest.mark.parametrize(
    ("room", "monsters"),
    [
        ("## Encounter {}", "Enemies:\n- "),
        ("## Room {}", "### Monsters\n- "),
        ("## Room {}", "### Loot\n- 9 gp\n### Monsters\n- "),
        ("## Room {}", "**Enemies**\n"),
        ("Room {}: Hall", "Monsters: "),
    ],
)
def test_foes_listed_under_a_room_are_that_rooms(room, monsters):
    rooms = [room.format(n) for n in (1, 2)]
    fighters = sure_fighters("\n".join(f"{x}\n{monsters}3 orcs, club" for x in rooms))
    assert [(x.side, x.group) for x in fighters] == [("foes", x.strip("# ")) for x in rooms]


@pytest.mark.parametrize("label", ["Backup", "Secondary", "Off hand"])
def test_a_weapon_under_an_unknown_label_is_no_second_fighter(label):
    (row,) = read_roster(f"Name: Edric\nWeapon: lance\n{label}: dagger", "measure").rows
    assert (bool(row.doubts), row.fighter.weapons) == (True, (Weapon("lance"), Weapon("dagger")))


def test_a_mount_is_not_named_by_its_label():
    assert drafts("Party:\nEdric, lance\n  Mount: warhorse, AC 13, HP 19") == ["Mount"]


@pytest.mark.parametrize("heading", ["## Treasure", "## Loot\n", "**Rewards**", "Loot:"])
def test_loot_is_no_foe(heading):
    text = f"Foes:\n- Ogre, club\n{heading}\n- 40 silver"
    assert [x.name for x in sure_fighters(text)] == ["Ogre"]
    for more in ("Silver dagger", "4 goblins"):
        ogre, loot = read_roster(f"{text}\n- {more}", "measure").rows
        assert (ogre.doubts, bool(loot.doubts), loot.is_left_out) == ([], True, True)


def test_loot_with_no_bullets_is_no_sure_foe():
    rows = read_roster("Foes:\nOgre, club\n## Treasure\n40 silver", "measure").rows
    assert all(x.doubts for x in rows if x.fighter.count == 40)
    assert "40 silver" in rows[-1].source


def test_a_breath_is_not_held():
    (dragon,) = sure_fighters("Foes:\nDragon, breath 6 tiles, bite reach 2", "touch")
    assert ([x.name for x in dragon.weapons], dragon.notes) == (["bite"], "breath 6 tiles")


@pytest.mark.parametrize(("name", "people"), [("Giant rats", None), ("Hill giants", "giant")])
def test_a_giant_rat_is_no_giant(name, people):
    (some,) = sure_fighters(f"Foes:\n3 {name}, bite", "touch")
    assert some.figures.get("people_name") == people


@pytest.mark.parametrize(
    ("weapons", "is_in_doubt"),
    [
        ("pike (broken), club", True),
        ("pike (left at the door), club", True),
        ("dagger, pike (in hand)", True),
        ("dagger (off hand), rapier (main hand)", True),
        ("pike (in hand), dagger (backup)", False),
        ("pike (an heirloom), dagger", False),
    ],
)
def test_a_remark_that_another_weapon_is_in_hand_is_checked(weapons, is_in_doubt):
    assert bool(drafts(f"Wil, {weapons}")) == is_in_doubt


def test_an_order_of_initiative_may_have_a_monster_in_it():
    assert drafts("Foes:\n18 Vex, rapier\n15 Ogre, club\n9 Durn, pike") == ["Vex", "Ogre", "Durn"]


def test_a_rooms_number_may_have_a_letter():
    assert sure_fighters("## Foes\n### 2a. Kennels\n- 3 hounds, club")[0].group == "2a. Kennels"


@pytest.mark.parametrize("heading", ["Scene {}: Ford", "Act {}", "Day {}: Road", "Session {}"])
def test_foes_under_headings_of_time_stay_apart(heading):
    first, second = (heading.format(n) for n in (1, 2))
    text = f"## Enemies\n### {first}\n- 2 guards, pike\n### {second}\n- 3 guards, pike"
    assert [x.group for x in sure_fighters(text)] == [first, second]


@pytest.mark.parametrize(
    ("ruleset", "weapon"),
    [("clash", "Tree trunk 3 m"), ("touch", "Anchor reach 2"), ("measure", "Log (grade 4, d10)")],
)
def test_an_unknown_weapon_that_ends_a_block_is_no_sure_fighter(ruleset, weapon):
    rows = read_roster(f"Foes:\nHill Giant\nHP 60\n{weapon}", ruleset).rows
    assert all(x.doubts for x in rows)
    assert weapon in rows[-1].source


@pytest.mark.parametrize("other", ["bandit chief", "ogre", "and their chief", "plus a shaman"])
def test_someone_after_a_crowd_is_no_note(other):
    assert drafts(f"Foes:\n3 bandits, club, {other}") == ["bandits"]
    assert drafts("Foes:\n3 bandits, club, human, flee from ogres") == []


@pytest.mark.parametrize("note", ["Empty.", "Locked.", "- None", "TBD"])
def test_an_empty_room_has_no_foe(note):
    assert sure_fighters(f"Foes:\n## Room 1\n{note}") == []


@pytest.mark.parametrize(
    ("ruleset", "text", "figures"),
    [
        ("touch", "bite, natural, reach 1", {"natural": "yes", "reach": "1"}),
        ("clash", "bite 0.3 m, unarmed", {"unarmed": "yes", "length": "0.3 m"}),
    ],
)
def test_a_bite_that_is_said_to_be_natural_is_one_weapon(ruleset, text, figures):
    (wolf,) = sure_fighters(f"Foes:\nWolf, {text}", ruleset)
    assert [x.figures for x in wolf.weapons] == [figures]


def test_foes_counted_in_a_headings_sentence_are_not_lost():
    text = "Foes:\n4 guards, pike\nReinforcements: 6 more guards after 3 rounds"
    *_, late = read_roster(text, "measure").rows
    assert (late.fighter.count, bool(late.doubts), late.is_left_out) == (6, True, False)


def test_a_blank_under_a_merged_group_is_checked():
    text = "Group,Monster,Weapon\n,Bat,club\nWell,Rat,club\n,Wererat,club"
    rows = read_roster(text, "measure").rows
    assert [(x.fighter.group, bool(x.doubts)) for x in rows] == [
        ("", False),
        ("Well", False),
        ("Well", True),
    ]
