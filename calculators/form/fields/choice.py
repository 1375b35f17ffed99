"""One of a list of options, by any of its names."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from calculators.form.fields.base import LONGEST_TEXT, Field, Reading, T, not_listed
from calculators.form.reading import UnreadableError
from calculators.form.reading.lengths import Unit
from calculators.form.reading.names import (
    grip_last,
    look_up,
    look_up_reworded,
    near_miss,
    quoted,
    squash,
)
from calculators.form.reading.numbers import read_whole
from calculators.render import words

_MOST_LISTED = 13


@dataclass(eq=False, repr=False, kw_only=True)
class Choice(Field[T]):
    options: Mapping[T, str]
    """Labels by value. A value's `str` is its permanent name."""
    aliases: Mapping[str, T] = field(default_factory=dict)
    other_names: Callable[[], Mapping[str, T | list[str]]] = dict
    """Names that stand for a value, which is pointed out, or for a list of names to ask between."""
    also_offered: Sequence[str] = ()
    """The other names that the menu lists."""
    shortened: Mapping[str, str] = field(default_factory=dict)
    """How it shows those of them that would be cut off."""
    grips: Callable[[], Mapping[str, str]] = dict
    """The other names that end in a grip, each with that grip in words."""
    own_figures: T | None = None
    """The option with which a reader gives the figures of something unlisted."""

    @cached_property
    def _by_name(self) -> dict[str, T]:
        labels = {squash(label): value for value, label in self.options.items()}
        return labels | {squash(name): value for name, value in self._names.items()}

    @cached_property
    def _names(self) -> dict[str, T]:
        return {**{str(value): value for value in self.options}, **self.aliases}

    @cached_property
    def _meanings(self) -> dict[str, T | list[str]]:
        return {**self.other_names(), **self._names}

    @cached_property
    def _reworded(self) -> dict[str, str]:
        return {squash(grip_last(name)): name for name in self._meanings}

    def reworded_name(self, text: str) -> str | None:
        return look_up_reworded(text, self._reworded)

    def meaning(self, text: str) -> T | list[str] | None:
        """Finds the value that this names, or the names to ask between. It tries no misspelling."""
        value = self._exact(text)
        return self._meanings.get(self.reworded_name(text) or "") if value is None else value

    def _exact(self, text: str) -> T | None:
        whole = read_whole(text)
        return look_up(text, self._by_name) if whole is None else self._names.get(str(whole))

    def other_name(self, text: str) -> str | None:
        """Finds this text among `other_names`, but only if the menu offers some of them."""
        if not self.also_offered or text in self.options:
            return None
        name = self.reworded_name(text)
        return None if name in self._names else name

    @property
    def accepts(self) -> str:
        return words.listing(map(str, self.options), "or", most=len(self.options))

    def _ask(self, preferred: Unit | None) -> str:
        if len(self.options) <= _MOST_LISTED:
            return f"Choose {self.accepts}."
        return f"Choose one from the list, such as {self.default}."

    def _meant(self, text: str) -> str | None:
        """Finds the name of which this is a misspelling."""
        grips = self.grips()
        gripless = (x for x in self._meanings if x not in grips)
        gripped = self._reworded.get(near_miss(grip_last(text), self._reworded) or "")
        return near_miss(text, gripless) or gripped

    def remedies(self, text: str, preferred: Unit | None = None) -> Sequence[tuple[str, str]]:
        if len(text) > LONGEST_TEXT or not self.also_offered:
            return ()
        if isinstance(between := self._meanings.get(self.other_name(text) or ""), list):
            return [(words.capital(name), name) for name in between]
        taps = [(words.capital(meant), meant)] if (meant := self._meant(text)) else []
        if self.own_figures is not None:
            # Capitalised, it is not the menu's option, which copies the last choice's figures.
            taps.append((self.options[self.own_figures], words.capital(str(self.own_figures))))
        return taps

    def _read(self, text: str, preferred: Unit | None) -> Reading:
        if (value := self._exact(text)) is not None:
            return Reading(value)
        name = self.reworded_name(text)
        if name is None:
            advice = self._advice(text) or self._ask(preferred)
            raise UnreadableError(not_listed(text, self._meant(text), advice))
        meaning = self._meanings[name]
        if isinstance(meaning, list):
            by_grip = all(x in self.grips() for x in meaning)
            question = "Which grip?" if by_grip else "Which one?"
            raise UnreadableError(
                f"{quoted(text)} could be {words.listing(meaning, 'or')}. {question}"
            )
        label = self.options[meaning]
        if name in self._names:
            return Reading(meaning, label)
        return Reading(meaning, label, f"{quoted(text)} is taken as {label}.")
