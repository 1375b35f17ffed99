"""The one call into Python: a JSON request in, a JSON response out. It keeps no state."""

import json
from typing import TYPE_CHECKING

from calculators import catalog, editing
from calculators.inputs import group_by_name, preferred_unit
from calculators.protocol import Request, Response
from calculators.switches import UNIT
from calculators.view.calculator import CalculatorView

if TYPE_CHECKING:
    from calculators.table.model import Table

TABLE = "table"

# Added to links by the site's search and by the apps that people share them through.
_NOT_FIELDS = ("h", "q", "fbclid", "gclid", "igshid", "mc_cid", "mc_eid")


def _saved_table(request: Request) -> "Table | None":
    storage = request.get("storage", {})
    if not (storage.get("saved") or storage.get("unsaved")):
        return None  # Most readers have no table, and start faster without its code.
    from calculators.table.stored import open_stored

    return open_stored(storage).table


def _calculate(request: Request) -> Response:
    name, table = request["widget"], _saved_table(request)
    calculator = catalog.load(name)
    memory = request.get("memory")
    if memory is None:
        pairs = request.get("link", ())
        linked = group_by_name(
            pair for pair in pairs if pair[0] not in _NOT_FIELDS and not pair[0].startswith("utm_")
        )
        memory = {"typed": linked, "unit": linked.get(UNIT.name, [UNIT.default])}

    typed = memory["typed"]
    for event in request.get("events", ()):
        typed = editing.apply(calculator, typed, event, table)

    switches = [field for field in calculator.fields if field.house]
    house = {switch.name: [table.switch(switch)] for switch in switches} if table else {}
    unit = (house | typed).get(UNIT.name, [UNIT.default])
    if unit != memory["unit"]:
        typed_in = preferred_unit({UNIT.name: memory["unit"]})
        typed = editing.spell_out_units(calculator, typed, typed_in)

    given, result = calculator.run(house | typed)
    differing = [
        switch
        for switch in switches
        if table and result and switch.canonical(given.text(switch)) != table.switch(switch)
    ]
    roster = table.names(calculator.ruleset) if table else ()
    view = CalculatorView(name, calculator, given, result, request["base"], roster, differing)
    return {
        "state": "live" if result else "error",
        "html": view.html(),
        "announce": view.sentence,
        "memory": {"typed": typed, "unit": unit},
        "link": editing.link_fields(calculator, given, typed),
    }


def answer(request: Request) -> Response:
    if request["widget"] != TABLE:
        return _calculate(request)
    from calculators.table.widget import answer_table

    return answer_table(request)


def respond(request: str) -> str:
    return json.dumps(answer(json.loads(request)))
