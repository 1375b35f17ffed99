"""Two fighters' numbers, and who is near whom."""

from calculators import rulesets
from calculators.form.pairing import Encounter, Pairing
from calculators.render import words
from calculators.render.markup import Child, el
from calculators.table.model import Fighter, Table
from calculators.table.screen import Screen
from calculators.view import answer
from calculators.view.controls import button, chips, fold, picker
from calculators.view.links import rule_href


def _encounter(table: Table, pairing: Pairing, a: Fighter, b: Fighter) -> Encounter:
    names = dict(table.names(table.ruleset))
    others = [[names[key] for key in table.near_to(x.id) if key in names] for x in (a, b)]
    both = [table.read(x, table.ruleset) for x in (a, b)]
    return pairing.describe(both, b.id in table.near_to(a.id), others)


def sentence(table: Table, screen: Screen) -> str:
    pair, pairing = screen.pair(table), rulesets.pairing(table.ruleset)
    return _encounter(table, pairing, *pair).sentence if pairing and len(pair) == 2 else ""


def section(table: Table, screen: Screen, pairing: Pairing, base: str) -> Child:
    a, b = screen.pair(table)
    names = table.names(table.ruleset)
    called = {fighter.id: fighter.name for fighter in table.roster}
    near = [
        button((el("bdi", called[x]), " & ", el("bdi", called[y])), ("pair", x, y))
        for x, y in sorted(table.near)
    ]
    sentence, remarks, grid, steps = _encounter(table, pairing, a, b)
    verb, move = (
        ("reopen", pairing.parting) if b.id in table.near_to(a.id) else ("close", pairing.closing)
    )
    question, rule = pairing.see_also
    details = (
        chips(button(f"Record a successful {move}", (verb, a.id, b.id), style="wr-record")),
        el("a", question, href=rule_href(base, rule), class_="wr-see-also"),
        answer.steps(remarks, base),
        answer.grid(grid),
        fold("The working", el("div", answer.steps(steps, base), class_="wr-wide")),
    )
    headline = answer.headline(sentence, house=any(step.basis == "house" for step in steps))
    state = f"{words.capital(pairing.near)} now" if near else f"Everyone is {pairing.apart}"
    return (
        el("div", headline, class_="wr-answer"),
        picker("First fighter", ("pick", 0), names, a.id),
        el("p", "against", class_="wr-note"),
        picker("Second fighter", ("pick", 1), names, b.id),
        el("div", details, class_="wr-working"),
        el("p", state, class_="wr-heading"),
        chips(near, button("New fight", ("new-fight",), disabled=not near)),
    )
