"""Format version 2, brought up to date. A kept card was a fighter who remembered its code."""

from typing import Any


def migrate(document: dict[str, Any]) -> dict[str, Any]:
    """Moves each code to `cards`, as in version 3. Its fighter stays, with any edits."""
    roster = [dict(x) if isinstance(x, dict) else x for x in document["roster"]]
    codes = [entry.pop("card", None) for entry in roster if isinstance(entry, dict)]
    return {**document, "roster": roster, "cards": [code for code in codes if code]}
