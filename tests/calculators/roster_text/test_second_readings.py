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
