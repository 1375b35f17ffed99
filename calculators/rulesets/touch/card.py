"""Touch's card: the tiles that the weapon hits, and those on which it is crowded."""

from fractions import Fraction
from itertools import count, takewhile
from typing import Any

from calculators.kit import WEAPON_NAME, Face, Fact, Field, Inputs, Line, Working, if_known, words
from calculators.rulesets.touch import switches
from calculators.rulesets.touch.fighter import NATURAL, TOUCH, WIELDER_SIZE, threat_of
from calculators.rulesets.touch.pictures import tile_map
from calculators.rulesets.touch.switches import numbers_of
from calculators.rulesets.touch.tiles import tiles


def _at(me: Inputs, distance: words.Exact, sideways: int = 0) -> Working:
    return Working("melee-range", (me,), {"distance": distance, "sideways": sideways})


def _steps_away(me: Inputs, *, diagonal: bool, crowded: bool) -> Fact:
    threat, numbers = threat_of(me), numbers_of(me)

    def sideways(ahead: int) -> int:
        return ahead if diagonal else 0

    hit = takewhile(lambda step: threat.in_range(step, sideways(step)), count(1))
    steps = [x for x in hit if threat.crowded(x, sideways(x), numbers=numbers) == crowded]
    if not steps:
        return Fact("", "None", "", _at(me, 1, sideways(1)))
    figure = "–".join(dict.fromkeys((str(steps[0]), str(steps[-1]))))
    return Fact(
        "", figure, "", _at(me, steps[-1], sideways(steps[-1])), "figure" if crowded else None
    )


def face(me: Inputs) -> Face:
    own: dict[Field[Any], str] = {
        TOUCH: if_known(lambda: f"Touch range {tiles(me[TOUCH])}") or "",
        WIELDER_SIZE: words.label(me[WIELDER_SIZE]) if me[switches.LITTLE_WIELDERS] else "",
    }
    threat, numbers = if_known(lambda: threat_of(me)), numbers_of(me)
    if not threat:
        return Face(own)
    rows = [("Unhindered", "", False)]
    crowding = Fact("Crowded", "Never", "", _at(me, min(threat.melee_range, Fraction(1))))
    if threat.unwieldy_under(numbers):
        limit = threat.crowded_within_under(numbers)
        label = f"Crowded {'within' if threat.half_is_within else 'under'}"
        crowding = Fact(label, tiles(limit), "", _at(me, limit), "figure")
        rows.append(
            ("Crowded", f"at {words.signed(numbers.crowding_penalty)}, or Improvised", True)
        )
    reach = f"Reach {tiles(words.as_written(threat.reach))}"
    if me[NATURAL]:
        reach += ", natural"
    return Face(
        own,
        reach if me.optional(WEAPON_NAME) else "",
        [Fact("Range", tiles(threat.melee_range), "", _at(me, threat.melee_range)), crowding],
        tile_map(threat, numbers),
        ("Tiles away", "Straight", "Diagonal"),
        [
            Line(title, note, [_steps_away(me, diagonal=x, crowded=crowded) for x in (False, True)])
            for title, note, crowded in rows
        ],
    )
