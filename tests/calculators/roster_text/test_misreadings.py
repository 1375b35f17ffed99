"""Kinds of text that are easily misread."""

import pytest

from calculators.fighter import Weapon
from calculators.roster_text import read_roster
from tests.support import rosters
from tests.support.rosters import armed, sure_fighters


@pytest.mark.parametrize(
    ("text", "bonus"),
    [
        ("Bran, pike, skill 2, Str +1", "1"),
        ("Bran, pike, STR 14 (+2)", "2"),
        ("Bran, Strength: -1, pike", "-1"),
        ("Bran, pike Str +4", "4"),
        ("Bran\nSTR 8 (−1) DEX 12 (+1)\npike", "-1"),
        ("Name,Weapon,Str\nBran,pike,+3", "3"),
        ("Name\tStrength\tWeapon\nBran\t16 (+3)\tpike", "3"),
    ],
)
def test_strength_is_the_bonus_to_hit(text, bonus):
    (bran,) = sure_fighters(text)
    assert (int(bran.figures["bonus"]), bran.weapons) == (int(bonus), (Weapon("pike"),))


@pytest.mark.parametrize(
    "text", ["Bran, pike, Str 14", "Bran, 9 STR, pike", "Name,Weapon,Str\nBran,pike,14"]
)
def test_a_bare_score_is_asked_about(text):
    (row,) = read_roster(text, "measure").rows
    assert [x.field for x in row.doubts] == ["bonus"]
    assert "bonus" not in row.fighter.figures


@pytest.mark.parametrize(
    ("text", "bonuses"),
    [
        ("Bran, pike, dagger +2", [0, 2]),
        ("Bran, pike +1, dagger", [1, 0]),
        ("Bran, pike, +2 dagger", [0, 2]),
        ("Bran, pike -1 and dagger (+2)", [-1, 2]),
        ('Name,Weapon\nBran,"pike, dagger +2"', [0, 2]),
    ],
)
def test_a_bonus_stays_with_its_weapon(text, bonuses):
    (bran,) = sure_fighters(text)
    assert ([x.bonus for x in bran.weapons], bran.figures) == (bonuses, {})


@pytest.mark.parametrize(
    "heading",
    ["## Room 3: Wolf pen", "Room 3: Wolf pen", "**Area 12 - Old stair**", "## 4. Guard post"],
)
def test_a_heading_is_kept_whole(heading):
    _, orcs = sure_fighters(f"Party - level 4\nBran, pike\n\n{heading}\n2 Orcs, club")
    assert (orcs.name, orcs.side, orcs.group) == ("Orcs", "foes", heading.strip("#* "))


@pytest.mark.parametrize("heading", ["Party - level 4", "PCs (level 2)", "The party: 3rd level"])
def test_a_level_makes_no_fighter_of_a_heading(heading):
    assert [(x.name, x.side) for x in sure_fighters(f"{heading}\nBran, pike")] == [
        ("Bran", "party")
    ]


@pytest.mark.parametrize(
    ("heading", "passage"),
    [
        ("Foes: Doorway (4 ft wide)", {"width": "4 ft"}),
        ("Foes: Crawl\nwidth 6 ft, ceiling 5 ft", {"width": "6 ft", "ceiling": "5 ft"}),
        ("Foes: Crawl, width 6 ft, ceiling 5 ft", {"width": "6 ft", "ceiling": "5 ft"}),
        ("## Foes: Stair (2 m wide, 3 m high)", {"width": "2 m", "ceiling": "3 m"}),
    ],
)
def test_a_passage_is_its_encounters_alone(heading, passage):
    text = f"Bran, axe 2 ft\n{heading}\nOrc, axe 2 ft\nFoes: Field\nThug, axe 2 ft"
    assert [x.passage for x in sure_fighters(text, "space")] == [{}, passage, {}]


@pytest.mark.parametrize("size", ["huge", "large", "small"])
def test_a_size_before_a_weapon_is_kept_or_checked(size):
    (row,) = read_roster(f"Foes:\nGiant, {size} pike reach 3", "touch").rows
    assert row.doubts or size in armed(row.fighter, "touch")[0].values()


@pytest.mark.parametrize("name", ["Hob the Tall", "Ann the Quick", "Wat the Large", "Old Reach"])
@pytest.mark.parametrize("ruleset", rosters.WEAPONS)
def test_a_name_may_end_in_a_known_word(ruleset, name):
    (one,) = sure_fighters(f"{name}: greatsword", ruleset)
    assert (one.name, len(one.weapons)) == (name, 1)


