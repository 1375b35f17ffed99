"""Finding browsers for the tests and the benchmark."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from calculators.tools import BuildError, paths, processes

_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
# The same engine with no window or toolbar, which a new profile would otherwise have to draw.
SHELL = "chromium-headless-shell"
_HOW = (
    "The browser tests need Chromium or Chrome. Install one (Debian: sudo apt install chromium; "
    "macOS: brew install --cask google-chrome), or set CHROMIUM to its path, and run this again."
)
_NO_BROWSER = (paths.CODE / "tests" / "rules", paths.CODE / "tests" / "calculators")
_PLAYWRIGHTS = (
    "from playwright.sync_api import sync_playwright\n"
    "with sync_playwright() as playwright: print(playwright.chromium.executable_path)"
)


def find_chromium() -> str | None:
    if chosen := os.environ.get("CHROMIUM"):
        if not shutil.which(chosen):
            raise BuildError(f"CHROMIUM is {chosen}, which is not a program. {_HOW}")
        return shutil.which(chosen)
    return next(filter(None, map(shutil.which, _NAMES)), None)


def needs_chromium(pytest_arguments: Sequence[str]) -> bool:
    """Says no only if tests are named by their paths, and none of those opens a browser."""
    named = [(paths.CODE / x.partition("::")[0]).resolve() for x in pytest_arguments]
    tests = [x for x in named if x.is_relative_to(paths.CODE / "tests")]
    return not tests or not all(any(map(x.is_relative_to, _NO_BROWSER)) for x in tests)


def ensure_chromium(python: Path) -> str:
    """Gives the path of a Chromium that starts. `python` is an interpreter that has Playwright."""
    chromium = _find_or_install_chromium(python)
    if os.name != "nt":  # There, asking for the version opens a window.
        processes.run([chromium, "--version"], f"{chromium} cannot start. {_HOW}")
    return chromium


def _find_or_install_chromium(python: Path) -> str:
    if found := find_chromium():
        return found
    downloaded = processes.run([python, "-c", _PLAYWRIGHTS], _HOW).strip()
    if Path(downloaded).is_file():
        return downloaded
    processes.say("Installing Chromium")
    if shutil.which("apt-get") and os.geteuid() == 0:
        processes.run(["apt-get", "update"], _HOW)
        processes.run(
            ["apt-get", "install", "-y", "chromium", SHELL],
            _HOW,
            env={"DEBIAN_FRONTEND": "noninteractive"},
        )
        return find_chromium() or "chromium"
    processes.run([python, "-m", "playwright", "install", "--no-shell", "chromium"], _HOW)
    return downloaded


def find_firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def find_geckodriver() -> str | None:
    ours = shutil.which("geckodriver", path=paths.WORK / "geckodriver" / "bin")
    return ours or shutil.which("geckodriver")


def missing() -> dict[str, str]:
    """What to say of each engine that cannot be tested here, by its pytest marker."""
    lacking = {}
    if not (find_firefox() and find_geckodriver()):
        lacking["firefox"] = (
            "Firefox NOT tested. On Debian: apt install firefox-esr, then "
            "micromamba create -p ./.build/geckodriver -c conda-forge geckodriver"
        )
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        lacking["webkit"] = "WebKit NOT tested. On Debian: apt install webkit2gtk-driver xvfb"
    return lacking
