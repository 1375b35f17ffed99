"""The one house rule that belongs to no ruleset: the unit that lengths are shown in."""

from collections.abc import Mapping

from calculators.form.fields import Choice
from calculators.form.reading.lengths import FEET, METRES, Unit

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
