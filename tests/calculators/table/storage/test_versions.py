"""What any release stored opens whole."""

import json
from zlib import crc32

import pytest

from tests.calculators.table.storage.samples import (
    FROM_VERSION_1,
    METRES,
    SAMPLES,
    VERSION_1,
    VERSION_3,
    VERSION_4,
    choose,
    exported,
    group,
    imported,
    opened,
    without_ids,
)
from tests.support.asking import Tab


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
