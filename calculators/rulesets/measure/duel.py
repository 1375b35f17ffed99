from collections.abc import Iterator, Mapping
from functools import cached_property

from calculators.kit import (
    Answer,
    Calculator,
    Cell,
    Grid,
    Group,
    Inputs,
    Onward,
    Picture,
    Result,
    Step,
    Value,
    chance_bar,
    slowly,
    words,
)
from calculators.rulesets.measure.fighter import Side, name_steps, names
from calculators.rulesets.measure.matchup import (
    PLACES,
    POSITION,
    Contender,
    Matchup,
    blow_words,
    carry_position,
    house_steps,
)
from calculators.rulesets.measure.pictures import Choices, action_map, sample_choices
from calculators.rulesets.measure.scenes import facing
from calculators.rulesets.measure.spare import Spare
from calculators.rulesets.measure.switches import (
    BASE,
    CRAMPED_DIE,
    CRAMPED_GAP,
    DRAW_PENALTY,
    IN_A_DUEL,
    NATURALS,
)
from rules_py import measure
from rules_py.measure import Position
from rules_py.measure.duel import Action, Duel, solving_duel
from rules_py.measure.duel import Side as Whose

A, B = Side("a_", "dagger"), Side("b_", "polearm")
A_SPARE, B_SPARE = Spare("a_"), Spare("b_")

# The solver is good to this, so a smaller difference is none.
NO_DIFFERENCE = 1e-9

_SIDES: tuple[Whose, Whose] = ("a", "b")
_MOVES: Mapping[Position, Action] = {"measure": "close", "inside": "reopen"}
_DOING: Mapping[Action, str] = {"close": "closing", "reopen": "reopening", "draw": "drawing"}


class _Advice:
    def __init__(self, given: Inputs, match: Matchup) -> None:
        self.position, self.a_hp, self.b_hp = given[POSITION], given[A.hp], given[B.hp]
        self.spares: dict[Whose, measure.Fighter | None] = {
            "a": A_SPARE.drawn_by(match.a.fighter, given),
            "b": B_SPARE.drawn_by(match.b.fighter, given),
        }
        self.duel = slowly(
            solving_duel,
            match.a.fighter,
            match.b.fighter,
            self.a_hp,
            self.b_hp,
            position=self.position,
            a_spare=self.spares["a"],
            b_spare=self.spares["b"],
            naturals=given[NATURALS],
            numbers=match.numbers,
        )
        self.now = self.duel.at(self.position, self.a_hp, self.b_hp)
        self.has_spare = any(self.spares.values())
        self.only_closing = self.position == measure.OPENING and not self.has_spare
        """Whether the one way to change the fight is for somebody to close."""

    def best(self, side: Whose, position: Position | None = None) -> tuple[Action, Action]:
        """Gives that side's best action when acting first, and when acting second."""
        then = self.duel.at(position or self.position, self.a_hp, self.b_hp)
        return then.best(side, first=True), then.best(side, first=False)

    def _map(self, side: Whose, action: Action) -> Choices:
        """Samples the hit points at which that side's best action is this one."""

        def does(a_hp: int, b_hp: int) -> tuple[bool, bool]:
            then = self.duel.at(self.position, a_hp, b_hp)
            return then.best(side, first=True) == action, then.best(side, first=False) == action

        return sample_choices(self.a_hp, self.b_hp, does)

    @cached_property
    def maps(self) -> dict[tuple[Whose, Action], Choices]:
        """Gives the best choices in this position, now and at the hit points still to come."""
        actions: tuple[Action, Action] = (_MOVES[self.position], "draw")
        return {
            (side, action): self._map(side, action)
            for side in _SIDES
            for action in actions
            if action != "draw" or self.spares[side]
        }

    def ever_acts(self, side: Whose) -> bool:
        return any(choices.ever for (whose, _), choices in self.maps.items() if whose == side)

    def called(self, side: Whose, action: Action) -> str:
        spare = self.spares[side]
        return f"draw the {spare.weapon.name}" if spare and action == "draw" else action

    @property
    def tactic(self) -> str:
        if self.only_closing:
            return "closing"
        return "moving or drawing" if self.has_spare else "moving"

    @property
    def nobody(self) -> str:
        if self.only_closing:
            return "nobody closes"
        return "nobody moves or draws" if self.has_spare else "nobody moves"


def _action_to_name(first: Action, second: Action) -> tuple[Action, str, Action]:
    """Picks the action to name first, the turn that it is for, and the other turn's action."""
    return (second, "second", first) if first == "attack" else (first, "first", second)


def _change(duel: Duel) -> str:
    before, after = words.percent(duel.a_wins_standing), words.percent(duel.a_wins)
    return (
        f"from {before} to {after}" if before != after else f"only slightly, and it stays {after}"
    )


