"""An answer, and the steps that lead to it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

Basis = Literal["rule", "context", "ruling", "house", "not covered"]

BASES: Mapping[Basis, str] = {
    "rule": "The ruleset says so.",
    "context": "From elsewhere in the same game, and needed to use the rule.",
    "ruling": "The ruleset is silent or unclear, and this is our reading.",
    "house": "You changed a switch from its default.",
    "not covered": "The ruleset has no answer, and we invent none.",
}

Value = bool | int | float | Fraction | str | Sequence[int] | Sequence[str] | None


class Step(NamedTuple):
    text: str
    rule: str
    """A permanent id from `rules_py.rulebook`, such as "measure/close"."""
    basis: Basis = "rule"


class Answer(NamedTuple):
    text: str
    values: Mapping[str, Value]
    steps: Sequence[Step]

    @property
    def house(self) -> bool:
        return any(step.basis == "house" for step in self.steps)
