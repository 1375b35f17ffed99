"""Names in any case, spacing or number."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

T = TypeVar("T")

_LIKELY_SLIP = 0.6
_PLURALS = (("", ""), ("s", ""), ("es", ""), ("ves", "f"), ("ves", "ff"), ("ies", "y"))


def squash(name: str) -> str:
    """The form in which names are compared."""
    return re.sub(r"[\s_,()\-‐‑–]+", "", name.casefold())


def look_up(text: str, by_squashed_name: Mapping[str, T]) -> T | None:
    name = squash(text)
    # The plural may sit before a grip: "spears 2h".
    stem, grip = (name[:-2], name[-2:]) if name[-2:] in ("1h", "2h") else (name, "")
    for plural, singular in _PLURALS:
        candidate = stem.removesuffix(plural) + singular + grip
        if stem.endswith(plural) and candidate in by_squashed_name:
            return by_squashed_name[candidate]
    return None


def suggestion(text: str, names: Iterable[str]) -> str:
    """The nearest name, put as a question only if it is near enough to be a slip."""
    from difflib import SequenceMatcher  # Only mistakes pay for the import.

    typed = squash(text[:60])
    likeness = {name: SequenceMatcher(None, typed, squash(name)).ratio() for name in names}
    nearest = max(likeness, key=likeness.__getitem__)
    if likeness[nearest] < _LIKELY_SLIP:
        return f"The nearest spelling is {nearest}."
    return f"Did you mean {nearest}?"


def quoted(text: str, most: int = 40) -> str:
    """A user's text, cut short enough to sit in a message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:most])
    return f"“{shown}{'…' * (len(text) > most)}”"
