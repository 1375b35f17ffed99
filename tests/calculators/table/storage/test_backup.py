import json
from base64 import b64encode
from pathlib import Path
from zlib import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.form.fields import LONGEST_TEXT
from calculators.table.storage import backup
from calculators.table.storage.text_file import FormatError
from tests.support.asking import Tab

# What each format version looked like when it was released. Never edit them.
SAMPLES = VERSION_1, VERSION_2, VERSION_3, VERSION_4 = [
    (Path(__file__).parents[2] / "data" / f"table-v{n}.json").read_text(encoding="utf-8")
    for n in (1, 2, 3, 4)
]
each_sample = pytest.mark.parametrize("sample", SAMPLES, ids=["1", "2", "3", "4"])


def without_ids(table):
    """Each campaign by its ruleset, with a name for every id, and no tags."""
    campaigns = {}
    for campaign in json.loads(json.dumps(table["campaigns"])):
        names = {x.pop("id"): x["name"] for x in (*campaign["groups"], *campaign["roster"])}
        for fighter in campaign["roster"]:
            fighter["group"] = names[fighter["group"]]
            assert fighter.pop("tag")
        campaign["near"] = [[(names[x], n) for x, n in pair] for pair in campaign.get("near", ())]
        campaign["against"] = [[names[x] for x in pair] for pair in campaign.get("against", ())]
        campaign["is_open"] = campaign.pop("id") == table["opened"][0]
        ruleset = campaign.pop("ruleset")
        campaigns[ruleset] = {key: x for key, x in campaign.items() if x}
    return campaigns


def group(name, side, **more):
    return {"name": name, "side": side, "fighting": True, **more}


def one_of_version_1(title, name, figures, weapon, **more):
    fighter = {"name": name, "group": "Party", "figures": figures, "weapons": [weapon], **more}
    groups = [group("Party", "party")]
    return {"name": f"{title} campaign", "house": METRES, "groups": groups, "roster": [fighter]}


# What the format's page says that the samples become.
METRES = {"unit": "metres"}
FROM_VERSION_1 = {
    "measure": {
        "name": "Measure campaign", "is_open": True, "house": {"base": "10", **METRES},
        "against": [["Zoë", "Cutpurse"]], "near": [[("Zoë", 1), ("Cutpurse", 1)]],
        "groups": [group("Party", "party")],
        "roster": [
            {"name": "Zoë", "group": "Party", "weapons": [{"kind": "pike"}],
             "figures": {"skill": "4", "bonus": "1", "ac": "14", "hp": "12"}},
            {"name": "Cutpurse", "group": "Party",
             "figures": {"skill": "2", "bonus": "0", "ac": "", "hp": "6"},
             "weapons": [{"figures":
                 {"weapon": "homebrew", "grade": "1", "damage": "5", "can_brace": "no"}}]},
        ],
    },
    "space": one_of_version_1(
        "Space", "Zoë", {"height": "4'6\"", "marches": "yes", "build": "large", "slight": "no"},
        {"figures": {"weapon": "12 ft"}}, people="dwarf",
    ),
    "touch": one_of_version_1(
        "Touch", "Zoë", {"wielder_size": "small"},
        {"figures": {"reach": "3", "listed_size": "large", "size": "medium", "natural": "no"}},
        people="medium",
    ),
    "clash": one_of_version_1(
        "Clash", "Cutpurse", {"size": "-1", "speed": "7"},
        {"figures": {"length": "0.3 m", "unarmed": "no"}},
    ),
    "engagement": one_of_version_1(
        "Engagement", "Cutpurse", {"level": "beginner", "force": "4", "trained": "no"},
        {"kind": "simple-light", "figures":
            {"reach": "close", "extra_finesse": "1", "extra_agility": "0", "extra_force": "0"}},
    ),
}  # fmt: skip