@pytest.mark.parametrize("things", ["6 darts", "3 torches", "20 arrows", "50 ft rope"])
def test_a_number_of_things_is_no_length(things):
    (tace,) = sure_fighters(f"Tace, human, dagger, {things}", "space")
    assert (tace.weapons, tace.notes) == ((Weapon("dagger"),), things)


@pytest.mark.parametrize(
    "line",
    [
        "Boggarts with pikes * 5",
        "Boggarts, pikes x5",
        "Boggarts with pikes (5)",
        "5 reavers: 2 with clubs, 3 with pikes",
        "4 thugs (2 clubs, 2 daggers)",
        "6 guards, half with pikes",
    ],
)
def test_a_count_among_the_weapons_is_a_draft(line):
    (row,) = read_roster(f"Foes:\n{line}", "measure").rows
    assert (bool(row.doubts), row.source) == (True, line)


@pytest.mark.parametrize("titles", [("Item 1", "Backup"), ("Main hand", "Off hand")])
def test_columns_of_weapons_must_be_settled(titles):
    text = f"Name,{','.join(titles)}\nOdo,pike,dagger"
    columns = read_roster(text, "measure").columns
    assert tuple(x.column.title for x in columns if x.must_be_settled) == titles
    (odo,) = sure_fighters(text, columns=dict.fromkeys(titles, "weapons"))
    assert odo.weapons == (Weapon("pike"), Weapon("dagger"))


def test_a_column_is_notes_unless_it_could_be_a_figure():
    roster = read_roster("Name,Mood,Skil\nOdo,grim,3", "measure")
    assert [x.must_be_settled for x in roster.columns] == [False, True]
    assert roster.fighters[0].notes == "Mood: grim; Skil: 3"


@pytest.mark.parametrize(
    "text",
    [
        "Toll warden: AC 14; hp 9; #AT 1;\nD 1-10 (pike)",
        "Toll warden: AC 14; hp\n9; pike; ML 8",
        "Toll warden (AC 14, hp 9,\npike, ML 8)",
        "## Toll Warden\nA stooped skeleton with a pike.\nToll Warden, HP 9, pike",
        "**Toll Warden**\nHe leans on a pike.\nToll Warden, HP 9, pike",
    ],
)
def test_a_stat_block_is_one_draft(text):
    (row,) = read_roster(f"Foes:\n{text}", "measure").rows
    assert (row.fighter.name.title(), row.fighter.side) == ("Toll Warden", "foes")
    assert row.doubts
    assert text.splitlines()[-1] in row.source


@pytest.mark.parametrize("bullet", ["", "- "])
@pytest.mark.parametrize(
    "line",
    [
        "Merrin – the company's healer, robed and carrying herbs",
        "Merrin: keeps the accounts and never fights",
        "Merrin, who joined us at the ford.",
        "Merrin is the company's healer.",
    ],
)
def test_someone_only_described_is_a_named_draft(bullet, line):
    text = f"Party:\n{bullet}Bran, pike\n{bullet}{line}\n{bullet}Pip, dagger"
    _, row, _ = read_roster(text, "measure").rows
    assert (row.fighter.name, row.fighter.side, row.is_left_out) == ("Merrin", "party", False)
    assert row.doubts


@pytest.mark.parametrize("stat", ["HD 2", "morale 8", "ML 7", "hit dice 3"])
def test_a_monsters_figure_under_no_heading_asks_the_side(stat):
    (row,) = read_roster(f"Aldo, pike, {stat}", "measure").rows
    assert [x.field for x in row.doubts] == ["side"]
    assert sure_fighters(f"Party:\nAldo, pike, {stat}")[0].side == "party"


@pytest.mark.parametrize("start", ["[Session 4]", "{draft}", "[[Week 2]]"])
def test_text_may_start_with_a_bracket(start):
    roster = read_roster(f"{start}\nParty:\nBran, pike", "measure")
    assert (roster.errors, roster.fighters[-1].name) == ((), "Bran")


def test_rich_text_is_named_with_how_to_save_it():
    (error,) = read_roster(r"{\rtf1\ansi Bran, pike\par}", "measure").errors
    assert "RTF" in error
    assert "plain text" in error


@pytest.mark.parametrize("gap", [" | ", ", ", "; ", "\t"])
@pytest.mark.parametrize("word", ["fighter", "hero", "monster"])
def test_a_fighters_line_with_a_titles_word_in_it_is_no_header(word, gap):
    text = gap.join(["Grukk", word, "gaff (improvised, range reach)"]) + f"\nWren{gap}unarmed"
    assert [x.fighter.name for x in read_roster(text, "engagement").rows] == ["Grukk", "Wren"]


