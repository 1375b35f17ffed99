"""Two fighters' numbers, and who is inside whose reach."""

from collections.abc import Iterator

from calculators import words
from calculators.markup import Child, el
from calculators.matchup import COIN_FLIP, PLACES, Contender, Matchup, blow_words
from calculators.sides.measure import SAVED
from calculators.table.model import Fighter, Table
from calculators.table.screen import Screen
from calculators.view import answer
from calculators.view.controls import button, chips, fold, picker
from calculators.view.links import rule_href
from rules_py import measure
from rules_py.measure import Position
from rules_py.working import Step


def _matchup(table: Table, a: Fighter, b: Fighter) -> Matchup:
    first, second = (Contender(x.name, SAVED.fighter(table.read(x, "measure"))) for x in (a, b))
    return Matchup(first, second, table.read())


def _summary(match: Matchup, position: Position) -> str:
    return f"{PLACES[position]}. {match.summary(position)}"


def sentence(table: Table, screen: Screen) -> str:
    pair = screen.pair(table)
    if len(pair) < 2:
        return ""
    return _summary(_matchup(table, *pair), table.melee.position(pair[0].id, pair[1].id))


def _around(table: Table, a: Fighter, b: Fighter, match: Matchup) -> Iterator[Step]:
    """What the rest of the fight does, and does not, change for these two."""
    melee, position = table.melee, table.melee.position(a.id, b.id)
    names = dict(table.names("measure"))
    for (fighter, other), (me, them) in zip(((a, b), (b, a)), match.pairs, strict=True):
        inside = [names[key] for key in melee.inside_with(fighter.id) if key in names]
        if inside and position == "measure":
            engaged = f"{me.name} is inside with {words.listing(inside)}"
            text = f"{engaged}, but still at measure with {other.name}."
            yield Step(text, "measure/pairwise")
        if melee.is_swarmed(fighter.id):
            text = f"{me.name} has {len(inside)} opponents inside. That is allowed, but unusual."
            yield Step(text, "measure/pairwise", "ruling")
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


def _record_button(a: Fighter, b: Fighter, position: Position) -> Child:
    verb, done = (
        ("close", "Record a successful Close")
        if position == "measure"
        else ("reopen", "Record a successful reopening")
    )
    return chips(button(done, (verb, a.id, b.id), style="wr-record"))


def section(table: Table, screen: Screen, base: str) -> Child:
    a, b = screen.pair(table)
    names = table.names("measure")
    called = {fighter.id: fighter.name for fighter in table.roster}
    inside = [
        button((el("bdi", called[x]), " & ", el("bdi", called[y])), ("pair", x, y))
        for x, y in sorted(table.melee.inside)
    ]
    match, position = _matchup(table, a, b), table.melee.position(a.id, b.id)
    steps = list(match.steps(position))
    headline = answer.headline(
        _summary(match, position), house=any(step.basis == "house" for step in steps)
    )
    details = (
        _record_button(a, b, position),
        el("a", COIN_FLIP[0], href=rule_href(base, COIN_FLIP[1]), class_="wr-see-also"),
        answer.steps(list(_around(table, a, b, match)), base),
        answer.grid(match.grid(position)),
        fold("The working", el("div", answer.steps(steps, base), class_="wr-wide")),
    )
    return (
        el("div", headline, class_="wr-answer"),
        picker("First fighter", ("pick", 0), names, a.id),
        el("p", "against", class_="wr-note"),
        picker("Second fighter", ("pick", 1), names, b.id),
        el("div", details, class_="wr-working"),
        el("p", "Inside now" if inside else "Everyone is at measure", class_="wr-heading"),
        chips(inside, button("New fight", ("new-fight",), disabled=not inside)),
    )
