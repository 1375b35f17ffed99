"""Work that is too slow for a tap to wait for.

A solver calls `slowly`. The command and the build get its result there and then. A widget's request
is `hurried`: the work is put by, and the browser calls `advance` between taps and then asks again.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from time import perf_counter
from typing import Any, TypeVar, cast

from rules_py.stepwise import Work, finished

T = TypeVar("T")

SLICE_SECONDS = 0.02
BRIEF_SECONDS = 0.06
"""Work that is on course to end this soon is done within the tap, which saves drawing twice."""

_TRIAL_SHARE = 0.15  # Of that time. The first steps are too few to judge the pace by.
_MOST_RESULTS = 4


class UnfinishedError(Exception):
    """The work has been put by. Draw a placeholder."""


@dataclass
class _Job:
    work: Work[Any]
    done: float = 0
    ended: bool = False


Jobs = dict[Hashable, _Job]

_results: dict[Hashable, Any] = {}
_waiting: dict[str, Jobs] = {}
"""By widget, what its last request put by."""
_watchers: list[Callable[[float], None]] = []
_hurried_requests: list[tuple[Jobs, Jobs]] = []
"""During such a request: the widget's jobs before it, and those that it has asked for."""


def _keep(key: Hashable, result: T) -> T:
    _results[key] = result
    if len(_results) > _MOST_RESULTS:
        del _results[next(iter(_results))]
    return result


def _run(key: Hashable, job: _Job, seconds: Callable[[], float]) -> bool:
    """Works on a job until the time is up, and tells whether it ended."""
    start = perf_counter()
    try:
        job.done = next(job.work)
        while perf_counter() - start < seconds():
            job.done = next(job.work)
    except StopIteration as end:
        _keep(key, end.value)
        job.ended = True
    return job.ended


def slowly(solver: Callable[..., Work[T]], *given: Hashable, **named: Hashable) -> T:
    """Gives the solver's result. That must depend only on the arguments, as a few are kept."""
    key = (solver, given, tuple(named.items()))
    return _result(key, partial(solver, *given, **named), may_try=True)


def afterwards(solver: Callable[..., Work[T]], *given: Hashable) -> T:
    """Works like `slowly`, but never within a tap, which has other things to show."""
    return _result((solver, given), partial(solver, *given), may_try=False)


def _reporting(work: Work[T]) -> Work[T]:
    """The same work, which tells each watcher how far it has got."""
    while True:
        try:
            done = next(work)
        except StopIteration as end:
            return cast("T", end.value)
        for report in _watchers:
            report(done)
        yield done


@contextmanager
def watched(report: Callable[[float], None]) -> Iterator[None]:
    """Meanwhile, work that is done there and then calls `report` with the share that is done."""
    _watchers.append(report)
    try:
        yield
    finally:
        _watchers.pop()


def _result(key: Hashable, begin: Callable[[], Work[T]], *, may_try: bool) -> T:
    if key in _results:
        return cast("T", _keep(key, _results.pop(key)))
    if not _hurried_requests:
        return _keep(key, finished(_reporting(begin())))
    before, asked = _hurried_requests[-1]
    job = asked.get(key) or before.get(key)
    if job is None or job.ended:  # Other results may have pushed its own out.
        new = job = _Job(begin())
        if may_try and _run(key, new, lambda: BRIEF_SECONDS * max(new.done, _TRIAL_SHARE)):
            return cast("T", _results[key])
    asked[key] = job
    raise UnfinishedError


@contextmanager
def hurried(widget: str) -> Iterator[Jobs]:
    """Puts slow work by during a widget's request. Work that it no longer asks for is dropped."""
    asked: Jobs = {}
    _hurried_requests.append((_waiting.pop(widget, {}), asked))
    try:
        yield asked
    finally:
        _hurried_requests.pop()
    if asked:
        _waiting[widget] = asked


def advance(widget: str) -> float | None:
    """Does one slice of work. Gives the share that is done, or None when no more is left."""
    jobs = _waiting.get(widget, {})
    key = next((key for key, job in jobs.items() if not job.ended), None)
    if key is None:
        drop(widget)
        return None
    _run(key, jobs[key], lambda: SLICE_SECONDS)
    return sum(job.done for job in jobs.values()) / len(jobs)


def drop(widget: str) -> None:
    _waiting.pop(widget, None)
