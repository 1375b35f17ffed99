"""What a group's rules do to a shove, and to the bands."""

from fractions import Fraction

from calculators.kit import FEET, Effect, Rules, words
from calculators.rulesets.engagement.fighter import ARCHETYPE, FORCE, total_force
from calculators.rulesets.engagement.switches import TIES, numbers_of
from rules_py import engagement

_LEADS = range(-5, 6)


def effects(rules: Rules) -> list[Effect]:
    given, numbers = rules.given, numbers_of(rules.given)

    def shove(lead: int) -> Fraction:
        return engagement.shove(lead, 0, given[TIES], numbers=numbers).chance

    by_lead = {f"Force {words.signed(x)}" if x else "Equal Force": shove(x) for x in _LEADS}
    by_weapon = {
        ARCHETYPE.options.get(name) or words.capital(name): shove(force - holder[FORCE])
        for name, holder in rules.weapons.items()
        if (force := total_force(holder)) is not None
    }
    bands = {"Close": numbers.close_edge, "Reach": numbers.reach_edge}
    return [
        Effect("Chance to shove, by your lead", by_lead, calculator="shove", ordered=True),
        Effect("Where each band ends", bands, FEET, ordered=True),
        Effect("Chance to shove an unarmed equal", by_weapon, own=by_weapon),
    ]
