"""What a table holds. Values are text, spelled as a link would spell it."""

from collections.abc import Iterator, Mapping
from itertools import count
from types import MappingProxyType
from typing import Any, NamedTuple

from calculators import rulesets
from calculators.form.declaration import Wanted
from calculators.form.fields import NAME, Field, Text
from calculators.form.inputs import Inputs
from calculators.rulesets.house import SWITCHES
from rules_py.rulebook import RULESETS

MOST_FIGHTERS = 1000
HIGHEST_ID = 10**9

FIGHTER_NAME = Text(NAME.name, NAME.label, "Fighter")
"""Unlike a calculator's name field, this one may not be empty."""


class Fighter(NamedTuple):
    id: int
    name: str
    figures: Mapping[str, Mapping[str, str]]
    """By ruleset, then field. Changing the table's ruleset loses none of them."""
    faults: frozenset[tuple[str, str]] = frozenset()
    """The ruleset and name of each figure that cannot be read, and waits to be typed again."""

    def is_ready(self, ruleset: str) -> bool:
        return ruleset in self.figures and all(ruleset != faulty for faulty, _ in self.faults)

    def with_figures(self, ruleset: str, **changed: str) -> "Fighter":
        """Any figure that the fighter lacks takes its default."""
        defaults = {
            field.name: field.canonical(field.default) for field in rulesets.figures(ruleset)
        }
        figures = {**defaults, **self.figures.get(ruleset, {}), **changed}
        return self._replace(figures={**self.figures, ruleset: figures})


class Table(NamedTuple):
    ruleset: str = next(iter(RULESETS))
    house: Mapping[str, str] = MappingProxyType({})
    """Only the switches that differ from their defaults."""
    roster: tuple[Fighter, ...] = ()
    near: frozenset[tuple[int, int]] = frozenset()
    """Pairs of ids, the lower first."""

    def near_to(self, key: int) -> list[int]:
        return sorted(b if a == key else a for a, b in self.near if key in (a, b))

    def fighter(self, key: int) -> Fighter | None:
        return next((fighter for fighter in self.roster if fighter.id == key), None)

    def free_ids(self) -> Iterator[int]:
        used = {fighter.id for fighter in self.roster}
        start = max(used, default=0) + 1
        return (key for key in count(start if start < HIGHEST_ID // 2 else 1) if key not in used)

    def switch(self, field: Field[Any]) -> str:
        return self.house.get(field.name, field.default)

    def names(self, ruleset: str) -> tuple[tuple[int, str], ...]:
        return tuple((x.id, x.name) for x in self.roster if x.is_ready(ruleset))

    def read(self, fighter: Fighter | None = None, ruleset: str = "", **typed: str) -> Inputs:
        """The house rules as inputs, with a fighter's figures and any text being typed."""
        fields, texts = list(SWITCHES.values()), dict(self.house)
        if fighter:
            fields += [FIGHTER_NAME, *rulesets.figures(ruleset)]
            texts |= {**fighter.figures.get(ruleset, {}), FIGHTER_NAME.name: fighter.name}
        return Inputs(fields, {name: [text] for name, text in (texts | typed).items()})

    def _texts(self, fighter: Fighter, ruleset: str, wanted: Wanted) -> dict[str, str]:
        saved = {**fighter.figures[ruleset], FIGHTER_NAME.name: fighter.name}
        return {
            field.name: saved[figure.name]
            if isinstance(figure, Field)
            else figure(self.read(fighter, ruleset))
            for field, figure in wanted.items()
        }

    def fill(self, key: int, ruleset: str, wanted: Wanted) -> dict[str, str]:
        """Text for a calculator's fields. Empty if that fighter has gone."""
        fighter = self.fighter(key)
        return (
            self._texts(fighter, ruleset, wanted) if fighter and fighter.is_ready(ruleset) else {}
        )

    def fill_party(
        self, ruleset: str, wanted: Wanted, only_with: Field[bool] | None = None
    ) -> list[dict[str, str]]:
        """The same for everyone who belongs in a list."""
        return [
            self._texts(fighter, ruleset, wanted)
            for fighter in self.roster
            if fighter.is_ready(ruleset)
            and (not only_with or self.read(fighter, ruleset)[only_with])
        ]
