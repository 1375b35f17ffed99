"""A figure that nobody has given. Reading one raises, so that no result can rest on it."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Ask(NamedTuple):
    """Where the figure belongs, and the words that ask for it."""

    fighter: int
    slot: int
    field: str
    question: str
    """Such as "Pip’s height?"."""


class UnknownError(Exception):
    def __init__(self, ask: Ask) -> None:
        super().__init__(ask.question)
        self.ask = ask


def if_known(work: Callable[[], T]) -> T | None:
    """Gives the result, or None if it would rest on an unknown figure."""
    try:
        return work()
    except UnknownError:
        return None
