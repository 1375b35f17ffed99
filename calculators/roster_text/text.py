"""Lines and pieces, without the formatting that a notes app gives them."""

import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

LONGEST_PIECE, _MOST_PIECES = 1000, 80
"""A longer piece is only a note, and so is the rest of a line with more pieces."""

_PLAIN = {
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u00ad\x1a")),
    **dict.fromkeys((*range(9), *range(14, 26), *range(27, 32), 160, 12288), " "),
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},  # Full-width letters.
    **dict.fromkeys(range(0xD800, 0xE000), "\ufffd"),
    ord("、"): ",",
}
_NOT_CONTENT = re.compile(
    r"\x1b\[[\d;]*m|\[/?(?:i|u|list|size|color)(?:=[^][\n]{1,20})?\]|\A\ufeff?\"?sep=.\"?"
)
"""A terminal's colours, a forum's tags, and the line that names a spreadsheet's separator."""
_SCIENTIFIC = re.compile(r"(?<![\w.])\d(?:\.\d{1,15})?E[+-]0\d\b")
_LINK = re.compile(r"\[\[(?:[^][|\n]*+\|)?([^][|\n]*+)\]\]|\[([^][\n]*+)\]\([^()\s]*+\)")
_EMPHASIS = re.compile(
    r"\*++(?! ?\d)|(?<![\w ])\*++|^\*++|`(?=[^\W\d])|(?<=[^\W\d])`|\b_++|(?<!_)_++\b"
)
_BULLET = re.compile(
    r"(?:[-*+–—]\s+|>\s*|[•◦▪‣·●○■➢\uf0a7\uf0b7\uf0d8]\s*|[o§]\s+|-(?=[^\W\d])"
    r"|\d{1,4}[.)](?:\s+|(?=[^\W\d]))|[a-z][.)]\s+|\[[ xX]\] |\[\*\]\s*)+"
)
_CUT = re.compile(
    r"(?:[()\[\];\t|·•]|(?<!\d),|,(?!\d)|—| [-–] |(?<!\d) / | / (?!\d+(?:$|[,;]| [/|·]))"
    r"|(?:(?<=[a-z]{4})|(?<=[\d)])|(?<=ft)|(?<= [a-z]{3})|(?<=Axe))\. (?=[A-Z]))"
)
_GOES_ON = re.compile(
    r"(?i).*\d ?(?:ft|feet|')\n\d+ ?(?:in|ins|inch|inches|\")"
    r"|(?:.*\W)?(?:hp|hit points|health|hits)\b[\d :,]*\d\n(?:and )?\d[\d,]*(?: each)?"
)


class Line(NamedTuple):
    number: int
    text: str
    gap: bool = False
    """An empty line comes before it."""
    indent: int = 0
    """A bullet counts as one more."""
    bullet: str = ""
    """Its last mark, so that 1. and 2. are alike."""
    style: str = ""
    """What sets it out as a heading: its # marks, ** or a closing colon."""


def tidied(text: str) -> str:
    text = _NOT_CONTENT.sub("", text)
    text = normalize("NFC", text.translate(_PLAIN))  # macOS may store an accent apart.
    text = _LINK.sub(lambda found: found[1] or found[2] or "", text)
    text = text.replace(" w/ ", " with ").replace("[b]", "**").replace("[/b]", "**")
    text = _SCIENTIFIC.sub(lambda found: f"{float(found[0]):.10g}", text)
    return re.sub(r"\r++\n?|[\u2028\u2029\x85\v\f]", "\n", text).rstrip()


def plain(text: str) -> str:
    """Takes out emphasis, and leaves single spaces."""
    return " ".join(_EMPHASIS.sub("", text.replace("**", "")).split())


def is_blank(cell: str) -> bool:
    return cell.casefold() in ("", "-", "--", "–", "—", "n/a")


def unclosed_brackets(text: str) -> int:
    return text.count("(") - text.count(")")


def is_rule(line: str) -> bool:
    """Whether the line is nothing but dashes, separators or a code fence."""
    return not line.strip(' \t-–—=_*:|+,;"•·>#~.') or line.lstrip().startswith("```")


def line_of(number: int, raw: str, *, gap: bool) -> Line:
    text = raw.strip()
    bullet = found[0] if (found := _BULLET.match(text)) else ""
    text = text[len(bullet) :]
    marks = re.match(r"#++(?!\d)|={2,}|-{2,}", text)
    bold = text.startswith("**") and text.rstrip(":").endswith("**")
    text = text.strip("#=- ") if marks else text
    text = "\t".join(map(plain, re.split(r"\t| {3,}", text))).strip(",;|/·–—\t ")
    if marks:
        style = marks[0]
    elif text.endswith(":"):
        style = ":"
    else:
        style = "**" if bold else ""
    indent = len(raw) - len(raw.lstrip())
    if bullet:
        indent += 1
    return Line(number, text.rstrip(": "), gap, indent, bullet.strip()[-1:], style)


@lru_cache(maxsize=8192)
def pieces_of(text: str) -> list[str]:
    """Cuts a line at commas and their like, but not in brackets or at a decimal comma."""
    cut: list[str] = []
    start = depth = 0
    for mark in _CUT.finditer(text):
        if mark[0] in "([":
            depth += 1
        elif mark[0] in ")]":
            depth = max(depth - 1, 0)
        elif not depth and len(cut) < _MOST_PIECES:
            cut.append(text[start : mark.start()])
            start = mark.end()
    pieces: list[str] = []
    rest = f"note: {text[start:]}" if len(cut) == _MOST_PIECES else text[start:]
    for piece in (x.strip() for x in (*cut, rest)):
        numeric = pieces and piece[:1] in "0123456789a" and len(pieces[-1]) < 80
        if numeric and _GOES_ON.fullmatch(f"{pieces[-1]}\n{piece}"):
            joint = ", " if pieces[-1][-1].isdigit() else " "
            pieces[-1] += joint + piece
        elif not is_blank(piece):
            pieces.append(piece.removesuffix(".") or piece)
    return pieces
