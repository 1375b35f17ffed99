"""What every field has, and the two kinds that need no more: text and a switch."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from calculators.form.reading import UnreadableError
from calculators.form.reading.lengths import Unit
from calculators.form.reading.names import quoted
from rules_py.house import Number, Record

T = TypeVar("T")
R = TypeVar("R", bound=Record)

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


class Filled(Protocol):
    """A filled form, as a field sees it when it depends on its neighbours. `Inputs` is one."""

    def __getitem__(self, field: "Field[T]") -> T: ...

    def optional(self, field: "Field[T]", row: int = 0) -> T | None: ...

    def text(self, field: "Field[Any]", row: int = 0) -> str: ...

    def numbers(self, record: type[R]) -> R: ...


def not_listed(text: str, meant: str | None, advice: str) -> str:
    guess = f" Did you mean {meant}?" if meant else ""
    return f"{quoted(text)} is not listed.{guess} {advice}"


# eq=False: a field is known by identity, which makes it a cheap cache key.
@dataclass(eq=False, repr=False)
class Field(Generic[T]):
    name: str
    label: str
    default: str = ""
    """As it would be typed. With no default, the field may be left empty."""
    _: KW_ONLY
    hint: str = ""
    hint_for: Callable[[Filled], str] | None = None
    """On a page, a hint that follows the house rules."""
    folded: bool = False
    """Rarely needed, so tucked away. Links leave it out at its default, which must not change."""
    minor: bool = False
    """It changes no figure, so a change to it does not open its fold."""
    house: bool = False
    """Set once for a table."""
    rule: str = ""
    """The rule that a house field changes, such as "measure/inside"."""
    short: str = ""
    """Names a house field where its label is too long. A switch's says what changing it does."""
    sentence: str = ""
    """A house field's rule, with {} for its value. A switch's holds once it is changed."""
    number: Number | None = None
    """What its ruleset declares, for a field from `number_field`. Links carry it if changed."""
    shown_when: tuple[str, str] | None = None
    """Another field's name, and the value with which this one matters."""
    picks: Sequence[tuple[str, str]] = ()
    """One-tap values, as (button label, text)."""
    leads_to: Callable[[Filled, str], Mapping[str, str]] | None = None
    """Text for other fields when a reader changes this one, given the inputs and its new text."""
    lists_own: Callable[[Mapping[str, Mapping[str, str]]], str] | None = None
    """Its text, from the group's own entries that the calculator is offered. Links carry it."""
    reworded: Rewording | None = None
    if_unlisted: Callable[[str], str] | None = None
    """What to say of a name that is not listed, where there is better than the usual advice."""

    def read(self, text: str, preferred: Unit | None = None) -> Reading:
        if len(text) > LONGEST_TEXT:
            raise UnreadableError(f"That is over {LONGEST_TEXT} characters. {self._ask(preferred)}")
        if text.strip():
            return self._read(text.strip(), preferred)
        if self.default:
            raise UnreadableError(f"This is empty. {self._ask(preferred)}")
        return Reading(None)

    def _ask(self, preferred: Unit | None) -> str:
        """Says what to do instead, at the end of a refusal."""
        return f"Type {self.accepts_in(preferred)}."

    def _read(self, text: str, preferred: Unit | None) -> Reading:
        raise NotImplementedError

    def accepts_in(self, preferred: Unit | None) -> str:
        return self.accepts

    @property
    def accepts(self) -> str:
        raise NotImplementedError

    def _advice(self, text: str) -> str:
        return self.if_unlisted(text) if self.if_unlisted else ""

    def remedies(self, text: str, preferred: Unit | None = None) -> Sequence[tuple[str, str]]:
        """Offers one-tap corrections for text that was refused, as (button label, text)."""
        return ()

    def describe(self, example: Mapping[str, Sequence[str]]) -> str:
        """Describes the field for reference pages and --help. `example` replaces its default."""
        default = " ".join(example.get(self.name, [self.default]))
        return f"{self.label}: {self.accepts}. Default: {default or self.hint or 'none'}."

    def default_text(self, preferred: Unit | None) -> str:
        return self.default

    def canonical(self, text: str, preferred: Unit | None = None) -> str:
        """Gives valid text, spelled so that it means the same to every reader."""
        value = self.read(text, preferred).value
        return "" if value is None else str(value)


class Text(Field[str]):
    accepts = f"any text, up to {LONGEST_TEXT} characters"

    def _read(self, text: str, preferred: Unit | None) -> Reading:
        if any(char < " " or "\ud800" <= char <= "\udfff" for char in text):
            raise UnreadableError("That has a control character in it. Type one plain line.")
        return Reading(text)


NAME = Text("name", "Name")
"""The name of a saved fighter."""


def name_field(prefix: str, label: str = "Name") -> Text:
    return Text(f"{prefix}name", label, folded=True)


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
