"""`python3 build.py bench`. The method is described in docs/manual/figures.md."""

import argparse
import os
import platform
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from calculators.publish import site
from tests.bench import (
    advice,
    browser,
    campaigns,
    commands,
    duel,
    features,
    journeys,
    marching,
    rosters,
    sheet,
    slow_phone,
    slow_work,
)
from tests.support.host import Host

MODULES = (
    browser,
    journeys,
    slow_phone,
    sheet,
    advice,
    campaigns,
    duel,
    marching,
    slow_work,
    features,
    commands,
    rosters,
)
MEASURES = {x.__name__: x for module in MODULES for x in module.MEASURES}


def main():
    parser = argparse.ArgumentParser(prog="python3 build.py bench")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"only: {', '.join(MEASURES)}")
    names = parser.parse_args().names
    if unknown := [name for name in names if name not in MEASURES]:
        parser.error(f"no measure is called {unknown[0]}. Choose from {', '.join(MEASURES)}")
    with tempfile.TemporaryDirectory() as folder:
        site.build(Path(folder))
        print(f"\n{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
        missed = False
        with Host(Path(folder), compress=True) as host, sync_playwright() as playwright:
            for name in names or MEASURES:
                for what, found, met in MEASURES[name](playwright, host):
                    verdict = {True: "met", False: "MISSED", None: ""}[met]
                    print(f"{verdict:7}{what}: {found}", flush=True)
                    missed |= met is False
    return int(missed)


sys.exit(main())
