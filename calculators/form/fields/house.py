"""The field for a number that a ruleset declares. Equal values have one `canonical` text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any

from calculators.form.fields.base import LONGEST_TEXT, Field, Reading
from calculators.form.fields.length import Length
from calculators.form.fields.whole import Whole
from calculators.form.reading import UnreadableError
from calculators.form.reading.lengths import FEET, METRES, Unit
from calculators.form.reading.names import quoted
from calculators.form.reading.numbers import AMOUNT, read_amount, tidy
from calculators.render import words
from rules_py.house import Record

_TOO_LONG = "That has too many digits. Type fewer."


@cache
def _shares_by_name() -> dict[str, Fraction]:
    parts = {Fraction(top, bottom) for bottom in range(1, 11) for top in range(bottom + 1)}
    return {re.sub("^an? ", "", words.share(part)): part for part in parts}


@dataclass(eq=False, repr=False, kw_only=True)
class Share(Field[Fraction]):
    high: int = 1
    zero: bool = True

    @property
    def accepts(self) -> str:
        least = "from 0 to" if self.zero else "over 0 and up to"
        return f"a share {least} {self.high}, like 1/2, 0.25 or 40%"

    def _read(self, text: str, preferred: Unit | None) -> Reading:
        plain = tidy(text)
        name = re.sub("^(an?|one) ", "", re.sub(r"(?<=[a-z])-", " ", plain))
        if found := re.fullmatch(rf"({AMOUNT}) ?(%)?", plain):
            value = read_amount(found[1]) / (100 if found[2] else 1)
        elif name in _shares_by_name():
            value = _shares_by_name()[name]
        else:
            raise UnreadableError(f"{quoted(text)} will not do. {self._ask(preferred)}")
        if value > self.high or not (value or self.zero):
            raise UnreadableError(f"{quoted(text)} is past the limit. {self._ask(preferred)}")
        if len(str(value)) > LONGEST_TEXT:
            raise UnreadableError(_TOO_LONG)
        return Reading(value, str(value))


def _spelled(length: words.Exact, unit: Unit) -> str:
    """Writes a length in the first unit in which it is a round figure, so 1.5 m stays 1.5 m."""
    own = unit, "" if unit.names else unit.symbol
    amounts = [
        (unit.convert(length, to), symbol) for to, symbol in (own, (FEET, "ft"), (METRES, "m"))
    ]
    amounts.append((unit.convert(length, FEET) * words.INCHES_PER_FOOT, "in"))
    round_ones = [(amount, symbol) for amount, symbol in amounts if (amount * 100).denominator == 1]
    amount, symbol = (round_ones or amounts)[0]
    return f"{words.amount(amount)} {symbol}".strip()


class _HouseLength(Length):
    def _read(self, text: str, preferred: Unit | None) -> Reading:
        reading = super()._read(text, preferred)
        if len(_spelled(reading.value, self.unit)) > LONGEST_TEXT:
            raise UnreadableError(_TOO_LONG)
        return reading

    def canonical(self, text: str, preferred: Unit | None = None) -> str:
        return _spelled(self.read(text, preferred).value, self.unit)


def number_field(
    record: type[Record],
    name: str,
    unit: Unit = FEET,
    *,
    picks: Sequence[tuple[str, str]] = (),
    sentence: str = "",
) -> Field[Any]:
    """Makes the house switch for one of a ruleset's `Numbers`. `unit` is for a length."""
    declared = record.declared()[name]
    written, label, kind, low, high, rule, zero, _ = declared
    shared: dict[str, Any] = {"folded": True, "house": True, "rule": rule, "number": declared}
    shared |= {"high": high, "picks": picks, "sentence": sentence}
    if kind == "length":
        return _HouseLength(name, label, _spelled(written, unit), unit=unit, zero=zero, **shared)
    if kind == "share":
        return Share(name, label, str(written), zero=zero, **shared)
    if kind == "die":
        shared |= {"prefix": "1?d", "if_dice": "This is one plain die. Type one like d8."}
    return Whole(name, label, str(written), low=low, **shared)
