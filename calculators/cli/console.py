"""What every command shares: its arguments, errors, help and exact numbers."""

import io
import json
import re
import sys
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, TextIO

from calculators.form.fields import Field
from calculators.form.reading.names import quoted

BAD_INPUT = 2

# Controls, Unicode's line breaks, and its direction controls. Joiners are text.
_STEERS_A_TERMINAL = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]"
)


def write_utf8_when_redirected() -> None:
    """Writes UTF-8 to a file or a pipe, as Windows' old code page has no minus sign."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A terminal keeps its own encoding, and gets an escape for what that lacks.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def show(*lines: str, stream: TextIO | None = None) -> None:
    """Everything is printed here, so that no name in a file can move the cursor or reorder text."""
    for line in lines:
        print(_STEERS_A_TERMINAL.sub(lambda found: f"\\u{ord(found[0]):04x}", line), file=stream)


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
        show(json.dumps({"errors": errors}))
    else:
        for name, message in errors.items():
            show(*f"{quoted(name)[1:-1]}: {message}".split("\n"), stream=sys.stderr)
    return BAD_INPUT


def field_help(field: Field[Any], example: Mapping[str, Sequence[str]]) -> list[str]:
    needs = f" Needs {'='.join(field.shown_when)}." if field.shown_when else ""
    return textwrap.wrap(
        field.describe(example) + needs,
        width=96,
        initial_indent=f"  {field.name:17} ",
        subsequent_indent=" " * 20,
        break_on_hyphens=False,
    )
