"""Numbers, lengths and lists, rounded and worded as they are said at the table."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from rules_py.dice import Roll
from rules_py.wording import amount as amount
from rules_py.wording import multiplies as multiplies
from rules_py.wording import share as share
from rules_py.wording import signed as signed
from rules_py.wording import spelled as spelled
from rules_py.wording import times as times

Exact = int | Fraction

METRES_PER_FOOT = Fraction(3048, 10000)
INCHES_PER_FOOT = 12
_ABOUT = "about "
"""It stands before a figure that has been rounded."""

_GLYPHS = {Fraction(1, 4): "¼", Fraction(1, 2): "½", Fraction(3, 4): "¾", Fraction(1, 8): "⅛"}


def as_written(value: Exact | float) -> Exact:
    """Makes a float exact as it was typed, so that 0.1 is one tenth."""
    return Fraction(str(value)) if isinstance(value, float) else value


def number(value: int) -> str:
    return str(value).replace("-", "−")


def plus(value: int, gap: str = " ") -> str:
    """Writes a term in a sum: "+ 2" or "− 2"."""
    return f"−{gap}{-value}" if value < 0 else f"+{gap}{value}"


def _rounded(value: Exact | float, places: int) -> str:
    return f"{float(value):.{places}f}".rstrip("0").rstrip(".")


def decimal(value: Exact, places: int = 3, *, about: str = _ABOUT, under: str = "under ") -> str:
    """Writes a number exactly if that many places allow it, and otherwise marks it as rough."""
    if (value * 10**places).denominator == 1:
        return _rounded(value, places)
    least = Fraction(1, 10 ** (places - 1))
    if value < least:
        return under + _rounded(least, places)
    return about + _rounded(value, places - 1)


def mixed(value: Exact | float, *, about: str = _ABOUT, under: str = "under ") -> str:
    """Writes a count such as 2½. A narrow column may give shorter marks for a rough one."""
    value = as_written(value)
    if value.denominator == 1:
        return str(value)
    whole, part = divmod(Fraction(value), 1)
    if part in _GLYPHS:
        return f"{whole or ''}{_GLYPHS[part]}"
    if not whole and part.numerator == 1:
        return str(value)
    return decimal(value, about=about, under=under)


def with_tildes(text: str) -> str:
    """Shortens "about 3" to "~3". A name such as Mabout stays whole."""
    return re.sub(rf"\b{_ABOUT}(?=\d)", "~", text)


def percent(chance: Fraction | float) -> str:
    """Writes a chance. Only an exact fraction can be 0% or 100%, as a float may be rounded."""
    if isinstance(chance, Fraction) and chance in (0, 1):
        return f"{chance * 100}%"
    roughly = float(chance)  # Comparing a fraction with a float is slow.
    if roughly < 0.001:
        return "under 0.1%"
    if roughly > 0.999:
        return "over 99.9%"
    if not 0.01 <= roughly <= 0.99:
        return f"{_rounded(chance * 100, 1)}%"
    return f"{(int(chance * 200) + 1) // 2}%"  # A half rounds up, unlike with `round`.


def feet_and_inches(length: Exact) -> str:
    """Writes a length in feet as "5 ft 6 in", and says "about" if it is rounded."""
    total = length * INCHES_PER_FOOT
    if total < 1:
        return f"{decimal(total, 2)} in" if total else "0 ft"
    exact = (total * 100).denominator == 1
    whole, inches = divmod(total if exact else round(Fraction(total), 1), INCHES_PER_FOOT)
    parts = []
    if whole:
        parts.append(f"{whole} ft")
    if inches:
        parts.append(f"{decimal(inches)} in")
    return " ".join(parts) if exact else _ABOUT + " ".join(parts)


@lru_cache(maxsize=256)  # A party's few widths are worded many times in one answer.
def _feet(numerator: int, denominator: int) -> str:
    length = Fraction(numerator, denominator)
    return f"{mixed(length)} ft" if denominator <= 2 else feet_and_inches(length)


def feet(length: Exact) -> str:
    # Not by the fraction itself: Python would keep each one's hash, for thousands of them.
    return _feet(length.numerator, length.denominator)


def metres(length: Exact) -> str:
    if 0 < length < Fraction(1, 10):
        return f"{decimal(length * 100, 2)} cm"
    return f"{decimal(length)} m"


def rough_metres(length: Exact) -> str:
    """Writes metres to the centimetre, as the millimetres of 10 ft are only noise."""
    if length < Fraction(1, 10) or (length * 100).denominator == 1:
        return metres(length)
    return f"{_ABOUT}{_rounded(length, 2)} m"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def ordinal(place: int) -> str:
    endings = {} if 11 <= place % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{endings.get(place % 10, 'th')}"


def listing(items: Iterable[str], last: str = "and", most: int = 12) -> str:
    words = list(items)
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def unbroken(text: str) -> str:
    """Joins each number to its unit, so that a line never ends between them."""
    return re.sub(r"(?<=[\d¼½¾⅛]) (?=[a-z]{1,2}\b)", "\N{NO-BREAK SPACE}", text)


def is_plural(name: str) -> bool:
    """Guesses whether a name is like "Goblins", "Spearmen" or "Knights of the Vale"."""
    return bool(re.search(r"([^isu]s|men|folk|mice)$|s (of|with|in|on) ", name, re.IGNORECASE))


def possessive(name: str) -> str:
    return f"{name}’" if name.endswith("s") and not name.endswith("ss") else f"{name}’s"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def label(key: str) -> str:
    return capital(key.replace("-", " ").replace(" handed", "-handed"))


def target(roll: Roll) -> str:
    """Says what to roll, as on a character sheet: "11+"."""
    face = roll.lowest_success
    if face > roll.sides:
        return "impossible"
    if face == 1:
        return "any roll"
    return f"{face}+" if face < roll.sides else str(face)


def target_odds(roll: Roll) -> str:
    return f"{target(roll)} ({percent(roll.chance)})"
