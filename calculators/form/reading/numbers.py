"""Whole numbers, decimals and fractions."""

import re
from fractions import Fraction
from unicodedata import normalize

from calculators.form.reading import UnreadableError

_SPELLINGS = str.maketrans(
    {
        **dict.fromkeys("−–—‐‑－", "-"),
        **dict.fromkeys("’‘′´`ʼ", "'"),
        **dict.fromkeys("”“″", '"'),
        **dict.fromkeys("\u200b\u200e\u200f\ufeff", ""),
        "＋": "+",
        "⁄": "/",
        **{glyph: " " + normalize("NFKC", glyph).replace("⁄", "/") for glyph in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"},
    }
)

AMOUNT = r"(?:\d+(?: ?- ?| ))?\d+/\d+|\d*[.,]\d+|\d+\.?"


def tidy(text: str) -> str:
    """Gives dashes, quotes, fractions, case and spaces one spelling each."""
    plain = " ".join(text.translate(_SPELLINGS).casefold().replace("''", '"').split())
    return re.sub(r" ?/ ?", "/", plain)


def read_whole(text: str) -> int | None:
    found = re.fullmatch(r"([+-]?) ?(\d+)(?:[.,]0{1,2})?", tidy(text))
    return int(found[1] + found[2]) if found else None


def read_amount(text: str) -> Fraction:
    """Gives the value of tidy text that matches `AMOUNT`."""
    if "/" not in text:
        if re.fullmatch(r"[1-9]\d{0,2},\d{3}", text):
            thousands, point = text.replace(",", ""), text.replace(",", ".").rstrip("0").rstrip(".")
            raise UnreadableError(f"{text} is ambiguous. Type {thousands} or {point}.")
        return Fraction(text.replace(",", "."))
    *whole, top, bottom = map(int, re.findall(r"\d+", text))
    if bottom == 0:
        raise UnreadableError("A fraction cannot have 0 underneath. Type one like 2 1/2.")
    if whole and top >= bottom:
        raise UnreadableError(f"{text} is not a mixed number. Type one like 2 1/2.")
    return sum(whole) + Fraction(top, bottom)
