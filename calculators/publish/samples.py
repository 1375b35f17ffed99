"""Requests that reach the corners of the browser's Python, error paths included."""

import json
import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from typing import Any

from calculators import bridge, catalog
from calculators.table.storage.text_file import ENCODINGS
from calculators.view.protocol import Request
from rules_py.rulebook import RULESETS

_TEXTS = ("", "yes", "7", "2½ ft", "1,8 m", "5’6”", "7-8'", "1/0", "Dwarves", "pyke", "<é𝔸\ud800>")
_ROSTERS = (
    "Name;Qty;Colour\nZoë;2;red",
    "| name |\n|-|\n| [[Zoë]] |",
    "6 Goblin, pyke",
    "At dusk 2d4 rats with clubs come.",
)
_REVIEW = (["review", "all right"], ["import", "add"])
_VERSION_1 = """{"format": "within-reach-table", "version": 1, "ruleset": "measure",
"roster": [{"id": 1, "name": "Zoë", "space": {"height": 5.5}}]}"""
# Windows text that is mostly accents makes chardet load one more codec.
_ODD_FILES = (b"\x81\xff", "Éåß Þórðr".encode("cp1252"), b"<meta charset=latin-2>Zo\xeb, pike")


def _table(events: Sequence[Sequence[Any]], saved: str | None = None) -> Request:
    return {"widget": bridge.TABLE, "base": "", "events": events, "storage": {"saved": saved}}


def requests() -> Iterator[Request]:
    saved = None
    for ruleset in RULESETS:
        # Stored first, so that the sheet is also reached where the roster reader is withheld.
        example = _table([["set", "ruleset", None, ruleset], ["example"]], saved)
        saved = bridge.answer(example)["save"]["table"]
        yield example
        roster = json.loads(saved)["campaigns"][-1]["roster"]
        a, b = roster[0]["id"], roster[-1]["id"]
        yield _table([["near", True, a, 1, b, 1], ["open", "pair", a, b, "near", "cell", 0]], saved)
        yield _table([["wound", b, 1, 1], ["draw", a, 1, 1], ["open", "member", b, 1]], saved)
        yield _table([["reorder", roster[1]["id"], a], ["open", "kind", b, "all"]], saved)
        yield _table([["open", "pair", a, b, "apart", "advice"]], saved)
        yield _table([["add", "foes"], ["set", "name", None, "Zoë"], ["export"], ["undo"]], saved)
    for text in _ROSTERS:
        yield _table([["set", "paste", None, text], *_REVIEW], saved)
    yield _table([["campaigns", True], ["try-under", 1, "space"], ["add-campaign"]], saved)
    renaming: list[list[Any]] = [
        ["open-campaign", 1],
        ["edit", 3],
        ["set", "name", None, "Zoë"],
        ["settle"],
    ]
    saved = bridge.answer(_table(renaming, saved))["save"]["table"]
    for text in (_VERSION_1, saved[:-9], '{"\\x', '{"a":' + "[" * 99):
        yield _table([["rescue", 0]], text)
        for encoding in ENCODINGS:
            file = b64encode(text.encode(encoding, "replace")).decode()
            yield _table([["file", file], ["import", "add"]])
    for data in _ODD_FILES:
        yield _table([["file", b64encode(data).decode()]])

    adding = _table(
        [["set", "entry_name", None, "Bite"], ["finish", "weapon"], ["open", "share"]], saved
    )
    adding |= {"fragment": "add=measure/weapon/", "site": "https://example.org/"}
    yield adding
    yield {**_table([["take-rules"]]), "fragment": "rules=1.e30.00000000"}
    saved = bridge.answer(adding)["save"]["table"]

    giving: Request = {**_table([["card", 3]], saved), "site": "https://example.org/"}
    yield giving
    code = re.findall(r"#card=([^\"]*)", bridge.answer(giving)["html"])[0]
    for text in (code, code[:-9], code.replace(".", ".A", 1)):
        keeping = _table([["keep"], ["use-rules"], ["undo"]], _VERSION_1)
        yield {**keeping, "widget": bridge.CARD, "link": [("card", text)]}

    for name in catalog.names():
        calculator = catalog.load(name)
        fills = [
            ["fill-list", at] if group.repeats else ["fill", at, 3]
            for at, group in enumerate(calculator.groups)
        ]
        yield {"widget": name, "base": "", "events": fills, "storage": {"saved": saved}}
        yield {"widget": name, "base": "", "link": [("wdith", "1")]}
        for place, field in enumerate(calculator.fields):
            for text in _TEXTS[place % 4 :: 4]:
                yield {"widget": name, "base": "", "link": [(field.name, text)]}


def as_text() -> list[str]:
    return [json.dumps(request) for request in requests()]