def from_later_version(version):
    def since_3(**keys):
        return keys if version == 3 else {}

    company, ambush = group("The Company", "party"), group("Goblin ambush", "foes")
    den = group("Ogre’s den", "foes", fighting=False)
    zoe, pip = ({"name": name, "group": "The Company"} for name in ("Zoë", "Pip"))
    pip |= since_3(notes="thief 3; sling")
    goblin = {"name": "Goblin", "group": "Goblin ambush", "count": 6}
    goblin["members"] = {"4": {"out": True}}
    ogre = {"name": "Ogre", "group": "Ogre’s den", "figures": {"hp": "30"}}
    ogre["weapons"] = [{"kind": "great-weapon"}]
    ogre |= since_3(
        weapons=[{"kind": "great-weapon"}, {"kind": "club"}],
        members={"1": {"drawn": 1, "modifiers": {"to_hit": -2}}},
    )
    scythe = {"name": "Scythe", "figures": {"weapon": "homebrew", "grade": "3", "damage": "12"}}
    weapons = [{"kind": "pike", "name": "Old ash"}, {"kind": "dagger"}, scythe]
    return {
        "measure": {
            "name": "Measure campaign", "is_open": True, "house": {"base": "10", **METRES},
            "against": [["Zoë", "Pip"]], "near": [[("Zoë", 1), ("Goblin", 2)]],
            "groups": [company, ambush, den],
            "roster": [
                zoe | {"figures": {"skill": "4", "ac": "14"}, "weapons": weapons},
                pip,
                goblin | {"figures": {"skill": "1"}, "weapons": [{"kind": "dagger"}]},
                ogre,
            ],
        },
        "space": {
            "name": "Space campaign", "house": METRES, "scene": {"width": "8 ft"},
            "groups": [company], **since_3(groups=[company, den | {"scene": {"width": "20 ft"}}]),
            "roster": [zoe | {"people": "dwarf", "weapons": [{"figures": {"weapon": "12 ft"}}]}],
        },
        "clash": {
            "name": "Clash campaign", "house": METRES, "near": [[("Pip", 1), ("Goblin", 1)]],
            "groups": [company, ambush],
            "roster": [
                pip | {"figures": {"speed": "7"}, "weapons": [{"figures": {"length": "0.3 m"}}]},
                goblin,
            ],
        },
    }  # fmt: skip


def exported(tab):
    return json.loads(tab.do(["export"]).response["download"]["text"])


def choose(tab, content):
    return tab.do(["file", b64encode(content).decode()])


def imported(text, tab=None):
    content = text if isinstance(text, bytes) else text.encode()
    return choose(tab or Tab("table"), content).do(["import", "add"])


def opened(table):
    return Tab("table", {"saved": json.dumps(table)})


def test_version_4_is_written_back_as_it_was_read():
    tab, whole = Tab("table", {"saved": VERSION_4}), json.loads(VERSION_4)
    assert "Thursday" in tab.text
    # AC 9, less 4 and 1, and 2 for being shorter.
    assert "Zoë Old ash +1 · 12 HP Hits 6+ d12" in tab.text
    assert exported(tab) == whole
    assert tab.set(base=11).do(["undo"]).saved == whole
    saved = imported(VERSION_4).saved
    assert without_ids(saved) == without_ids(whole)
    assert saved["cards"] == whole["cards"]
    assert saved["campaigns"][1]["roster"][0]["tag"] == "5e6f7a8b12"


def test_version_1_opens_whole_with_its_pairs_and_is_not_rewritten_until_a_change():
    tab = Tab("table", {"saved": VERSION_1})
    assert "Against Cutpurse" in tab.text
    assert "Zoë Inside · 12 HP Hits 5+ d3 Is hit 12+ d5 Moves 8+ to reopen" in tab.text
    assert without_ids(exported(tab)) == FROM_VERSION_1
    tab.do(["edit", 1], ["finish", "fighter"], ["open", "pair", 1, 2, "near", "cell", 0], ["undo"])
    assert tab.storage == {"saved": VERSION_1}
    assert "Zoë Pike · 12 HP Hits 5+ d8" in tab.do(["near", False, 1, 1, 2, 1]).turn("fight").text
    assert without_ids(tab.do(["undo"]).saved) == FROM_VERSION_1


