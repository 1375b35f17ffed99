"""Clash's house rules."""

from calculators.kit import METRES, Filled, number_field
from rules_py.clash import Numbers

LEVELS_PER_STEP = number_field(
    Numbers, "levels_per_step", sentence="Reach grows each time size rises by {}"
)
REACH_PER_STEP = number_field(
    Numbers, "reach_per_step", METRES, sentence="Each step of size adds {} of reach"
)
WP_AGAINST_RUNNER = number_field(
    Numbers, "wp_against_runner", sentence="The longer reach has {} WP against a runner"
)

SIZE_STEPS = (LEVELS_PER_STEP, REACH_PER_STEP)
SWITCHES = (*SIZE_STEPS, WP_AGAINST_RUNNER)


def numbers_of(given: Filled) -> Numbers:
    return given.numbers(Numbers)
