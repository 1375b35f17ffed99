"""Names in any case, spacing, number or order, and plain misspellings of them."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

_SHORTEST_WITH_SLIPS = (1, 3, 9)
"""The letters that a name needs to be known with no slip, with one and with two."""
_SHORT_PLURAL = 5
_PLURALS = (
    ("", ""),
    ("s", ""),
    ("es", ""),
    ("ves", "f"),
    ("ves", "ff"),
    ("ves", "fe"),
    ("ies", "y"),
)
_GRIP = (
    r"(?:\b(?:(?:held|used|wielded) )?(?:(?:in|with) )?(?:(one|single|1)|two|both|double|2)|(1)|2)"
    r" ?h(?:and(?:ed|er|s)?)?\b"
)


@lru_cache(maxsize=1024)  # Each look for a misspelling goes through every known name.
def squash(name: str) -> str:
    """Drops case, spaces and punctuation, so that names can be compared."""
    return re.sub(r"[\s_,()\-‐‑–]+", "", name.casefold())


def _split_grip(name: str) -> tuple[str, str]:
    return (name[:-2], name[-2:]) if name.endswith(("1h", "2h")) else (name, "")


def look_up(text: str, by_squashed_name: Mapping[str, T]) -> T | None:
    """Finds a name in any case or spacing, and as a plural."""
    # The plural may sit before a grip: "spears 2h".
    stem, grip = _split_grip(squash(text))
    for plural, singular in _PLURALS:
        candidate = stem.removesuffix(plural) + singular + grip
        if stem.endswith(plural) and candidate in by_squashed_name:
            return by_squashed_name[candidate]
    return None


def grip_last(name: str) -> str:
    """Words every grip alike: "Two-handed spear" and "spear in both hands" both end in 2h."""
    name = re.sub(r"[\s_\-‐‑–]+", " ", name.casefold())
    if grip := re.search(_GRIP, name):
        return f"{name[: grip.start()]}{name[grip.end() :]} {1 if any(grip.groups()) else 2}h"
    return name


def look_up_reworded(text: str, by_squashed_name: Mapping[str, T]) -> T | None:
    """Finds a name however its grip is worded or ordered. The keys have had `grip_last`."""
    name = grip_last(text)
    stem, grip = _split_grip(name)
    uninverted = "".join(reversed(re.split(r"[,(]", stem))) + grip
    found = look_up(name, by_squashed_name)
    return look_up(uninverted, by_squashed_name) if found is None else found


def _is_within_slips(slips: int, typed: str, name: str) -> bool:
    """Tells whether so many slips suffice. A slip adds, drops or changes a letter, or swaps two."""
    if typed == name:
        return True
    if not slips or abs(len(typed) - len(name)) > slips:
        return False
    while typed and name and typed[0] == name[0]:
        typed, name = typed[1:], name[1:]
    mended = [(typed[1:], name), (typed, name[1:]), (typed[1:], name[1:])]
    if typed[:2] == name[:2][::-1]:  # The two letters are swapped.
        mended.append((typed[2:], name[2:]))
    return any(_is_within_slips(slips - 1, *rest) for rest in mended)


def near_miss(text: str, names: Iterable[str]) -> str | None:
    """Finds the name of which this is a plain misspelling: one slip, or two in a long word."""
    typed = squash(text)
    spellings = [typed, typed.removesuffix("s")] if len(typed) > _SHORT_PLURAL else [typed]
    known = {name: squash(name) for name in names}
    for slips, shortest in enumerate(_SHORTEST_WITH_SLIPS):
        for spelling in spellings:
            near = [
                name
                for name, squashed in known.items()
                if len(squashed) >= shortest and _is_within_slips(slips, spelling, squashed)
            ]
            if near:
                # Letters are more often swapped or dropped than made up.
                return min(near, key=lambda name: len(set(spelling) - set(known[name])))
    return None


def suggestion(text: str, names: Iterable[str]) -> str:
    """Gives "Did you mean …?" for a plain misspelling, and nothing for any other text."""
    meant = near_miss(text, names)
    return f"Did you mean {meant}?" if meant else ""


def quoted(text: str, most: int = 40) -> str:
    """Quotes a user's text, cut short enough to sit in a message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:most])
    return f"“{shown}…”" if len(text) > most else f"“{shown}”"
