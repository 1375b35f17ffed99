"""Space's house rules."""

from calculators.kit import Filled, number_field
from rules_py.space import Numbers

SQUEEZE_BY = number_field(Numbers, "squeeze_by", sentence="Squeezing gives up {} of floor")
DRILL_BY = number_field(Numbers, "drill_by", sentence="Drilled companions each take {} less")
HEADROOM_SHARE = number_field(
    Numbers, "headroom_share", sentence="Headroom is your height and {} of it"
)

SWITCHES = (SQUEEZE_BY, DRILL_BY, HEADROOM_SHARE)


def numbers_of(given: Filled) -> Numbers:
    return given.numbers(Numbers)
