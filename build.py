#!/usr/bin/env python3
"""Sets up what it needs, once, and then does one of these.

python3 build.py [--site-url URL]   write the deployable site/
python3 build.py serve [--port N]   serve the site on loopback, rebuilding on changes
python3 build.py test [pytest ...]  run the tests; with -m long, the slowest few instead
python3 build.py check              run the linters and type checkers
python3 build.py bench [NAME ...]   measure speed and size, or only the named measures
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Within Reach needs Python 3.11 or later.")

from calculators.publish import compiler
from calculators.tools import environments, node, paths
from calculators.tools.processes import without_traceback
from tests.support import browsers

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = paths.WORK / "venv"


def hand_over(python: Path, *arguments: str) -> NoReturn:
    os.chdir(ROOT)
    command = [str(python), "-m", *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(python, command)  # So that a signal meant for this process reaches the real work.


def check() -> int:
    commands = [
        [str(environments.program(ENVIRONMENT, name)), *arguments]
        for name, *arguments in (
            ["ruff", "check"],
            ["ruff", "format", "--check"],
            ["mypy"],
            ["lint-imports"],
        )
    ]
    commands.append([node.node_program("npm"), "run", "--silent", "check"])
    failures = [subprocess.call(command, cwd=ROOT) for command in commands]
    return int(any(failures))


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0].startswith("--site-url"):
        arguments = ["build", *arguments]
    command, *rest = arguments
    if command not in ("build", "serve", "test", "check", "bench"):
        print(__doc__)
        return 0 if command in ("-h", "--help") else 2

    developing = command not in ("build", "serve")
    node.ensure_node_packages(dev=developing)
    pins = ROOT / ("requirements-dev.txt" if developing else "requirements.txt")
    python = environments.ensure_environment(ENVIRONMENT, pins)
    if command == "check":
        return check()
    if not developing:
        folder = ["site"] if command == "build" else []
        hand_over(python, "calculators.cli.reach", command, *folder, *rest)
    if command == "test" and shutil.which(browsers.SHELL):
        os.environ.setdefault("CHROMIUM", browsers.SHELL)
    if command == "bench" or browsers.needs_chromium(rest):
        os.environ["CHROMIUM"] = browsers.ensure_chromium(python)
    if command == "bench":
        hand_over(python, "tests.bench", *rest)
    compiler.ensure_compiler()  # Before the test processes would each try to.
    hand_over(python, "pytest", "--numprocesses=2", "--dist=worksteal", *rest)


if __name__ == "__main__":
    sys.exit(without_traceback(lambda: main(sys.argv[1:])))
