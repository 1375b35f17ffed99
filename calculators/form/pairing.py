"""What a ruleset tells the GM's table about two fighters who can get near each other."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from calculators.form.declaration import Grid
from calculators.form.inputs import Inputs
from rules_py.working import Step


class Encounter(NamedTuple):
    sentence: str
    remarks: Sequence[Step]
    grid: Grid
    steps: Sequence[Step]


class Pairing(NamedTuple):
    near: str
    apart: str
    closing: str
    parting: str
    see_also: tuple[str, str]
    describe: Callable[[Sequence[Inputs], bool, Sequence[Sequence[str]]], Encounter]
    """Given both fighters, whether they are near, and who is near each of them."""
