"""Rosters in the shapes that people publish reach their truth by the preview's own controls."""

import json
import tomllib
from pathlib import Path
from statistics import median

import pytest

from tests.support.browsing import open_table
from tests.support.checking import Checker, people_of, stored_faults

pytestmark = pytest.mark.shared_python

ROSTERS = tomllib.loads((Path(__file__).parent / "data/published_shapes.toml").read_text("utf-8"))


def empty_table(ruleset):
    campaigns = [{"id": 1, "ruleset": ruleset}]
    return json.dumps({"format": "within-reach-table", "version": 4, "campaigns": campaigns})


def test_each_reaches_its_truth_unedited_and_no_sure_row_is_wrong(page, host):
    table, taps, faults, misread = open_table(page, host), {}, {}, {}
    for name, roster in ROSTERS.items():
        people = list(people_of(roster["truth"]))
        table.store(empty_table(roster["ruleset"])).preview(roster["text"])
        checker = Checker(table, people)
        checker.bring_to_truth()
        taps[name], misread[name] = checker.taps, checker.sure_but_wrong
        faults[name] = stored_faults(page, people)
    print(f"Median taps: {median(taps.values())}, of {taps}")
    assert {name: x for name, x in faults.items() if x} == {}
    assert {name: x for name, x in misread.items() if x} == {}
    assert median(taps.values()) <= 8
