"""Building the project, or a release, for a test."""

import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager
from importlib.metadata import distributions
from pathlib import Path

from calculators.publish import archives, compiler, pages
from calculators.publish.cache import cached
from calculators.tools import node, paths, processes, stamps
from tests.support.copies import PYTHON, copy_release

REACH = [PYTHON, "-m", "calculators.cli.reach"]
RELEASES = {
    "c944744": "calculators.cli.reach",
    "527e095": "calculators.publish.command",
    "fa71e66": "calculators.cli.reach",
}
"""By its commit, the module that builds each."""


def digest_of_sources(project):
    """Of every file but the tests, the tools and the output, so a new source needs no listing."""
    tops = [
        top
        for top in project.iterdir()
        if top.name not in ("node_modules", "site", "tests") and not top.name.startswith(".")
    ]
    found = sorted(file for top in tops for file in (top, *top.rglob("*")))
    files = [file for file in found if file.is_file() and "__pycache__" not in file.parts]
    return stamps.digest(*(file.relative_to(project).as_posix() for file in files), *files)


def _digest_of_tools():
    return stamps.digest(
        sys.version,
        processes.run([node.node_program("node"), "--version"], ""),
        str(bool(compiler.ensure_compiler())),
        *sorted(f"{package.name} {package.version}" for package in distributions()),
    )


@contextmanager
def _one_at_a_time():
    """Or two test processes would build the same site. SQLite has a lock for every system."""
    with closing(sqlite3.connect(paths.WORK / "test-sites.lock", timeout=900)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def build_site(project, folder):
    """Fills `folder` with the project's site, building only if these sources were never built."""
    sources = digest_of_sources(project)

    def build():
        processes.run([*REACH, "build", folder], "The site does not build.", cwd=project)
        assert digest_of_sources(project) == sources, "A source changed during the build."
        return archives.pack(pages.read_tree(folder))

    with _one_at_a_time():
        archive = cached("test-sites", stamps.digest(sources, _digest_of_tools()), build)
    return _fill(folder, archive)


def build_release(release, folder):
    """Fills `folder` with the site that readers saved from a release, made by its own build."""

    def build():
        with tempfile.TemporaryDirectory() as scratch:
            project = copy_release(release, Path(scratch))
            (project / ".build").symlink_to(paths.WORK)  # For the compiler. Its npm pins differ.
            command = [PYTHON, "-m", RELEASES[release], "build", "site"]
            processes.run(command, f"Release {release} does not build.", cwd=project)
            return archives.pack(pages.read_tree(project / "site"))

    return _fill(folder, cached("test-releases", release, build))


def _fill(folder, archive):
    for name, content in archives.unpack(archive).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder
