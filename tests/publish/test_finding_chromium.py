"""What `build.py test` asks of the machine."""

import os
import sys

import pytest

from calculators.tools import BuildError
from tests.support import browsers


@pytest.mark.parametrize(
    ("line", "needed"),
    [
        ("tests/rules tests/calculators", False),
        ("-k close ./tests/rules/test_measure.py::test_close", False),
        ("", True),
        ("-k double_tap", True),
        ("tests", True),
        ("tests/rules tests/browser/test_cards.py", True),
    ],
)
def test_only_tests_that_may_open_a_browser_demand_one(line, needed):
    assert browsers.needs_chromium(line.split()) is needed


@pytest.mark.skipif(os.name == "nt", reason="Windows does not try Chromium first.")
def test_a_chromium_that_cannot_start_says_why_and_how_to_install_one(tmp_path, monkeypatch):
    broken = tmp_path / "chromium"
    broken.write_text("#!/bin/sh\necho libnss3.so is missing >&2\nexit 127\n")
    broken.chmod(0o755)
    monkeypatch.setenv("CHROMIUM", str(broken))
    with pytest.raises(BuildError, match=r"(?s)libnss3.*cannot start.*apt install chromium"):
        browsers.ensure_chromium(sys.executable)
