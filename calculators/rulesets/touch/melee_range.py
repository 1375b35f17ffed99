from collections.abc import Iterator

from calculators.kit import Answer, Calculator, Group, Inputs, Length, Result, Step, Value, words
from calculators.rulesets.touch.fighter import (
    FIGURES,
    LISTED_SIZE,
    NATURAL,
    REACH,
    SIZE,
    TILES,
    TOUCH,
    WIELDER_SIZE,
    tiles,
)
from calculators.rulesets.touch.pictures import tile_grid
from calculators.rulesets.touch.switches import HALF_WITHIN, LITTLE_WIELDERS
from rules_py import touch
from rules_py.touch import Threat

DISTANCE = Length("distance", "Distance to the target", "2", unit=TILES)
SIDEWAYS = Length("sideways", "And to one side, for a diagonal", "0", unit=TILES, folded=True)

_PRICE = f"take {words.signed(touch.CROWDING_PENALTY)} to hit, or count as an Improvised Weapon"


def _size_step(given: Inputs, reach: words.Exact) -> Step:
    listed, size, was = given[LISTED_SIZE], given[SIZE], given[REACH]
    growth = touch.sizes_above(size, listed)
    change = f"from {words.label(listed)} to {words.label(size)}"
    beyond, ruled = words.label(touch.GAINS_BEYOND), False
    if growth == 0:
        text = f"At its listed size the weapon keeps its reach of {words.mixed(reach)}."
    elif growth > 0 and reach == was:
        text = f"Enlarged {change}, it gains nothing: only sizes beyond {beyond} add reach."
    elif growth > 0:
        ruled = touch.sizes_above(listed, touch.GAINS_BEYOND) > 0
        text = (
            f"Enlarged {change}, it gains {touch.REACH_PER_SIZE} for each size beyond "
            f"{words.label(listed) if ruled else beyond}: "
            f"reach {words.mixed(was)} becomes {words.mixed(reach)}."
        )
    else:
        ruled = was == 0
        start = touch.SIZES.index(listed)
        sizes = [touch.SIZES[start - step] for step in range(1 - growth)]
        chain = " → ".join(words.mixed(touch.weapon_reach(was, listed, each)) for each in sizes)
        text = f"Shrunk {change}, its reach goes {chain}."
    return Step(text, "touch/weapon-size", "ruling" if ruled else "rule")


def _crowding_steps(given: Inputs, threat: Threat) -> Iterator[Step]:
    rule, at = "touch/crowding", (given[DISTANCE], given[SIDEWAYS])
    if threat.natural:
        yield Step("Natural attacks, brawling and wrestling are never crowded.", rule)
        return
    if threat.margin != touch.CROWDING_MARGIN:
        size = words.label(given[WIELDER_SIZE])
        text = f"A {size} wielder’s margin is only {words.mixed(threat.margin)}."
        yield Step(text, rule, "house")
    reach = f"Reach {words.mixed(threat.reach)}"
    limit = f"touch range {words.mixed(threat.touch)} + {words.mixed(threat.margin)}"
    if not threat.unwieldy:
        yield Step(f"{reach} does not exceed {limit}, so it is never crowded.", rule)
        return
    half = f"half the melee range, {tiles(threat.crowded_within)}"
    yield Step(f"{reach} exceeds {limit}, so it is crowded within {half}.", rule)
    if threat.at_half(*at):
        text = f"Exactly half {'counts' if threat.half_is_within else 'does not count'} as within."
        yield Step(text, rule, "ruling" if threat.half_is_within else "house")
    if threat.crowded(*at):
        yield Step(f"The attacker picks: {_PRICE}.", rule, "ruling")
    elif not threat.at_half(*at):
        yield Step("The target is further off than that, so crowding does not apply.", rule)


def _range_steps(given: Inputs, threat: Threat) -> Iterator[Step]:
    size = TOUCH.name_in(given.text(TOUCH))
    if size:
        source = ", in the author’s drafts" * (size in touch.DRAFT_TOUCH_RANGES)
        text = f"{words.label(size)} touch range is {words.mixed(threat.touch)}{source}."
        yield Step(text, "touch/range", "context")
    yield Step(
        f"Touch range {words.mixed(threat.touch)} + reach {words.mixed(threat.reach)} = "
        f"{tiles(threat.melee_range)}, or {words.feet(threat.melee_range * touch.TILE_FEET)}.",
        "touch/range",
    )
    text = "Distance is a straight line between tile centres, from a big creature’s nearest tile."
    if threat.in_range(1) and not threat.in_range(1, 1):
        text += " So this range misses the diagonal neighbour."
    yield Step(text, "touch/crowding", "ruling")


def solve(given: Inputs) -> Result:
    reach = touch.weapon_reach(given[REACH], given[LISTED_SIZE], given[SIZE])
    margin = touch.crowding_margin(given[WIELDER_SIZE], little_wielders=given[LITTLE_WIELDERS])
    threat = Threat(given[TOUCH], reach, given[NATURAL], margin, given[HALF_WITHIN])
    at = given[DISTANCE], given[SIDEWAYS]
    in_range, crowded = threat.in_range(*at), threat.crowded(*at)
    place = tiles(at[0]) + (f" ahead and {words.mixed(at[1])} aside" if at[1] else "")
    if not in_range:
        verdict = "is out of range"
    else:
        verdict = (
            f"is in range but crowded: {_PRICE}" if crowded else "is in range, with no penalty"
        )
    text = f"Melee range {tiles(threat.melee_range)}. A target at {place} {verdict}."
    values: dict[str, Value] = {
        "weapon_reach": reach,
        "melee_range": threat.melee_range,
        "in_range": in_range,
        "crowded": crowded,
    }
    steps = [
        _size_step(given, reach),
        *_range_steps(given, threat),
        *_crowding_steps(given, threat),
    ]
    return Result(Answer(text, values, steps), pictures=[tile_grid(threat, *at)])


CALCULATOR = Calculator(
    title="Melee range",
    question="Which tiles can I hit, and where am I crowded?",
    rule="touch/range",
    groups=[
        Group("", FIGURES, roster={field: field for field in FIGURES}),
        Group("", [DISTANCE, SIDEWAYS, HALF_WITHIN, LITTLE_WIELDERS]),
    ],
    solve=solve,
)
