"""The kinds of field. Each reads its own text and says what it accepts."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from calculators.form.reading import UnreadableError
from calculators.form.reading.lengths import FEET, Unit, is_bare, is_inch_mark, read_length
from calculators.form.reading.names import look_up, quoted, squash, suggestion
from calculators.form.reading.numbers import read_whole
from calculators.render import words

if TYPE_CHECKING:
    from calculators.form.inputs import Inputs

T = TypeVar("T")

LONGEST_TEXT = 100


class Reading(NamedTuple):
    value: Any
    echo: str = ""
    """What was read, in the site's own words."""
    doubt: str = ""
    """A question about a value that is valid but probably not what was meant."""


class Rewording(NamedTuple):
    """What a field asks for while a switch beside it is on."""

    switch: str
    label: str
    if_empty: str


def _not_listed(text: str, names: Iterable[str], advice: str) -> str:
    sentences = (f"{quoted(text)} is not listed.", suggestion(text, names), advice)
    return " ".join(filter(None, sentences))


# eq=False: a field is known by identity, which makes it a cheap cache key.
@dataclass(eq=False, repr=False)
class Field(Generic[T]):
    name: str
    label: str
    default: str = ""
    """As it would be typed. With no default, the field may be left empty."""
    _: KW_ONLY
    hint: str = ""
    folded: bool = False
    """Rarely needed, so tucked away. Links leave it out at its default, which must not change."""
    house: bool = False
    """Set once for a table, and always carried by a link."""
    shown_when: tuple[str, str] | None = None
    """Another field's name, and the value with which this one matters."""
    picks: Sequence[tuple[str, str]] = ()
    """One-tap values, as (button label, text)."""
    leads_to: "Callable[[Inputs, str], Mapping[str, str]] | None" = None
    """Text for other fields when a reader changes this one, given the inputs and its new text."""
    reworded: Rewording | None = None

    def read(self, text: str, preferred: Unit | None = None) -> Reading:
        if len(text) > LONGEST_TEXT:
            raise UnreadableError(f"That is over {LONGEST_TEXT} characters. Type {self.accepts}.")
        if text.strip():
            return self._read(text.strip(), preferred)
        if self.default:
            raise UnreadableError(f"This is empty. Type {self.accepts}.")
        return Reading(None)

    def _read(self, text: str, preferred: Unit | None) -> Reading:
        raise NotImplementedError

    @property
    def accepts(self) -> str:
        raise NotImplementedError

    def describe(self, example: Mapping[str, Sequence[str]]) -> str:
        """For reference pages and --help. A calculator's `example` stands in for the default."""
        default = " ".join(example.get(self.name, [self.default]))
        return f"{self.label}: {self.accepts}. Default: {default or self.hint or 'none'}."

    def default_text(self, preferred: Unit | None) -> str:
        return self.default

    def canonical(self, text: str, preferred: Unit | None = None) -> str:
        """Valid text, spelled so that it means the same to every reader."""
        value = self.read(text, preferred).value
        return "" if value is None else str(value)


class Text(Field[str]):
    accepts = f"any text, up to {LONGEST_TEXT} characters"

    def _read(self, text: str, preferred: Unit | None) -> Reading:
        if any(char < " " or "\ud800" <= char <= "\udfff" for char in text):
            raise UnreadableError("That has a control character in it. Type one plain line.")
        return Reading(text)


NAME = Text("name", "Name")
"""A saved fighter's."""


def name_field(prefix: str) -> Text:
    return Text(f"{prefix}name", "Name", folded=True)


_YES_NO = {
    **dict.fromkeys(("yes", "y", "true", "on", "1"), True),
    **dict.fromkeys(("no", "n", "false", "off", "0"), False),
}


class Switch(Field[bool]):
    accepts = "yes or no"

    def _read(self, text: str, preferred: Unit | None) -> Reading:
        if text.casefold() not in _YES_NO:
            raise UnreadableError(f"{quoted(text)} is neither yes nor no.")
        return Reading(_YES_NO[text.casefold()])

    def canonical(self, text: str, preferred: Unit | None = None) -> str:
        return "yes" if self.read(text).value else "no"


