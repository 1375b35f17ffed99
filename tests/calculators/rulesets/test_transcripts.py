"""Every word and value of each calculator's answers, against `transcripts/`."""

from difflib import unified_diff

import pytest

from calculators import catalog
from tests.support.calculators import RELEASED
from tests.support.transcripts import FOLDER, cases, transcribe

CASES = dict(case for path in sorted(FOLDER.glob("*.txt")) for case in cases(path))


@pytest.mark.parametrize("line", CASES)
def test_the_answer_matches_its_transcript(line):
    expected, answered = CASES[line].splitlines(), transcribe(line).splitlines()
    if answered != expected:
        diff = unified_diff(expected, answered, "transcript", "answer", lineterm="")
        pytest.fail("\n".join([f"$ {line}", *diff]), pytrace=False)


def test_every_released_calculator_has_a_transcript():
    assert set(RELEASED) <= {line.split()[0] for line in CASES} <= set(catalog.names())
