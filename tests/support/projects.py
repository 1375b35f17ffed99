"""Scratch copies of the project, for tests that edit it."""

import shutil
import sys

from calculators.tools import paths

PYTHON = sys.executable


def copy_project(folder):
    """The copy borrows this checkout's tools, which are slow to set up."""
    skipped = shutil.ignore_patterns(".*", "__pycache__", "node_modules", "site", "tests")
    shutil.copytree(paths.CODE, folder, ignore=skipped, dirs_exist_ok=True)
    packages = folder / "node_modules"
    packages.mkdir()
    for package in paths.NODE_MODULES.iterdir():
        if package == paths.PYODIDE:  # Node would follow a link, and never see the copy's path.
            shutil.copytree(package, packages / package.name)
        else:
            (packages / package.name).symlink_to(package)
    (folder / ".build").symlink_to(paths.WORK)
    return folder


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")
