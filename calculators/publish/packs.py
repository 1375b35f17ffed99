"""Python that the browser fetches only when it is first imported.

Import a pack inside the function that needs it, and catch `ImportError`, whose message tells the
reader why it could not be fetched. A request in `samples.py` must reach that import.
"""

from importlib.metadata import distribution
from itertools import takewhile
from pathlib import Path

from calculators.tools import paths

LIBRARIES = ("chardet", "qrcodegen")
"""Each is installed and imported by this name, and must work as pure Python."""
PACKS = (*LIBRARIES, "calculators.roster_text")
RIDERS = {
    "calculators.roster_text": (
        "calculators.table.page.forms.arrival",
        "calculators.table.page.review",
        "calculators.table.page.view.review",
        "calculators.table.state.newcomers",
    )
}
"""Modules that travel in another's pack. Import that one first, which fetches it."""


def _files(package: str, suffix: str) -> dict[str, bytes]:
    root = Path(str(distribution(package).locate_file(""))) if package in LIBRARIES else paths.CODE
    folder = root / package.replace(".", "/")
    files = sorted([*folder.parent.glob(folder.name + suffix), *folder.rglob(f"*{suffix}")])
    return {file.relative_to(root).as_posix(): file.read_bytes() for file in files}


def modules(package: str) -> dict[str, bytes]:
    """Collects a pack's sources, which are the same in a compiled wheel as in a pure one."""
    each = (_files(x, ".py") for x in (package, *RIDERS.get(package, ())))
    return {name: source for files in each for name, source in files.items()}


def data(package: str) -> dict[str, bytes]:
    """Collects the tables that a pack reads as it runs."""
    return _files(package, ".bin")


def licence(package: str) -> str:
    for file in distribution(package).files or ():
        if file.stem == "LICENSE":
            return file.read_text(encoding="utf-8")
    # A library of one file has its licence in the comment at the top.
    lines = modules(package)[f"{package}.py"].decode().splitlines()
    return "\n".join(x.lstrip("# ") for x in takewhile(lambda x: x.startswith("#"), lines))
