"""Touch's house rules."""

from calculators.kit import Switch, words
from rules_py import touch

CROWDED_PART = words.share(touch.CROWDED_SHARE, "the melee range")

HALF_WITHIN = Switch(
    "half_within", f"Exactly {CROWDED_PART} is crowded", "yes", folded=True, house=True
)
LITTLE_WIELDERS = Switch(
    "little_wielders", "Little wielders are crowded sooner", "no", folded=True, house=True
)
DIAGONALS = Switch("diagonals", "A diagonal step counts as one tile", "no", folded=True, house=True)

SWITCHES = (HALF_WITHIN, LITTLE_WIELDERS, DIAGONALS)
