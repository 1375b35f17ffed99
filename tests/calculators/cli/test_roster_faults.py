"""What `reach sheet` advises for a roster that it refuses."""

import re

import pytest


@pytest.mark.parametrize(
    "case",
    [
        ("measure", "Ann, spear", 1, "spear", "spear 2H", [], {"braces": True}),
        ("measure", "Ann, sabre", 1, "sabre", "sabre (grade …, damage …)", [1, "d4"], {"die": 4}),
        ("measure", "Party:\nAnn, pike, AC 5", 2, "AC 5", "AC 5 (down from 9)", [], {"grade": 5}),
        ("measure", "Ann, pike, Str 14", 1, None, "fighter: Ann, pike, bonus …", [2], {"grade": 5}),
        ("measure", "Ann, pike, HP: lots", 1, None, "fighter: Ann, pike, hp …", [7], {"grade": 5}),
        ("space", "Ann, dwarf, 4 ft", 1, "4 ft", "height 4 ft", [], {"space": "5/2"}),
        ("clash", "Ann, sabre", 1, "sabre", "sabre (length …)", ["2 m"], {"reach": 2}),
        ("touch", "Ann, sabre, touch 1", 1, "sabre", "sabre (reach …)", [2], {"melee_range": 3}),
        ("space", "Ann, human, sabre", 1, "sabre", "sabre (weapon …)", ["1 ft"], {"space": 3}),
        ("space", "Ann, race: naga", 1, "race: naga", "people …", ["4 ft"], {"space": 4}),
        (
            *("engagement", "Ann, sabre", 1, "sabre", "sabre (archetype …, reach …)"),
            *(["simple-light", "close"], {"edges": [5]}),
        ),
    ],
)
def test_following_the_advice_makes_a_roster_read(sheet, case):
    ruleset, text, line, written, advice, filling, values = case
    said = sheet(text, f"ruleset={ruleset}", status=2)
    assert said.startswith(f"file: Line {line}: ")
    assert f"“{advice}”" in said
    mended = advice.replace("…", "{}").format(*filling)
    text = text.replace(written or text, mended)
    report = sheet(text, f"ruleset={ruleset}", "--json")
    (ann,) = report["fighters"]
    assert ann["name"] == "Ann"
    assert values.items() <= ann["values"].items()
    assert "notes" not in report


def test_a_people_in_a_table_is_settled_by_its_figure_alone(sheet):
    said = sheet("Name,Race\nAnn,naga", "ruleset=space", status=2)
    assert "Line 2: the people “naga” is not known." in said
    assert "Give a length alone, in a column headed “people”." in said
    assert "Floor: 4 ft" in sheet("Name,People\nAnn,4 ft", "ruleset=space")


def test_the_advice_leaves_a_blank_for_a_count_that_is_rolled(sheet):
    assert "“fighter: kobolds x…, club”" in sheet("Foes:\n2d4 kobolds, club", status=2)


def test_the_advice_drops_nobody_from_a_line_of_several(sheet):
    said = sheet("Bran, pike, Pip, dagger", status=2)
    assert "“several:”" in said
    assert "fighter: Bran" not in said
    assert len(sheet("several: Bran, pike, Pip, dagger", "--json")["fighters"]) == 2
    assert len(sheet("fighter: Bran, pike, Pip, dagger", "--json")["fighters"]) == 1


@pytest.mark.parametrize("weapons", ["two daggers", "2 daggers", "hates daggers"])
def test_the_advice_leaves_a_blank_for_weapons_that_are_in_doubt(sheet, weapons):
    assert "“fighter: Lio, weapons: …, skill 2”" in sheet(f"Lio, {weapons}, skill 2", status=2)
    (lio,) = sheet("fighter: Lio, weapons: dagger, dagger, skill 2", "--json")["fighters"]
    assert lio["name"] == "Lio"


def test_the_advice_says_what_its_line_leaves_out(sheet):
    said = sheet("Foes:\nFive thugs with clubs wait here for Karn.", status=2)
    assert re.search("That line leaves out “.*Karn", said)


def test_a_column_with_two_readings_is_settled_either_way(sheet):
    said = sheet("Foe,Size,Weapon,Reach\nBrute,huge,club,2", "ruleset=touch", status=2)
    assert "move it after the weapon’s column" in said
    assert re.search("head it .*touch", said)
    for text in (
        "Foe,Touch,Weapon,Reach\nBrute,huge,club,2",
        "Foe,Weapon,Size,Reach\nBrute,club,huge,2",
    ):
        assert "Brute" in sheet(text, "ruleset=touch")


def test_a_tables_fault_is_mended_in_its_cell(sheet):
    said = sheet("Name,Side,Weapon\nWout,Red,club", status=2)
    assert "Choose party or foes" in said
    assert "Mend the cell" in said
    assert "fighter:" not in said


def test_a_number_for_a_band_is_told_the_bands(sheet):
    said = sheet("Ann, pike (exotic, range 1)", "ruleset=engagement", status=2)
    assert "close, reach or reach-plus" in said


def test_prose_that_holds_no_figure_is_named_too(sheet):
    assert sheet("The door is stuck.\nAnn, pike", status=2).startswith("file: Line 1: ")
    assert "Ann" in sheet("note: The door is stuck.\nAnn, pike")


def test_only_the_line_that_unsettles_a_section_is_named(sheet):
    said = sheet("Ann, pike\nMood: grim, a pike at noon.\nBo, club", status=2)
    assert re.findall(r"Line (\d)", said) == ["2"]


def test_every_fault_of_a_roster_is_said_at_once(sheet):
    said = sheet("Marta, spear\n2 Wolves, bite", status=2)
    assert re.findall(r"Line (\d)", said) == ["1", "2", "2"]
    for advice in ("spear 2H", "Foes:", "bite (grade …, damage …)"):
        assert f"“{advice}”" in said
    report = sheet("Marta, spear 2H\nFoes:\n2 Wolves, bite (grade 0, damage 4)", "--json")
    assert [x["side"] for x in report["fighters"]] == ["party", "foes", "foes"]


@pytest.mark.parametrize(
    ("start", "names"),
    [("fighter: Merrin", ["Ann", "Merrin"]), ("note: {}", ["Ann"]), ("heading: {}", ["Ann"])],
)
def test_a_draft_is_settled_in_any_of_three_ways(sheet, start, names):
    odd = "Merrin – the company’s healer, robed and carrying herbs"
    said = sheet(f"Party:\nAnn, pike\n{odd}", status=2)
    assert said.startswith("file: Line 3: ")
    assert f"“{start.removesuffix(' {}')}”" in said
    report = sheet(f"Party:\nAnn, pike\n{start.format(odd)}", "--json")
    assert [x["name"] for x in report["fighters"]] == names


def test_a_column_is_settled_by_heading_it_as_advised(sheet):
    said = sheet("Name,Item 1,Backup\nOdo,pike,dagger", status=2)
    assert re.findall("Line 1: the column “(.*)” is not known", said) == ["Item 1", "Backup"]
    assert "Head it weapons, " in said
    assert (
        sheet("Name,weapons,weapons\nOdo,pike,dagger", "--json")["fighters"][0]["weapon"] == "Pike"
    )
