"""What the Markdown in `docs` can call, through mkdocs-macros-plugin."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from calculators import words
from calculators.publish import offline
from calculators.publish.macros import (
    contents,
    licences,
    lookups,
    prose,
    reference,
    rulings,
    widgets,
)
from calculators.view.answer import badge
from rules_py import clash, engagement, measure, space, touch
from rules_py.working import BASES

VARIABLES: Mapping[str, object] = {
    "measure": measure,
    "clash": clash,
    "engagement": engagement,
    "touch": touch,
    "space": space,
    "bases": BASES,
    "lookups": lookups,
    "reference": reference,
}
MACROS: Mapping[str, Callable[..., object]] = {
    "rule": prose.rule,
    "aside": prose.aside,
    "example": prose.example,
    "verdict": prose.verdict,
    "badge": badge,
    "calculator": widgets.calculator,
    "calculator_page": widgets.calculator_page,
    "gm_table": widgets.gm_table,
    "ruleset_cards": contents.ruleset_cards,
    "calculator_cards": contents.calculator_cards,
    "licences": licences.licences,
    "built": offline.placeholder,
}
FILTERS: Mapping[str, Callable[..., str]] = {
    wording.__name__: wording
    for wording in (
        words.signed,
        words.percent,
        words.feet,
        words.mixed,
        words.times,
        words.label,
        words.listing,
    )
}


class _Environment(Protocol):
    variables: dict[str, Any]

    def macro(self, function: Callable[..., object], name: str) -> object: ...

    def filter(self, function: Callable[..., object], name: str) -> object: ...


def define_env(env: _Environment) -> None:
    def all_rulings() -> str:
        return rulings.collect({**VARIABLES, **MACROS}, FILTERS)

    for name, value in VARIABLES.items():
        env.variables[name] = value
    for name, function in {**MACROS, "all_rulings": all_rulings}.items():
        env.macro(function, name)
    for name, wording in FILTERS.items():
        env.filter(wording, name)