def test_version_1_keeps_its_marching_order():
    spaces = {"Cy": {}, "Ogre": {"marches": "no"}, "Al": {"people": "elf"}}
    roster = [{"id": 9 - n, "name": name, "space": x} for n, (name, x) in enumerate(spaces.items())]
    saved = json.dumps(json.loads(VERSION_1) | {"roster": roster, "inside": [], "house": {}})
    assert "In front: Cy and Al," in Tab("frontage", {"saved": saved}).do(["fill-list", 1]).says


def test_the_undo_history_of_version_1_is_dropped_and_never_misapplied():
    text = json.dumps(json.loads(VERSION_1), ensure_ascii=False, separators=(",", ":"))
    body = json.dumps([["Named Zoë", "", 130, 133, "Zed"]], ensure_ascii=False)
    storage = {"saved": text, "history": f"{crc32((body + text).encode()):08x} {body}"}
    assert "Nothing to undo" in Tab("table", storage).do(["undo"]).html
    assert storage["saved"] == text


@pytest.mark.parametrize("version", [2, 3])
def test_later_versions_open_whole_from_storage_and_from_a_file(version):
    sample = SAMPLES[version - 1]
    tab = Tab("table", {"saved": sample})
    assert "Goblin ×5" in tab.text
    assert "Zoë no. 2 inside Hits 5+ d3" in tab.text
    for table in (exported(tab), imported(sample).saved):
        assert without_ids(table) == from_later_version(version)
        assert table.get("cards") == json.loads(sample).get("cards")
    assert exported(tab).get("followed") == json.loads(sample).get("followed")


def test_house_rules_entries_or_answers_alone_make_a_campaign_and_tags_stay():
    gaff = {"weapon": {"Gaff": {"reach": "2"}}}
    answers = {"zorp": {"answer": "A note"}}
    bran = {"name": "Bran", "tag": "0a1b2c3d1", "figures": {"clash": {"speed": "2"}}}
    old = {"format": "within-reach-table", "version": 3, "ruleset": "space", "roster": [bran]}
    old |= {"house": {"ties": "shover"}, "own": {"touch": gaff, "measure": {"answer": answers}}}
    table = exported(opened(old))
    campaigns = without_ids(table)
    assert campaigns.pop("clash")["roster"][0]["figures"] == {"speed": "2"}
    assert [x["tag"] for each in table["campaigns"] for x in each["roster"]] == ["0a1b2c3d1"]
    assert campaigns == {
        "space": {"name": "Space campaign", "is_open": True},
        "engagement": {"name": "Engagement campaign", "house": {"ties": "shover"}},
        "touch": {"name": "Touch campaign", "own": gaff},
        "measure": {"name": "Measure campaign", "answers": answers},
    }


def test_a_copy_of_an_own_entry_becomes_that_entry_unless_it_was_changed():
    bite = {"weapon": "homebrew", "grade": "1", "damage": "6", "can_brace": "no"}
    held = {"Wolf": bite, "Dragon": bite | {"damage": "12"}}
    roster = [
        {"name": name, "figures": {"measure": x | {"weapon_name": "Bite"}}}
        for name, x in held.items()
    ]
    old = {"format": "within-reach-table", "version": 3, "ruleset": "measure", "roster": roster}
    (campaign,) = exported(opened(old | {"own": {"measure": {"weapon": {"Bite": bite}}}}))[
        "campaigns"
    ]
    assert [x["weapons"] for x in campaign["roster"]] == [
        [{"kind": "Bite"}],
        [{"name": "Bite", "figures": held["Dragon"]}],
    ]


def test_a_weapons_name_that_cannot_be_read_never_spoils_the_stored_table():
    bran = {"name": "Bran", "figures": {"measure": {"weapon_name": "x" * 500}}}
    old = {"format": "within-reach-table", "version": 3, "ruleset": "measure", "roster": [bran]}
    again = opened(opened(old).set(base=11).saved)
    assert "Bran has a figure that cannot be read" in again.text


