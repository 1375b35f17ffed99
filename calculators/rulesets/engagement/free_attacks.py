from collections.abc import Iterator, Sequence
from fractions import Fraction

from calculators.kit import (
    UNIT,
    Answer,
    Calculator,
    ConflictError,
    Group,
    Inputs,
    Length,
    Result,
    Step,
    Switch,
    words,
)
from calculators.rulesets.engagement.fighter import REACH, REACH_NAMES
from calculators.rulesets.engagement.pictures import bands_picture
from rules_py import engagement
from rules_py.engagement import FreeAttack

START = Length("start", "They start at", "15", rarely_inches=True)
END = Length("end", "They end at", "3", rarely_inches=True)
NEAREST = Length("nearest", "Running past, nearest at", hint="optional", rarely_inches=True)
SHOVED = Switch("shoved", "They were shoved", "no")

_RULE = "engagement/free-attacks"


def _stops(given: Inputs) -> list[Fraction]:
    start, end, nearest = given[START], given[END], given.optional(NEAREST)
    if nearest is None:
        return [start, end]
    if nearest > min(start, end):
        most = given.length(min(start, end))
        raise ConflictError(NEAREST, f"That is not their nearest point. Type {most} or less.")
    return [start, nearest, end]


def _steps(given: Inputs, stops: Sequence[Fraction], attacks: list[FreeAttack]) -> Iterator[Step]:
    reach = given[REACH]
    bands = words.listing(map(words.label, engagement.WORKS_IN[reach]))
    yield Step(f"A {REACH_NAMES[reach]} weapon’s range is {bands}.", "engagement/bands")
    for edge in sorted({engagement.CLOSE_EDGE, engagement.REACH_EDGE}.intersection(stops)):
        text = f"Exactly {given.length(edge)} is in the {words.label(engagement.band(edge))} band."
        yield Step(text, "engagement/bands", "ruling")
    if given[SHOVED]:
        yield Step("Being shoved gives no free attack.", _RULE, "ruling")
        return
    if attacks:
        yield Step("You get a free attack only if you are standing still.", _RULE)
    for attack in attacks:
        way = "into" if attack.kind == "engagement" else "out of"
        text = (
            f"At {given.length(attack.edge)} they move {way} your range: "
            f"a free {words.label(attack.kind)} Attack."
        )
        inner = reach == "reach" and attack.edge == engagement.CLOSE_EDGE
        if inner:
            text += " Both edges of a plain Reach weapon count."
        yield Step(text, _RULE, "ruling" if inner else "rule")
    if reach == "reach-plus" and min(stops) <= engagement.CLOSE_EDGE < max(stops):
        edge_of_close = given.length(engagement.CLOSE_EDGE)
        text = f"Crossing {edge_of_close} gives nothing: for Reach+ only the outer edge counts."
        yield Step(text, _RULE)
    if not attacks:
        where = "inside" if engagement.in_band(reach, stops[0]) else "outside"
        yield Step(f"They stay {where} your range, so nothing is set off.", _RULE)


def solve(given: Inputs) -> Result:
    stops = _stops(given)
    attacks = engagement.free_attacks(given[REACH], *stops, shoved=given[SHOVED])
    each = ", then ".join(f"{words.label(x.kind)} at {given.length(x.edge)}" for x in attacks)
    why_not = "a shove gives none" if given[SHOVED] else "they cross no edge of your range"
    text = (
        f"{words.counted(len(attacks), 'free attack')}: {each}."
        if attacks
        else f"No free attack: {why_not}."
    )
    values = {"attacks": [attack.kind for attack in attacks]}
    answer = Answer(text, values, list(_steps(given, stops, attacks)))
    return Result(answer, pictures=[bands_picture(given[REACH], stops, attacks, given.length)])


CALCULATOR = Calculator(
    title="Free attacks",
    question="Does their move give me a free attack?",
    rule=_RULE,
    groups=[
        Group("", [REACH], roster={REACH: REACH}),
        Group("", [START, END, NEAREST, SHOVED, UNIT]),
    ],
    solve=solve,
)
