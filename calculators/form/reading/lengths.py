"""Lengths, converted exactly."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from importlib import import_module
from typing import NamedTuple

from calculators.form.reading import UnreadableError
from calculators.form.reading.length_phrases import lengths_in, looks_like_range, metric_symbol
from calculators.form.reading.names import near_miss, quoted
from calculators.form.reading.numbers import AMOUNT, read_amount, tidy
from calculators.render import words
from rules_py.rulebook import RULESETS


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

    def worded(self, length: words.Exact, given_in: "Unit") -> str:
        if given_in is self:
            return self.show(length)
        show = words.rough_metres if self is METRES else self.show
        return show(given_in.convert(length, self))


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

_TERM = re.compile(rf"({AMOUNT})(?:[ -]*(?!and\b|to\b|or\b)([^\W\d_¹²³]+|['\"])\.?)?")
# Stat blocks pair lengths in fives, as in "10/15 ft". Nobody writes a fraction so.
_PAIR = r"(?:5|[1-9]\d?[05])/(?:5|[1-9]\d?[05])"
_JOINT = re.compile(r"(?:,(?= )|(?<=\D),)? ?(-|to\b|or\b|and\b)? ?")

_GRID = {
    **dict.fromkeys(("square", "squares", "sq"), "square"),
    **dict.fromkeys(("tile", "tiles"), "tile"),
}

# How far apart one length in two units may be. Games turn 5 ft into 1.5 m; rounding, 6 ft into 2 m.
_NEAR_ENOUGH = Fraction(1, 50)
_MOST_LOST_IN_ROUNDING = Fraction(1, 10)


class UnknownUnitError(UnreadableError):
    def __init__(self, word: str, known: Iterable[str], unit: Unit) -> None:
        meant = near_miss(word, known)
        advice = f"Did you mean {meant}?" if meant else f"Type a length like {unit.examples}."
        super().__init__(f"{quoted(word)} is not a unit that we know. {advice}")
        self.word, self.meant = word, meant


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
    """Works out the unit left off the end of 5'6 or 1m80."""
    if previous == FEET.in_metres and read_amount(amount) < words.INCHES_PER_FOOT:
        return _INCH
    return _CENTIMETRE if previous == 1 and len(amount) == 2 and amount.isdigit() else None


def _no_grid(cell: str, unit: Unit) -> UnreadableError:
    """Words the refusal of tiles. Only a ruleset whose rules give `TILE_FEET` has a grid."""
    gridded = [
        ruleset.title
        for key, ruleset in RULESETS.items()
        if hasattr(import_module(f"rules_py.{key}"), "TILE_FEET")
    ]
    return UnreadableError(
        f"This ruleset does not say how big a {cell} is: only {words.listing(gridded)} "
        f"{'does' if len(gridded) == 1 else 'do'}. Type a length like {unit.examples}."
    )


def _sizes(unit: Unit) -> dict[str, Fraction]:
    return {**_IMPERIAL, **_METRIC, **dict.fromkeys(unit.names, unit.in_metres)}


def read_length(text: str, unit: Unit, typed: str = "") -> Fraction:
    """Reads a plain length into `unit`, which a bare number is in too. Errors quote `typed`."""
    plain, shown = tidy(text).removeprefix("+").strip(), quoted(typed or text)
    if plain.startswith("-"):
        raise UnreadableError(f"A length cannot be negative. Type one like {unit.examples}.")
    unreadable = UnreadableError(f"{shown} is not a length. Type one like {unit.examples}.")
    a_range = UnreadableError(f"{shown} is a range. Type one value.")
    terms = _split(plain)
    if not terms:
        raise a_range if looks_like_range(plain) else unreadable
    if any(term.unit == "e" for term in terms):
        raise unreadable
    if re.fullmatch(_PAIR, terms[0].amount):
        raise UnreadableError(f"{shown} gives two figures. Type one length.")
    if len(terms) == 1 and not terms[0].unit:
        return read_amount(terms[0].amount)

    known = _sizes(unit)
    for at, term in enumerate(terms):
        if not term.unit or term.unit in known:
            continue
        if term.unit in _GRID:
            raise _no_grid(_GRID[term.unit], unit)
        if metric_symbol(term.unit) not in known:
            raise UnknownUnitError(term.unit, known, unit)
        terms[at] = term._replace(unit=metric_symbol(term.unit))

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
            raise a_range
        if not size or not smaller or smaller >= size:
            raise unreadable
        size = smaller
        total += read_amount(term.amount) * size
    return total / unit.in_metres


def _rounding(term: _Term, unit: Unit) -> Fraction:
    """Gives half of the last place that a length is given to, in metres."""
    size = _sizes(unit).get(term.unit, _CENTIMETRE)
    return size / read_amount(term.amount).denominator / 2


def read_phrase(text: str, unit: Unit) -> Fraction:
    """Reads a length as tables and stat blocks print it. Of two units, the first counts."""
    parts = lengths_in(tidy(text))
    length, *others = (read_length(part, unit, text) for part in parts)
    if not others:
        return length
    if any(map(is_bare, parts)):
        raise UnreadableError(f"{quoted(text)} gives two figures. Type one length.")
    terms = [_split(part.lstrip("+ ")) or [] for part in parts]
    gap, longer = abs(length - others[0]), max(length, others[0])
    allowed = Fraction(0)
    if len({x[0].unit in _METRIC for x in terms}) > 1:
        rounding = max(_rounding(x[-1], unit) for x in terms) / unit.in_metres
        allowed = max(longer * _NEAR_ENOUGH, min(rounding, longer * _MOST_LOST_IN_ROUNDING))
    if gap > allowed:
        raise UnreadableError(f"{parts[0]} and {parts[1]} are different lengths. Type one of them.")
    return length


def plain_length(text: str) -> str:
    """Strips valid text of the words around the length. With none, it stays as it was typed."""
    plain = lengths_in(tidy(text))[0]
    return text.strip() if plain == tidy(text) else plain


def is_bare(text: str) -> bool:
    """Tells whether this is a number with no unit, whatever words surround it."""
    first, *others = lengths_in(tidy(text))
    return not others and re.fullmatch(rf"\+? ?(?:{AMOUNT})", first) is not None


def has_number(text: str) -> bool:
    """Tells whether the text has a number, in digits or in words."""
    return any(map(str.isnumeric, text + lengths_in(tidy(text))[0]))


def likelier_units(number: Fraction, read_in: Unit, usual: tuple[Fraction, Fraction]) -> list[str]:
    """Lists the units that put a bare number within `usual` metres, if `read_in` does not."""
    least, most = usual
    if least <= number * read_in.in_metres <= most:
        return []
    sizes = {
        "centimetres": _CENTIMETRE,
        "metres": METRES.in_metres,
        "inches": _INCH,
        "feet": FEET.in_metres,
    }
    if read_in is METRES:
        del sizes["inches"]
    return [name for name, size in sizes.items() if least <= number * size <= most]


def could_be_two(text: str) -> bool:
    """Tells whether it is like "3 ft, 2", whose last number is taken for inches."""
    return re.search(r"[a-z'.](?:,| and) ?\d+$", tidy(text)) is not None


def is_inch_mark(text: str) -> bool:
    """Tells whether it is like 10", which is one slip of the thumb from 10'."""
    first, *others = lengths_in(tidy(text))
    return not others and re.fullmatch(rf'(?:{AMOUNT}) ?"', first) is not None
