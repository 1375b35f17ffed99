"""A backup in each released format, and the taps that move one in and out."""

import json
from base64 import b64encode
from pathlib import Path

import pytest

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


def exported(tab):
    return json.loads(tab.do(["export"]).response["download"]["text"])


def choose(tab, content):
    return tab.do(["file", b64encode(content).decode()])


def imported(text, tab=None):
    content = text if isinstance(text, bytes) else text.encode()
    return choose(tab or Tab("table"), content).do(["import", "add"])


def opened(table):
    return Tab("table", {"saved": json.dumps(table)})
