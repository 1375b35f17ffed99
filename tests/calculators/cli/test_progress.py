"""Slow work says how far it has got."""

import io
import json
import re
from contextlib import redirect_stderr, redirect_stdout

import pytest

from calculators import cli
from calculators.cli import progress
from calculators.form import slow


def streams(line, *, on_terminal):
    """(stdout, stderr) of a command."""
    output, errors = io.StringIO(), io.StringIO()
    errors.isatty = lambda: on_terminal
    with redirect_stdout(output), redirect_stderr(errors):
        assert cli.main(line.split()) == 0
    return output.getvalue(), errors.getvalue()


@pytest.fixture(autouse=True)
def nothing_kept(monkeypatch):
    monkeypatch.setattr(slow, "_results", {})


@pytest.mark.parametrize("line", ["which-weapon hp=3", "duel a_hp=40 b_hp=40"])
def test_a_terminal_sees_a_rising_share_that_is_then_wiped(monkeypatch, line):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    output, errors = streams(f"{line} --json", on_terminal=True)
    shares = [int(x) for x in re.findall(r"\rWorking it out: +(\d+)%", errors)]
    assert len(shares) > 5
    assert shares == sorted(shares)
    *_, last, wipe, after = errors.split("\r")
    assert (wipe, after) == (" " * len(last), "")
    assert json.loads(output)["values"]


@pytest.mark.parametrize(("quiet_seconds", "on_terminal"), [(0, False), (3600, True)])
def test_a_pipe_or_a_short_wait_shows_none(monkeypatch, quiet_seconds, on_terminal):
    monkeypatch.setattr(progress, "QUIET_SECONDS", quiet_seconds)
    assert streams("which-weapon hp=3", on_terminal=on_terminal)[1] == ""
