from calculators.declaration import Calculator, Group, Result
from calculators.inputs import Inputs
from calculators.reading.lengths import METRES
from calculators.sides.clash import Side, reach_step
from calculators.switches import UNIT
from rules_py import clash
from rules_py.working import Answer, Step

SIDE = Side("", "1.5")


def solve(given: Inputs) -> Result:
    fighter = SIDE.fighter(given)
    bonus = fighter.reach - fighter.length
    gain = given.length(bonus, METRES) if bonus else "nothing"
    scale = Step(
        f"A human is size {clash.SIZES['human']} and a darg is size {clash.SIZES['darg']}. "
        f"The game’s +{clash.REACH_PER_STEP} is a metre.",
        "clash/size",
        "ruling",
    )
    text = f"Reach {given.length(fighter.reach, METRES)}: size adds {gain}."
    return Result(Answer(text, {"reach": fighter.reach}, [reach_step(given, fighter), scale]))


CALCULATOR = Calculator(
    title="Reach from size",
    question="How far does a big creature reach?",
    rule="clash/size",
    groups=[Group("", [*SIDE.reach_fields, UNIT], SIDE.roster())],
    solve=solve,
)
