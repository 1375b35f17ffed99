"""Byte-compiling for Pyodide, which takes a host Python of the very same version."""

import ast
import json
import shutil
import sys
import tempfile
from collections.abc import Callable, Mapping
from itertools import accumulate
from pathlib import Path

from calculators.publish import archives
from calculators.publish.cache import cached
from calculators.tools import BuildError, environments, paths, processes, stamps


def pyodide_info() -> dict[str, str]:
    lock = json.loads((paths.PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"))
    return dict(lock["info"])


def _is_version(python: str | Path, version: str) -> bool:
    try:
        return processes.run([python, "--version"], "").startswith(f"Python {version}.")
    except BuildError:
        return False


def _from_path(version: str) -> str | Path:
    for python in (sys.executable, *map(shutil.which, (f"python{version}", "python3", "python"))):
        if python and _is_version(python, version):
            return python
    raise BuildError(f"python{version} is not on PATH")


def _from_micromamba(version: str) -> str | Path:
    if not (micromamba := shutil.which("micromamba")):
        raise BuildError("micromamba is not on PATH")
    processes.say(f"Fetching Python {version} with micromamba")
    prefix = paths.WORK / f"python{version}"
    shutil.rmtree(prefix, ignore_errors=True)
    create = [
        micromamba,
        "create",
        "-y",
        "-p",
        str(prefix),
        "--override-channels",
        "-c",
        "conda-forge",
    ]
    processes.run([*create, f"python={version}"], "micromamba could not fetch it")
    return prefix / "python.exe" if sys.platform == "win32" else prefix / "bin" / "python"


def _from_uv(version: str) -> str | Path:
    uv: str | Path | None = shutil.which("uv")
    if not uv:
        environments.ensure_environment(paths.WORK / "uv", paths.SOURCES / "requirements-uv.txt")
        uv = environments.program(paths.WORK / "uv", "uv")
    processes.say(f"Fetching Python {version} with uv")
    home = {"UV_PYTHON_INSTALL_DIR": str(paths.WORK / "uv-python")}
    processes.run([uv, "python", "install", "--no-bin", version], "uv could not fetch it", env=home)
    return processes.run([uv, "python", "find", version], "uv could not find it", env=home).strip()


FETCHERS: tuple[Callable[[str], str | Path], ...] = (_from_micromamba, _from_uv)


def _find_python(version: str, *, fetch: bool) -> str | Path:
    record = paths.WORK / f"compiler{version}.python"
    if record.is_file() and _is_version(record.read_text("utf-8"), version):
        return record.read_text("utf-8")
    reasons = []
    for source in (_from_path, *(FETCHERS if fetch else ())):
        try:
            python = source(version)
        except BuildError as error:
            reasons += str(error).splitlines()[-1:]
        else:
            paths.WORK.mkdir(parents=True, exist_ok=True)
            record.write_text(str(python), "utf-8")
            return python
    raise BuildError(f"No Python {version} could be had: {'; '.join(reasons)}. Install it.")


def ensure_compiler(*, fetch: bool = True) -> Path | None:
    """Gives the `pyodide` command. If that cannot be had, it warns and gives None."""
    version = pyodide_info()["python"].rpartition(".")[0]
    folder, pins = paths.WORK / f"compiler{version}", paths.SOURCES / "requirements-compiler.txt"
    try:
        environments.ensure_environment(folder, pins, _find_python(version, fetch=fetch))
    except BuildError as error:
        processes.say(
            f"{error}\nWARNING: the site will be correct, but its calculators will start slowly."
        )
        return None
    return environments.program(folder, "pyodide")


def unannotated(source: bytes) -> bytes:
    """Strips functions' annotations, which are a sixth of the bytecode. No line moves."""
    # Lines are numbered from 1, so the first place is a filler.
    line_starts = [0, 0, *accumulate(map(len, source.splitlines(keepends=True)))]

    def end_of(node: ast.arg | ast.expr) -> int:
        return line_starts[node.end_lineno or 0] + (node.end_col_offset or 0)

    cuts = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.arg) and node.annotation:
            colon = source.index(b":", line_starts[node.lineno] + node.col_offset)
            cuts.append((colon, end_of(node)))
        elif isinstance(node, ast.FunctionDef) and node.returns:
            start = line_starts[node.returns.lineno] + node.returns.col_offset
            cuts.append((source.rindex(b"->", 0, start), source.index(b":", end_of(node.returns))))
    for start, end in sorted(cuts, reverse=True):
        source = source[:start] + b"\\\n" * source.count(b"\n", start, end) + source[end:]
    return source


def _compiled(pyodide: Path, sources: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder) / "modules.zip"
        archive.write_bytes(sources)
        processes.run(
            [pyodide, "py-compile", "--silent", "--compression-level=0", archive.name],
            "The Python above does not compile.",
            # Away from the checkout, whose build.py would shadow a package that it imports.
            cwd=archive.parent,
            # No timestamps, so builds repeat. No docstrings or columns: a browser shows neither.
            env={
                "SOURCE_DATE_EPOCH": "946684800",
                "PYTHONHASHSEED": "0",
                "PYTHONNODEBUGRANGES": "1",
                "PYTHONOPTIMIZE": "2",
                "PYTHONPATH": "",
                # The tool always runs from source. From its own bytecode it interns other
                # strings, which shows in what it writes.
                "PYTHONDONTWRITEBYTECODE": "1",
                "PYTHONPYCACHEPREFIX": folder,
            },
        )
        return archive.read_bytes()


def byte_compile(pyodide: Path, sources: Mapping[str, bytes]) -> dict[str, bytes]:
    archive = archives.pack(sources)
    key = stamps.digest(Path(__file__), json.dumps(pyodide_info()), archive)
    return archives.unpack(cached("bytecode", key, lambda: _compiled(pyodide, archive)))