def _is_one_sided(duel: Duel) -> bool:
    return min(duel.a_wins, 1 - duel.a_wins) < NO_DIFFERENCE


def _headline(advice: _Advice) -> str:
    duel, tactic = advice.duel, advice.tactic
    gain = duel.a_wins - duel.a_wins_standing
    action, turn, otherwise = _action_to_name(*advice.best("a"))
    if action != "attack":
        order = words.capital(advice.called("a", action))
        if otherwise != action:
            order += f" if you act {turn}, or else {advice.called('a', otherwise)}"
        if gain < -NO_DIFFERENCE:
            return f"{order}: even so, best play on both sides cuts your chance {_change(duel)}."
        return f"{order}: it raises your chance {_change(duel)}."
    if gain > NO_DIFFERENCE:
        return f"Attack for now: {tactic} later in the fight raises your chance {_change(duel)}."
    theirs = " or ".join(_DOING[x] for x in dict.fromkeys(advice.best("b")) if x != "attack")
    if theirs or gain < -NO_DIFFERENCE:
        how = theirs or f"{tactic} later in the fight"
        return f"Attack: they gain by {how}, which cuts your chance {_change(duel)}."
    chance = f"Your chance is {words.percent(duel.a_wins)}."
    if advice.ever_acts("a"):
        return f"Attack for now: {tactic} later in the fight may help, but barely. {chance}"
    if advice.ever_acts("b"):
        return f"Attack: {tactic} later in the fight may help them, but barely. {chance}"
    if _is_one_sided(duel):
        return f"Attack: the fight is too one-sided for {tactic} to matter. {chance}"
    return f"Attack: neither of you gains by {tactic}. {chance}"


def _options(advice: _Advice) -> dict[Action, str]:
    """Words each action's chance, with a decimal place if two would otherwise look alike."""
    options = advice.now.options("a")
    whole = {action: words.percent(chance) for action, chance in options.items()}
    fine = {action: f"{chance:.1%}" for action, chance in options.items()}
    certain = {"0.0%", "100.0%"} & set(fine.values())
    return fine if len(set(fine.values())) > len(set(whole.values())) and not certain else whole


def _sentence(advice: _Advice) -> str:
    if advice.only_closing:
        return _headline(advice)
    options = ", ".join(f"{action} {chance}" for action, chance in _options(advice).items())
    return f"{_headline(advice)} Your chance if you act first: {options}."


def _picture(given: Inputs, advice: _Advice) -> Picture:
    chance, closes = advice.duel.a_wins, "close" in advice.best("a")
    yours, theirs = (
        f"{side.who(given).short.does('win')} {words.percent(share)}"
        for side, share in ((A, chance), (B, 1 - chance))
    )
    mine, other = A.fighter(given).weapon, B.fighter(given).weapon
    description = (
        f"{words.capital(mine.name)} against {other.name}, at best play. {yours}. {theirs}."
    )
    bar = chance_bar(chance, yours, theirs)
    return facing(mine, other, advice.position, description, bar, "close" if closes else "")


def _maps(advice: _Advice) -> Iterator[Picture]:
    """Draws your map for moving, and the others if they have anything to show."""
    place = PLACES[advice.position].lower()
    for (side, action), choices in advice.maps.items():
        if choices.ever or (side == "a" and action != "draw"):
            otherwise = "do otherwise" if advice.spares[side] else "attack"
            yield action_map("You" if side == "a" else "They", choices, place, action, otherwise)


def _key_figures(given: Inputs, advice: _Advice) -> list[Cell]:
    action, turn, otherwise = _action_to_name(*advice.best("a"))
    note = ""
    if otherwise != action:
        note = f"if you act {turn}" if otherwise == "attack" else f"if {turn}, else {otherwise}"
    wins = A.who(given).brief.does("win")
    standing = "if all just attack" if advice.has_spare else f"if {advice.nobody}"
    return [
        Cell("This round", words.capital(action), note),
        Cell(wins, words.percent(advice.duel.a_wins), "with best play"),
        Cell(wins, words.percent(advice.duel.a_wins_standing), standing),
    ]


def _order(best: tuple[Action, Action], worded: Mapping[Action, str]) -> str:
    action, turn, otherwise = _action_to_name(*best)
    if action == otherwise:
        return f"{worded[action]}, whether acting first or second"
    return f"{worded[action]} when acting {turn}, and otherwise {worded[otherwise]}"


