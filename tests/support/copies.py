"""Scratch copies of the project, for tests that edit it. It needs none of the site's packages."""

import re
import shutil
import subprocess
import sys

from calculators.tools import paths, processes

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


def copy_python(folder):
    for package in ("rules_py", "calculators"):
        skipped = shutil.ignore_patterns("__pycache__")
        shutil.copytree(paths.CODE / package, folder / package, ignore=skipped)
    return folder


def copy_release(commit, folder):
    """The project as it was released, from the git history."""
    archive = folder / "release.zip"
    processes.run(
        ["git", "archive", "--output", archive, commit],
        f"This test needs commit {commit}. In a shallow clone: git fetch --unshallow",
        cwd=paths.CODE,
    )
    shutil.unpack_archive(archive, folder / commit)
    return folder / commit


def add_the_manuals_ruleset(folder, manual=paths.DOCS / "manual/extending.md"):
    """Lunge, from the files that the manual prints. It replaces any Lunge that the copy has."""
    page = manual.read_text(encoding="utf-8")
    files = dict(re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)^```", page, re.M | re.S))
    rulebook = "rules_py/rulebook.py"
    source = (folder / rulebook).read_text(encoding="utf-8")
    listed = re.search(r"^RULESETS\b.*?^(?=})", source, re.M | re.S)[0]
    others = re.sub(r'^    "lunge":.*\n(?:    [ )].*\n)*', "", listed, flags=re.M)
    edit(folder / rulebook, listed, others + files.pop(rulebook))
    shutil.rmtree(folder / "calculators/rulesets/lunge", ignore_errors=True)
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def run_python(folder, *arguments):
    """What Python prints when it is run in a copy, and so imports the copy."""
    done = subprocess.run(
        [PYTHON, "-X", "utf8", *arguments], cwd=folder, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
