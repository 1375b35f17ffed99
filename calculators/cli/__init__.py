"""The command line: a calculator's name, then field=value pairs."""

import json
import os
import sys
from collections.abc import Iterator, Mapping, Sequence

from calculators import catalog
from calculators.checking import check_declarations
from calculators.cli.console import (
    exact,
    field_help,
    malformed,
    pairs,
    refuse,
    show,
    write_utf8_when_redirected,
)
from calculators.cli.progress import showing_progress
from calculators.form.declaration import Calculator, DeclarationError, Grid, Result
from calculators.form.fields import Whole
from calculators.form.inputs import LONGEST_LIST, Inputs
from calculators.form.reading.names import look_up, quoted, squash, suggestion
from rules_py import __version__

_FLAGS = ("--json", "--help", "-h", "--version")


def _notes(calculator: Calculator, given: Inputs) -> dict[str, str]:
    notes = {name: read.doubt for (name, _), read in given.readings.items() if read.doubt}
    for field in calculator.fields:
        if field.shown_when and not given.matters(field) and not given.is_default(field):
            notes[field.name] = f"Not used, as it needs {'='.join(field.shown_when)}."
    return notes


def _errors(given: Inputs) -> dict[str, str]:
    """Words each error. Where a page offers a tap for more fields, it says which to type."""
    errors = given.errors_by_field()
    for field in (x for x in given.fields if x.name in errors):
        for text in (tap.casefold() for _, tap in field.remedies(given.text(field))):
            opened = (x for x in given.fields if x.shown_when == (field.name, text))
            if blanks := [f"{x.name}=N" for x in opened if isinstance(x, Whole)]:
                errors[field.name] += f" Type {field.name}={text} {' '.join(blanks)}."
    return errors


def _as_json(result: Result, notes: Mapping[str, str]) -> str:
    text, values, steps = result.answer
    report = {"answer": text, "values": values, "steps": [step._asdict() for step in steps]}
    return json.dumps(report | ({"notes": notes} if notes else {}), default=exact)


def _grid_lines(grid: Grid) -> Iterator[str]:
    rows = [grid.header, *grid.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield ""
    yield f"{grid.caption}:"
    for row in rows:
        yield "  " + "  ".join(map(str.ljust, row, widths)).rstrip()


def _text_lines(given: Inputs, result: Result, notes: Mapping[str, str]) -> Iterator[str]:
    yield result.answer.text
    for name, note in notes.items():
        yield f"Note on {name}: {note}"
    for grid in result.grids:
        yield from _grid_lines(grid)
    yield ""
    yield "Working:"
    for step in result.answer.steps:
        yield f"  - {step.text} [{step.basis}: {step.rule}]"
    untouched = {x.name for x in given.fields if x.house and given.text(x) == x.default}
    readings = ((name, read) for (name, _), read in given.readings.items() if name not in untouched)
    echoes = [f"{name} = {read.echo}" for name, read in readings if read.echo]
    if echoes:
        yield ""
        yield f"Read as: {'; '.join(echoes)}"


def _overview(program: str, more: str) -> str:
    width = max(map(len, catalog.names()))
    lines = [f"  {name:{width}}  {catalog.load(name).question}" for name in catalog.names()]
    usage = f"usage: {program} <calculator> [field=value ...] [--json]"
    fields = f"{program} <calculator> --help lists its fields."
    sheet = f"{program} sheet FILE prints the fight sheet for a roster or a backup."
    return "\n".join([usage, "", *lines, "", fields, sheet, more]).rstrip()


def _help_lines(program: str, name: str, calculator: Calculator) -> Iterator[str]:
    yield f"usage: {program} {name} [field=value ...] [--json]"
    yield ""
    yield calculator.question
    for group in calculator.groups:
        title = group.title or "Fields"
        if group.repeats:
            title += f" (repeat each field in order, up to {LONGEST_LIST} times)"
        yield ""
        yield f"{title}:"
        for field in group.fields:
            yield from field_help(field, calculator.example)


def _calculate(calculator: Calculator, arguments: Sequence[str], *, as_json: bool) -> int:
    if errors := malformed(arguments):
        return refuse(errors, as_json=as_json)
    with showing_progress():
        given, result = calculator.run_pairs(pairs(arguments))
    if result is None:
        return refuse(_errors(given), as_json=as_json)
    notes = _notes(calculator, given)
    if as_json:
        show(_as_json(result, notes))
    else:
        show(*_text_lines(given, result, notes))
    return 0


def _dispatch(arguments: Sequence[str], program: str, more_help: str) -> int:
    as_json = "--json" in arguments
    words = [argument for argument in arguments if argument not in _FLAGS]
    if "--version" in arguments:
        show(__version__)
        return 0
    if not words:
        show(*_overview(program, more_help).splitlines())
        return 0
    wants_help = "--help" in arguments or "-h" in arguments
    if words[0].casefold() == "sheet":
        from calculators.cli import sheet  # A calculator has no need of the table.

        return sheet.main(words[1:], program, wants_help=wants_help, as_json=as_json)
    name = look_up(words[0], {squash(name): name for name in catalog.names()})
    if name is None:
        guess = suggestion(words[0], [*catalog.names(), "sheet"]) or "--help lists them."
        message = f"There is no calculator {quoted(words[0])}. {guess}"
        return refuse({"calculator": message}, as_json=as_json)
    if wants_help:
        show(*_help_lines(program, name, catalog.load(name)))
        return 0
    return _calculate(catalog.load(name), words[1:], as_json=as_json)


def main(arguments: Sequence[str], program: str = "reach", more_help: str = "") -> int:
    write_utf8_when_redirected()
    try:
        check_declarations()
        status = _dispatch(arguments, program, more_help)
        sys.stdout.flush()
    except DeclarationError as mistake:
        show(*str(mistake).splitlines(), stream=sys.stderr)
        return 1
    except BrokenPipeError:
        # A reader such as `head` has had enough. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
