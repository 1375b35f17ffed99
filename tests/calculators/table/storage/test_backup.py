"""Importing a backup, whole or faulty."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.form.fields import LONGEST_TEXT
from calculators.table.storage import backup
from calculators.table.storage.text_file import FormatError
from tests.calculators.table.storage.samples import (
    FROM_VERSION_1,
    VERSION_1,
    VERSION_2,
    VERSION_4,
    choose,
    each_sample,
    exported,
    imported,
    opened,
    without_ids,
)
from tests.support.asking import Tab


@each_sample
def test_a_fighter_added_by_hand_gets_an_id(sample):
    newcomer = {"name": "Newcomer", **({"group": 2} if sample is VERSION_4 else {})}
    tab = imported(sample.replace('"roster": [', f'"roster": [{json.dumps(newcomer)},', 1))
    assert tab.names[0] == "Newcomer"
    assert len({x["id"] for x in tab.campaign["roster"]}) == len(tab.names)


@pytest.mark.parametrize(
    "text",
    [
        '{"actors": []}',
        '[{"name": "Goblin", "weapon": "pike"}]',
        json.dumps([{"name": "Goblin", "weapons": ["pike"], "hp": {"now": "4"}}] * 2, indent=2),
        '{"version": 2, "actors": []}',
    ],
)
def test_another_tools_json_is_named_with_the_way_in(text):
    assert "paste them as a list" in choose(Tab("table"), text.encode()).text
    assert "paste them as a list" in Tab("table").set(paste=text).text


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
    assert without_ids(imported(content).saved) == FROM_VERSION_1


def test_an_import_shows_what_it_will_add_beside_the_rest_and_can_be_undone():
    tab = Tab("table").add(name="Old hand")
    before = tab.saved
    assert "Grukk and Guard new" in choose(tab, VERSION_4.encode()).text
    assert tab.saved == before
    tab.tap("Add 2 campaigns")
    assert [x["name"] for x in tab.saved["campaigns"]] == ["My campaign", "Thursday", "Sunday"]
    assert tab.saved["campaigns"][0] == before["campaigns"][0]
    assert tab.campaign["name"] == "Thursday"
    assert tab.do(["undo"]).saved == before


@each_sample
def test_a_campaign_that_is_already_there_is_not_doubled(sample):
    for tab in (imported(sample), Tab("table", {"saved": sample})):
        before = exported(tab)
        for text in (sample, json.dumps(before)):
            assert "here already" in choose(tab, text.encode()).text
            assert exported(tab.do(["import", "add"])) == before


@pytest.mark.parametrize("name", ["Thursday", "T" * LONGEST_TEXT], ids=len)
def test_a_campaign_that_has_changed_is_added_once_beside_the_other(name):
    sample = VERSION_4.replace("Thursday", name)
    tab = Tab("table", {"saved": sample}).do(["edit", 7]).set(name="Hobgoblin")
    before = tab.saved["campaigns"]
    for _ in range(2):
        *mine, added = imported(sample, tab).saved["campaigns"]
        assert mine == before
        assert added["name"] != name
        assert tab.names == ["Zoë", "Pip", "Goblin", "Wolf"]
    ids = [x["id"] for each in (*mine, added) for x in (each, *each["groups"], *each["roster"])]
    assert len(set(ids)) == len(ids)


def test_a_fighter_can_be_added_after_the_highest_id():
    last = VERSION_1.replace('"id": 2', '"id": 1000000000').replace("[[1, 2]]", "[]")
    saved = Tab("table", {"saved": last}).add(name="One more").storage["saved"]
    assert len(backup.load(saved).campaign.roster) == 3


def test_a_bare_length_in_a_file_is_in_its_house_unit_as_if_typed():
    bare = VERSION_1.replace('"4\'6\\""', '"1.8"').replace('"weapon": "12 ft", ', "")
    zoe = imported(bare).set(ruleset="space").figures("Zoë")
    assert (zoe["height"], zoe.get("weapon")) == ("1.8 m", None)
    tab = imported(VERSION_2.replace("12 ft", "2.5").replace("8 ft", "3")).set(ruleset="space")
    assert (tab.figures("Zoë")["weapon"], tab.campaign["scene"]) == ("2.5 m", {"width": "3 m"})
    tab = imported(VERSION_4.replace('"7 ft"', '"2"')).set(ruleset="space")
    assert tab.figures("Guard")["weapon"] == tab.campaign["groups"][1]["scene"]["width"] == "2 m"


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
    assert "Zoë has a figure" in choose(Tab("table"), damaged.encode()).html
    tab = Tab("table", {"saved": damaged}).set(ruleset=ruleset)
    assert "Zoë has a figure that cannot be read" in tab.text
    (campaign,) = (x for x in exported(tab)["campaigns"] if x["ruleset"] == ruleset)
    tab.do(["edit", campaign["roster"][0]["id"]]).set(**mended).do(["finish", "fighter"])
    assert "cannot be read" not in tab.html
    assert without_ids(tab.set(ruleset="measure").saved) == FROM_VERSION_1


def test_a_file_may_leave_figures_out():
    short = VERSION_1.replace('"bonus": "1", "ac": "14", ', "")
    tab = choose(Tab("table"), short.encode())
    assert "The file holds" in tab.text and "default" not in tab.text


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
        ('"version": 1', '"version": 5', "newer Within Reach"),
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
    before = tab.saved
    assert message in choose(tab, VERSION_1.replace(old, new).encode()).says
    assert tab.do(["import", "add"]).saved == before


@each_sample
@given(st.integers(0, len(VERSION_4)), st.integers(0, 12), st.text('{}[]",:0-ex\\ud8', max_size=6))
def test_any_damage_is_refused_or_gives_a_table_that_round_trips(sample, start, length, junk):
    start %= len(sample)
    text = sample[:start] + junk + sample[start + length :]
    try:
        table = backup.load(text)
    except FormatError as error:
        assert str(error).endswith((".", "?"))
    else:
        assert backup.dump(backup.load(backup.dump(table))) == backup.dump(table)
        assert Tab("table", {"saved": text}).response["state"] == "live"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"id": 9', '"id": 1', "Campaign 2, id: 1 is taken"),
        ('"id": 3', '"id": 2', "Campaign 1 (“Thursday”): Group 2, id: 2 is taken"),
        ('"ruleset": "space",', "", "Campaign 2 (“Sunday”): ruleset: this is missing"),
        ('"group": 4', '"group": 10', "Roster entry 4 (“Wolf”), group: expected the id"),
        ('"count": 6', '"count": 3', "(“Goblin”), members: expected numbers up to the count of 3"),
        ('"drawn": 1', '"drawn": 2', "“drawn” is past their last weapon"),
        ('"bonus": 1', '"bonus": 99', "(“Zoë”), weapon 1, bonus"),
        ('"side": "foes"', '"side": "neither"', "Group 2, side"),
    ],
)
def test_a_fault_in_version_4_is_named_with_its_campaign(old, new, message):
    tab = choose(Tab("table"), VERSION_4.replace(old, new).encode())
    assert message in tab.says
    assert tab.do(["import", "add"]).storage["saved"] is None


@pytest.mark.parametrize("value", ["x", "11", "metres"])
@pytest.mark.parametrize(
    ("place", "name"),
    [
        *(("figures", name) for name in ("base", "unit", "name", "count")),
        *(("spare", name) for name in ("base", "unit")),
        *(("house", name) for name in ("skill", "weapon", "width", "name")),
        *(("scene", name) for name in ("base", "unit")),
    ],
)
def test_a_name_in_the_wrong_place_is_kept_and_pointed_out_and_changes_no_figure(
    place, name, value
):
    def fights(table):
        tab = opened(table).do(["edit", 5], ["weapon", 1])
        pages = [tab.text, tab.do(["finish", "fighter"]).turn("fight").text]
        return [*pages, Tab("penalties", tab.storage).do(["fill", 1, 5]).says]

    clean = json.loads(VERSION_4)
    clean["campaigns"][0]["house"] = {}
    table = json.loads(json.dumps(clean))
    campaign = table["campaigns"][0]
    zoe = campaign["roster"][0]
    if place == "figures":
        zoe["figures"][name] = value
    elif place == "spare":
        zoe["weapons"][1]["figures"] = {name: value}
    else:
        campaign[place] = {name: value}
    tab = choose(Tab("table"), json.dumps(table).encode())
    assert f"not known to this copy: “{name}”" in tab.text
    assert without_ids(tab.do(["import", "add"]).saved) == without_ids(table)
    assert fights(table) == fights(clean)


@pytest.mark.parametrize(
    ("notes", "answers", "refusal"),
    [
        (2000, 200, ""),
        (2001, 200, "“Bran”, notes: 2,001 characters is past the limit of 2,000."),
        (2000, 201, "answers: 201 is past the limit of 200."),
    ],
)
def test_an_import_holds_notes_and_remembered_answers_to_their_limits(notes, answers, refusal):
    table = exported(Tab("table").paste("Bran, pike"))
    (campaign,) = table["campaigns"]
    campaign["roster"][0]["notes"] = "x" * notes
    campaign["answers"] = {f"column: Old {n}": {"is": "notes"} for n in range(answers)}
    tab = choose(Tab("table"), json.dumps(table).encode())
    assert (refusal or "Add 1 campaign") in tab.text
    assert bool(tab.do(["import", "add"]).storage["saved"]) is not bool(refusal)
    assert opened(table).names == ["Bran"]
