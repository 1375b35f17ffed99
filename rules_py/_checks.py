"""Argument checks shared by the rulesets."""

from collections.abc import Collection
from fractions import Fraction

Exact = int | Fraction


def not_negative(**amounts: Exact) -> None:
    for name, amount in amounts.items():
        if amount < 0:
            raise ValueError(f"{name} cannot be negative, but is {amount}")


def one_of(allowed: Collection[object], **choices: object) -> None:
    for name, choice in choices.items():
        if choice not in allowed:
            options = ", ".join(map(str, allowed))
            raise ValueError(f"{name} must be one of {options}, but is {choice!r}")
