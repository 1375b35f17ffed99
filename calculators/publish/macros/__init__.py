"""What the Markdown in `docs` can call, through mkdocs-macros-plugin."""

from collections.abc import Callable, Mapping
from importlib import import_module
from types import SimpleNamespace
from typing import Any, Protocol

from calculators import rulesets
from calculators.publish import offline
from calculators.publish.macros import (
    contents,
    fight,
    home,
    house,
    licences,
    my_game,
    prose,
    questions,
    reference,
    rulings,
    widgets,
)
from calculators.render import words
from rules_py.rulebook import RULESETS
from rules_py.working import BASES

# Each ruleset's tables under its key, as in `lookups.space.ground()`.
_LOOKUPS = SimpleNamespace(**{key: rulesets.part(key, "lookups") for key in RULESETS})
VARIABLES: Mapping[str, object] = {
    **{key: import_module(f"rules_py.{key}") for key in RULESETS},
    "rulesets": RULESETS,
    "bases": BASES,
    "lookups": _LOOKUPS,
    "reference": reference,
}
MACROS: Mapping[str, Callable[..., object]] = {
    "fight": fight.fight,
    "rule": prose.rule,
    "aside": prose.aside,
    "fold": prose.fold,
    "drawing": prose.drawing,
    "picture_of": prose.picture_of,
    "ruling": rulings.ruling,
    "cite": rulings.cite,
    "all_rulings": rulings.all_rulings,
    "example": prose.example,
    "verdict": prose.verdict,
    "print_button": prose.print_button,
    "topic": questions.topic,
    "question": questions.question,
    "borrowing": questions.borrowing,
    "badge": prose.badge,
    "calculator": widgets.calculator,
    "calculator_page": widgets.calculator_page,
    "player_card": widgets.player_card,
    "gm_table": widgets.gm_table,
    "your_table": house.your_table,
    "house_note": house.house_note,
    "ruleset_cards": contents.ruleset_cards,
    "calculator_cards": contents.calculator_cards,
    "ruleset_origins": contents.ruleset_origins,
    "ruleset_chooser": contents.ruleset_chooser,
    "game_chooser": home.game_chooser,
    "game_leads": home.game_leads,
    "game_questions": home.game_questions,
    "game_tools": home.game_tools,
    "game_first": my_game.game_first,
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
        words.share,
        words.multiplies,
        words.spelled,
        words.label,
        words.listing,
    )
}


class _Environment(Protocol):
    variables: dict[str, Any]

    def macro(self, function: Callable[..., object], name: str) -> object: ...

    def filter(self, function: Callable[..., object], name: str) -> object: ...


def define_env(env: _Environment) -> None:
    for name, value in VARIABLES.items():
        env.variables[name] = value
    for name, function in MACROS.items():
        env.macro(function, name)
    for name, wording in FILTERS.items():
        env.filter(wording, name)
