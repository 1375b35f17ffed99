"""Reading arguments, for all the rulesets. Each error names the argument."""

from collections.abc import Collection
from fractions import Fraction
from numbers import Number

Exact = int | Fraction
Amount = int | Fraction | float
"""A float stands for the decimal that was written: 0.1 is one tenth."""


def exact(name: str, amount: Amount) -> Exact:
    if isinstance(amount, (int, Fraction)):
        return amount
    if not isinstance(amount, Number):
        raise TypeError(f"{name} must be a number, but is {amount!r}")
    try:
        return Fraction(str(amount))
    except ValueError:
        raise ValueError(f"{name} must be a finite number, but is {amount}") from None


def not_negative(name: str, amount: Amount) -> Exact:
    value = exact(name, amount)
    if value.numerator < 0:  # Several times quicker than comparing a Fraction.
        raise ValueError(f"{name} cannot be negative, but is {amount}")
    return value


def whole(name: str, amount: Amount, least: int | None = None) -> int:
    if type(amount) is int and (least is None or amount >= least):
        return amount  # Nearly every call, and a keystroke makes hundreds.
    value = exact(name, amount)
    if value.denominator != 1:
        raise ValueError(f"{name} must be a whole number, but is {amount}")
    if least is not None and value < least:
        raise ValueError(f"{name} must be at least {least}, but is {amount}")
    return value.numerator


def one_of(allowed: Collection[object], **choices: object) -> None:
    for name, choice in choices.items():
        if choice not in allowed:
            options = ", ".join(map(str, allowed))
            raise ValueError(f"{name} must be one of {options}, but is {choice!r}")