@pytest.mark.parametrize(
    "text",
    [
        "- Cultist; skill 4; AC 16\npike\n- Aldo; dagger",
        "* Cultist (AC 15, club, rusty\nknife)\n* Aldo (dagger)",
        "- **Cultist**\n(skill 3; HP 9; rusty\nknife)",
        "- **Cultist**:\nhalberd; skill 3",
        "Cultist: pike; 3 skill; 16\nAC; 13 HP",
        "Cultist: pike; hates\nelves; skill 2",
        "- Cultist · 2 skill\n· gaff (grade 4, d6)",
    ],
)
def test_a_folded_line_is_no_heading_and_leaves_nobody_sure(text):
    rows = read_roster(f"Foes:\n{text}", "measure").rows
    assert all(x.doubts and not x.fighter.group for x in rows)
    assert rows[0].fighter.name == "Cultist"


@pytest.mark.parametrize("bullet", ["o\t", "o ", "o       "])
def test_a_word_processors_round_bullet_is_no_name(bullet):
    assert [x.name for x in sure_fighters(f"{bullet}Bran, pike\n{bullet}Pip, dagger")] == [
        "Bran",
        "Pip",
    ]


@pytest.mark.parametrize("text", ["Party: Bran (pike), Pip (dagger)", "Bran, pike, Goblin x4"])
def test_a_second_fighter_on_a_line_is_no_weapon_or_note(text):
    (row,) = read_roster(text, "measure").rows
    assert "someone else" in row.doubts[0].why


def test_a_distance_is_no_band():
    (row,) = read_roster("Kell, glaive (reach 10 ft)", "engagement").rows
    assert ([x.field for x in row.doubts], row.fighter.weapons[0].figures) == (["reach"], {})


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\nname;weapon\nBran;pike",
        '"sep=,"\nname,weapon\nBran,pike',
        "\x1b[1mBran\x1b[0m, pike",
    ],
)
def test_what_a_spreadsheet_or_a_terminal_adds_is_dropped(text):
    (row,) = read_roster(text, "measure").rows
    assert (row.fighter.name, row.fighter.weapons, row.doubts) == ("Bran", (Weapon("pike"),), [])


def test_every_row_with_no_name_is_asked_about():
    rows = read_roster("name,weapon\n,pike\n,dagger\n,club", "measure").rows
    assert all(x.doubts for x in rows)
    assert len(rows) == 3


@pytest.mark.parametrize("row", ["Bran", "Bran,,"])
def test_a_row_with_only_a_name_is_not_lost_as_a_heading(row):
    text = f"name,side,weapon\nAnn,party,club\n{row}\nPip,party,dagger"
    _, bran, _ = read_roster(text, "measure").rows
    assert (bran.fighter.name, bool(bran.doubts)) == ("Bran", True)


def test_a_known_heading_may_stand_between_rows():
    text = "name,weapon\nAnn,club\nFoes,\nOrc,club\nGoblin ambush,\nGob,dagger"
    assert [x.group for x in sure_fighters(text)] == ["", "", "Goblin ambush"]
    assert sure_fighters("name,weapon\nAnn,club\nSecond rank,\nPip,club")[1].group == "Second rank"


@pytest.mark.parametrize(
    "block",
    [
        "Name: Bran\nDeity: the Sun\nWeapon: pike",
        "Bran\nClass: Ranger\nDeity: the Sun\nWeapon: pike",
        "Bran\n- pike\n- Deity: the Sun",
    ],
)
def test_an_unknown_label_in_a_block_is_a_note(block):
    bran, pip = sure_fighters(f"{block}\n\nPip, dagger")
    assert (bran.weapons, pip.name) == ((Weapon("pike"),), "Pip")
    assert "Deity: the Sun" in bran.notes


def test_a_surname_that_ends_in_s_is_no_heading():
    assert len(sure_fighters("Perrin Oakes, level 1 thief (a guest)\nHild, fighter")) == 2


@pytest.mark.parametrize(
    ("words", "count"),
    [
        ("a dozen", 12),
        ("two dozen", 24),
        ("half a dozen", 6),
        ("twenty five", 25),
        ("a hundred", 100),
    ],
)
def test_a_count_in_several_words_is_read_whole(words, count):
    assert [(x.name, x.count) for x in sure_fighters(f"Foes:\n{words} kobolds, club")] == [
        ("kobolds", count)
    ]


