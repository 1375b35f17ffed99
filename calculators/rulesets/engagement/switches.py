"""Engagement's house rules."""

from typing import Literal

from calculators.kit import Choice, Filled, number_field, words
from rules_py import engagement
from rules_py.engagement import Level, Numbers, Ties

CLOSE_EDGE = number_field(Numbers, "close_edge", sentence="Close ends at {}")
REACH_EDGE = number_field(Numbers, "reach_edge", sentence="Reach ends at {}")
SHOVE_DIE = number_field(Numbers, "shove_die", sentence="A shove is rolled on a {}")

_NEVER: Literal["never"] = "never"
TRAINED_FROM = Choice[Level | Literal["never"]](
    "trained_from",
    "Skill that keeps a Reach weapon’s modifiers at Close",
    _NEVER,
    options={_NEVER: "None does", **{level: words.label(level) for level in engagement.LEVELS}},
    folded=True,
    house=True,
    rule="engagement/bands",
    short="Trained for Close from",
    sentence="From {} up, a Reach weapon keeps its modifiers at Close",
)
TIES = Choice[Ties](
    "ties",
    "A tied shove goes to",
    engagement.DEFAULT_TIES,
    options={"defender": "The defender", "shover": "The shover", "reroll": "A reroll"},
    folded=True,
    house=True,
    rule="engagement/shove",
    short="Ties to",
    sentence="A tied shove goes to {}",
)

EDGES = (CLOSE_EDGE, REACH_EDGE)
SWITCHES = (*EDGES, SHOVE_DIE, TIES, TRAINED_FROM)


def numbers_of(given: Filled) -> Numbers:
    return given.numbers(Numbers)
