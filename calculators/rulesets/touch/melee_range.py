from collections.abc import Iterator
from typing import Any

from calculators.kit import (
    UNIT,
    Answer,
    Calculator,
    Cell,
    Choice,
    Field,
    Figure,
    Group,
    Inputs,
    Length,
    Result,
    Step,
    Value,
    folded,
    words,
)
from calculators.rulesets.touch.fighter import (
    FIGURES,
    LISTED_SIZE,
    REACH,
    SIZE,
    TOUCH,
    WIELDER_SIZE,
    threat_of,
)
from calculators.rulesets.touch.pictures import BEARINGS, place_of, side_view, tile_grid
from calculators.rulesets.touch.switches import (
    CROWDED_SHARE,
    CROWDING_MARGIN,
    CROWDING_PENALTY,
    DIAGONALS,
    REACH_PER_SIZE,
    SWITCHES,
    numbers_of,
)
from calculators.rulesets.touch.tiles import TILES, tiles
from rules_py import touch
from rules_py.touch import Threat

DISTANCE = Length("distance", "Distance to them", "2", unit=TILES)
SIDEWAYS = Length("sideways", "And to one side", "0", unit=TILES)
BEARING = Choice[str](
    "bearing", "Draw the target", "right-up", options=BEARINGS, folded=True, minor=True
)
_FIGURES: dict[Field[Any], Figure] = {
    REACH: REACH,
    TOUCH: TOUCH,
    **{folded(field): field for field in FIGURES if field not in (REACH, TOUCH)},
}


def _size_step(given: Inputs) -> Step:
    listed, size = given[LISTED_SIZE], given[SIZE]
    numbers = numbers_of(given)
    resizing = touch.resizing(given[REACH], listed, size, numbers=numbers)
    reaches = [words.mixed(reach) for reach in resizing.reaches]
    change = f"from {words.label(listed)} to {words.label(size)}"
    beyond = words.label(resizing.gains_beyond)
    why_not = (
        f"only sizes beyond {beyond} add reach" if numbers.reach_per_size else "size adds none"
    )
    text = {
        "none": f"At its listed size the weapon keeps its reach of {reaches[0]}.",
        "no gain": f"Enlarged {change}, it gains nothing: {why_not}.",
        "gain": (
            f"Enlarged {change}, it gains {words.mixed(numbers.reach_per_size)} "
            f"for each size beyond {beyond}: reach {reaches[0]} becomes {reaches[-1]}."
        ),
        "shrunk": f"Shrunk {change}, its reach goes {' → '.join(reaches)}.",
    }[resizing.change]
    step = resizing.ruling.step(text) if resizing.ruling else Step(text, "touch/weapon-size")
    return step if resizing.change == "none" else given.mark(step, REACH_PER_SIZE)


def _crowding_steps(given: Inputs, threat: Threat) -> Iterator[Step]:
    rule, at = "touch/crowding", (given[DISTANCE], given[SIDEWAYS])
    numbers = numbers_of(given)
    reason = threat.crowding(*at, numbers=numbers)
    if reason == "natural":
        yield Step("Natural attacks, brawling and wrestling are never crowded.", rule)
        return
    if threat.margin != numbers.crowding_margin:
        size = words.label(given[WIELDER_SIZE])
        text = f"A {size} wielder’s margin is only {words.mixed(threat.margin)}."
        yield Step(text, rule, "house")
    reach = f"Reach {words.mixed(threat.reach)}"
    limit = f"touch range {words.mixed(threat.touch)} + {words.mixed(threat.margin)}"
    if reason == "handy":
        text = f"{reach} does not exceed {limit}, so it is never crowded."
        yield given.mark(Step(text, rule), CROWDING_MARGIN)
        return
    part = words.share(numbers.crowded_share, "the melee range")
    within = f"{part}, {tiles(threat.crowded_within_under(numbers))}"
    text = f"{reach} exceeds {limit}, so it is crowded within {within}."
    yield given.mark(Step(text, rule), CROWDING_MARGIN, CROWDED_SHARE)
    if reason == "at the limit" and threat.half_is_within:
        yield given.mark(numbers.limit_is_within.step(), CROWDED_SHARE)
    elif reason == "at the limit":
        text = f"Exactly {words.share(numbers.crowded_share)} does not count as within."
        yield Step(text, rule, "house")
    if threat.crowded(*at, numbers=numbers):
        yield given.mark(numbers.attacker_picks.step(), CROWDING_PENALTY)
    if reason == "outside":
        yield Step("The target is further off than that, so crowding does not apply.", rule)


