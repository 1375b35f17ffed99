"""`reach sheet`."""

import json
import re
from pathlib import Path

import pytest

from calculators import cli, rulesets
from calculators.cli import console
from calculators.fighter.fields import house_fields
from rules_py.rulebook import RULESETS
from tests.support.fights import WITH_EXAMPLES

ROSTER = """\
Party:
Bran, pike, skill 4, AC 14, HP 12, Init 2
Foes: Ambush
2 Goblin, dagger, skill 1
Foes: Den
Wolf, unarmed
"""
PIKE, DAGGER = {"measure": {"weapon": "pike"}}, {"measure": {"weapon": "dagger"}}
BACKUP = {
    "format": "within-reach-table",
    "version": 2,
    "ruleset": "measure",
    "waiting": ["Den"],
    "near": {"measure": [[[1, 1], [2, 3]]]},
    "roster": [
        {"id": 1, "name": "Bran", "figures": PIKE},
        {"id": 2, "name": "Goblin", "side": "foes", "count": 3, "out": [1], "figures": DAGGER},
        {"id": 3, "name": "Wolf", "side": "foes", "group": "Den", "figures": DAGGER},
        {"id": 4, "name": "Pip", "figures": {"clash": {"length": "2"}}},
        {"id": 5, "name": "Hob", "figures": {"measure": {"skill": "lots"}}},
    ],
}
VERSION_4 = (Path(__file__).parents[1] / "data" / "table-v4.json").read_text(encoding="utf-8")


@pytest.fixture
def reach(capsys):
    def run(*arguments, status=0):
        assert cli.main(arguments) == status
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in arguments else out + err

    return run


@pytest.fixture
def sheet(reach, tmp_path):
    def run(content, *arguments, status=0):
        path = tmp_path / "fight.txt"
        path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        return reach("sheet", str(path), *arguments, status=status)

    return run


def positions(report):
    return [(x["a"], x["b"], x["values"]["position"]) for x in report["pairs"]]


def test_every_group_of_a_roster_fights_one_by_one(sheet, reach):
    report = sheet(ROSTER, "--json")
    assert [(x["name"], x["side"]) for x in report["fighters"]] == [
        ("Bran", "party"),
        ("Goblin 1", "foes"),
        ("Goblin 2", "foes"),
        ("Wolf", "foes"),
    ]
    assert positions(report) == [("Bran", b, "measure") for b in ("Goblin 1", "Goblin 2", "Wolf")]
    fields = ["a_weapon=pike", "a_skill=4", "a_ac=14", "b_weapon=dagger", "b_skill=1"]
    alone = reach("penalties", *fields, "position=measure", "--json")["values"]
    assert alone.items() <= report["pairs"][0]["values"].items()
    assert "ruleset=measure" in report["notes"]["ruleset"]
    assert "kept as notes: “Init 2”" in report["notes"]["file"]
    assert [x["defaults"] for x in report["fighters"][:2]] == [[], ["Hit points"]]


def test_a_backup_brings_its_positions_and_leaves_off_the_rest(sheet):
    report = sheet(BACKUP, "--json")
    assert positions(report) == [("Bran", "Goblin 2", "measure"), ("Bran", "Goblin 3", "inside")]
    (hob,) = report["left_off"]
    assert (hob["name"], hob["side"]) == ("Hob", "party")
    assert hob["why"].startswith("Weapon Skill: “lots”")
    text = sheet(BACKUP)
    for line in (
        "Left off: Hob.",
        "Bran against Goblin ×2, at measure",
        "Bran and Goblin 3, inside",
    ):
        assert line in text


def test_another_ruleset_and_unit_leave_a_backups_lengths_alone(sheet):
    (pip,) = sheet(BACKUP, "ruleset=clash", "unit=feet", "--json")["fighters"]
    assert pip["values"]["reach"] == 2


@pytest.mark.parametrize(
    ("arguments", "first"),
    [
        ([], "Zoë"),
        (["campaign=sunday"], "Grukk"),
        (["ruleset=space"], "Ida"),
        (["ruleset=space", "campaign=Sunday"], "Grukk"),
    ],
)
def test_a_backup_gives_the_last_open_of_the_campaigns_that_are_named(sheet, arguments, first):
    saved = json.loads(VERSION_4) | {"opened": [1, 20, 9]}
    roster = [{"name": "Ida", "group": 1}]
    saved["campaigns"] += [{"id": 20, "ruleset": "space", "groups": [{"id": 1}], "roster": roster}]
    assert sheet(saved, *arguments, "--json")["fighters"][0]["name"] == first


OWN_PIKE = {"weapon": {"pike": {"weapon": "homebrew", "grade": "4", "damage": "12"}}}
OLD_ASH = {"weapon": "pike", "weapon_name": "Old ash"}


def version_3(**bran):
    roster = [{"name": "Bran", **bran}]
    return BACKUP | {"version": 3, "near": {}, "own": {"measure": OWN_PIKE}, "roster": roster}


