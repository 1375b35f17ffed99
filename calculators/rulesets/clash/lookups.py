"""Ready-made tables and phrases for Clash's pages."""

from calculators.kit import table, words
from rules_py import clash

FREE_ACTIONS = words.counted(clash.FREE_ACTIONS, "extra free action")
SIZE_STEP = words.counted(clash.SIZE_LEVELS_PER_STEP, "full level")


def size_bonuses() -> str:
    step = clash.SIZE_LEVELS_PER_STEP
    rows = (
        (
            f"{size}–{size + step - 1}" if step > 1 else str(size),
            f"+{words.metres(clash.size_bonus(size))}",
            *(words.metres(clash.reach(x, size)) for x in (1, 2)),
        )
        for size in range(0, 6 * step, step)
    )
    return table(("Size", "Bonus", "1 m weapon", "2 m weapon"), rows)


def first_strikes() -> str:
    short = clash.Fighter(1)
    opponents = {
        "Equal": short,
        "Unequal": clash.Fighter(2),
        "Unequal, and the longer is unarmed": clash.Fighter(2, unarmed=True),
    }
    says = {"a": "Shorter, with advantage", "b": "Longer, with advantage", None: "Faster"}
    rows = (
        (name, *(says[clash.first_strike(short, other, at).advantage] for at in clash.POSITIONS))
        for name, other in opponents.items()
    )
    return table(("Reach", "First while apart", "First up close"), rows)
