"""Setting up environments, once. Standard library only, as it runs before anything is installed."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from calculators.publish import BuildError, paths

LEAST_NODE = 20


def say(message: str) -> None:
    print(message, flush=True)


def digest(*parts: bytes | str | Path) -> str:
    """A short name for some content. A path stands for its file's bytes."""
    total = hashlib.sha256()
    for part in parts:
        content = part.read_bytes() if isinstance(part, Path) else part
        total.update(
            hashlib.sha256(content.encode() if isinstance(content, str) else content).digest()
        )
    return total.hexdigest()[:12]


def run(
    command: Sequence[str | Path],
    failure: str,
    *,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    stdin: str = "",
) -> str:
    """The command's output, or a `BuildError` that ends with `failure`."""
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env={**os.environ, "PYTHONUTF8": "1", **(env or {})},
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    except OSError as error:
        raise BuildError(f"{error}\n{failure}") from None
    if done.returncode:
        raise BuildError(f"{(done.stdout[-2000:] + done.stderr[-4000:]).strip()}\n\n{failure}")
    return done.stdout


def is_stamped(stamp: Path, content: str) -> bool:
    return stamp.is_file() and stamp.read_text("utf-8", "replace") == content


@contextmanager
def stamping(stamp: Path, content: str) -> Iterator[None]:
    """The stamp is written last, so an interrupted step is simply done again."""
    stamp.unlink(missing_ok=True)
    yield
    stamp.parent.mkdir(parents=True, exist_ok=True)
    stamp.write_text(content, "utf-8")


def program(environment: Path, name: str) -> Path:
    return (
        environment / "Scripts" / f"{name}.exe" if os.name == "nt" else environment / "bin" / name
    )


def _refuse_link(folder: Path) -> None:
    """Installing starts by emptying the folder, and a link leads to somebody else's."""
    if folder.is_symlink():
        raise BuildError(
            f"{folder} is a link, and installing would empty the folder that it leads to. "
            "Remove the link, then run this again."
        )


def ensure_environment(folder: Path, pins: Path, python: str | Path = sys.executable) -> Path:
    """A virtual environment with these pins installed. Returns its interpreter."""
    given, folder = folder, folder.resolve()
    interpreter, made = program(folder, "python"), folder / "made"
    # An environment does not survive a move, or a new version of its Python.
    version = run([python, "--version"], f"{python} does not run.").rpartition(".")[0]
    identity = f"{folder} {version}"
    if not (interpreter.exists() and is_stamped(made, identity)):
        _refuse_link(given)
        say(f"Making a Python environment in {folder}")
        with stamping(made, identity):
            run(
                [python, "-m", "venv", "--clear", folder],
                "Python cannot make an environment. On Debian: apt install python3-venv",
            )
    stamp, wanted = folder / f"{pins.stem}.installed", digest(pins)
    if not is_stamped(stamp, wanted):
        say(f"Installing the packages in {pins.name} (a minute or so, once)")
        # If pip is cut off in mid-package, the next run starts from a clean environment.
        with stamping(made, identity), stamping(stamp, wanted):
            run(
                [interpreter, "-I", "-m", "pip", "install", "--quiet", "-r", pins],
                f"pip could not install {pins.name}. Check the connection, then run this again.",
            )
    return interpreter


def node_program(name: str) -> str:
    found = shutil.which(name)
    if not found:
        raise BuildError(f"{name} is missing. Install Node {LEAST_NODE} or later from nodejs.org.")
    return found


def ensure_node_packages(*, dev: bool = False) -> None:
    """Pyodide and the bundler; with `dev`, the linters and test tools too."""
    version = run([node_program("node"), "--version"], "Node does not run. Reinstall it.").strip()
    if int(re.findall(r"\d+", version)[0]) < LEAST_NODE:
        raise BuildError(f"Node is {version}. Install {LEAST_NODE} or later from nodejs.org.")
    stamp, pins = paths.NODE_MODULES / ".installed", digest(paths.SOURCES / "package-lock.json")
    if is_stamped(stamp, f"{pins} dev") or (not dev and is_stamped(stamp, pins)):
        return
    _refuse_link(paths.NODE_MODULES)
    say("Installing Pyodide and the other npm packages")
    home = paths.NODE_MODULES.parent
    if paths.INSTALLED:
        home.mkdir(parents=True, exist_ok=True)
        for name in ("package.json", "package-lock.json"):
            shutil.copyfile(paths.SOURCES / name, home / name)
    with stamping(stamp, f"{pins} dev" if dev else pins):
        run(
            [
                node_program("npm"),
                "ci",
                "--ignore-scripts",
                "--include=dev" if dev else "--omit=dev",
            ],
            "npm could not install its packages. Check the connection, then run this again.",
            cwd=home,
        )
