"""Two fighters at the GM's table."""

from collections.abc import Iterator, Sequence

from calculators.kit import NAME, Encounter, Inputs, Pairing, Step, words
from calculators.rulesets.measure.fighter import SAVED
from calculators.rulesets.measure.matchup import COIN_FLIP, PLACES, Contender, Matchup, blow_words
from rules_py import measure
from rules_py.measure import Position


def _around(match: Matchup, position: Position, others: Sequence[Sequence[str]]) -> Iterator[Step]:
    """What the rest of the fight does, and does not, change for these two."""
    for (me, them), inside in zip(match.pairs, others, strict=True):
        if inside and position == "measure":
            engaged = f"{me.name} is inside with {words.listing(inside)}"
            yield Step(f"{engaged}, but still at measure with {them.name}.", "measure/pairwise")
        if measure.is_swarm(len(inside)):
            here = f"{me.name} has {words.counted(len(inside), 'opponent')} inside."
            yield measure.MORE_INSIDE.step(here)
        walk, charge = (
            measure.braced_attack(me.fighter, them.fighter, charging=charging, position=position)
            for charging in (False, True)
        )
        if walk and charge:
            text = (
                f"{me.name} can brace against {them.name}: {blow_words(charge)} against a charge, "
                f"or d{walk.die} against a Close."
            )
            yield Step(text, "measure/brace", "context")


def _describe(both: Sequence[Inputs], near: bool, others: Sequence[Sequence[str]]) -> Encounter:
    a, b = (Contender(saved[NAME], SAVED.fighter(saved)) for saved in both)
    position: Position = "inside" if near else "measure"
    match = Matchup(a, b, both[0])
    return Encounter(
        f"{PLACES[position]}. {match.summary(position)}",
        list(_around(match, position, others)),
        match.grid(position),
        list(match.steps(position)),
    )


PAIRING = Pairing("inside", "at measure", "Close", "reopening", COIN_FLIP, _describe)
