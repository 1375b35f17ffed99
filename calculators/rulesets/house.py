"""Every house rule: the switches that a table sets once and every calculator uses."""

from collections.abc import Mapping
from typing import Any

from calculators import rulesets
from calculators.form.fields import Field
from calculators.form.units import UNIT
from rules_py.rulebook import RULESETS

HOUSE_RULES: Mapping[str, tuple[Field[Any], ...]] = {
    "Lengths": (UNIT,),
    **{x.title: rulesets.switches(key) for key, x in RULESETS.items() if rulesets.switches(key)},
}
RULESET_OF = {switch.name: key for key in RULESETS for switch in rulesets.switches(key)}
SWITCHES = {switch.name: switch for group in HOUSE_RULES.values() for switch in group}