def version_4(**bran):
    campaign = {"ruleset": "measure", "own": OWN_PIKE, "groups": [{"id": 1}]}
    campaign["roster"] = [{"name": "Bran", "group": 1, **bran}]
    return {"format": BACKUP["format"], "version": 4, "campaigns": [campaign]}


@pytest.mark.parametrize(
    ("saved", "called"),
    [
        (version_3(figures=PIKE), "pike"),
        (version_3(figures={"measure": OLD_ASH}), "old ash"),
        (version_4(figures={"weapon": "pike"}), "pike"),
        (version_4(figures=OLD_ASH), "old ash"),
        (version_4(weapons=[{"kind": "pike"}]), "pike"),
        (version_4(weapons=[{"figures": OLD_ASH, "bonus": 1}]), "old ash +1"),
    ],
)
def test_a_backups_pike_is_the_groups_own(sheet, saved, called):
    (bran,) = sheet(saved, "--json")["fighters"]
    assert (bran["values"]["grade"], bran["values"]["die"]) == (4, 12)
    assert bran["weapon"].lower() == called


@pytest.mark.parametrize(
    ("widths", "ranks"),
    [(["3 ft", "6 ft"], [1, 2, 3]), (["6 ft", "3 ft"], [1, 1, 2]), ([None, "6 ft"], [1, 1, 2])],
)
def test_of_two_joined_encounters_the_first_sets_the_width(sheet, widths, ranks):
    groups = [{"id": 1}, {"id": 2, "side": "foes", "fighting": False, "scene": {"width": "20 ft"}}]
    for key, width in enumerate(widths, 3):
        groups.append({"id": key, "side": "foes", "scene": {"width": width} if width else {}})
    guards = {"name": "Guard", "group": 1, "count": 3, "people": "human"}
    campaign = {"ruleset": "space", "groups": groups, "roster": [guards]}
    report = sheet(version_4() | {"campaigns": [campaign]}, "--json")
    assert [x["values"]["rank"] for x in report["fighters"]] == ranks


def test_a_version_1_backup_shows_its_pairs(sheet):
    roster = [{"id": 1, "name": "Bran", **PIKE}, {"id": 2, "name": "Pip", **DAGGER}]
    old = {"format": "within-reach-table", "version": 1, "ruleset": "measure", "roster": roster}
    assert positions(sheet({**old, "inside": [[1, 2]]}, "--json")) == [("Bran", "Pip", "inside")]


def test_a_typed_field_takes_the_place_of_the_backups(sheet):
    line = {"id": 1, "name": "Guard", "count": 3, "figures": {"space": {"people": "3 ft"}}}
    saved = {**BACKUP, "ruleset": "space", "near": {}, "roster": [line]}
    saved["scene"] = {"space": {"width": "3 ft"}}

    def ranks(*fields):
        return [x["values"]["rank"] for x in sheet(saved, *fields, "--json")["fighters"]]

    assert ranks() == [1, 2, 3]
    assert ranks("width=6") == [1, 1, 2]
    assert ranks("width=3", "unit=metres") == [1, 1, 1]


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


def test_a_halfling_has_no_headroom_and_no_shove_until_they_are_given(sheet):
    pip = "Pip, halfling, dagger 1 ft"
    (report,) = sheet(pip, "ruleset=space", "ceiling=5", "--json")["fighters"]
    assert report["values"] == {"space": 2, "vertical_space": None, "fits": None, "rank": 1}
    assert report["defaults"] == ["Height"]
    assert "Headroom: Pip’s height?" in sheet(pip, "ruleset=space", "ceiling=5")
    assert "Headroom: 4 ft (fits)" in sheet(f"{pip}, height 3 ft", "ruleset=space", "ceiling=5")

    armed = "(simple light, range close)"
    fight = f"Party:\nPip, dagger {armed}\nFoes:\nOgre, club {armed}, force 9"
    (pair,) = sheet(fight, "ruleset=engagement", "--json")["pairs"]
    assert (pair["values"]["a_shove"], pair["values"]["b_shove"]) == (None, None)


def test_an_ogres_strength_counts_to_hit(sheet):
    fight = "Party:\nBran, club, AC 16\nFoes:\nOgre, club, skill 3"
    pairs = [sheet(text, "--json")["pairs"][0] for text in (fight, f"{fight}, Str +4")]
    assert [x["values"]["b_needs"] for x in pairs] == [13, 9]


def test_a_heading_gives_its_passage_unless_one_is_typed(sheet):
    fight = "Party:\n5 Guard, human, sword 3 ft\nFoes: Doorway (4 ft wide)\nOrc, human, axe 3 ft"

    def ranks(*fields):
        report = sheet(fight, "ruleset=space", *fields, "--json")
        return [x["values"]["rank"] for x in report["fighters"][:5]]

    assert ranks() == [1, 2, 3, 4, 5]
    assert ranks("width=10") == [1, 1, 1, 2, 2]


@pytest.mark.parametrize("first", ["[Thursday]", "{draft}"])
def test_notes_may_open_with_a_bracket(sheet, first):
    said = sheet(f"{first}\nParty:\nAnn, sabre", status=2)
    assert "JSON" not in said
    assert "Line 3: the weapon “sabre”" in said


