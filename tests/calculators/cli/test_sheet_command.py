"""`reach sheet`."""

import json
import re
from pathlib import Path

import pytest

from calculators import rulesets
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
