from collections.abc import Iterator, Mapping

from calculators.kit import (
    METRES,
    NAME,
    UNIT,
    Answer,
    Calculator,
    Cell,
    Choice,
    Group,
    Inputs,
    Onward,
    Result,
    Step,
    Text,
    Who,
    folded,
    name_field,
    words,
)
from calculators.rulesets.clash.fighter import SAVED, Side, reach_step, ruling_step
from calculators.rulesets.clash.scenes import first_strike_view
from calculators.rulesets.clash.switches import SWITCHES, numbers_of
from rules_py import clash

POSITION = Choice[clash.Position](
    "position", "Position", "apart", options={"apart": "Apart", "close": "Up close"}
)
A, B = Side("a_", "2"), Side("b_", "1")
A_NAME, B_NAME = name_field("a_"), name_field("b_")

_BENEFITS = (
    f"{clash.ADVANTAGE} advantage, and by the game’s table "
    f"{words.counted(clash.FREE_ACTIONS, 'extra free action')} against each opponent"
)


def _mid_sentence(who: Who, phrase: str) -> str:
    """Fits a phrase to the middle of a sentence. Only a name keeps its capital."""
    return phrase if who.name else phrase.lower()


def _reach_steps(strike: clash.FirstStrike, who: Who, numbers: clash.Numbers) -> Iterator[Step]:
    has = f"{_mid_sentence(who, who.does('have', 'has'))} {_BENEFITS}"
    comparison, *extras = strike.rulings_under(numbers)
    yield comparison.step()
    if strike.reason == "longer":
        yield Step(f"Apart, the longer reach attacks first: {has}.", "clash/apart")
    else:
        yield Step(f"Up close, the shorter reach begins: {has}.", "clash/up-close")
        yield Step("How a fighter gets close is not covered.", "clash/up-close", "not covered")
    for ruling in extras:
        yield ruling_step(ruling, f"Here that is {_mid_sentence(who, who.title)}.")
    text = (
        "The game does not say what an advantage or WP is worth, "
        "or whether the advantage and the free action are one benefit or two."
    )
    yield Step(text, "clash/apart", "not covered")


def _speed_steps(
    strike: clash.FirstStrike, a: clash.Fighter, b: clash.Fighter, names: Mapping[str, Who]
) -> Iterator[Step]:
    if strike.reason == "equal reach":
        yield Step("Reach is equal, so nobody has the advantage.", "clash/order")
    else:
        text = "The shorter reach gains nothing up close, because its opponent is unarmed."
        yield Step(text, "clash/up-close")
    speeds = f"{words.number(a.speed)} against {words.number(b.speed)}"
    if strike.first == "tie":
        yield Step(f"Speed is {speeds}, and a tie has no rule.", "clash/order", "not covered")
    else:
        who = names[strike.first]
        faster = f"{_mid_sentence(who, who.does('are', 'is'))} faster"
        yield Step(f"Speed decides, {speeds}: {faster}.", "clash/order")


def _key_figures(strike: clash.FirstStrike, names: Mapping[str, Who]) -> list[Cell]:
    if strike.advantage:
        return [
            Cell("Strikes first", names[strike.advantage].brief.title, f"{strike.reason} reach"),
            Cell("Advantage", str(clash.ADVANTAGE), "to the first"),
            Cell("Free action", words.signed(clash.FREE_ACTIONS), "per opponent"),
        ]
    if strike.first == "tie":
        first = Cell("Strikes first", "Tie", "not covered")
    else:
        first = Cell("Strikes first", names[strike.first].brief.title, "on speed")
    return [first, Cell("Advantage", "None"), Cell("Free action", "None")]


def solve(given: Inputs) -> Result:
    a, b = A.fighter(given, given[A.speed]), B.fighter(given, given[B.speed])
    names = {"a": Who(given.optional(A_NAME)), "b": Who(given.optional(B_NAME), is_you=False)}
    numbers = numbers_of(given)
    strike = clash.first_strike(a, b, given[POSITION], numbers=numbers)
    steps = [reach_step(given, a, names["a"].title), reach_step(given, b, names["b"].title)]
    steps += map(ruling_step, clash.reach_rulings(a, b, numbers=numbers))
    if strike.advantage:
        who = names[strike.advantage]
        why = (
            "longer reach, while apart" if strike.reason == "longer" else "shorter reach, up close"
        )
        text = f"{who.does('strike')} first, with {clash.ADVANTAGE} advantage: the {why}."
        steps += _reach_steps(strike, who, numbers)
    else:
        text = (
            "Not covered: nobody has the advantage, and speed is tied. The GM decides."
            if strike.first == "tie"
            else f"{names[strike.first].does('strike')} first, on speed. Nobody has the advantage."
        )
        steps += _speed_steps(strike, a, b, names)
    answer = Answer(text, {"first": strike.first, "advantage": strike.advantage}, steps)
    picture = first_strike_view(
        names["a"],
        a,
        names["b"],
        b,
        given[POSITION],
        strike,
        lambda x: given.length(x, METRES),
        numbers,
    )
    return Result(answer, pictures=[picture], key_figures=_key_figures(strike, names))


def _group(title: str, side: Side, name: Text) -> Group:
    size, unarmed = folded(side.size), folded(side.unarmed)
    fields = (side.length, side.speed, size, unarmed, name)
    saved = (SAVED.length, SAVED.speed, SAVED.size, SAVED.unarmed, NAME)
    return Group(title, fields, dict(zip(fields, saved, strict=True)))


CALCULATOR = Calculator(
    title="First strike",
    question="Who strikes first?",
    rule="clash/apart",
    groups=[
        Group("", [POSITION]),
        _group("You", A, A_NAME),
        _group("Them", B, B_NAME),
        Group("", [*SWITCHES, UNIT]),
    ],
    solve=solve,
    see_also=[
        Onward("How far do I reach?", "size-reach", fighters=[0]),
        Onward("How far do they reach?", "size-reach", fighters=[1]),
    ],
    more="Size, unarmed and names",
)
