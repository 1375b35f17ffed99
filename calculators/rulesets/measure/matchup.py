"""Two Measure fighters, in words. Shared by the calculators and the GM's table."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from calculators.kit import Choice, Grid, Inputs, Step, Value, words
from calculators.rulesets.measure.switches import (
    BASE,
    BASE_AC,
    CRAMPED_DIE,
    CRAMPED_GAP,
    NATURALS,
    SHORTER_PENALTY,
    UNARMED_PENALTY,
    numbers_of,
)
from rules_py import measure
from rules_py.dice import Roll
from rules_py.measure import Attack, Fighter, Position, Weapon

PLACES: dict[Position, str] = {"measure": "At measure", "inside": "Inside"}
POSITION = Choice[Position]("position", "Position", measure.OPENING, options=PLACES)
COIN_FLIP = (
    f"Why {'is' if measure.is_coin_flip() else 'isn’t'} equal skill a coin-flip?",
    "measure/coin-flip",
)


def carry_position(given: Inputs) -> dict[str, str]:
    """Carries the position in a link between two calculators that have that field."""
    return {} if given.is_default(POSITION) else {POSITION.name: given[POSITION]}


def close_roll(given: Inputs, skill: int, opponent_skill: int) -> Roll:
    return measure.close_roll(skill, opponent_skill, base=given[BASE], naturals=given[NATURALS])


def skill_terms(skill: int, opponent_skill: int) -> str:
    """Writes what a Close adds to its base: "+ 4 (opponent’s skill) − 2 (own skill)"."""
    own = f"+ {-skill}" if skill < 0 else f"− {skill}"
    return f"{words.plus(opponent_skill)} (opponent’s skill) {own} (own skill)"


def roll_order(roll: Roll) -> str:
    """Gives what the GM says: "Roll 10 or more"."""
    face = roll.lowest_success
    if face > roll.sides:
        return "Impossible"
    if face == 1:
        return "Any roll will do"
    return f"Roll a natural {face}" if face == roll.sides else f"Roll {face} or more"


def house_steps(given: Inputs) -> Iterator[Step]:
    if given[NATURALS]:
        text = f"On a Close, a natural {measure.D20} succeeds and a natural 1 fails."
        yield Step(text, "measure/close", "house")


def damage(blow: Attack) -> str:
    return f"{blow.dice if blow.dice > 1 else ''}d{blow.die}"


def attack_sum(fighter: Fighter, blow: Attack) -> str:
    """Writes out an attack, such as "d20 + 4 skill − 2 length"."""
    terms = (("skill", fighter.skill), ("bonus", fighter.bonus), ("length", blow.modifier))
    return " ".join([f"d{measure.D20}", *(f"{words.plus(n)} {what}" for what, n in terms if n)])


def bracing_weapons(among: Iterable[Weapon] = measure.WEAPONS.values()) -> str:
    return words.listing((f"a {x.name}" for x in among if x.braces), "or") or "another weapon"


def blow_words(blow: Attack) -> str:
    return f"{words.target_odds(blow.roll)} for {damage(blow)}"


def blow_values(side: str, blow: Attack) -> dict[str, Value]:
    return {
        f"{side}_modifier": blow.modifier,
        f"{side}_die": blow.die,
        f"{side}_hit": blow.roll.chance,
        f"{side}_needs": blow.roll.lowest_success,
    }


class Contender(NamedTuple):
    name: str
    fighter: Fighter


def _measure_step(given: Inputs, me: Contender, them: Contender) -> Step:
    mine, theirs = me.fighter.weapon, them.fighter.weapon
    reason = measure.length_reason(mine, theirs, "measure")
    if reason == "both unarmed":
        return measure.BOTH_UNARMED.step()
    modifier = measure.length_modifier(mine, theirs, "measure", numbers=numbers_of(given))
    penalty = f"so {words.signed(modifier)} to hit" if modifier else "with no penalty"
    text = {
        "unarmed": f"unarmed against a weapon, {penalty}",
        "shorter": f"grade {mine.grade} is shorter than grade {theirs.grade}, {penalty}",
        "equal": f"grade {mine.grade} is equal to grade {theirs.grade}, so no penalty",
        "longer": f"grade {mine.grade} is longer than grade {theirs.grade}, so no penalty",
    }[reason]
    rests_on = {"unarmed": [UNARMED_PENALTY], "shorter": [SHORTER_PENALTY]}.get(reason, [])
    return given.mark(Step(f"{me.name}: {text}.", "measure/length-penalty"), *rests_on)


def _inside_step(given: Inputs, me: Contender, them: Contender) -> Step:
    mine, theirs, numbers = me.fighter.weapon, them.fighter.weapon, numbers_of(given)
    reason = measure.die_reason(mine, theirs, "inside", numbers=numbers)
    die = f"d{measure.damage_die(mine, theirs, 'inside', numbers=numbers)}"
    longer = f"longer by {words.counted(mine.grade - theirs.grade, 'grade')}"
    if reason == "never raised":
        step = numbers.never_raised.step(f"{me.name}: {longer}, but it keeps its {die}.")
        return given.mark(step, CRAMPED_GAP, CRAMPED_DIE)
    text = {
        "not longer": f"not the longer weapon, so it keeps its {die}",
        "slightly longer": f"{longer}, short of {numbers.cramped_gap}, so it keeps its {die}",
        "cramped": f"{longer}, so it jabs with the shaft for {die}",
    }[reason]
    rests_on = {"slightly longer": [CRAMPED_GAP], "cramped": [CRAMPED_GAP, CRAMPED_DIE]}
    return given.mark(Step(f"{me.name}: {text}.", "measure/inside"), *rests_on.get(reason, []))


def _attack_step(given: Inputs, me: Contender, them: Contender, position: Position) -> Step:
    numbers = numbers_of(given)
    blow = measure.attack(me.fighter, them.fighter, position, numbers=numbers)
    roll = attack_sum(me.fighter, blow)
    text = (
        f"{me.name}: {roll} against AC {words.number(them.fighter.defence_under(numbers))} "
        f"hits on {words.target_odds(blow.roll)}."
    )
    if blow.roll.deciding_natural == "top":
        text += f" A natural {measure.D20} always hits."
    elif blow.roll.deciding_natural == "one":
        text += " A natural 1 always misses."
    step = Step(text, "measure/attack", "context")
    return given.mark(step, BASE_AC) if them.fighter.ac is None else step


class Matchup(NamedTuple):
    a: Contender
    b: Contender
    switches: Inputs
    """Any inputs that have the house rules."""

    @property
    def pairs(self) -> tuple[tuple[Contender, Contender], ...]:
        """Each fighter in turn, with their opponent."""
        return (self.a, self.b), (self.b, self.a)

    @property
    def numbers(self) -> measure.Numbers:
        return numbers_of(self.switches)

    def blow(self, me: Contender, them: Contender, position: Position) -> Attack:
        return measure.attack(me.fighter, them.fighter, position, numbers=self.numbers)

    def move_roll(self, me: Contender, them: Contender) -> Roll:
        return close_roll(self.switches, me.fighter.skill, them.fighter.skill)

    def mover(self, position: Position) -> tuple[Contender, Contender] | None:
        """Gives whoever the position hampers, and their opponent."""
        for me, them in self.pairs:
            if measure.is_hampered(
                me.fighter.weapon, them.fighter.weapon, position, numbers=self.numbers
            ):
                return me, them
        return None

    def summary(self, position: Position) -> str:
        blows = {me: self.blow(me, them, position) for me, them in self.pairs}
        hits = "; ".join(f"{me.name} hits on {blow_words(blows[me])}" for me, _ in self.pairs)
        mover = self.mover(position)
        if mover is None:
            return f"{hits}."
        me, them = mover
        roll = self.move_roll(me, them)
        order = f"{roll_order(roll).lower()} ({words.percent(roll.chance)}); it costs the round"
        if position == "inside":
            return f"{hits}. {me.name} to reopen: {order}."
        return (
            f"{me.name} to close: {order}. Or swing at {words.signed(blows[me].modifier)}: "
            f"{blow_words(blows[me])}. {them.name} hits on {blow_words(blows[them])}."
        )

    def unarmed_steps(self) -> Iterator[Step]:
        for ruling in measure.weapon_rulings(self.a.fighter.weapon, self.b.fighter.weapon):
            yield ruling.step()
        if self.a.fighter.weapon.unarmed or self.b.fighter.weapon.unarmed:
            yield measure.TEETH_AND_CLAWS.step(
                "For a beast, choose Homebrew: the GM picks the grade and die."
            )

    def _move_step(self, position: Position) -> Step:
        """Explains the roll to close or reopen, or that neither fighter needs it."""
        if position == "measure":
            rule, verb = "measure/close", "Closing"
        else:
            rule, verb = "measure/reopen", "Reopening"
        mover = self.mover(position)
        if mover is None:
            text = f"Neither weapon is hampered here. {verb} would still cost the round."
            return Step(text, rule)
        me, them = mover
        skills = skill_terms(me.fighter.skill, them.fighter.skill)
        base = words.number(self.switches[BASE])
        text = (
            f"{verb} replaces the attack. {me.name} needs base {base} "
            f"{skills} = {words.number(self.move_roll(me, them).needs)} on a d{measure.D20}."
        )
        return self.switches.mark(Step(text, rule), BASE)

    def steps(self, position: Position) -> Iterator[Step]:
        yield from self.unarmed_steps()
        if position == "inside":
            yield Step("Inside, neither fighter takes a length penalty.", "measure/inside")
        length_step = _inside_step if position == "inside" else _measure_step
        # What holds for both fighters is said once.
        yield from dict.fromkeys(length_step(self.switches, me, them) for me, them in self.pairs)
        for me, them in self.pairs:
            yield _attack_step(self.switches, me, them, position)
        yield self._move_step(position)
        yield from house_steps(self.switches)
        yield Step("Outnumbering is left out: add it as a bonus.", "measure/attack", "context")
        text = (
            f"Weapon traits and extra harm from a natural {measure.D20} are left out. "
            "So is a counterattack, which is an action of its own."
        )
        yield Step(text, "measure/attack", "not covered")

    def grid(self, position: Position) -> Grid:
        rows = [
            [
                f"{name} (now)" if place == position else name,
                *(blow_words(self.blow(x, y, place)) for x, y in self.pairs),
            ]
            for place, name in PLACES.items()
        ]
        moves = [words.target_odds(self.move_roll(me, them)) for me, them in self.pairs]
        header = ("Roll", self.a.name, self.b.name)
        return Grid("The whole matchup", header, [*rows, ["Close or reopen", *moves]])
