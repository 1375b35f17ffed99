"""Long sums as generators, so that a caller can pause them."""

from collections.abc import Generator
from typing import TypeVar

__all__ = ["Work", "finished", "within"]

_T = TypeVar("_T")

Work = Generator[float, None, _T]
"""Every few milliseconds it yields the share that is done, and at last it returns the result."""


def finished(work: Work[_T]) -> _T:
    """Runs the work to its end, and gives its result.

    >>> def answer():
    ...     yield 0.5
    ...     return 42
    >>> finished(answer())
    42
    """
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: _T = end.value
        return result


def within(work: Work[_T], start: float, end: float) -> Work[_T]:
    """Runs one part of a longer job, whose progress it takes from `start` to `end`.

    >>> list(within((x for x in (0.5, 1)), 0.5, 1))
    [0.75, 1.0]
    """
    try:
        while True:
            yield start + next(work) * (end - start)
    except StopIteration as stop:
        result: _T = stop.value
        return result
