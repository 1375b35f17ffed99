"""You with a pike against a swordsman, for Touch's page. The ruleset gives no dice."""

from collections.abc import Iterator
from fractions import Fraction

from calculators.kit import Round, Shown, words
from calculators.rulesets.touch.pictures import side_view
from calculators.rulesets.touch.tiles import tiles
from rules_py import touch
from rules_py.touch import PIKE_REACH, PIKE_SIZE, TOUCH_RANGES, Threat

PIKE = Threat(TOUCH_RANGES["medium"], PIKE_REACH)
SWORD = Threat(TOUCH_RANGES["medium"], 1)
FISTS = Threat(TOUCH_RANGES["medium"], 0, natural=True)
HUGE_PIKE = Threat(TOUCH_RANGES["huge"], touch.weapon_reach(PIKE_REACH, PIKE_SIZE, "huge"))


def _shown(threat: Threat, distance: Fraction, *, is_yours: bool) -> Shown:
    whose, can = ("your", "You can") if is_yours else ("his", "He can")
    outcome = f"{can} hit."
    if not threat.in_range(distance):
        outcome = "You cannot reach." if is_yours else "He cannot reach."
    elif threat.crowded(distance):
        outcome = f"{can} hit, at {words.signed(touch.CROWDING_PENALTY)}."
    sums = f"touch {words.mixed(threat.touch)} + reach {words.mixed(threat.reach)}"
    range_ = words.mixed(threat.melee_range)
    return Shown("you" if is_yours else "them", range_, f"is {whose} range: {sums}. {outcome}")


def _round(yours: Threat, distance: Fraction, text: str) -> Round:
    shown = [_shown(yours, distance, is_yours=True), _shown(SWORD, distance, is_yours=False)]
    return Round(side_view(yours, distance), shown, text)


def rounds() -> Iterator[Round]:
    far, near, next_tile = PIKE.melee_range, SWORD.melee_range, Fraction(1)
    yield _round(
        PIKE,
        far,
        f"You hold a pike, and a swordsman is {tiles(far)} away. "
        "Each has a [melee range](#range): touch range plus the weapon’s reach.",
    )
    yield _round(
        PIKE,
        near,
        f"He steps in to {tiles(near)}. A weapon that is long for its wielder is "
        f"[crowded](#crowding) within {words.share(touch.CROWDED_SHARE, 'its range')}.",
    )
    yield _round(
        FISTS,
        next_tile,
        "He comes to the next tile, so you use your fists. Brawling is never [crowded](#crowding).",
    )
    yield _round(
        HUGE_PIKE,
        HUGE_PIKE.melee_range,
        "A spell makes you and your pike Huge, and he runs. "
        "Your touch range grows, and so does an [enlarged weapon’s reach](#weapon-size).",
    )
