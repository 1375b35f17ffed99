from collections.abc import Iterator
from fractions import Fraction

from calculators.kit import (
    NAME,
    UNIT,
    Answer,
    Calculator,
    Cell,
    ConflictError,
    Group,
    Inputs,
    Length,
    Level,
    Onward,
    Result,
    Step,
    Who,
    name_field,
)
from calculators.rulesets.space.fighter import HEIGHT, WEAPON
from calculators.rulesets.space.side_view import headroom_view
from calculators.rulesets.space.switches import HEADROOM_SHARE, numbers_of
from rules_py import space
from rules_py.space import Headroom

CEILING = Length(
    "ceiling", "Ceiling", hint="optional", zero=False, rarely_inches=True, usual=(4, 60)
)
TARGET = Level("target", "Target’s height", hint="optional", rarely_inches=True, usual=(0, 60))
MY_NAME = name_field("")


def _reaches(room: Headroom, target: Fraction) -> bool:
    return room.reaches_down(-target) if target < 0 else room.reaches_up(target)


def _miss(given: Inputs, room: Headroom, target: Fraction) -> str:
    if target < 0:
        return f"{given.length(-target - room.below)} too low"
    return f"{given.length(target - room.overhead)} too high"


def _verdicts(given: Inputs, room: Headroom) -> Iterator[str]:
    show, ceiling, target = given.length, given.optional(CEILING), given.optional(TARGET)
    if target is not None:
        place = f"a target {show(abs(target))} {'down' if target < 0 else 'up'}"
        if _reaches(room, target):
            yield f"Yes, you reach {place}."
        else:
            yield f"No, {place} is {_miss(given, room, target)}."
    if ceiling is not None and room.fits_under(ceiling):
        touch = "can" if room.reaches_up(ceiling) else "cannot"
        yield f"You have room under {show(ceiling)}, and {touch} strike the ceiling."
    elif ceiling is not None:
        yield f"A ceiling of {show(ceiling)} is {show(room.vertical_space - ceiling)} too low."


def _key_figures(given: Inputs, room: Headroom) -> list[Cell]:
    ceiling, target = given.optional(CEILING), given.optional(TARGET)
    needed, up, down = map(given.length, room)
    fits = ""
    if ceiling is not None:
        fits = "you fit" if room.fits_under(ceiling) else "ceiling too low"
    cells = [Cell("Headroom", needed, fits), Cell("Strike up", up)]
    if target is None:
        return [*cells, Cell("Strike down", down)]
    if target < 0:
        cells[-1] = Cell("Strike down", down)
    if _reaches(room, target):
        return [*cells, Cell("Target", "Yes", "in reach")]
    return [*cells, Cell("Target", "No", _miss(given, room, target))]


def solve(given: Inputs) -> Result:
    height, weapon, show = given[HEIGHT], given[WEAPON], given.length
    ceiling, target = given.optional(CEILING), given.optional(TARGET)
    if ceiling is not None and target is not None and target > ceiling:
        raise ConflictError(TARGET, f"That is above the ceiling. Type {show(ceiling)} or less.")
    in_the_open = space.headroom(height, weapon, numbers=numbers_of(given))
    room = in_the_open if ceiling is None else in_the_open.under(ceiling)
    needed, up, down = map(show, room)
    upward = f"Upward, the weapon starts there: {needed} + {show(weapon)}"
    text = f"Height {show(height)} + {given[HEADROOM_SHARE]} of it = {needed}."
    steps = [given.mark(Step(text, "space/vertical"), HEADROOM_SHARE)]
    ruling = None if ceiling is None else in_the_open.ruling_under(ceiling)
    if ruling is None:
        steps.append(Step(f"{upward} = {up}.", "space/strike"))
    else:
        steps += [
            Step(f"{upward} = {show(in_the_open.overhead)} in the open.", "space/strike"),
            ruling.step(f"Here that is at {up}."),
        ]
    steps.append(Step(f"Downward, off a ledge, it starts at your feet: {down}.", "space/strike"))
    if ceiling is not None and not room.fits_under(ceiling):
        text = "What a low ceiling does to a fighter is not covered."
        steps.append(Step(text, "space/vertical", "not covered"))
    reach = f"You need {needed} of headroom, and strike {up} up or {down} below your feet."
    values = {
        **room._asdict(),
        "fits": None if ceiling is None else room.fits_under(ceiling),
        "reaches": None if target is None else _reaches(room, target),
    }
    answer = Answer(" ".join([*_verdicts(given, room), reach]), values, steps)
    picture = headroom_view(height, room, ceiling, target, show, Who(given.optional(MY_NAME)))
    return Result(answer, pictures=[picture], key_figures=_key_figures(given, room))


CALCULATOR = Calculator(
    title="Headroom",
    question="How high can I strike, and do I fit?",
    rule="space/vertical",
    groups=[
        Group("", [HEIGHT, WEAPON, MY_NAME], {HEIGHT: HEIGHT, WEAPON: WEAPON, MY_NAME: NAME}),
        Group("", [CEILING, TARGET, HEADROOM_SHARE, UNIT]),
    ],
    solve=solve,
    see_also=[
        Onward("Does this weapon reach from the second rank?", "second-rank"),
        Onward("How far off does the enemy stand?", "fighting-distance"),
        Onward("How many of us fight side by side?", "frontage", fighters=()),
    ],
    more="Name",
)
