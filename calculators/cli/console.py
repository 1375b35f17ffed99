"""What every command shares: its arguments, errors, help and exact numbers."""

import json
import sys
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

from calculators.form.fields import Field
from calculators.form.reading.names import quoted

BAD_INPUT = 2


def malformed(arguments: Sequence[str]) -> dict[str, str]:
    advice = "Write field=value, with quotes around a value that has spaces. Try --help."
    return {word: advice for word in arguments if "=" not in word}


def pairs(arguments: Sequence[str]) -> Iterator[tuple[str, str]]:
    for argument in arguments:
        name, _, text = argument.partition("=")
        yield name, text


def exact(value: object) -> int | str:
    if not isinstance(value, Fraction):
        raise TypeError(f"{value!r} cannot be written as JSON")
    if value.denominator == 1:
        return int(value)
    # A sum of many odd fractions can have more digits than str() will write for an int.
    return f"{Decimal(value.numerator)}/{Decimal(value.denominator)}"


def refuse(errors: Mapping[str, str], *, as_json: bool) -> int:
    if as_json:
        print(json.dumps({"errors": errors}))
    else:
        for name, message in errors.items():
            print(f"{quoted(name)[1:-1]}: {message}", file=sys.stderr)
    return BAD_INPUT


def field_help(field: Field[Any], example: Mapping[str, Sequence[str]]) -> str:
    needs = f" Needs {'='.join(field.shown_when)}." if field.shown_when else ""
    return textwrap.fill(
        field.describe(example) + needs,
        width=96,
        initial_indent=f"  {field.name:17} ",
        subsequent_indent=" " * 20,
        break_on_hyphens=False,
    )
