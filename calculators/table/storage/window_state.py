"""What one window keeps over a reload. An update of the site may come in between."""

from dataclasses import asdict, fields
from typing import Any
from zlib import crc32

from calculators.table.state.draft import Draft

_MEANING = 1
"""Raise it when a kept value changes its meaning. A field that comes or goes is noticed anyway."""


def _version(screen: Any) -> int:
    names = [field.name for record in (screen, Draft) for field in fields(record)]
    return crc32(repr((_MEANING, names)).encode())


def keep(screen: Any) -> dict[str, Any]:
    return {"version": _version(type(screen)), **asdict(screen)}


def recall(memory: dict[str, Any] | None, screen: Any) -> dict[str, Any]:
    """Gives the fields of that class. Of another version's, only pasted text can be trusted."""
    kept = dict(memory or {})
    if kept.pop("version", None) == _version(screen):
        return kept
    return {"pasted": str(kept.get("pasted", ""))}
