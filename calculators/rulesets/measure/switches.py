"""Measure's house rules."""

from calculators.kit import Filled, Switch, number_field, words
from rules_py import measure
from rules_py.measure import Numbers

SHORTER_PENALTY = number_field(
    Numbers, "shorter_penalty", sentence="At measure, the shorter weapon has {} to hit"
)
UNARMED_PENALTY = number_field(
    Numbers, "unarmed_penalty", sentence="At measure, the unarmed have {} to hit"
)
BASE = number_field(
    Numbers,
    "base",
    picks=[
        (f"{base} ({words.percent(measure.close_chance(0, 0, base=base))})", str(base))
        for base in measure.CLOSE_BASES
    ],
    sentence="A Close is rolled against {} + their skill",
)
CRAMPED_GAP = number_field(
    Numbers,
    "cramped_gap",
    sentence="Inside, a weapon is cramped if its grade is higher by {} or more",
)
CRAMPED_DIE = number_field(Numbers, "cramped_die", sentence="A cramped weapon deals at most {}")
BASE_AC = number_field(Numbers, "base_ac", sentence="AC starts from {}")
CHARGE_DICE = number_field(
    Numbers, "charge_dice", sentence="Against a charge, a braced weapon’s dice are multiplied by {}"
)
DRAW_PENALTY = number_field(
    Numbers, "draw_penalty", sentence="A weapon has {} to hit in the round that it is drawn"
)
NATURALS = Switch(
    "naturals",
    f"A natural 1 or {measure.D20} decides a Close",
    "no",
    folded=True,
    house=True,
    rule="measure/close",
    short="Naturals decide a Close",
)

SWITCHES = (
    SHORTER_PENALTY,
    UNARMED_PENALTY,
    BASE,
    CRAMPED_GAP,
    CRAMPED_DIE,
    BASE_AC,
    CHARGE_DICE,
    DRAW_PENALTY,
    NATURALS,
)
WITH_NO_SPARE = tuple(switch for switch in SWITCHES if switch is not DRAW_PENALTY)
IN_A_DUEL = tuple(switch for switch in WITH_NO_SPARE if switch is not CHARGE_DICE)


def numbers_of(given: Filled) -> Numbers:
    return given.numbers(Numbers)
