"""Running other programs, and saying what went wrong."""

import os
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from calculators.tools import BuildError

_INTERRUPTED = 130


def say(message: str) -> None:
    print(message, flush=True)


def run(
    command: Sequence[str | Path],
    failure: str,
    *,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    stdin: str = "",
) -> str:
    """Runs a command and gives its output, or raises a `BuildError` that ends with `failure`."""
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


def without_traceback(work: Callable[[], int]) -> int:
    try:
        return work()
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nStopped. Running it again picks up where it left off.", file=sys.stderr)
        return _INTERRUPTED
