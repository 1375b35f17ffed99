"""Scratch copies of the project, for tests that edit it."""

import shutil
import sys

from calculators.publish import paths

PYTHON = sys.executable


def copy_project(folder):
    """The copy borrows this checkout's tools, which are slow to set up."""
    skipped = shutil.ignore_patterns(".*", "__pycache__", "node_modules", "site", "tests")
    shutil.copytree(paths.CODE, folder, ignore=skipped, dirs_exist_ok=True)
    (folder / "node_modules").symlink_to(paths.NODE_MODULES)
    (folder / ".build").symlink_to(paths.WORK)
    return folder


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")
