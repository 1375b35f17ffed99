"""Touch's house rules."""

from calculators.kit import Switch

HALF_WITHIN = Switch(
    "half_within", "Exactly half the melee range is crowded", "yes", folded=True, house=True
)
LITTLE_WIELDERS = Switch(
    "little_wielders", "Little wielders are crowded sooner", "no", folded=True, house=True
)

SWITCHES = (HALF_WITHIN, LITTLE_WIELDERS)
