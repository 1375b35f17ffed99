from collections.abc import Iterator, Mapping

from calculators.kit import (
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
    name_field,
    words,
)
from calculators.rulesets.clash.fighter import SAVED, Side, reach_step
from rules_py import clash

POSITION = Choice[clash.Position](
    "position", "Position", "apart", options={"apart": "Apart", "close": "Up close"}
)
A, B = Side("a_", "2"), Side("b_", "1")
A_NAME, B_NAME = name_field("a_"), name_field("b_")

_BENEFITS = (
    f"has {clash.ADVANTAGE} advantage, and by the game’s table "
    f"{words.counted(clash.FREE_ACTIONS, 'extra free action')} against each opponent"
)


def _reach_steps(strike: clash.FirstStrike, who: str) -> Iterator[Step]:
    comparison, *extras = strike.rulings
    yield comparison.step()
    if strike.reason == "longer":
        yield Step(f"Apart, the longer reach attacks first: {who} {_BENEFITS}.", "clash/apart")
    else:
        yield Step(f"Up close, the shorter reach begins: {who} {_BENEFITS}.", "clash/up-close")
        yield Step("How a fighter gets close is not covered.", "clash/up-close", "not covered")
    for ruling in extras:
        yield ruling.step(f"Here that is {who}.")
    text = (
        "The game does not say what an advantage or WP is worth, "
        "or whether the advantage and the free action are one benefit or two."
    )
    yield Step(text, "clash/apart", "not covered")


def _speed_steps(
    strike: clash.FirstStrike, a: clash.Fighter, b: clash.Fighter, names: Mapping[str, str]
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
        yield Step(f"Speed decides, {speeds}: {names[strike.first]} is faster.", "clash/order")


def _key_figures(strike: clash.FirstStrike, names: Mapping[str, str]) -> list[Cell]:
    if strike.advantage:
        return [
            Cell("Strikes first", names[strike.advantage], f"{strike.reason} reach"),
            Cell("Advantage", str(clash.ADVANTAGE)),
            Cell("Free action", words.signed(clash.FREE_ACTIONS), "per opponent"),
        ]
    if strike.first == "tie":
        first = Cell("Strikes first", "Tie", "not covered")
    else:
        first = Cell("Strikes first", names[strike.first], "on speed")
    return [first, Cell("Advantage", "None"), Cell("Free action", "None")]


def solve(given: Inputs) -> Result:
    a, b = A.fighter(given, given[A.speed]), B.fighter(given, given[B.speed])
    names = {"a": given.optional(A_NAME) or "Fighter A", "b": given.optional(B_NAME) or "Fighter B"}
    strike = clash.first_strike(a, b, given[POSITION])
    steps = [reach_step(given, a, names["a"]), reach_step(given, b, names["b"])]
    steps += [ruling.step() for ruling in clash.reach_rulings(a, b)]
    if strike.advantage:
        who = names[strike.advantage]
        why = (
            "longer reach, while apart" if strike.reason == "longer" else "shorter reach, up close"
        )
        text = f"{who} strikes first, with {clash.ADVANTAGE} advantage: the {why}."
        steps += _reach_steps(strike, who)
    else:
        text = (
            "Not covered: nobody has the advantage, and speed is tied. The GM decides."
            if strike.first == "tie"
            else f"{names[strike.first]} strikes first, on speed. Nobody has the advantage."
        )
        steps += _speed_steps(strike, a, b, names)
    answer = Answer(text, {"first": strike.first, "advantage": strike.advantage}, steps)
    return Result(answer, key_figures=_key_figures(strike, names))


CALCULATOR = Calculator(
    title="First strike",
    question="Who strikes first, the longer weapon or the quicker fighter?",
    rule="clash/apart",
    groups=[
        Group("", [POSITION]),
        *(
            Group(
                title,
                [side.unarmed, side.length, side.size, side.speed, name],
                {**side.roster(), side.speed: SAVED.speed, name: NAME},
            )
            for title, side, name in (("Fighter A", A, A_NAME), ("Fighter B", B, B_NAME))
        ),
        Group("", [UNIT]),
    ],
    solve=solve,
    see_also=[
        Onward("How far does A reach?", "size-reach", fighters=[0]),
        Onward("How far does B reach?", "size-reach", fighters=[1]),
    ],
)
