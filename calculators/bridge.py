"""The one call into Python: a JSON request in, a JSON response out.

But for the slow work of `form/slow.py`, it keeps no state.
"""

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from calculators import catalog
from calculators.form import slow
from calculators.form.declaration import Calculator
from calculators.form.editing import Form
from calculators.form.fields import Field
from calculators.form.inputs import Inputs, Texts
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


def _open_form(request: Request, calculator: Calculator) -> Form:
    """Restores the form as the last response left it, or else fills it from the page's link."""
    if memory := request.get("memory"):
        return Form(calculator, **memory)
    link = request.get("link", ())
    pairs, passing = unpacked(calculator, link)
    form = Form.from_link(calculator, pairs, rules_in(link))
    form.passing |= passing
    return form


def _edit(form: Form, request: Request, saved: "SavedFighters | None") -> None:
    """Applies what the reader has typed and tapped since the last response."""
    for event in request.get("events", ()):
        form.apply(event, saved)
        if saved and event[0] == "fill":
            form.passing |= of_saved(form.calculator, saved, form.filled)


def _house_texts(form: Form, saved: "SavedFighters") -> dict[str, list[str]]:
    """Gives the table's house rules and own entries as text for the calculator's fields."""
    own_entries = next(iter(form.offers.values()), {})
    texts = {}
    for field in form.calculator.fields:
        if field.lists_own:
            texts[field.name] = [field.lists_own(own_entries)]
        elif field.house:
            texts[field.name] = [saved.campaign.rules.house.get(field.name, field.default)]
    return texts


def _differing(given: Inputs, house: Texts, saved: "SavedFighters | None") -> list[Field[Any]]:
    """Lists the fields in which this answer departs from the table's house rules."""
    if not saved or given.errors:
        return []
    campaign = saved.campaign
    if not (campaign.roster or campaign.rules.house or campaign.rules.own):
        return []  # Nobody plays at this table yet.
    return [
        field
        for field in given.fields
        if field.name in house
        and house[field.name] not in ([given.text(field)], [given.canonical(field)])
    ]


def _rules_to_carry(form: Form, saved: "SavedFighters | None") -> Mapping[str, str]:
    """Chooses the house rules for onward links. Those of a link or a card beat the table's."""
    if form.brought is not None:
        return form.brought
    return saved.campaign.rules.house if saved else {}


def _has_tapped_a_tile(form: Form) -> bool:
    on_tile = form.calculator.on_tile
    return on_tile is not None and all(name in form.typed for name in on_tile(0, 0))


def _calculate(request: Request) -> Response:
    """Answers a calculator's widget: it edits the form, runs it and draws the result."""
    calculator = catalog.load(request["widget"])
    saved = _saved(request, calculator.ruleset)
    form = _open_form(request, calculator)
    form.offers = saved.campaign.rules.offers(calculator) if saved else {}
    _edit(form, request, saved)

    house = _house_texts(form, saved) if saved else {}
    form.prefer((house | form.typed).get(UNIT.name, [UNIT.default]))
    given, result = form.run(house)

    view = CalculatorView(
        name=request["widget"],
        calculator=calculator,
        given=given,
        result=result,
        base=request["base"],
        fighting=saved.names(fighting=True) if saved else (),
        waiting=saved.names(fighting=False) if saved else (),
        differs_from_house=_differing(given, house, saved) + form.passed_over(given),
        row_keys=form.keys,
        filled=form.still_filled(saved) if saved else {},
        ignored_names=form.strays,
        cards=saved.card_names() if saved else (),
        rules=_rules_to_carry(form, saved),
        passing=form.passing,
        has_tapped=_has_tapped_a_tile(form),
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
    """Loads one ruleset's code by running it while nobody waits. Gives True if more remain."""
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
