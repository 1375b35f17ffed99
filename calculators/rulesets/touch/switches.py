"""Touch's house rules."""

from calculators.kit import Filled, Switch, number_field
from calculators.rulesets.touch.tiles import TILES
from rules_py.touch import Numbers


def _switch(name: str, label: str, default: str, short: str, sentence: str = "") -> Switch:
    return Switch(
        name,
        label,
        default,
        folded=True,
        house=True,
        rule="touch/crowding",
        short=short,
        sentence=sentence,
    )


CROWDING_PENALTY = number_field(
    Numbers, "crowding_penalty", sentence="A crowded attack has {} to hit"
)
CROWDED_SHARE = number_field(
    Numbers, "crowded_share", sentence="Crowding covers {} of the melee range"
)
CROWDING_MARGIN = number_field(
    Numbers, "crowding_margin", TILES, sentence="Only a reach over touch range + {} can be crowded"
)
REACH_PER_SIZE = number_field(
    Numbers, "reach_per_size", TILES, sentence="Each size of an enlarged weapon adds {} of reach"
)
DIAGONALS = _switch(
    "diagonals", "A diagonal step counts as one tile", "no", "Diagonals count as one"
)
HALF_WITHIN = _switch(
    "half_within",
    "Exactly at the limit is crowded",
    "yes",
    "Limit is not crowded",
    sentence="A target exactly at the limit is not crowded",
)
LITTLE_WIELDERS = _switch(
    "little_wielders", "Little wielders are crowded sooner", "no", "Little wielders"
)

SWITCHES = (
    CROWDING_PENALTY,
    CROWDED_SHARE,
    CROWDING_MARGIN,
    REACH_PER_SIZE,
    DIAGONALS,
    HALF_WITHIN,
    LITTLE_WIELDERS,
)


def numbers_of(given: Filled) -> Numbers:
    return given.numbers(Numbers)
