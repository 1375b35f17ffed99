"""Python environments, set up once."""

import os
import sys
from pathlib import Path

from calculators.tools import BuildError
from calculators.tools.processes import run, say
from calculators.tools.stamps import digest, is_stamped, stamping


def program(environment: Path, name: str) -> Path:
    return (
        environment / "Scripts" / f"{name}.exe" if os.name == "nt" else environment / "bin" / name
    )


def refuse_link(folder: Path) -> None:
    """Refuses a symbolic link, since installing would empty the folder that it leads to."""
    if folder.is_symlink():
        raise BuildError(
            f"{folder} is a link, and installing would empty the folder that it leads to. "
            "Remove the link, then run this again."
        )


def ensure_environment(folder: Path, pins: Path, python: str | Path = sys.executable) -> Path:
    """Makes sure of a virtual environment with these pins installed, and gives its Python."""
    given, folder = folder, folder.resolve()
    interpreter, made = program(folder, "python"), folder / "made"
    # An environment does not survive a move, or a new version of its Python.
    version = run([python, "--version"], f"{python} does not run.").rpartition(".")[0]
    identity = f"{folder} {version}"
    if not (interpreter.exists() and is_stamped(made, identity)):
        refuse_link(given)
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
