"""One fighter's figures, gathered from the items of a line or the cells of a row."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from dataclasses import field as attribute
from typing import Any

from calculators.form.fields import Choice, Field
from calculators.form.reading import UnreadableError
from calculators.form.reading.lengths import Unit
from calculators.form.reading.names import quoted
from calculators.form.sheet import WEAPON_NAME
from calculators.table import figures
from calculators.table.model import MOST_WEAPONS, OWN_FIELDS, SIDE, LimitError, Texts
from calculators.table.pasted.vocabulary import Vocabulary, side_named

MOST_ITEMS = 80


@dataclass
class Weapon:
    texts: dict[str, str] = attribute(default_factory=dict)
    word: str = ""
    """An unknown word, which is its name if the rest bears that out."""
    described: bool = False
    """Its figures came in brackets after its name, or in columns beside it."""


@contextmanager
def _naming(field: Field[Any]) -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        raise UnreadableError(f"{field.label}: {error}") from None


class Entry:
    def __init__(
        self, words: Vocabulary, unit: Unit | None, place: str, note: Callable[[str], None]
    ) -> None:
        self.words, self.unit, self.place, self.note = words, unit, place, note
        self._items = 0
        self.own: dict[str, str] = {}
        """Name, count, side and group."""
        self.body: dict[str, str] = {}
        self.weapons = [Weapon()]

    def count_item(self) -> None:
        self._items += 1
        if self._items > MOST_ITEMS:
            raise LimitError(f"{self.place}: that is past the limit of {MOST_ITEMS} items.")

    def next_weapon(self) -> Weapon:
        if self.weapons[-1].texts or self.weapons[-1].word:
            if len(self.weapons) == MOST_WEAPONS:
                raise UnreadableError(f"That is past the limit of {MOST_WEAPONS} weapons.")
            self.weapons.append(Weapon())
        return self.weapons[-1]

    def put(self, field: Field[Any], text: str, weapon: Weapon | None = None) -> None:
        """A weapon's figure goes to `weapon`, or else to the latest."""
        if field is SIDE:
            text = side_named(text) or text
        with _naming(field):
            text = field.canonical(text, self.unit)
            if doubt := field.read(text, self.unit).doubt:
                self.note(f"{field.label}: {doubt}")
        texts = self.own if field in OWN_FIELDS else self.body
        if field in self.words.weapon:
            latest = self.weapons[-1]
            another = field.name in latest.texts or latest.described
            if not weapon and another and field in (self.words.main, WEAPON_NAME):
                latest = self.next_weapon()
            texts = (weapon or latest).texts
        if texts.setdefault(field.name, text) != text:
            raise UnreadableError(
                f"{field.label} is given twice, as {texts[field.name]} and {text}. Keep one."
            )

    def _imply(self, texts: dict[str, str]) -> bool:
        """Meet each figure's condition, or drop the figure. True if any condition holds."""
        holds = False
        for field in [self.words.by_name[name] for name in texts]:
            if field.shown_when:
                name, wanted = field.shown_when
                if texts.setdefault(name, wanted) == wanted:
                    holds = True
                else:
                    del texts[field.name]
                    self.note(f"{field.label} is left out where {name} is not {wanted}.")
        return holds

    def _vary(self, weapon: Weapon, main: Field[Any]) -> None:
        """A listed weapon with other figures in its brackets is one's own, made from it."""
        texts, listed = weapon.texts, weapon.texts.get(main.name)
        needs = (self.words.by_name[name].shown_when for name in texts)
        wanted = next((need[1] for need in needs if need and need[0] == main.name), listed)
        if not (listed and wanted and wanted != listed and main.leads_to):
            return
        before = figures.read(list(self.words.by_name.values()), {main.name: listed})
        usual = main.leads_to(before, wanted)
        if all(texts.get(name, text) == text for name, text in usual.items()):
            weapon.texts = {name: text for name, text in texts.items() if name not in usual}
        else:
            weapon.texts = {WEAPON_NAME.name: listed, **usual, **texts, main.name: wanted}
            self.note(f"{quoted(listed)} differs from the listed one, so it is {wanted}.")

    def _finished(self, weapon: Weapon, main: Field[Any]) -> Texts:
        if weapon.described:
            self._vary(weapon, main)
        texts = weapon.texts
        borne_out = self._imply(texts) or (weapon.described and bool(texts))
        if weapon.word:
            if isinstance(main, Choice) and not borne_out:
                with _naming(main):
                    main.read(weapon.word)
            if main.name not in texts:
                self.note(
                    f"{quoted(weapon.word)} is taken as a weapon’s name, "
                    f"with no {main.label.lower()} given."
                )
            if WEAPON_NAME.name not in texts:
                self.put(WEAPON_NAME, weapon.word, weapon)
        return texts

    def figures(self) -> tuple[Texts, tuple[Texts, ...]]:
        """Their figures with the first weapon, and their other weapons."""
        main = self.words.main
        first, *spares = [self._finished(x, main) if main else {} for x in self.weapons]
        self._imply(self.body)
        return {**first, **self.body}, tuple(spare for spare in spares if spare)
