"""Change a number in Measure or Clash, and the words around it change too."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CHANGES = {
    "measure/attacks.py": {"CHARGE_DICE": 3, "CRAMPED_GAP": 1, "CRAMPED_DIE": 4},
    "measure/closing.py": {"CLOSE_BASE": 9},
    "clash.py": {"SIZE_LEVELS_PER_STEP": 1, "REACH_PER_STEP": 2, "WP_AGAINST_RUNNER": 7},
}


def changed_copy(folder, changes):
    for package in ("rules_py", "calculators"):
        shutil.copytree(ROOT / package, folder / package, ignore=shutil.ignore_patterns("*.pyc"))
    for name, constants in changes.items():
        path = folder / "rules_py" / name
        source = path.read_text(encoding="utf-8")
        for constant, value in constants.items():
            source, found = re.subn(rf"(?m)^{constant} = .*", f"{constant} = {value}", source)
            assert found == 1, constant
        path.write_text(source, encoding="utf-8")
    return folder


def answer(folder, line):
    command = [sys.executable, "-X", "utf8", "-m", "calculators", *line.split()]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return " ".join(done.stdout.split())


@pytest.fixture(scope="module")
def changed(tmp_path_factory):
    return changed_copy(tmp_path_factory.mktemp("changed"), CHANGES)


@pytest.mark.parametrize(
    ("line", "fresh", "stale"),
    [
        ("penalties b_braced=yes charge=yes", ["3d8", "triples the damage dice"], "doubl"),
        ("penalties b_braced=yes", ["with no extra dice"], "doubl"),
        ("penalties charge=yes", ["triples nobody’s"], "doubl"),
        (
            "penalties position=inside a_weapon=unarmed b_weapon=homebrew b_grade=1 b_damage=3",
            ["The d4 for fighting inside", "longer by 1 grade, but it keeps its d3"],
            "The d3",
        ),
        ("close-in skill=0 opponent_skill=0", ["Roll 9 or more", "comes to 60%"], "65%"),
        ("close-in skill=0 opponent_skill=0 base=8", ["65%", "is 8, not 9"], "coin-flip, but"),
        ("close-in skill=0 opponent_skill=0 base=10", ["55%", "is 10, not 9"], "not 8"),
        ("close-in skill=0 opponent_skill=0 base=11", ["50%", "is 11, not 9"], "not 8"),
        ("size-reach length=1 size=darg", ["2 m for each 1 full level:", "its +4"], "a metre"),
        ("first-strike", ["+7 WP"], "+5"),
    ],
)
def test_the_words_follow_the_numbers(changed, line, fresh, stale):
    said = answer(changed, line)
    assert [words for words in fresh if words not in said] == [], said
    assert stale not in said


def test_an_even_default_is_not_called_uneven(tmp_path):
    even = changed_copy(tmp_path, {"measure/closing.py": {"CLOSE_BASE": 11}})
    said = answer(even, "close-in skill=0 opponent_skill=0")
    assert "Roll 11 or more: 50%" in said
    assert not re.search("coin-flip, but|isn’t", said)
    assert "is 8, not 11" in answer(even, "close-in base=8")
