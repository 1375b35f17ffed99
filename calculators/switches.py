"""The house rules: switches that a table sets once and every calculator uses."""

from collections.abc import Mapping
from typing import Any, Literal

from calculators import words
from calculators.fields import Choice, Field, Switch
from calculators.reading.lengths import FEET, METRES, Unit
from rules_py import engagement, measure
from rules_py.engagement import Level, Ties

UNITS: Mapping[str, Unit | None] = {"ruleset": None, "feet": FEET, "metres": METRES}

UNIT = Choice[str](
    "unit",
    "Show lengths in",
    "ruleset",
    options={"ruleset": "The ruleset’s unit", "feet": "Feet", "metres": "Metres"},
    aliases={"ft": "feet", "m": "metres", "meters": "metres", "metric": "metres"},
    folded=True,
    house=True,
)
BASE = Choice[int](
    "base",
    "Base number for a Close",
    str(measure.CLOSE_BASE),
    options={
        base: f"{base} ({words.percent(measure.close_chance(0, 0, base=base))} at equal skill)"
        for base in measure.CLOSE_BASES
    },
    folded=True,
    house=True,
)
NATURALS = Switch(
    "naturals", f"A natural 1 or {measure.D20} decides a Close", "no", folded=True, house=True
)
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
HALF_WITHIN = Switch(
    "half_within", "Exactly half the melee range is crowded", "yes", folded=True, house=True
)
LITTLE_WIELDERS = Switch(
    "little_wielders", "Little wielders are crowded sooner", "no", folded=True, house=True
)

HOUSE_RULES: Mapping[str, tuple[Field[Any], ...]] = {
    "Lengths": (UNIT,),
    "Measure": (BASE, NATURALS),
    "Engagement": (TRAINED_FROM, TIES),
    "Touch": (HALF_WITHIN, LITTLE_WIELDERS),
}
SWITCHES = {switch.name: switch for group in HOUSE_RULES.values() for switch in group}
