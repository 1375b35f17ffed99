from calculators.kit import (
    NAME,
    Answer,
    Calculator,
    Cell,
    Group,
    Inputs,
    Onward,
    Result,
    Step,
    Who,
    Whole,
    name_field,
    odds_chart,
    words,
)
from calculators.rulesets.engagement.fighter import shove_total
from calculators.rulesets.engagement.pictures import shove_view
from calculators.rulesets.engagement.switches import SHOVE_DIE, TIES, TRAINED_FROM, numbers_of
from rules_py import engagement

FORCE, OPPONENT_FORCE = (
    Whole(name, "Total Force", str(engagement.AVERAGE_STAT), low=-1000, high=1000)
    for name in ("force", "opponent_force")
)
MY_NAME, OPPONENT_NAME = name_field(""), name_field("opponent_")

_RULE = "engagement/shove"
_WIDEST_SPAN = 21
_TIES = {"defender": "goes to the defender", "shover": "goes to you", "reroll": "is rolled again"}


def solve(given: Inputs) -> Result:
    force, theirs, ties = given[FORCE], given[OPPONENT_FORCE], given[TIES]
    numbers = numbers_of(given)
    odds = engagement.shove(force, theirs, ties, numbers=numbers)
    die = f"d{numbers.shove_die}"
    roll = f"{die} {words.plus(force)} against {die} {words.plus(theirs)}"
    if odds.tie and given.is_default(TIES):
        tie = engagement.TIED_SHOVE.step(f"Here {words.percent(odds.tie)} of rolls tie.")
    elif odds.tie:
        tie = Step(f"A tie ({words.percent(odds.tie)} of rolls) {_TIES[ties]}.", _RULE, "house")
    else:
        tie = Step("The totals are too far apart to tie.", _RULE)
    steps = [
        given.mark(Step(f"Before any other action, roll {roll}.", _RULE), SHOVE_DIE),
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
    risk = "Fail, and your turn ends and they attack." if odds.chance < 1 else ""
    chart = odds_chart(
        "shove",
        "Force",
        force - theirs,
        lambda lead: engagement.shove(lead, 0, ties, numbers=numbers).chance,
        span=min(numbers.shove_die + 1, _WIDEST_SPAN),
    )
    you, them = Who(given.optional(MY_NAME)), Who(given.optional(OPPONENT_NAME), is_you=False)
    figures = [
        Cell(you.brief.does("shove"), words.percent(odds.chance), "out to Reach"),
        Cell(you.brief.does("roll"), die + words.plus(force, gap="")),
        Cell(them.brief.does("roll"), die + words.plus(theirs, gap="")),
    ]
    pictures = [shove_view(you, them, odds.chance), chart]
    answer = Answer(f"{text} {risk}".strip(), odds._asdict(), steps)
    return Result(answer, pictures=pictures, key_figures=figures, caveat=risk)


CALCULATOR = Calculator(
    title="Shove",
    question="Can I push them back?",
    rule=_RULE,
    groups=[
        Group("You", [FORCE, MY_NAME], {FORCE: shove_total, MY_NAME: NAME}),
        Group(
            "Them",
            [OPPONENT_FORCE, OPPONENT_NAME],
            {OPPONENT_FORCE: shove_total, OPPONENT_NAME: NAME},
        ),
        Group("", [SHOVE_DIE, TIES, TRAINED_FROM]),
    ],
    solve=solve,
    see_also=[
        Onward("What Force does my weapon add?", "weapon-profile"),
        Onward("Do I get a free attack?", "free-attacks"),
    ],
    more="Names",
)
