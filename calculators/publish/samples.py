"""Requests that reach the corners of the browser's Python, error paths included."""

import json
from base64 import b64encode
from collections.abc import Iterator, Sequence
from typing import Any

from calculators import bridge, catalog
from calculators.view.protocol import Request
from rules_py.rulebook import RULESETS

_TEXTS = ("", "yes", "7", "2½ ft", "1,8 m", "5’6”", "7-8'", "1/0", "Dwarves", "pyke", "<é𝔸\ud800>")
_ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
    "cp1252",
)


def _table(events: Sequence[Sequence[Any]], saved: str | None = None) -> Request:
    return {"widget": bridge.TABLE, "base": "", "events": events, "storage": {"saved": saved}}


def requests() -> Iterator[Request]:
    events: list[Sequence[Any]] = [["add"], ["set", "name", 0, "Zoë"], ["add"], ["close", 1, 2]]
    for ruleset in RULESETS:
        events += [["set", "ruleset", 0, ruleset], ["edit", 1], ["edit", 2]]
        yield _table([*events, ["done"], ["export"], ["undo"]])
    saved = bridge.answer(_table(events))["save"]["table"]
    for text in (saved, saved[:-9], '"\\x', "[" * 99):
        yield _table([["rescue", 0]], text)
        for encoding in _ENCODINGS:
            yield _table([["file", b64encode(text.encode(encoding)).decode()], ["import", "add"]])
    yield _table([["file", b64encode(b"\x81\xff").decode()]])

    for name in catalog.names():
        calculator = catalog.load(name)
        fills = [
            ["fill-list" if x.repeats else "fill", at, *[1] * (not x.repeats)]
            for at, x in enumerate(calculator.groups)
        ]
        yield {"widget": name, "base": "", "events": fills, "storage": {"saved": saved}}
        yield {"widget": name, "base": "", "link": [("wdith", "1")]}
        for place, field in enumerate(calculator.fields):
            for text in _TEXTS[place % 4 :: 4]:
                yield {"widget": name, "base": "", "link": [(field.name, text)]}


def as_text() -> list[str]:
    return [json.dumps(request) for request in requests()]
