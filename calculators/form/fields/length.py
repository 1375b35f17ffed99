"""A length in any unit, held exactly in the ruleset's own."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from calculators.form.fields.base import LONGEST_TEXT, Field, Filled, Reading, not_listed
from calculators.form.reading import UnreadableError
from calculators.form.reading.length_phrases import looks_like_range
from calculators.form.reading.lengths import (
    FEET,
    Unit,
    UnknownUnitError,
    could_be_two,
    has_number,
    is_bare,
    is_inch_mark,
    likelier_units,
    plain_length,
    read_phrase,
)
from calculators.form.reading.names import (
    look_up,
    near_miss,
    quoted,
    suggestion,
)
from calculators.form.reading.numbers import tidy
from calculators.render import words


@dataclass(eq=False, repr=False, kw_only=True)
class Length(Field[Fraction]):
    unit: Unit = FEET
    """The ruleset's own unit, in which the value is given."""
    high: int = 1000
    zero: bool = True
    named: Mapping[str, words.Exact] = field(default_factory=dict)
    rarely_inches: bool = False
    usual: tuple[float, float] | None = None
    """A bare number outside this span is queried, if another unit would bring it inside."""
    in_use: Callable[[Filled, int, Fraction], Fraction] | None = None
    """What other fields make of a row's length. That is echoed, where it differs."""

    @property
    def accepts(self) -> str:
        return self.accepts_in(None)

    def _limit(self, preferred: Unit | None) -> str:
        shown = self.shown_unit(preferred)
        return f"{int(self.unit.convert(self.high, shown))} {shown.symbol}"

    def accepts_in(self, preferred: Unit | None) -> str:
        least = "" if self.zero else "over 0 and "
        return words.listing([*self.named, f"a length {least}up to {self._limit(preferred)}"], "or")

    def shown_unit(self, preferred: Unit | None) -> Unit:
        return self.unit if preferred is None or self.unit.names else preferred

    def _unlisted(self, text: str, preferred: Unit | None) -> str:
        meant = near_miss(text, self.named)
        if not meant and (advice := self._advice(text)):
            return not_listed(text, None, advice)
        if meant or self.default not in self.named:
            return not_listed(text, meant, self._ask(preferred))
        names = words.listing(self.named, "or")
        return not_listed(text, None, f"Type its own width as a length, or choose {names}.")

    def remedies(self, text: str, preferred: Unit | None = None) -> Sequence[tuple[str, str]]:
        if len(text) > LONGEST_TEXT or re.search(r"[\d,;&]| and ", text) or not text.strip():
            return ()  # A tap would replace a whole count or list.
        if meant := near_miss(text, self.named):
            return [(words.capital(meant), meant)]
        if self.default not in self.named:
            return ()
        usual = self.named[self.default]
        shown = self.shown_unit(preferred).worded(usual, self.unit)
        return [(f"Own width: start from {shown}", self.unit.show(usual))]

    def name_in(self, text: str) -> str | None:
        return look_up(text, {name: name for name in self.named})

    def is_bare(self, text: str) -> bool:
        return is_bare(text)

    def plain(self, text: str) -> str:
        """Strips valid text of the words around the length."""
        return text if self.name_in(text) else plain_length(text)

    def with_unit(self, text: str, preferred: Unit | None) -> str:
        """Adds the unit to a bare length, so that a change of preferred unit cannot alter it."""
        bare = len(text) <= LONGEST_TEXT and not self.unit.names and self.is_bare(text)
        return f"{self.plain(text)} {self.shown_unit(preferred).symbol}" if bare else text

    def default_text(self, preferred: Unit | None) -> str:
        own_unit = self.shown_unit(preferred) is self.unit
        return self.default if own_unit else self.with_unit(self.default, None)

    def canonical(self, text: str, preferred: Unit | None = None) -> str:
        self.read(text, preferred)
        return self.name_in(text) or self.with_unit(self.plain(text), preferred)

    def _measured(self, text: str, shown: Unit) -> Fraction:
        try:
            return read_phrase(text, shown)
        except UnknownUnitError as error:
            if name := self.name_in(error.word):
                if looks_like_range(tidy(text)):
                    raise UnreadableError(f"{quoted(text)} is a range. Type one count.") from None
                raise UnreadableError(f"This takes no count. Type {name} alone.") from None
            if not self.named or error.meant:
                raise
            slip = suggestion(error.word.removesuffix("s"), self.named)
            advice = slip or self._ask(shown)
            raise UnreadableError(
                f"{quoted(error.word)} is not a unit that we know, nor a listed name. {advice}"
            ) from None

    def _read(self, text: str, preferred: Unit | None) -> Reading:
        shown = self.shown_unit(preferred)
        if name := self.name_in(text):
            value = Fraction(self.named[name])
        elif self.named and text[0].isalpha() and not has_number(text):
            raise UnreadableError(self._unlisted(text, preferred))
        elif len(self.with_unit(text, preferred)) > LONGEST_TEXT:
            raise UnreadableError("That has too many digits. Type fewer.")
        else:
            value = shown.convert(self._measured(text, shown), self.unit)
        if value > self.high or not (value or self.zero):
            raise UnreadableError(f"{quoted(text)} is past the limit. {self._ask(preferred)}")
        number = self.unit.convert(value, shown)
        echo = words.feet_and_inches(number) if shown is FEET else shown.worded(value, self.unit)
        if self.usual and not name and is_bare(text):
            least, most = (words.as_written(end) * self.unit.in_metres for end in self.usual)
            if others := likelier_units(number, shown, (least, most)):
                doubt = f"Read as {echo}. Did you mean {words.listing(others, 'or')}?"
                return Reading(value, echo, doubt)
        if is_inch_mark(text) and (self.rarely_inches or self.unit.convert(value, FEET) < 1):
            return Reading(value, echo, f"Read as inches: {echo}. Did you mean feet?")
        if could_be_two(text):
            return Reading(value, echo, f"Read as one length: {echo}. For two, give each a unit.")
        return Reading(value, echo)


class Level(Length):
    """A height that is negative below the floor: "−4" or "4 ft down"."""

    def accepts_in(self, preferred: Unit | None) -> str:
        return f"{super().accepts_in(preferred)}, with a minus if below"

    def _sign_and_length(self, text: str) -> tuple[str, str]:
        below = r"^(?:minus\b|-)|^[a-z.~ ]*[ .~]-(?=\d)| (?:below|down|deep)$"
        length, signs = re.subn(below, "", tidy(text))
        if signs and length.strip():
            return "-", length.strip()
        return "", re.sub(r"(?i)(?<! and) (?:up|above)$", "", text.strip())

    def is_bare(self, text: str) -> bool:
        return is_bare(self._sign_and_length(text)[1])

    def plain(self, text: str) -> str:
        sign, length = self._sign_and_length(text)
        return sign + plain_length(length)

    def _read(self, text: str, preferred: Unit | None) -> Reading:
        sign, length = self._sign_and_length(text)
        reading = super()._read(length, preferred)
        if not (sign and reading.value):
            return reading
        return reading._replace(value=-reading.value, echo=f"{reading.echo} below")
