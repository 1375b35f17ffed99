from calculators.kit import (
    Answer,
    Calculator,
    Cell,
    Group,
    Inputs,
    Onward,
    Result,
    Step,
    Whole,
    odds_chart,
    words,
)
from calculators.rulesets.engagement.fighter import shove_total
from calculators.rulesets.engagement.switches import TIES, TRAINED_FROM
from rules_py import engagement

FORCE, OPPONENT_FORCE = (
    Whole(name, label, str(engagement.AVERAGE_STAT), low=-1000, high=1000)
    for name, label in (("force", "Your total Force"), ("opponent_force", "Their total Force"))
)

_RULE = "engagement/shove"
_TIES = {"defender": "goes to the defender", "shover": "goes to you", "reroll": "is rolled again"}


def solve(given: Inputs) -> Result:
    force, theirs, ties = given[FORCE], given[OPPONENT_FORCE], given[TIES]
    odds = engagement.shove(force, theirs, ties)
    die = f"d{engagement.SHOVE_DIE}"
    roll = f"{die} {words.plus(force)} against {die} {words.plus(theirs)}"
    if odds.tie and given.is_default(TIES):
        tie = engagement.TIED_SHOVE.step(f"Here {words.percent(odds.tie)} of rolls tie.")
    elif odds.tie:
        tie = Step(f"A tie ({words.percent(odds.tie)} of rolls) {_TIES[ties]}.", _RULE, "house")
    else:
        tie = Step("The totals are too far apart to tie.", _RULE)
    steps = [
        Step(f"Before any other action, roll {roll}.", _RULE),
        engagement.FORCE_AT_CLOSE.step(),
        tie,
        Step("Success moves them from Close to Reach.", _RULE),
        engagement.SHOVED_IS_SAFE.step(),
        Step("Failure ends your turn and gives them a free attack.", _RULE),
    ]
    if not given.is_default(TRAINED_FROM):
        level = words.label(given[TRAINED_FROM])
        kept = f"From {level} up, a Reach weapon keeps its Force at Close: count it in the total."
        steps.insert(2, Step(kept, "engagement/bands", "house"))
    text = f"Roll {roll}: {words.percent(odds.chance)} to shove them out to Reach."
    if odds.chance < 1:
        text += " Fail, and your turn ends and they attack."
    chart = odds_chart(
        "shove",
        "Force",
        force - theirs,
        lambda lead: engagement.shove(lead, 0, ties).chance,
        span=engagement.SHOVE_DIE + 1,
    )
    figures = [
        Cell("Shove", words.percent(odds.chance), "out to Reach"),
        Cell("You roll", f"{die}{words.plus(force).replace(' ', '')}"),
        Cell("They roll", f"{die}{words.plus(theirs).replace(' ', '')}"),
    ]
    return Result(Answer(text, odds._asdict(), steps), pictures=[chart], key_figures=figures)


CALCULATOR = Calculator(
    title="Shove",
    question="Can I push them back out to Reach?",
    rule=_RULE,
    groups=[
        Group("", [FORCE], roster={FORCE: shove_total}),
        Group("", [OPPONENT_FORCE], roster={OPPONENT_FORCE: shove_total}),
        Group("", [TIES, TRAINED_FROM]),
    ],
    solve=solve,
    see_also=[
        Onward("What Force does my weapon add?", "weapon-profile"),
        Onward("Does their move give me a free attack?", "free-attacks"),
    ],
)
