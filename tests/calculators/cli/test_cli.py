import json
import os
import random
import subprocess
import sys

import pytest

from calculators import catalog
from calculators.tools import paths
from rules_py.rulebook import rule_title
from rules_py.working import BASES
from tests.support.asking import ask, command


def test_the_command_needs_nothing_installed():
    arguments = [sys.executable, "-S", "-m", "calculators", "shove", "force=9", "--json"]
    done = subprocess.run(arguments, cwd=paths.CODE, capture_output=True, check=True)
    assert json.loads(done.stdout)["values"]["chance"] == "11/12"


@pytest.mark.parametrize("name", catalog.names())
def test_a_bare_name_gives_a_worked_example(name):
    report = ask(name)
    assert set(report) == {"answer", "values", "steps"}
    assert all(rule_title(step["rule"]) and step["basis"] in BASES for step in report["steps"])
    assert command(name)[1].startswith(report["answer"] + "\n")


def test_help_lists_fields_units_and_defaults():
    status, text = command("headroom --help")
    assert status == 0
    assert "height            Height: a length over 0 and up to 1000 ft. Default: 6." in text
    assert all(name in command("--help")[1] for name in catalog.names())


@pytest.mark.parametrize(
    ("line", "field", "words"),
    [
        ("frontaje", "calculator", "Did you mean frontage?"),
        ("frontage wdith=3", "wdith", "Did you mean width?"),
        ("frontage width", "width", "field=value"),
        ("frontage width=3 width=4", "width", "Give it once"),
        (
            "frontage party=elf party=dwraf",
            "party",
            "Entry 2: “dwraf” is not listed. Did you mean dwarf?",
        ),
        ("frontage party=elf party_slight=no party_slight=no", "party_slight", "list of 1"),
        ("frontage" + " party=elf" * 501, "party", "at most 500"),
        ("penalties a_weapon=pyke", "a_weapon", "Did you mean pike?"),
        ("melee-range touch=tiny", "touch", "The rules give no figure for that size"),
        ("close-in base=9.5", "base", "a whole number"),
        ("close-in skill=1.5", "skill", "whole number"),
        ("close-in naturals=maybe", "naturals", "yes nor no"),
        ("duel a_hp=201", "a_hp", "1 to 200"),
        ("headroom ceiling=8 target=9", "target", "above the ceiling"),
        ("free-attacks start=9 end=3 nearest=4", "nearest", "3 ft or less"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_names_the_field_and_what_would_work(line, field, words):
    status, output = command(f"{line} --json")
    assert status == 2
    assert words in json.loads(output)["errors"][field]
    assert command(line) == (2, f"{field}: {json.loads(output)['errors'][field]}\n")


def test_doubtful_and_unused_fields_get_a_note():
    assert "Did you mean feet?" in ask("frontage 'width=10\"'")["notes"]["width"]
    assert "a_weapon=homebrew" in ask("penalties a_grade=5")["notes"]["a_grade"]


@pytest.mark.parametrize(
    "line",
    [
        "size-reach length={} size=4",
        "first-strike a_length={} b_length={}",
        "weapon-profile distance={}",
        "free-attacks start={} end={}",
        "melee-range touch={} reach={} size=miniscule distance={} sideways={}",
        "frontage width={} party={}",
        "second-rank weapon={} ally={} ally_weapon={} enemy_weapon={} unit=metres",
        "headroom height={} weapon={} ceiling={}",
    ],
)
@pytest.mark.parametrize("digits", [(41, 40), (1, 90)], ids=["ordinary", "tiny"])
def test_very_long_fractions_are_answered(line, digits):
    dice = random.Random(1)
    lengths = (
        "/".join(str(dice.randrange(10 ** (n - 1), 10**n)) for n in digits) for _ in range(4)
    )
    line = line.format(*lengths)
    status, text = command(line)
    assert status == 0
    assert text.startswith(ask(line)["answer"])


def test_help_keeps_each_name_apart_from_its_question():
    rows = [line.split(maxsplit=1) for line in command("--help")[1].splitlines()]
    for name in catalog.names():
        assert [name, catalog.load(name).question] in rows


def test_redirected_output_is_utf8_whatever_the_code_page():
    arguments = [sys.executable, "-m", "calculators", "close-in", "skill=-2"]
    windows = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(arguments, cwd=paths.CODE, env=windows, capture_output=True, check=True)
    assert "−2" in done.stdout.decode("utf-8")