def _order_steps(match: Matchup, advice: _Advice, position: Position) -> Iterator[Step]:
    for side, (me, them) in zip(_SIDES, match.pairs, strict=True):
        die = match.blow(me, them, position).die
        worded: dict[Action, str] = {
            "attack": f"fight on with the d{die}" if position == "inside" else "attack",
            "close": f"close on {words.target_odds(match.move_roll(me, them))}",
            "reopen": "reopen",
            "draw": advice.called(side, "draw"),
        }
        order = _order(advice.best(side, position), worded)
        step = Step(f"{PLACES[position]}, {me.name} should {order}.", f"measure/{_MOVES[position]}")
        if position == "measure":
            yield match.switches.mark(step, BASE)
        elif die != me.fighter.weapon.die:
            yield match.switches.mark(step, CRAMPED_GAP, CRAMPED_DIE)
        else:
            yield step


def _draw_steps(match: Matchup, advice: _Advice) -> Iterator[Step]:
    numbers, position = match.numbers, advice.position
    for side, (me, them) in zip(_SIDES, match.pairs, strict=True):
        if spare := advice.spares[side]:
            first = measure.drawn_attack(
                spare, spare.weapon, them.fighter, position, numbers=numbers
            )
            later = match.blow(me._replace(fighter=spare), them, position)
            text = (
                f"{me.name} may draw the {spare.weapon.name} and attack at once, at "
                f"{words.signed(numbers.draw_penalty)}: {blow_words(first)}. "
                f"In later rounds it is {blow_words(later)}."
            )
            yield match.switches.mark(Step(text, "measure/draw", "context"), DRAW_PENALTY)
            if spare.weapon.unarmed and not (
                me.fighter.weapon.unarmed or them.fighter.weapon.unarmed
            ):
                yield measure.UNARMED_GRADE.step()
    yield measure.DRAW_KEEPS_POSITION.step()
    text = "Picking a dropped weapon up again is left out, so each side changes weapon once."
    yield Step(text, "measure/draw", "not covered")


def _steps(match: Matchup, advice: _Advice) -> Iterator[Step]:
    for position in sorted(measure.POSITIONS, key=lambda x: x != advice.position):
        yield from _order_steps(match, advice, position)
    if advice.has_spare:
        yield from _draw_steps(match, advice)
    if _is_one_sided(advice.duel):
        text = "Where the gain from moving is too small to work out, the advice is to attack."
        yield Step(text, "measure/close", "not covered")
    yield from match.unarmed_steps()
    yield from house_steps(match.switches)
    text = "Who acts first is an even chance, rolled each round. Damage is the weapon’s die."
    yield Step(text, "measure/attack", "context")
    text = "Bracing, counterattacks and weapon traits are left out."
    yield Step(text, "measure/attack", "not covered")


def _values(advice: _Advice) -> dict[str, Value]:
    values: dict[str, Value] = {
        "a_wins": advice.duel.a_wins,
        "a_wins_standing": advice.duel.a_wins_standing,
    }
    for side in _SIDES:
        values[f"{side}_first"], values[f"{side}_second"] = advice.best(side)
    return values | {"a_options": {str(x): y for x, y in advice.now.options("a").items()}}


def _grids(match: Matchup, advice: _Advice) -> list[Grid]:
    duel = advice.duel
    plays = {words.capital(advice.nobody): duel.a_wins_standing, "Best play": duel.a_wins}
    chances = [(play, words.percent(x), words.percent(1 - x)) for play, x in plays.items()]
    options = [(words.capital(advice.called("a", x)), y) for x, y in _options(advice).items()]
    return [
        Grid("Chance to win", ("Play", match.a.name, match.b.name), chances),
        Grid("Chance to win after each action, acting first", ("Action", match.a.name), options),
        match.grid(advice.position),
    ]


def solve(given: Inputs) -> Result:
    a_name, b_name = names(given, A, B)
    match = Matchup(Contender(a_name, A.fighter(given)), Contender(b_name, B.fighter(given)), given)
    advice = _Advice(given, match)
    named = [*name_steps(given, A, B), *A_SPARE.name_steps(given), *B_SPARE.name_steps(given)]
    steps = [*dict.fromkeys(named), *_steps(match, advice)]
    return Result(
        Answer(_sentence(advice), _values(advice), steps),
        _grids(match, advice),
        [_picture(given, advice), *_maps(advice)],
        _key_figures(given, advice),
    )


CALCULATOR = Calculator(
    title="Duel",
    question="Should I close, or keep swinging?",
    rule="measure/inside",
    groups=[
        Group("", [POSITION]),
        A_SPARE.added_to(A.group("You", A.hp)),
        B_SPARE.added_to(B.group("Them", B.hp)),
        Group("", [*IN_A_DUEL, DRAW_PENALTY]),
    ],
    solve=solve,
    see_also=[
        Onward("What does each of us roll?", "penalties", carry_position),
        Onward("What do I roll to close?", "close-in"),
        Onward("What beats their weapon?", "which-weapon", fighters=[1, 0]),
    ],
    more="Spare weapons, bonus and AC",
)
