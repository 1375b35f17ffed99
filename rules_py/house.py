"""The numbers that a group may change. Each ruleset declares its own, in a record."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cache, cached_property
from typing import Any, Literal, NamedTuple

from rules_py._checks import Exact, exact, whole
from rules_py.working import Ruling

__all__ = ["Kind", "Number", "Record", "Ungiven", "number"]

Kind = Literal["count", "modifier", "die", "length", "share"]
"""The first three are whole. A length is in its ruleset's own unit."""


class Number(NamedTuple):
    """All that is declared of one number."""

    written: Exact
    label: str
    """Short enough to stand beside a stepper on a phone."""
    kind: Kind
    low: int
    high: int
    rule: str
    zero: bool = True
    """False for a length or a share that must be more than 0."""
    above: str = ""
    """The name of a number that this one must exceed."""


def number(
    written: Exact,
    label: str,
    kind: Kind,
    low: int,
    high: int,
    rule: str,
    *,
    zero: bool = True,
    above: str = "",
) -> Any:
    """Declares a field of a `Record`.

    >>> number(2, "Step", "length", 0, 9, "lunge/thrust").default
    2
    """
    declared = Number(written, label, kind, low, high, rule, zero, above)
    return field(default=written, metadata={"number": declared})


def _checked(name: str, declared: Number, amount: Any) -> Exact:
    value = exact(name, amount) if declared.kind in ("length", "share") else whole(name, amount)
    if not declared.low <= value <= declared.high:
        raise ValueError(f"{name} must be from {declared.low} to {declared.high}, but is {amount}")
    if value == 0 and not declared.zero:
        raise ValueError(f"{name} must be more than 0")
    return value.numerator if value.denominator == 1 else value


@dataclass(frozen=True)
class Record:
    """A ruleset's `Numbers`. It is checked when it is made, and never changes.

    A ruling that states a number is a `cached_property` of the record.
    """

    def __post_init__(self) -> None:
        for name, declared in self.declared().items():
            object.__setattr__(self, name, _checked(name, declared, getattr(self, name)))
        for name, declared in self.declared().items():
            value = getattr(self, name)
            if declared.above and value <= (least := getattr(self, declared.above)):
                raise ValueError(
                    f"{name} must be more than {declared.above}, but is {value} against {least}"
                )

    @classmethod
    @cache
    def declared(cls) -> Mapping[str, Number]:
        """Gives each number's declaration, by name."""
        return {each.name: each.metadata["number"] for each in fields(cls)}

    def rulings(self) -> list[Ruling]:
        """Lists the rulings that state a number, worded for this record."""
        members = vars(type(self))
        names = [name for name in members if isinstance(members[name], cached_property)]
        values = [getattr(self, name) for name in names]
        return [value for value in values if isinstance(value, Ruling)]


class Ungiven(int):
    """Marks an argument that the caller left out, so that the number in the record is used."""

    __slots__ = ()
