"""Before Python starts, a page fills in the very house rules that Python will then apply."""

import json
import subprocess
from itertools import product
from pathlib import Path
from urllib.parse import parse_qsl

from calculators import catalog
from calculators.form.inputs import group_by_name
from calculators.tools import node
from tests.support.asking import Tab

TESTS = Path(__file__).parents[2]
HOUSE = {
    1: ("measure", {"base": "9", "shorter_penalty": "-4"}),
    2: ("measure", {"base": "13"}),
    3: ("engagement", {"close_edge": "4 ft", "reach_edge": "12 ft", "unit": "metres"}),
}
LINKS = {
    "penalties": ["", "a_skill=2", "base=8", "Base=8", "cramped-die=2", "house.base=8"],
    "free-attacks": [
        "",
        "unit=feet",
        "close_edge=3 ft",
        "house.unit=feet",
        "house.close_edge=3 ft",
    ],
    "size-reach": ["", "levels_per_step=1"],
}


def stored_tables():
    campaigns = [
        {"id": key, "name": f"Campaign {key}", "ruleset": ruleset, "house": house}
        for key, (ruleset, house) in HOUSE.items()
    ]
    table = {"format": "within-reach-table", "version": 4, "campaigns": campaigns}
    for opened in ([1, 2, 3], [2, 1, 3], [3, 1, 2]):
        yield json.dumps(table | {"opened": opened})
    for file in sorted((TESTS / "calculators" / "data").glob("table-v*.json")):
        yield file.read_text(encoding="utf-8")
    yield "{damaged"


def taken_from_the_table(name, link, stored):
    """The house fields that Python fills otherwise than for a reader with no table."""
    mine, anyones = (
        group_by_name(Tab(name, storage, link).response["link"])
        for storage in ({"saved": stored}, {"saved": None})
    )
    house = (x.name for x in catalog.load(name).fields if x.house)
    return {x: mine[x][0] for x in house if mine.get(x) != anyones.get(x)}


def test_the_page_and_python_choose_the_same_house_rules():
    cases, expected = [], {}
    for (at, stored), name in product(enumerate(stored_tables()), LINKS):
        calculator = catalog.load(name)
        fields = [x.name for x in calculator.fields if x.house]
        for query in LINKS[name]:
            link = parse_qsl(query)
            cases.append(
                {"stored": stored, "ruleset": calculator.ruleset, "fields": fields, "link": link}
            )
            expected[at, name, query] = taken_from_the_table(name, link, stored)
    command = [node.node_program("node"), TESTS / "support" / "house-rules.mjs"]
    filled = json.loads(subprocess.check_output(command, input=json.dumps(cases).encode()))
    assert expected[1, "penalties", ""] == {"base": "13"}
    assert dict(zip(expected, filled, strict=True)) == expected