def _range_steps(given: Inputs, threat: Threat) -> Iterator[Step]:
    size = TOUCH.name_in(given.text(TOUCH))
    if size:
        source = ", in the author’s drafts" if size in touch.DRAFT_TOUCH_RANGES else ""
        text = f"{words.label(size)} touch range is {words.mixed(threat.touch)}{source}."
        yield Step(text, "touch/range", "context")
    yield Step(
        f"Touch range {words.mixed(threat.touch)} + reach {words.mixed(threat.reach)} = "
        f"{tiles(threat.melee_range)}, or {given.length(threat.melee_range * touch.TILE_FEET)}.",
        "touch/range",
    )
    if given[DIAGONALS]:
        steps = tiles(touch.DiagonalThreat.steps(given[DISTANCE], given[SIDEWAYS]))
        text = f"A diagonal step counts as one tile, so the target is {steps} away."
        yield Step(text, "touch/crowding", "house")
        return
    here = "So this range misses the diagonal neighbour." if threat.misses_diagonal else ""
    yield touch.STRAIGHT_LINE.step(here)


def _target_figure(penalty: str, *, in_range: bool, crowded: bool) -> Cell:
    if not in_range:
        return Cell("Target", "Out of range")
    if crowded:
        return Cell("Target", "Crowded", f"{penalty}, or Improvised")
    return Cell("Target", "In range", "no penalty")


def solve(given: Inputs) -> Result:
    threat, numbers = threat_of(given), numbers_of(given)
    penalty = words.signed(numbers.crowding_penalty)
    at = given[DISTANCE], given[SIDEWAYS]
    in_range, crowded = threat.in_range(*at), threat.crowded(*at, numbers=numbers)
    place = tiles(at[0]) + (f" ahead and {words.mixed(at[1])} aside" if at[1] else "")
    if not in_range:
        verdict = "is out of range"
    elif crowded:
        verdict = (
            f"is in range but crowded: take {penalty} to hit, or count as an Improvised Weapon"
        )
    else:
        verdict = "is in range, with no penalty"
    text = f"Melee range {tiles(threat.melee_range)}. A target at {place} {verdict}."
    values: dict[str, Value] = {
        "weapon_reach": threat.reach,
        "melee_range": threat.melee_range,
        "in_range": in_range,
        "crowded": crowded,
    }
    steps = [
        _size_step(given),
        *_range_steps(given, threat),
        *_crowding_steps(given, threat),
    ]
    figures = [
        Cell(
            "Melee range",
            tiles(threat.melee_range),
            "no diagonals" if threat.misses_diagonal else "touch + reach",
        ),
        _target_figure(penalty, in_range=in_range, crowded=crowded),
    ]
    pictures = [tile_grid(threat, *at, given[BEARING], numbers)]
    if not given[SIDEWAYS]:
        pictures.append(side_view(threat, given[DISTANCE], numbers))
    return Result(Answer(text, values, steps), pictures=pictures, key_figures=figures)


def _place_target(column: int, row: int) -> dict[str, str]:
    distance, sideways, bearing = place_of(column, row)
    return {DISTANCE.name: str(distance), SIDEWAYS.name: str(sideways), BEARING.name: bearing}


CALCULATOR = Calculator(
    title="Melee range",
    question="Which tiles can I hit?",
    rule="touch/range",
    groups=[
        Group("", list(_FIGURES), _FIGURES),
        Group("", [DISTANCE, SIDEWAYS, *SWITCHES, BEARING, UNIT]),
    ],
    solve=solve,
    on_tile=_place_target,
    more="Sizes and natural attacks",
)
