"""The contents list: every ruleset and rule, by its permanent id."""

from collections.abc import Mapping
from importlib import import_module
from typing import NamedTuple

from rules_py._checks import one_of
from rules_py.house import Record
from rules_py.working import Ruling

__all__ = ["RULESETS", "Ruleset", "rule_title", "rulings"]


class Ruleset(NamedTuple):
    title: str
    tagline: str
    rules: Mapping[str, str]
    """Titles by id. An id is also the rule's anchor on its page, so it never changes."""


RULESETS: Mapping[str, Ruleset] = {
    "measure": Ruleset(
        "Measure",
        "Weapon grades and a d20. Fight at a penalty, or spend a round getting inside.",
        {
            "opening": "How a melee opens",
            "attack": "The attack roll",
            "length-penalty": "The length penalty",
            "brace": "Bracing",
            "close": "Closing in",
            "inside": "Fighting inside",
            "reopen": "Reopening the distance",
            "draw": "Drawing another weapon",
            "pairwise": "Several opponents",
            "weapons": "Weapon grades",
        },
    ),
    "clash": Ruleset(
        "Clash",
        "Reach in metres decides who acts first. Up close, it reverses.",
        {
            "order": "Equal reach",
            "apart": "While apart",
            "up-close": "Up close",
            "size": "Reach from size",
        },
    ),
    "engagement": Ruleset(
        "Engagement",
        "Two range bands, free attacks at their edges, and a shove to make room.",
        {
            "archetypes": "Weapon archetypes",
            "skill": "Skill levels",
            "bands": "Range bands",
            "free-attacks": "Free attacks",
            "shove": "Shoving",
        },
    ),
    "touch": Ruleset(
        "Touch",
        "Tiles and size categories. Big wielders reach far, and long weapons get crowded.",
        {"range": "Melee range", "weapon-size": "Weapon size", "crowding": "Crowding"},
    ),
    "space": Ruleset(
        "Space",
        "Feet on the floor. Who fits abreast, and whose spear reaches from behind.",
        {
            "ground": "Ground space",
            "squeeze": "Squeezing",
            "drill": "Drill",
            "abreast": "Fighting abreast",
            "vertical": "Vertical space",
            "strike": "Striking range",
            "distance": "Fighting distance",
            "second-rank": "The second rank",
        },
    ),
}


def rule_title(rule: str) -> str:
    """Gives the title for a rule's id.

    >>> rule_title("measure/close")
    'Closing in'
    """
    ruleset, _, anchor = rule.partition("/")
    if ruleset not in RULESETS or anchor not in RULESETS[ruleset].rules:
        ids = ", ".join(f"{key}/{each}" for key in RULESETS for each in RULESETS[key].rules)
        raise ValueError(f"rule must be one of {ids}, but is {rule!r}")
    return RULESETS[ruleset].rules[anchor]


def rulings(key: str, *, numbers: Record | None = None) -> list[Ruling]:
    """Lists a ruleset's rulings in the order of its rules, worded for `numbers`.

    >>> rulings("space")[0].rule
    'space/drill'
    """
    one_of(RULESETS, key=key)
    module = import_module(f"rules_py.{key}")
    found = [value for value in vars(module).values() if isinstance(value, Ruling)]
    restated = {ruling.id: ruling for ruling in numbers.rulings()} if numbers else {}
    found = [restated.get(ruling.id, ruling) for ruling in found]
    rules = [f"{key}/{anchor}" for anchor in RULESETS[key].rules]
    for ruling in found:
        one_of(rules, **{f"the rule of the ruling {ruling.id}": ruling.rule})
    return sorted(found, key=lambda ruling: rules.index(ruling.rule))
