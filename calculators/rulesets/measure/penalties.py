from collections.abc import Iterator

from calculators.kit import (
    Answer,
    Calculator,
    Cell,
    Group,
    Inputs,
    Onward,
    Result,
    Step,
    Switch,
    Value,
    words,
)
from calculators.rulesets.measure.fighter import Side, name_steps, names
from calculators.rulesets.measure.matchup import (
    COIN_FLIP,
    POSITION,
    Contender,
    Matchup,
    blow_values,
    blow_words,
    bracing_weapons,
    carry_position,
    damage,
)
from calculators.rulesets.measure.scenes import exchange
from calculators.rulesets.measure.switches import CHARGE_DICE, WITH_NO_SPARE
from rules_py import measure
from rules_py.measure import Attack, Position

A, B = Side("a_", "dagger"), Side("b_", "pike")
A_BRACED, B_BRACED = (Switch(f"{side}_braced", "Braced", "no", folded=True) for side in "ab")
CHARGE = Switch("charge", "The braced weapon meets a charge", "no", folded=True)


def _brace_steps(given: Inputs, me: Contender) -> Iterator[Step]:
    weapon = me.fighter.weapon
    reason = measure.brace_reason(weapon, given[POSITION])
    if reason == "inside":
        text = f"{me.name} cannot brace against someone already inside, only against others."
        yield Step(text, "measure/pairwise")
    elif reason == "wrong weapon":
        text = f"{me.name} cannot brace: that takes {bracing_weapons()}."
        yield Step(text, "measure/brace", "context")
    else:
        if reason == "on foot":
            text = f"A lance braces on foot, where it is a {measure.on_foot(weapon).name}."
            yield Step(text, "measure/weapons", "context")
        yield Step(f"{me.name} strikes at measure, as the enemy approaches.", "measure/brace")
        at_a_walk = "undoubled" if given[CHARGE_DICE] == 2 else "with no extra dice"
        dice = (
            f"A charge {words.multiplies(given[CHARGE_DICE], 'the damage dice')}."
            if given[CHARGE]
            else f"A Close at a walk sets it off, {at_a_walk}."
        )
        text = (
            "Bracing costs the action and meets only the first to arrive. "
            f"It lands at the same moment as their blow. {dice}"
        )
        yield given.mark(Step(text, "measure/brace", "context"), CHARGE_DICE)
        yield measure.HIT_WHILE_CLOSING.step()


def _key_figures(match: Matchup, position: Position, braced: dict[str, Attack]) -> Iterator[Cell]:
    """Gives each side's blow, braced or not, and the move of whoever is hampered."""
    mover = match.mover(position)
    for key, side, (me, them) in zip("ab", (A, B), match.pairs, strict=True):
        who = side.who(match.switches).brief
        blow = braced.get(key) or match.blow(me, them, position)
        note = f"{words.percent(blow.roll.chance)} · deals {damage(blow)}"
        yield Cell(who.does("brace" if key in braced else "swing"), words.target(blow.roll), note)
        if mover and mover[0] is me:
            roll = match.move_roll(me, them)
            move = "reopen" if position == "inside" else "close"
            label = who.does(move) if who.name else f"Or {who.does(move).lower()}"
            yield Cell(label, words.target(roll), f"{words.percent(roll.chance)} · no attack")


def _unmet_charge_step(given: Inputs) -> Step:
    effect = words.multiplies(given[CHARGE_DICE], "nobody’s damage dice")
    if given[CHARGE_DICE] == 1:
        effect = "changes nothing"
    text = f"Nobody is braced, so the charge {effect}."
    return given.mark(Step(text, "measure/brace", "context"), CHARGE_DICE)


def solve(given: Inputs) -> Result:
    position = given[POSITION]
    a_name, b_name = names(given, A, B)
    match = Matchup(Contender(a_name, A.fighter(given)), Contender(b_name, B.fighter(given)), given)
    sentences, steps = [match.summary(position)], list(match.steps(position))
    values: dict[str, Value] = {}
    braced_blows: dict[str, Attack] = {}
    cannot_brace = []
    for side, braced, (me, them) in zip("ab", (A_BRACED, B_BRACED), match.pairs, strict=True):
        values |= blow_values(side, match.blow(me, them, position))
        if not given[braced]:
            continue
        blow = measure.braced_attack(
            me.fighter,
            them.fighter,
            charging=given[CHARGE],
            position=position,
            numbers=match.numbers,
        )
        values[f"{side}_brace_dice"] = blow.dice if blow else 0
        if blow:
            braced_blows[side] = blow
        else:
            cannot_brace.append(me.name)
        approach = "charge" if given[CHARGE] else "Close"
        outcome = f"meets the {approach} on {blow_words(blow)}" if blow else "cannot brace here"
        sentences.insert(0, f"{me.name} {outcome}.")
        steps = [*_brace_steps(given, me), *steps]
    if given[CHARGE] and not (given[A_BRACED] or given[B_BRACED]):
        steps.insert(0, _unmet_charge_step(given))
    steps = [*name_steps(given, A, B), *steps]
    answer = Answer(" ".join(sentences), values, steps)
    mine, theirs = match.a.fighter.weapon, match.b.fighter.weapon
    picture = exchange(A.who(given), mine, B.who(given), theirs, position, match.numbers)
    figures = list(_key_figures(match, position, braced_blows))
    caveat = f"{words.listing(cannot_brace)} cannot brace here." if cannot_brace else ""
    return Result(answer, [match.grid(position)], [picture], figures, caveat=caveat)


CALCULATOR = Calculator(
    title="Penalties",
    question="What does each of us roll?",
    rule="measure/length-penalty",
    groups=[
        Group("", [POSITION]),
        A.group("You", A_BRACED),
        B.group("Them", B_BRACED),
        Group("", [CHARGE, *WITH_NO_SPARE]),
    ],
    solve=solve,
    see_also=[
        Onward("Should I close, or keep swinging?", "duel", carry_position),
        Onward("What do I roll to close, round after round?", "close-in"),
        Onward("What beats their weapon?", "which-weapon", fighters=[1, 0]),
        COIN_FLIP,
    ],
    more="Bonus, AC and bracing",
)