@pytest.mark.parametrize(
    "words", ["a score of", "a pack of", "dozens of", "many", "two hundred", "ten thousand"]
)
def test_a_count_that_is_vague_or_past_the_limit_is_asked_for(words):
    (row,) = read_roster(f"Foes:\n{words} kobolds, club", "measure").rows
    assert (row.fighter.name, [x.field for x in row.doubts]) == ("kobolds", ["count"])


@pytest.mark.parametrize(
    "text",
    ["Party:\nDave: Quill (dagger)", "~~Grub, club~~", "Foes:\n18 Varra - pike\n14 Osk - club"],
)
def test_a_player_a_struck_line_or_an_initiative_is_a_draft(text):
    assert all(x.doubts for x in read_roster(text, "measure").rows)


def test_a_place_in_the_marching_order_is_a_group():
    assert [(x.name, x.group) for x in sure_fighters("Party:\nRear: Quill (dagger)")] == [
        ("Quill", "Rear")
    ]


@pytest.mark.parametrize("name", ["spear", "pike", "gaff", "boarspear"])
@pytest.mark.parametrize("ending", ["", "s"])
def test_a_weapon_described_once_serves_one_or_several(name, ending):
    _, wardens = sure_fighters(f"Renn, {name} 2 m\nFoes:\n4 wardens with {name}{ending}", "clash")
    assert [x.figures for x in wardens.weapons] == [{"length": "2 m"}]


def test_a_forums_tags_are_dropped():
    text = "[b]Party[/b]\n[list]\n[*]Aud - pike\n[*]Pim - club\n[/list]"
    text += "\n[b]Attackers[/b]\n[list]\n[*]4 reavers - clubs\n[/list]"
    assert [(x.name, x.group) for x in sure_fighters(text)] == [
        ("Aud", ""),
        ("Pim", ""),
        ("reavers", "Attackers"),
    ]


def test_a_heading_may_begin_with_a_time_of_day():
    assert sure_fighters("Foes\n## Night watch\n2 Archers, club")[0].group == "Night watch"


def test_prose_about_something_else_arms_nobody():
    *_, orc = read_roster("Foes:\nAn old pike hangs here.\nOrc, club", "measure").rows
    assert orc.fighter.weapons == (Weapon("club"),)


@pytest.mark.parametrize(
    ("ruleset", "text"),
    [
        ("measure", "Party:\nHall\nclub\nskill 1"),
        ("measure", "Party:\nTreasure\npike\nskill 1"),
        ("measure", "Foes:\n2 HD ghoul, club"),
        ("measure", "Foes:\n7 headed hydra, bite"),
        ("space", "Bran, Goblins x4"),
        ("space", "Foes:\n10 ft ogre, club 5 ft"),
        *(
            ("measure", f"Foes:\nOrc, pike, {more}")
            for more in ("5 of them", "five", "a dozen of them", "+ 2 dogs", "with two dogs")
        ),
        ("measure", "Foes:\nRoe and her brother, pike"),
        ("measure", "Foes:\nBoss: Iron Abbot, staff"),
        ("measure", "Foes:\n4 bandits, clubs, AC 12 (one has a pike instead)"),
        ("space", "Name,Weapon,Length\nPell,spear / dagger,6 / 1"),
    ],
)
def test_what_could_change_a_name_a_count_or_a_weapon_is_a_draft(ruleset, text):
    rows = [x for x in read_roster(text, ruleset).rows if not x.is_left_out]
    assert rows
    assert all(x.doubts for x in rows)


@pytest.mark.parametrize("name", ["hook", "chain", "pole"])
def test_any_word_names_a_weapon_if_it_is_given_its_figures(name):
    (al,) = sure_fighters(f"Al, {name} reach 2", "touch")
    assert al.weapons == (Weapon(name, figures={"reach": "2"}),)


def test_a_remark_on_a_figure_is_a_note():
    assert sure_fighters("Al, pike, AC 15 (studded leather)")[0].notes == "studded leather"


def test_a_headings_row_does_not_end_its_table():
    (ed,) = sure_fighters("Name,Weapon,Touch\nParty,,\nEd,sword reach 1,2", "touch")
    assert (ed.figures, ed.weapons[0].figures) == ({"touch": "2"}, {"reach": "1"})


@pytest.mark.parametrize("heading", ["Level 2", "Floor 2: Stair"])
def test_a_marked_heading_may_look_like_a_figure(heading):
    assert sure_fighters(f"Foes:\n## {heading}\n3 guards, pike")[0].group == heading


def test_only_a_total_with_no_weapon_is_left_out():
    assert [x.name for x in sure_fighters("Name,Weapon,HP\nTotal,pike,4\nTotal,,4")] == ["Total"]
