"""What a group's rules do to range and crowding."""

from fractions import Fraction
from typing import Any

from calculators.kit import Effect, Field, Inputs, Rules, words
from calculators.rulesets.touch.fighter import FIGURES, SIZE, threat_of
from calculators.rulesets.touch.switches import numbers_of
from calculators.rulesets.touch.tiles import TILES
from rules_py import touch

_SIZES = touch.SIZES[touch.SIZES.index("tiny") : touch.SIZES.index("colossal") + 1]


def effects(rules: Rules) -> list[Effect]:
    given, numbers = rules.given, numbers_of(rules.given)
    # The figures default to a medium wielder with a pike.
    fields: list[Field[Any]] = [*FIGURES, *given.fields]
    holders = {
        f"{words.label(size)} pike": Inputs(fields, {**given.texts, SIZE.name: [size]})
        for size in _SIZES
    }
    ours = {words.capital(name): x for name, x in rules.weapons.items()}
    ours |= {f"{words.capital(name)} wielder": x for name, x in rules.peoples.items()}
    threats = {label: threat_of(holder) for label, holder in (holders | ours).items()}
    ranges = {label: x.melee_range for label, x in threats.items()}
    crowded = {
        label: x.crowded_within_under(numbers) if x.unwieldy_under(numbers) else Fraction(0)
        for label, x in threats.items()
    }
    return [
        Effect("Range", ranges, TILES, "melee-range", ordered=True, own=ours),
        Effect("Crowded within", crowded, TILES, ordered=True, own=ours),
    ]
