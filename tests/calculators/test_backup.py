import json
from base64 import b64encode
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.table import backup
from calculators.table.json_file import FormatError
from tests.support.asking import Tab

# What format version 1 looked like when it was released. Never edit it.
VERSION_1 = (Path(__file__).parent / "data" / "table-v1.json").read_text(encoding="utf-8")


def choose(tab, content):
    return tab.do(["file", b64encode(content).decode()])


def test_version_1_opens_whole_from_storage_and_exports_unchanged():
    tab = Tab("table", {"saved": VERSION_1})
    assert tab.says.startswith(
        "Inside. Zoë hits on 5+ (80%) for d3; Cutpurse hits on 12+ (45%) for d5"
    )
    assert json.loads(tab.do(["export"]).response["download"]["text"]) == json.loads(VERSION_1)


@pytest.mark.parametrize(
    "content",
    [
        *(VERSION_1.encode(x) for x in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        VERSION_1.replace("\n", "\r\n").encode(),
        json.dumps(json.loads(VERSION_1), sort_keys=True, indent="\t").encode(),
        VERSION_1.replace('"4"', "4").replace('"no"', "false").replace(': ""', ": null").encode(),
    ],
    ids=range(8),
)
def test_a_file_imports_however_it_was_saved(content):
    assert choose(Tab("table"), content).do(["import", "replace"]).saved == json.loads(VERSION_1)


def test_an_import_shows_what_it_will_do_and_can_be_undone():
    tab = choose(Tab("table").add(name="Old hand"), VERSION_1.encode())
    assert "2 fighters (Zoë and Cutpurse)" in tab.html
    assert "1 fighter (Old hand)" in tab.html
    assert tab.names == ["Old hand"]
    assert tab.do(["import", "replace"]).names == ["Zoë", "Cutpurse"]
    assert tab.do(["undo"]).names == ["Old hand"]
    choose(tab, VERSION_1.encode()).do(["import", "add"])
    assert (tab.names, tab.saved["house"]) == (["Old hand", "Zoë", "Cutpurse"], {})


def test_a_fighter_can_be_added_after_the_highest_id():
    last = VERSION_1.replace('"id": 2', '"id": 1000000000').replace("[[1, 2]]", "[]")
    saved = Tab("table", {"saved": last}).add(name="One more").storage["saved"]
    assert len(backup.load(saved).table.roster) == 3


def test_a_bare_length_in_a_file_is_in_its_house_unit_as_if_typed():
    bare = VERSION_1.replace('"4\'6\\""', '"1.8"').replace('"weapon": "12 ft", ', "")
    zoe = choose(Tab("table"), bare.encode()).do(["import", "replace"]).saved["roster"][0]
    assert (zoe["space"]["height"], zoe["space"]["weapon"]) == ("1.8 m", "3 ft")


@pytest.mark.parametrize(
    ("old", "new", "ruleset", "mended"),
    [
        ('"weapon": "12 ft"', '"weapon": "pike"', "space", {"weapon": "12 ft"}),
        ('"weapon": "pike"', '"weapon": "12 ft"', "measure", {"weapon": "pike"}),
        ('"reach": "3"', '"reach": "close"', "touch", {"reach": "3"}),
    ],
)
def test_a_figure_stored_under_the_wrong_ruleset_is_pointed_out(old, new, ruleset, mended):
    damaged = VERSION_1.replace(old, new)
    assert "which cannot be read" in choose(Tab("table"), damaged.encode()).html
    tab = Tab("table", {"saved": damaged}).set(ruleset=ruleset)
    assert f"Under {ruleset.title()}, Zoë’s" in tab.html
    assert "Cutpurse" in tab.html
    assert "cannot be read" not in tab.do(["edit", 1]).set(**mended).do(["done"]).html
    assert tab.set(ruleset="measure").saved == json.loads(VERSION_1)


def test_figures_left_out_of_a_file_are_pointed_out():
    short = VERSION_1.replace('"bonus": "1", "ac": "14", ', "")
    assert "leaves out (2) take their defaults" in choose(Tab("table"), short.encode()).html


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"skill": "2"', '"skill": "two"', "Roster entry 2 (“Cutpurse”), measure, skill: “two”"),
        ('"speed"', '"sped"', "(“Cutpurse”), clash: there is no field “sped”. Did you mean speed?"),
        ('"id": 2', '"id": 1', "Roster entry 2, id: 1 is taken"),
        ('"name": "Cutpurse"', '"name": []', "Roster entry 2, name: expected"),
        ('"name": "Zoë"', '"name": "Zoë", "name": "Zed"', "“name” is given twice"),
        ("[[1, 2]]", "[[1, 3]]", "inside, entry 1"),
        ('"base": "10"', '"base": NaN', "house, base"),
        ('"version": 1', '"version": 2', "newer Within Reach"),
        ("within-reach-table", "other", "not a Within Reach table"),
        ('"measure",', '"measure",,', "Line 4, column"),
        ("[[1, 2]]", "[" * 100_000, "nests past the limit of 20"),
        ("[[1, 2]]", '"' + '\\"' * 500_000, "not valid JSON"),
        ("[[1, 2]]", " " * 5_000_000, "past the limit of 5 MB"),
        ('"roster": [', '"roster": [' + "{}," * 1000, "1002 fighters is past the limit of 1000"),
    ],
    ids=lambda value: value[:24],
)
def test_a_faulty_file_names_the_fault_and_changes_nothing(old, new, message):
    tab = Tab("table").add(name="Old hand")
    assert message in choose(tab, VERSION_1.replace(old, new).encode()).says
    assert tab.do(["import", "replace"]).names == ["Old hand"]


@given(st.integers(0, len(VERSION_1)), st.integers(0, 12), st.text('{}[]",:0-ex\\ud8', max_size=6))
def test_any_damage_is_refused_or_gives_a_table_that_round_trips(start, length, junk):
    try:
        table = backup.load(VERSION_1[:start] + junk + VERSION_1[start + length :]).table
    except FormatError as error:
        assert str(error).endswith((".", "?"))
    else:
        assert backup.load(backup.dump(table)).table == table
