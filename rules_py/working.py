"""An answer, and the steps that lead to it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

__all__ = ["BASES", "Answer", "Basis", "Ruling", "Step", "Value"]

Basis = Literal["rule", "context", "ruling", "house", "not covered"]

BASES: Mapping[Basis, str] = {
    "rule": "The ruleset says so.",
    "context": "From elsewhere in the same game, and needed to use the rule.",
    "ruling": "The ruleset is silent or unclear, and this is our reading.",
    "house": "You changed a switch or a number from its default.",
    "not covered": "The ruleset has no answer, and we invent none.",
}

Value = (
    bool
    | int
    | float
    | Fraction
    | str
    | Sequence[int | Fraction]
    | Sequence[str]
    | Mapping[str, float]
    | None
)


class Step(NamedTuple):
    text: str
    rule: str
    """A permanent id from `rules_py.rulebook`, such as "measure/close"."""
    basis: Basis = "rule"


class Ruling(NamedTuple):
    """Our reading, where a ruleset is silent or unclear. Pages and working all cite this record."""

    id: str
    """Its rule's id and a name, such as "measure/brace/wounded"."""
    text: str
    reason: str

    @property
    def rule(self) -> str:
        return self.id.rpartition("/")[0]

    def step(self, here: str = "") -> Step:
        """Gives the ruling as a step, followed by what it means `here`.

        >>> Ruling("space/distance/unarmed", "Unarmed is 0.", "No length.").step("So no gap.")
        Step(text='Unarmed is 0. So no gap.', rule='space/distance', basis='ruling')
        """
        return Step(f"{self.text} {here}".strip(), self.rule, "ruling")


class Answer(NamedTuple):
    text: str
    values: Mapping[str, Value]
    steps: Sequence[Step]

    @property
    def house(self) -> bool:
        return any(step.basis == "house" for step in self.steps)
