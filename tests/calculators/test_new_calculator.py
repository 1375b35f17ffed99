"""A calculator that is added as the manual says passes the tests, with none of them edited."""

import re
import shutil

from calculators.tools import paths
from tests.support.copies import add_the_manuals_ruleset, copy_python, run_python

# The least that a ruleset with other calculators can gain: no picture, key figures or links.
OUTREACH = """
from calculators.kit import METRES, UNIT, Answer, Calculator, Group, Result
from calculators.rulesets.clash.fighter import Side, reach_step
from calculators.rulesets.clash.switches import SIZE_STEPS, numbers_of

SIDE = Side("", "1.5")


def solve(given):
    fighter = SIDE.fighter(given)
    reach = fighter.reach_under(numbers_of(given))
    text = f"Keep beyond {given.length(reach, METRES)}."
    return Result(Answer(text, {"reach": reach}, [reach_step(given, fighter)]))


CALCULATOR = Calculator(
    title="Outreach",
    question="How far off is safe?",
    rule="clash/size",
    groups=[Group("", [SIDE.length, SIDE.size, SIDE.unarmed, *SIZE_STEPS, UNIT], SIDE.roster())],
    solve=solve,
)
"""
# The new calculators' own cases, and the tests that check a list for what it lacks.
CHOSEN = "thrust or outreach or every_released or opens_each_calculator or keeps_each_name"


def test_the_tests_find_a_new_calculator(tmp_path):
    copy = add_the_manuals_ruleset(copy_python(tmp_path))
    (copy / "calculators/rulesets/clash/outreach.py").write_text(OUTREACH, encoding="utf-8")
    shutil.copy(paths.CODE / "pyproject.toml", copy)
    shutil.copytree(paths.CODE / "tests", copy / "tests", ignore=shutil.ignore_patterns("__*__"))
    listing = re.compile(r"catalog\.(names|of_ruleset)\(")
    files = [
        file
        for file in sorted(copy.glob("tests/calculators/**/test_*.py"))
        if listing.search(file.read_text(encoding="utf-8"))
    ]
    output = run_python(copy, "-m", "pytest", "-v", "-k", CHOSEN, *files)
    for name in ("thrust", "outreach"):
        assert len(re.findall(rf"\[{name}.*PASSED", output)) >= 10, output
