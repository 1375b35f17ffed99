"""A line on the terminal that says how far slow work has got."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from calculators.form.slow import watched

QUIET_SECONDS = 1.0
"""Work that ends sooner than this shows nothing."""


@contextmanager
def showing_progress() -> Iterator[None]:
    """Shows the line on a terminal, and wipes it afterwards. A file or a pipe gets none."""
    start, shown = monotonic(), ""

    def report(done: float) -> None:
        nonlocal shown
        line = f"Working it out: {int(done * 100):3}%"
        if line != shown and monotonic() - start >= QUIET_SECONDS and sys.stderr.isatty():
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            shown = line

    try:
        with watched(report):
            yield
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
