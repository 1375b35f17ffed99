"""Lengths, converted exactly."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from calculators.form.reading import UnreadableError
from calculators.form.reading.names import quoted, suggestion
from calculators.form.reading.numbers import AMOUNT, read_amount, tidy
from calculators.render import words


@dataclass(frozen=True, eq=False, repr=False)
class Unit:
    symbol: str
    in_metres: Fraction
    show: Callable[[words.Exact], str]
    examples: str
    names: tuple[str, ...] = ()
    """For a ruleset's own unit, what may be typed. It is never shown as feet or metres."""

    def convert(self, length: words.Exact, to: "Unit") -> Fraction:
        return Fraction(length) if to is self else length * self.in_metres / to.in_metres


FEET = Unit("ft", words.METRES_PER_FOOT, words.feet, "10, 2 1/2, 5'6\" or 1.8 m")
METRES = Unit("m", Fraction(1), words.metres, "1.5, 180 cm or 6 ft")

_INCH = FEET.in_metres / words.INCHES_PER_FOOT
_CENTIMETRE = Fraction(1, 100)
_IMPERIAL = {
    **dict.fromkeys(("'", "ft", "foot", "feet"), FEET.in_metres),
    **dict.fromkeys(('"', "in", "ins", "inch", "inches"), _INCH),
    **dict.fromkeys(("yd", "yds", "yard", "yards"), 3 * FEET.in_metres),
}
_METRIC = {
    name: size
    for symbol, prefix, size in (
        ("m", "", Fraction(1)),
        ("cm", "centi", _CENTIMETRE),
        ("mm", "milli", Fraction(1, 1000)),
    )
    for name in (symbol, *(prefix + stem for stem in ("metre", "metres", "meter", "meters")))
}

_TERM = re.compile(rf"({AMOUNT})(?:[ -]*(?!and\b|to\b|or\b)([a-z]+|['\"])\.?)?")
_JOINT = re.compile(r"(?:,(?= )|(?<=\D),)? ?(-|to\b|or\b|and\b)? ?")


class _Term(NamedTuple):
    amount: str
    unit: str
    joint: str
    """What stands between this term and the one before."""


def _split(text: str) -> list[_Term] | None:
    terms: list[_Term] = []
    at, joint = 0, ""
    while term := _TERM.match(text, at):
        terms.append(_Term(term[1], term[2] or "", joint))
        if term.end() == len(text):
            return terms
        gap = _JOINT.match(text, term.end())
        at, joint = (gap.end(), gap[1] or "") if gap else (term.end(), "")
    return None


def _implied_size(previous: Fraction, amount: str) -> Fraction | None:
    """The unit left off the end of 5'6 or 1m80."""
    if previous == FEET.in_metres and read_amount(amount) < words.INCHES_PER_FOOT:
        return _INCH
    return _CENTIMETRE if previous == 1 and len(amount) == 2 and amount.isdigit() else None


def read_length(text: str, unit: Unit) -> Fraction:
    """A length in `unit`, which is also the unit of a bare number."""
    plain = tidy(text).removeprefix("+").strip()
    if plain.startswith("-"):
        raise UnreadableError(f"A length cannot be negative. Type one like {unit.examples}.")
    unreadable = UnreadableError(f"{quoted(text)} is not a length. Type one like {unit.examples}.")
    terms = _split(plain)
    if not terms or any(term.unit == "e" for term in terms):
        raise unreadable
    if len(terms) == 1 and not terms[0].unit:
        return read_amount(terms[0].amount)

    known = {**_IMPERIAL, **_METRIC, **dict.fromkeys(unit.names, unit.in_metres)}
    for term in terms:
        if term.unit and term.unit not in known:
            guess = suggestion(term.unit, known)
            raise UnreadableError(f"{quoted(term.unit)} is not a unit. {guess}")

    first = terms[0]
    size = known.get(first.unit)
    total = read_amount(first.amount) * (size or 0)
    system = _IMPERIAL if first.unit in _IMPERIAL else _METRIC
    for term in terms[1:]:
        smaller = system.get(term.unit)
        if size and not term.unit:
            smaller = _implied_size(size, term.amount)
        # A dash joins feet to inches on a plan (5'-6"); anywhere else it makes a range.
        continues = (
            size and smaller and smaller < size and read_amount(term.amount) * smaller < size
        )
        if term.joint in ("to", "or") or (term.joint == "-" and not (continues and term.unit)):
            raise UnreadableError(f"{quoted(text)} is a range. Type one value.")
        if not size or not smaller or smaller >= size:
            raise unreadable
        size = smaller
        total += read_amount(term.amount) * size
    return total / unit.in_metres


def is_bare(text: str) -> bool:
    """A number with no unit."""
    return re.fullmatch(rf"\+? ?(?:{AMOUNT})", tidy(text)) is not None


def is_inch_mark(text: str) -> bool:
    """Like 10", which is one slip of the thumb from 10'."""
    return re.fullmatch(rf'(?:{AMOUNT}) ?"', tidy(text)) is not None