@pytest.mark.parametrize("kept", [slice(6), slice(30), slice(-9), slice(40, None)], ids=str)
def test_a_damaged_backup_is_not_read_as_a_roster(sheet, kept):
    assert re.search("not valid JSON|backup is damaged", sheet(VERSION_4[kept], status=2))


@pytest.mark.parametrize("version", [1, 2, 3])
def test_what_an_old_backup_holds_counts_as_given_though_it_is_the_default(sheet, version):
    """Version 1 wrote out every default. The later ones left out what nobody gave."""
    written = {"space": {"people": "human", "weapon": "3 ft", "height": "6 ft"}}
    both = (written, {"space": {"people": "human"}})
    roster = [
        {"id": key, "name": "Ann", **(x if version == 1 else {"figures": x})}
        for key, x in enumerate(both, 1)
    ]
    saved = {"format": BACKUP["format"], "version": version, "ruleset": "space", "roster": roster}
    told = [
        (x["defaults"], x["values"]["vertical_space"]) for x in sheet(saved, "--json")["fighters"]
    ]
    assert told == [([], 8), (["Weapon length", "Height"], None)]


@pytest.mark.parametrize("ruleset", WITH_EXAMPLES)
def test_each_example_is_printed(sheet, ruleset):
    declared = rulesets.sheet(ruleset)
    report = sheet(declared.example, f"ruleset={ruleset}", "--json")
    sides = [x["side"] for x in report["fighters"]]
    assert len(report["pairs"]) == sides.count("party") * sides.count("foes") > 0
    assert "notes" not in report
    assert report["fighters"][0]["name"] in sheet(declared.example, f"ruleset={ruleset}")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_each_ruleset_lists_its_fields(reach, ruleset):
    listed = reach("sheet", f"ruleset={ruleset}", "--help")
    fields = (*rulesets.sheet(ruleset).fields, *house_fields(ruleset))
    assert all(f"  {x.name} " in listed for x in fields)


@pytest.mark.parametrize(
    ("content", "arguments", "field", "message"),
    [
        ("", [], "file", "empty"),
        ("name,HP\nBran,lots", [], "file", "Line 2: Hit points: “lots”"),
        ("{\\rtf1\\ansi Bran, pike}", [], "file", "rich text (RTF)"),
        ({"monsters": []}, [], "file", "paste them as a list"),
        ("\n".join(f"Guard {n}" for n in range(31)), [], "file", "limit"),
        ({**BACKUP, "ruleset": "later"}, [], "ruleset", "not known here"),
        (VERSION_4, ["campaign=Friday"], "campaign", "“Thursday” (measure) and “Sunday” (space)"),
        (VERSION_4, ["ruleset=touch"], "ruleset", "no such touch campaign"),
        (VERSION_4, ["campaign=Sunday", "ruleset=measure"], "ruleset", "no such measure campaign"),
        (ROSTER, ["campaign=Sunday"], "campaign", "Only a backup has campaigns"),
        (ROSTER, ["ruleset=mesure"], "ruleset", "Did you mean measure?"),
        (ROSTER, ["width=5"], "width", "There is no field"),
        (ROSTER, ["ruleset=space", "width=wide"], "width", "not a length"),
        (ROSTER, ["more.csv"], "more.csv", "field=value"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_errors_name_their_field(sheet, content, arguments, field, message):
    assert message in sheet(content, *arguments, "--json", status=2)["errors"][field]


def test_a_missing_file(reach, tmp_path):
    for arguments in ([], [str(tmp_path)], [str(tmp_path / "none.csv")]):
        assert reach("sheet", *arguments, status=2).startswith("file: ")


def backup_naming(name, folder):
    fighter = {"id": 1, "name": name, "group": name, "figures": PIKE}
    file = folder / "table.json"
    file.write_text(json.dumps(BACKUP | {"roster": [fighter], "near": {}, "waiting": []}))
    return str(file)


@pytest.mark.parametrize("char", "\x7f\x9b\u061c\u200f\u202a\u202e\u2066\u2069")
def test_a_name_cannot_steer_the_terminal(char, reach, tmp_path):
    file = backup_naming(f"Br{char}an", tmp_path)
    said = reach("sheet", file)
    assert f"Br{char}an" not in said
    assert f"Br\\u{ord(char):04x}an, Pike" in said
    assert reach("sheet", file, "--json")["fighters"][0]["name"] == f"Br{char}an"


@pytest.mark.parametrize("name", ["محمد بن علي", "דוד", "علی\u200cرضا", "👩\u200d👩\u200d👧 🗡️"])
def test_a_name_in_any_script_prints_as_it_is(name, reach, tmp_path):
    assert f"  {name}, Pike" in reach("sheet", backup_naming(name, tmp_path))


def test_an_error_cannot_steer_the_terminal(capsys):
    console.refuse({"file": "Line 1: \x1b\x9b2J\u202e.\nLine 2."}, as_json=False)
    assert capsys.readouterr().err == "file: Line 1: \\u001b\\u009b2J\\u202e.\nLine 2.\n"
