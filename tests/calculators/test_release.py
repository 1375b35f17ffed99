"""A program, command or link that follows the last release's README and manual keeps working."""

import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from pkgutil import resolve_name
from urllib.parse import parse_qsl

import pytest

from calculators import catalog, rulesets
from calculators.rulesets.house import SWITCHES
from rules_py import __version__
from tests.support.asking import Tab, command
from tests.support.copies import add_the_manuals_ruleset, copy_python, copy_release, run_python
from tests.support.fights import PUBLISHED
from tests.support.release import LAST_RELEASE, assert_holds, assert_offers, plain, promised

ROOT = Path(__file__).parents[2]
NAMES, CALCULATORS, FIGURES, SHEETS = map(promised, ("names", "calculators", "figures", "sheets"))


def python(*arguments, **environment):
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=ROOT,
        env={**os.environ, "PYTHONUTF8": "1", **environment},
        capture_output=True,
        encoding="utf-8",
    )
    return done.returncode, done.stdout + done.stderr


def reach(*arguments):
    """The command, as an installer would wire it up."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    module, function = project["scripts"]["reach"].split(":")
    script = f"import sys; from {module} import {function}; sys.exit({function}())"
    return python("-c", script, *arguments)


def assert_fields_read_as_before(fields, recorded):
    by_name = {field.name: field for field in fields}
    for name, was in recorded.items():
        assert name in by_name, f"The field {name} is gone"
        field = by_name[name]
        assert field.read(field.default).value == field.read(was["default"]).value, name
        for text, value in was.get("reads", {}).items():
            assert_holds(plain(field.read(text).value), value, f"{name}={text}")


@pytest.mark.parametrize("module", NAMES)
def test_a_module_offers_its_names(module):
    assert_offers(resolve_name(module), NAMES[module], module)


@pytest.mark.parametrize("name", CALCULATORS)
def test_a_calculator_keeps_its_fields_defaults_and_options(name):
    calculator, was = catalog.load(name), CALCULATORS[name]
    assert name in catalog.names()
    assert_fields_read_as_before(calculator.fields, was["fields"])
    assert {field.name for field in calculator.columns} >= set(was["lists"])
    assert_holds(plain(calculator.example), was["example"], "The example")


@pytest.mark.parametrize("name", CALCULATORS)
def test_a_calculator_answers_a_link_and_a_command_with_its_values(name):
    for query, values in CALCULATORS[name]["values"].items():
        pairs = parse_qsl(query)
        status, output = command([name, *map("=".join, pairs), "--json"])
        assert status == 0, output
        report = json.loads(output)
        assert report["answer"] in Tab(name, link=pairs).says
        assert set(report["values"]) >= set(values)
        assert set(report["steps"][0]) >= {"text", "rule", "basis"}


@pytest.mark.parametrize("key", FIGURES)
def test_a_fighters_figures_and_the_switches_read_as_before(key):
    fields = SWITCHES.values() if key == "house" else rulesets.figures(key)
    assert_fields_read_as_before(fields, FIGURES[key])


@pytest.mark.parametrize("key", SHEETS)
def test_the_sheet_command_keeps_its_fields_and_values(key, tmp_path):
    was, roster = SHEETS[key], tmp_path / "roster.txt"
    assert_fields_read_as_before(rulesets.sheet(key).fields, was["fields"])
    roster.write_text(was["roster"], encoding="utf-8")
    status, output = command(["sheet", str(roster), f"ruleset={key}", "--json"])
    assert status == 0, output
    report = json.loads(output)
    assert set(report) >= set(was["report"])
    for kind in ("fighters", "pairs"):
        assert set(report[kind][0]) >= set(was[kind]["keys"])
        assert set(report[kind][0]["values"]) >= set(was[kind]["values"])


def test_each_released_ruleset_is_among_those_with_hand_written_figures():
    assert set(PUBLISHED) == FIGURES.keys() - {"house"}


def test_the_released_manuals_ruleset_still_runs(tmp_path):
    manual = copy_release(LAST_RELEASE, tmp_path) / "docs/manual/extending.md"
    code = add_the_manuals_ruleset(copy_python(tmp_path / "code"), manual)
    example = re.search('EXAMPLE = """(.*?)"""', manual.read_text(encoding="utf-8"), re.S)[1]
    (code / "roster.txt").write_text(example, encoding="utf-8")

    answer = run_python(code, "-m", "calculators", "thrust", "blade=1m", "distance=5")
    assert answer.startswith("Yes, with a lunge.")
    sheet = run_python(code, "-m", "calculators", "sheet", "roster.txt", "ruleset=lunge", "--json")
    assert json.loads(sheet)["fighters"][0]["values"] == {"reach": 4}


@pytest.mark.parametrize(
    ("line", "status", "says"),
    [
        ("close-in skill=2 opponent_skill=4", 0, "55%"),
        ("close-in skill=many --json", 2, '{"errors": {"skill":'),
        ("close-in --help", 0, "opponent_skill"),
        ("sheet ruleset=space --help", 0, "width"),
        ("-h", 0, "second-rank"),
        ("--version", 0, __version__),
        ("build --help", 0, "--site-url"),
        ("serve --help", 0, "--port"),
    ],
)
def test_the_installed_command_keeps_its_flags(line, status, says):
    exited, output = reach(*line.split())
    assert exited == status
    assert says in output


def test_the_command_runs_in_a_bare_clone():
    exited, output = python(
        "-S", "-m", "calculators", "close-in", "skill=4", "opponent_skill=4", "--json"
    )
    assert (exited, json.loads(output)["values"]["chance"]) == (0, "13/20")


@pytest.mark.parametrize(
    "line", ["", "--site-url https://example.org/", "build", "serve", "test", "check", "bench"]
)
def test_the_front_door_keeps_its_commands(line):
    """With no PATH, a command that it knows gets as far as asking for Node."""
    exited, output = python("build.py", *line.split(), PATH="")
    assert exited == 1
    assert "Install Node" in output