def test_what_version_3_did_not_know_is_kept_and_pointed_out():
    later = json.loads(VERSION_3)
    later |= {"ruleset": "lurch", "weather": {"rain": [1, 2.5]}, "name": "Ours"}
    later["house"] |= {"lurch_step": "3", "base": "2d6"}
    later["scene"]["lurch"] = {"slope": "steep"}
    later["near"]["lurch"] = [[[1, 1], [2, 1]]]
    zoe, pip, *_ = later["roster"]
    zoe |= {"mount": {"legs": 4}, "people": "ours"}
    zoe["figures"]["lurch"], pip["figures"]["lurch"] = {"blade": "3 ft"}, {}
    zoe["figures"]["measure"]["luck"] = "7"
    pip["figures"]["measure"]["weapon"] = "trident"

    tab = choose(Tab("table"), json.dumps(later).encode())
    assert "not known to this copy: “luck”, “mount” and “old_people”" in tab.text
    for words in ("plays “lurch”", "“2d6” will not do", "“trident” is not listed"):
        assert words in tab.text
    campaigns = without_ids(tab.do(["import", "add"]).saved)
    assert "plays “lurch”" in tab.text
    extras = {"mount": {"legs": 4}, "old_people": "ours"}
    assert campaigns["lurch"] == {
        "name": "Another campaign",
        "is_open": True,
        "house": {"lurch_step": "3", **METRES},
        "weather": later["weather"],
        "old_name": "Ours",
        "scene": {"slope": "steep"},
        "against": [["Zoë", "Pip"]],
        "near": [[("Zoë", 1), ("Pip", 1)]],
        "groups": [group("The Company", "party")],
        "roster": [
            {"name": "Zoë", "group": "The Company", "figures": {"blade": "3 ft"}, **extras},
            {"name": "Pip", "group": "The Company", "notes": pip["notes"]},
        ],
    }
    zoe, pip, *_ = campaigns["measure"]["roster"]
    assert (zoe["figures"]["luck"], zoe["mount"]) == ("7", {"legs": 4})
    assert pip["weapons"] == [{"figures": {"weapon": "trident"}}]
    assert campaigns["measure"]["house"]["base"] == "2d6"


def test_what_a_later_release_wrote_is_kept_through_changes_and_pointed_out():
    later = json.loads(VERSION_4) | {"theme": "dark"}
    thursday = later["campaigns"][0]
    zoe, _, goblin, _ = thursday["roster"]
    thursday["weather"], thursday["groups"][0]["banner"] = {"rain": [1, 2.5]}, "red"
    thursday["house"]["lurch_step"] = "3"
    thursday["own"]["weapon"]["bite"]["heft"] = "2"
    zoe["mount"], zoe["figures"]["luck"], zoe["weapons"][0]["runes"] = {"legs": 4}, "7", 3
    goblin["members"]["4"]["fled"] = True

    preview = choose(Tab("table"), json.dumps(later).encode()).text
    unknown = "“banner”, “fled”, “heft”, “luck”, “lurch_step”, “mount”, “runes” and “weather”"
    assert f"not known to this copy: {unknown}" in preview
    assert "not known to this copy: “theme”" in preview
    saved = imported(json.dumps(later)).saved
    assert (without_ids(saved), saved["theme"]) == (without_ids(later), "dark")
    tab = opened(later).do(["edit", 5]).set(skill=5).do(["draw", 5, 1], ["draw", 5, 0])
    zoe["figures"]["skill"] = "5"
    assert tab.saved == later


def test_a_table_stored_with_too_many_pairs_opens_but_a_file_of_them_is_refused():
    roster = [{"id": n, "name": f"G{n}", "measure": {}} for n in range(1, 71)]
    inside = [[a, b] for a in range(1, 71) for b in range(1, a)]
    text = json.dumps(json.loads(VERSION_1) | {"roster": roster, "inside": inside})
    assert "2415 pairs is past the limit of 2000" in choose(Tab("table"), text.encode()).says
    assert len(Tab("table", {"saved": text}).set(base=11).campaign["near"]) == 2415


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
