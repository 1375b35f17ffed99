"""The one call into Python: a JSON request in, a JSON response out.

But for the slow work of `form/slow.py`, it keeps no state.
"""

import json
from typing import TYPE_CHECKING

from calculators import catalog
from calculators.form import slow
from calculators.form.editing import Form
from calculators.form.units import UNIT
from calculators.view.calculator import CalculatorView
from calculators.view.onward import of_saved, rules_in, unpacked
from calculators.view.protocol import Request, Response
from rules_py.rulebook import RULESETS

if TYPE_CHECKING:
    from calculators.table.fight.saved_fighters import SavedFighters

TABLE = "table"
CARD = "card"
_NOBODY = ""


def _saved(request: Request, ruleset: str) -> "SavedFighters | None":
    storage = request.get("storage", {})
    if not (storage.get("saved") or storage.get("unsaved")):
        return None  # Most readers have no table, and start faster without its code.
    from calculators.table.cards.kept import saved_fighters
    from calculators.table.storage.saved_table import open_stored

    return saved_fighters(open_stored(storage).table, ruleset)


def _calculate(request: Request) -> Response:
    name = request["widget"]
    calculator = catalog.load(name)
    saved = _saved(request, calculator.ruleset)
    rules = saved.campaign.rules if saved else None
    if memory := request.get("memory"):
        form = Form(calculator, **memory)
    else:
        link = request.get("link", ())
        pairs, passing = unpacked(calculator, link)
        form = Form.from_link(calculator, pairs, rules_in(link))
        form.passing |= passing
    form.offers = rules.offers(calculator) if rules else {}
    for event in request.get("events", ()):
        form.apply(event, saved)
        if saved and event[0] == "fill":
            form.passing |= of_saved(calculator, saved, form.filled)

    switches = [field for field in calculator.fields if field.house or field.lists_own]
    entries = next(iter(form.offers.values()), {})
    house = {
        x.name: [x.lists_own(entries) if x.lists_own else rules.house.get(x.name, x.default)]
        for x in switches
        if rules
    }
    form.prefer((house | form.typed).get(UNIT.name, [UNIT.default]))

    given, result = form.run(house)
    has_rules = saved and rules and (saved.campaign.roster or rules.house or rules.own)
    differing = [
        switch
        for switch in switches
        if has_rules
        and not given.errors
        and [given.text(switch)] != house[switch.name]
        and [given.canonical(switch)] != house[switch.name]
    ]
    differing += form.passed_over(given)
    fighting, waiting = (saved.names(fighting=x) if saved else () for x in (True, False))
    view = CalculatorView(
        name,
        calculator,
        given,
        result,
        request["base"],
        fighting,
        waiting,
        differing,
        form.keys,
        form.still_filled(saved) if saved else {},
        form.strays,
        saved.card_names() if saved else (),
        rules.house if rules and form.brought is None else form.brought or {},
        form.passing,
        bool(calculator.on_tile and calculator.on_tile(0, 0).keys() <= form.typed.keys()),
    )
    return {
        "state": "live" if result else "error" if given.errors else "loading",
        "html": view.html(),
        "announce": view.sentence,
        "memory": form.memory,
        "link": form.link(given),
    }


def answer(request: Request) -> Response:
    if request["widget"] == CARD:
        from calculators.table.cards.widget import answer_card

        return answer_card(request)
    if request["widget"] != TABLE:
        return _calculate(request)
    from calculators.table.page.widget import answer_table

    return answer_table(request)


def _hurried(request: Request) -> Response:
    with slow.hurried(request["widget"]) as put_by:
        response = answer(request)
    if put_by:
        response["working"] = True
    return response


def _warm(step: int) -> bool:
    """Answers for one ruleset while nobody waits, so its code is loaded. True if there are more."""
    for name in catalog.of_ruleset(list(RULESETS)[step]):
        with slow.hurried(_NOBODY):
            _calculate({"widget": name, "base": ""})
    slow.drop(_NOBODY)
    import calculators.table.page.widget  # noqa: F401

    return step + 1 < len(RULESETS)


def respond(request: str) -> str:
    match asked := json.loads(request):
        case {"warm": step}:
            return json.dumps(_warm(step))
        case {"advance": widget}:
            return json.dumps(slow.advance(widget))
        case {"drop": widget}:
            slow.drop(widget)
            return json.dumps(None)
    return json.dumps(_hurried(asked) if asked.get("hurried") else answer(asked))
