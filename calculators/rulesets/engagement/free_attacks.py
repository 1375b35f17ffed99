from collections.abc import Iterator, Sequence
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
    Onward,
    Result,
    Step,
    Switch,
    Who,
    name_field,
    words,
)
from calculators.rulesets.engagement.fighter import REACH, REACH_NAMES
from calculators.rulesets.engagement.pictures import bands_picture
from calculators.rulesets.engagement.switches import CLOSE_EDGE, EDGES, numbers_of
from rules_py import engagement
from rules_py.engagement import Move

USUAL_DISTANCE = (0, 120)
START = Length("start", "They start at", "15", rarely_inches=True, usual=USUAL_DISTANCE)
END = Length("end", "They end at", "3", rarely_inches=True, usual=USUAL_DISTANCE)
NEAREST = Length(
    "nearest",
    "Running past, nearest at",
    hint="optional",
    rarely_inches=True,
    usual=USUAL_DISTANCE,
    folded=True,
)
SHOVED = Switch("shoved", "They were shoved", "no", folded=True)
MY_NAME = name_field("")

_RULE = "engagement/free-attacks"


def _stops(given: Inputs) -> list[Fraction]:
    start, end, nearest = given[START], given[END], given.optional(NEAREST)
    if nearest is None:
        return [start, end]
    if nearest > min(start, end):
        most = given.length(min(start, end))
        raise ConflictError(NEAREST, f"That is not their nearest point. Type {most} or less.")
    return [start, nearest, end]


def _steps(given: Inputs, stops: Sequence[Fraction], move: Move) -> Iterator[Step]:
    reach, numbers = given[REACH], numbers_of(given)
    bands = words.listing(map(words.label, engagement.WORKS_IN[reach]))
    yield Step(f"A {REACH_NAMES[reach]} weapon’s range is {bands}.", "engagement/bands")
    for stop in sorted(set(stops)):
        if ruling := engagement.band_ruling(stop, numbers=numbers):
            band = words.label(engagement.band(stop, numbers=numbers))
            here = f"So at {given.length(stop)} they are in the {band} band."
            yield given.mark(given.cite(ruling, here), *EDGES)
    if move.reason == "shoved":
        yield engagement.SHOVED_IS_SAFE.step()
    if move.reason == "crosses":
        yield Step("You get a free attack only if you are standing still.", _RULE)
    for attack in move.attacks:
        way = "into" if attack.kind == "engagement" else "out of"
        text = (
            f"At {given.length(attack.edge)} they move {way} your range: "
            f"a free {words.label(attack.kind)} Attack."
        )
        ruling = engagement.attack_ruling(reach, attack, numbers=numbers)
        edge_at = (edge for edge in EDGES if given[edge] == attack.edge)
        yield given.mark(ruling.step(text) if ruling else Step(text, _RULE), *edge_at)
    if move.idle_edge is not None:
        edge = given.length(move.idle_edge)
        text = f"Crossing {edge} gives nothing: for Reach+ only the outer edge counts."
        yield given.mark(Step(text, _RULE), CLOSE_EDGE)
    if move.reason in ("inside", "outside"):
        yield Step(f"They stay {move.reason} your range, so nothing is set off.", _RULE)


def solve(given: Inputs) -> Result:
    stops, numbers = _stops(given), numbers_of(given)
    move = engagement.move(given[REACH], *stops, shoved=given[SHOVED], numbers=numbers)
    attacks = move.attacks
    each = ", then ".join(f"{words.label(x.kind)} at {given.length(x.edge)}" for x in attacks)
    why_not = (
        "a shove gives none" if move.reason == "shoved" else "they cross no edge of your range"
    )
    text = (
        f"{words.counted(len(attacks), 'free attack')}: {each}."
        if attacks
        else f"No free attack: {why_not}."
    )
    values = {"attacks": [attack.kind for attack in attacks]}
    answer = Answer(text, values, list(_steps(given, stops, move)))
    you = Who(given.optional(MY_NAME))
    noun = "free attack" if len(attacks) == 1 else "free attacks"
    figures = [
        Cell(you.brief.does("get"), str(len(attacks)), noun)
        if attacks
        else Cell("Free attacks", "None", why_not)
    ]
    for kind in dict.fromkeys(attack.kind for attack in attacks):
        edges = ", ".join(given.length(x.edge) for x in attacks if x.kind == kind)
        figures.append(Cell(f"{words.label(kind)} at", edges))
    picture = bands_picture(given[REACH], stops, attacks, given.length, you, numbers=numbers)
    return Result(answer, pictures=[picture], key_figures=figures)


CALCULATOR = Calculator(
    title="Free attacks",
    question="Do I get a free attack?",
    rule=_RULE,
    groups=[
        Group("", [REACH, MY_NAME], {REACH: REACH, MY_NAME: NAME}),
        Group("", [START, END, NEAREST, SHOVED, *EDGES, UNIT]),
    ],
    solve=solve,
    see_also=[
        Onward(
            "What does my weapon give me where they end?",
            "weapon-profile",
            lambda given: {"distance": given.text(END)},
        ),
        # A weapon's range alone does not make a total Force.
        Onward("Can I shove them back?", "shove", lambda given: {"name": given.text(MY_NAME)}, ()),
    ],
    more="Running past, shoves and name",
)