@dataclass(eq=False, repr=False, kw_only=True)
class Choice(Field[T]):
    options: Mapping[T, str]
    """Labels by value. A value's `str` is its permanent name."""
    aliases: Mapping[str, T] = field(default_factory=dict)

    @cached_property
    def _by_name(self) -> dict[str, T]:
        labels = {squash(label): value for value, label in self.options.items()}
        return labels | {squash(name): value for name, value in self._names.items()}

    @cached_property
    def _names(self) -> dict[str, T]:
        return {**{str(value): value for value in self.options}, **self.aliases}

    @property
    def accepts(self) -> str:
        return words.listing(map(str, self.options), "or", most=len(self.options))

    def _read(self, text: str, preferred: Unit | None) -> Reading:
        whole = read_whole(text)
        value = look_up(text, self._by_name) if whole is None else self._names.get(str(whole))
        if value is None:
            raise UnreadableError(_not_listed(text, self._names, f"Choose {self.accepts}."))
        return Reading(value)


@dataclass(eq=False, repr=False, kw_only=True)
class Whole(Field[int]):
    low: int
    high: int
    named: Mapping[str, int] = field(default_factory=dict)
    prefix: str = ""
    """A pattern for what may be typed before the number, like the d of d8."""

    @property
    def accepts(self) -> str:
        span = f"a whole number from {words.number(self.low)} to {self.high}"
        return f"{span}, or {words.listing(self.named, 'or')}" if self.named else span

    def _read(self, text: str, preferred: Unit | None) -> Reading:
        value = look_up(text, self.named)
        if value is None:
            value = read_whole(re.sub(f"^{self.prefix}", "", text.casefold()))
        if value is None:
            raise UnreadableError(f"{quoted(text)} will not do. Type {self.accepts}.")
        if not self.low <= value <= self.high:
            raise UnreadableError(f"{quoted(text)} is past the limit. Type {self.accepts}.")
        return Reading(value, "" if text == str(value) else words.number(value))


@dataclass(eq=False, repr=False, kw_only=True)
class Length(Field[Fraction]):
    unit: Unit = FEET
    """The ruleset's own unit, in which the value is given."""
    high: int = 1000
    zero: bool = True
    named: Mapping[str, words.Exact] = field(default_factory=dict)
    rarely_inches: bool = False

    @property
    def accepts(self) -> str:
        least = "" if self.zero else "over 0 and "
        span = f"a length {least}up to {self.high} {self.unit.symbol}"
        return words.listing([*self.named, span], "or")

    def shown_unit(self, preferred: Unit | None) -> Unit:
        return self.unit if preferred is None or self.unit.names else preferred

    def name_in(self, text: str) -> str | None:
        return look_up(text, {name: name for name in self.named})

    def with_unit(self, text: str, preferred: Unit | None) -> str:
        """The same length, safe from a change of preferred unit."""
        bare = len(text) <= LONGEST_TEXT and not self.unit.names and is_bare(text)
        return f"{text.strip()} {self.shown_unit(preferred).symbol}" if bare else text

    def default_text(self, preferred: Unit | None) -> str:
        own_unit = self.shown_unit(preferred) is self.unit
        return self.default if own_unit else self.with_unit(self.default, None)

    def canonical(self, text: str, preferred: Unit | None = None) -> str:
        self.read(text, preferred)
        return self.name_in(text) or self.with_unit(text.strip(), preferred)

    def _read(self, text: str, preferred: Unit | None) -> Reading:
        shown = self.shown_unit(preferred)
        if name := self.name_in(text):
            value = Fraction(self.named[name])
        elif self.named and text[0].isalpha():
            raise UnreadableError(_not_listed(text, self.named, f"Type {self.accepts}."))
        elif len(self.with_unit(text, preferred)) > LONGEST_TEXT:
            raise UnreadableError("That has too many digits. Type fewer.")
        else:
            value = shown.convert(read_length(text, shown), self.unit)
        if value > self.high or not (value or self.zero):
            raise UnreadableError(f"{quoted(text)} is past the limit. Type {self.accepts}.")
        echo = (words.feet_and_inches if shown is FEET else shown.show)(
            self.unit.convert(value, shown)
        )
        if is_inch_mark(text) and (self.rarely_inches or self.unit.convert(value, FEET) < 1):
            return Reading(value, echo, f"Read as inches: {echo}. Did you mean feet?")
        return Reading(value, echo)
