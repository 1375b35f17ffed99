"""Ready-made tables for Touch's pages."""

from calculators.kit import table, words
from rules_py import touch


def touch_ranges() -> str:
    rows = (
        (words.label(size), f"{tiles} (from drafts)" if size in touch.DRAFT_TOUCH_RANGES else tiles)
        for size, tiles in touch.TOUCH_RANGES.items()
    )
    return table(("Wielder", "Touch range in tiles"), rows)


def pike_sizes() -> str:
    rows = (
        (
            words.label(size),
            words.mixed(touch.weapon_reach(touch.PIKE_REACH, touch.PIKE_SIZE, size)),
        )
        for size in touch.SIZES
    )
    return table(("Pike’s size", "Reach"), rows)


def threats() -> str:
    def cell(threat: touch.Threat) -> str:
        if threat.unwieldy:
            return f"{words.mixed(threat.melee_range)} ({words.mixed(threat.crowded_within)})"
        return words.mixed(threat.melee_range)

    ranges = sorted(set(touch.TOUCH_RANGES.values()))
    rows = ((reach, *(cell(touch.Threat(x, reach)) for x in ranges)) for reach in range(8))
    return table(("Weapon reach", *(f"Touch {x}" for x in ranges)), rows)
