"""What a group's rules do to how many fit abreast, and to the room overhead."""

from fractions import Fraction

from calculators.kit import FEET, Effect, Rules, words
from calculators.rulesets.space.fighter import SAVED
from calculators.rulesets.space.switches import numbers_of
from rules_py import space

_WIDTHS = (space.STANDARD_HALL / 2, space.STANDARD_HALL)
_HEIGHTS = (4, 6)
# As (drilled, squeezing). The numbers change only the last two.
_MANNERS = {"": (False, False), ", drilled": (True, False), ", squeezing": (False, True)}


def effects(rules: Rules) -> list[Effect]:
    given, numbers = rules.given, numbers_of(rules.given)
    grounds = {**space.GROUND, **{name: x[SAVED.people] for name, x in rules.peoples.items()}}
    spaces = {
        words.capital(name) + manner: space.Body(ground).space(
            drilled=drilled, squeeze=squeeze, numbers=numbers
        )
        for manner, (drilled, squeeze) in _MANNERS.items()
        for name, ground in grounds.items()
    }

    ours = [words.capital(name) + manner for name in rules.peoples for manner in _MANNERS]

    def abreast(width: Fraction) -> Effect:
        counts = {label: space.abreast(width, need) for label, need in spaces.items()}
        return Effect(
            f"How many fit in {given.length(width)}", counts, "count", "frontage", own=ours
        )

    overhead = {
        f"{given.length(x)} tall": space.vertical_space(x, numbers=numbers) for x in _HEIGHTS
    }
    return [*map(abreast, _WIDTHS), Effect("Vertical space", overhead, FEET, ordered=True)]
