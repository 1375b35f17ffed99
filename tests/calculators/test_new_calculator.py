"""What is added as the manual says passes the tests, with none of them edited."""

import re
import shutil

import pytest

from calculators.tools import paths, processes
from tests.support.copies import add_the_manuals_ruleset, copy_project, run_python

# The least that a ruleset with other calculators can gain: no picture, key figures or links.
OUTREACH = """\
from calculators.kit import METRES, UNIT, Answer, Calculator, Group, Inputs, Result
from calculators.rulesets.clash.fighter import Side, reach_step
from calculators.rulesets.clash.switches import SIZE_STEPS, numbers_of

SIDE = Side("", "1.5")


def solve(given: Inputs) -> Result:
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
NEW_CODE = ["rules_py", "calculators/rulesets/lunge", "calculators/rulesets/clash/outreach.py"]


@pytest.mark.long
def test_a_new_ruleset_and_calculator_pass_the_checks_and_the_tests(tmp_path):
    copy = add_the_manuals_ruleset(copy_project(tmp_path))
    (copy / NEW_CODE[-1]).write_text(OUTREACH, encoding="utf-8")
    for folder in ("tests", ".ci"):
        shutil.copytree(paths.CODE / folder, copy / folder, ignore=shutil.ignore_patterns("__*__"))
    # Some tests read a release from the history.
    history = processes.run(["git", "rev-parse", "--absolute-git-dir"], "", cwd=paths.CODE)
    (copy / ".git").write_text(f"gitdir: {history}", encoding="utf-8")

    for check in (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"]):
        run_python(copy, "-m", *check, *NEW_CODE)
    # Leaving out the long tests leaves out this one.
    options = ["-v", "-m", "not long", "--numprocesses=2", "--dist=worksteal"]
    output = run_python(copy, "-m", "pytest", *options, "tests/rules", "tests/calculators")
    for name in ("lunge", "thrust", "outreach"):
        assert len(re.findall(rf"PASSED .*\[{name}", output)) >= 10, name
