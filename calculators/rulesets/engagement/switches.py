"""Engagement's house rules."""

from typing import Literal

from calculators.kit import Choice, words
from rules_py import engagement
from rules_py.engagement import Level, Ties

_NEVER: Literal["never"] = "never"
TRAINED_FROM = Choice[Level | Literal["never"]](
    "trained_from",
    "Skill that keeps a Reach weapon’s modifiers at Close",
    _NEVER,
    options={_NEVER: "None does", **{level: words.label(level) for level in engagement.LEVELS}},
    folded=True,
    house=True,
)
TIES = Choice[Ties](
    "ties",
    "A tied shove goes to",
    engagement.DEFAULT_TIES,
    options={"defender": "The defender", "shover": "The shover", "reroll": "A reroll"},
    folded=True,
    house=True,
)

SWITCHES = (TRAINED_FROM, TIES)
