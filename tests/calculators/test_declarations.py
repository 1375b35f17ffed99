"""An author's mistakes, each made in a scratch copy of the code."""

import shutil
import subprocess
import sys

import pytest

from calculators.tools import paths

TOUCH, SHOVE = "rulesets/touch/switches.py", "rulesets/engagement/shove.py"
OPEN_ROSTER = """
from calculators import bridge
events = [["set", "ruleset", None, "space"], ["add", "party"], ["done"]]
print(bridge.answer({"widget": "table", "base": "", "events": events, "storage": {"saved": None}}))
"""


@pytest.fixture
def code(tmp_path):
    skipped = shutil.ignore_patterns("web", "publish")
    for package in ("calculators", "rules_py"):
        shutil.copytree(paths.CODE / package, tmp_path / package, ignore=skipped)
    return tmp_path / "calculators"


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def run(code, *arguments):
    command = [sys.executable, "-X", "utf8", "-S", *arguments]
    done = subprocess.run(command, cwd=code.parent, capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (TOUCH, '"half_within"', '"size"', "has the name 'size'. Rename the switch"),
        (TOUCH, '"half_within"', '"trained"', "a figure of Engagement has the name 'trained'"),
        (TOUCH, '"half_within"', '"ties"', "a switch of Engagement has the name 'ties'"),
        (TOUCH, "house=True", "house=False", "house=True"),
        (TOUCH, '"yes"', '"maybe"', "the default of 'half_within' is wrong"),
        (TOUCH, '"yes"', "3", "give the default of 'half_within' as text"),
        ("rulesets/measure/sheet.py", '"duel"', '"duell"', "Did you mean duel?"),
        ("rulesets/space/sheet.py", "(WEAPON,)", "(WEAPON)", "weapon must be a list"),
        (TOUCH, "SWITCHES", "SWITCH", "touch/switches.py must set SWITCHES"),
        (TOUCH, "    CROWDED_SHARE,\n", "", "add number_field(Numbers, 'crowded_share') to"),
        ("rulesets/touch/__init__.py", "ORIGIN", "SOURCE", "must set ORIGIN"),
        ("rulesets/touch/__init__.py", "KNOWN_BY", "KNOWN", "must set KNOWN_BY"),
        (SHOVE, '"engagement/bands"', '"engagement/band"', "Did you mean engagement/bands?"),
        (SHOVE, '"opponent_force"', '"force"', "2 fields are named 'force'"),
        (SHOVE, '"opponent_force"', '"Their force"', "cannot be typed in a link"),
        (SHOVE, "CALCULATOR", "CALCULATER", "shove.py must set CALCULATOR"),
        ("rulesets/space/frontage.py", '"second-rank"', '"second-row"', "which is no calculator"),
        ("../rules_py/rulebook.py", '"touch":', '"tuch":', "no folder calculators/rulesets/tuch"),
    ],
)
def test_a_mistake_is_named_whichever_calculator_is_asked(code, file, old, new, message):
    edit(code / file, old, new)
    status, output = run(code, "-m", "calculators", "close-in")
    assert status == 1
    assert message in output
    assert "Traceback" not in output


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("TIES, TRAINED_FROM]", "TRAINED_FROM]", "reads 'ties', which is in none of its groups"),
        (".step()", "", "has a Ruling among its steps"),
        ("    return Result(", "    return steps or Result(", "must return Result("),
    ],
)
def test_a_mistake_in_solve_is_named_when_it_runs(code, old, new, message):
    edit(code / SHOVE, old, new)
    status, output = run(code, "-m", "calculators", "shove")
    assert (status, message in output, "Traceback" in output) == (1, True, False)


def test_a_step_id_that_only_running_reveals_is_named_too(code):
    edit(
        code / SHOVE,
        "    return Result(",
        '    steps += [Step("", "x/" + "y")]\n    return Result(',
    )
    assert run(code, "-m", "calculators", "shove")[1].startswith(
        "Shove has a step whose rule 'x/y'"
    )


def test_a_helper_file_is_not_taken_for_a_calculator(code):
    (code / "rulesets/space/sums.py").write_text("HALF = 0.5\n")
    status, output = run(code, "-m", "calculators")
    assert (status, "sums" in output, "frontage" in output) == (0, False, True)


def test_a_folder_that_the_rulebook_lacks_is_pointed_out(code):
    shutil.copytree(code / "rulesets/touch", code / "rulesets/lurch")
    assert "lurch has no entry in RULESETS" in run(code, "-m", "calculators", "thrust")[1]


def test_the_first_figure_may_be_optional(code):
    optional = 'FIGURES = (Length("tail", "Tail", hint="optional"), '
    edit(code / "rulesets/space/fighter.py", "FIGURES = (", optional)
    status, output = run(code, "-c", OPEN_ROSTER)
    assert (status, "Fighter 1" in output) == (0, True)


def test_a_widget_loads_no_other_rulesets_code(code):
    script = """
import sys
from calculators import bridge
bridge.answer({"widget": "melee-range", "base": ""})
print(*sys.modules)"""
    loaded = run(code, "-c", script)[1].split()
    assert "rules_py.touch" in loaded
    others = ("measure", "clash", "engagement", "space", "calculators.table", "pkgutil")
    assert [name for name in loaded if any(other in name for other in others)] == []
