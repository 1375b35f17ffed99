"""`python3 build.py bench`. The method is described in docs/manual/figures.md."""

import os
import platform
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from calculators.publish import site
from tests.bench import browser, duel
from tests.support.host import Host


def main():
    with tempfile.TemporaryDirectory() as folder:
        site.build(Path(folder))
        print(f"\n{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
        missed = False
        with Host(Path(folder), compress=True) as host, sync_playwright() as playwright:
            for measure in (*browser.MEASURES, *duel.MEASURES):
                for what, found, met in measure(playwright, host):
                    verdict = {True: "met", False: "MISSED", None: ""}[met]
                    print(f"{verdict:7}{what}: {found}", flush=True)
                    missed |= met is False
    return int(missed)


sys.exit(main())
