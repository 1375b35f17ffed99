"""One piece of a line, cut into words, values and brackets."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from calculators.form.fields import Field
from calculators.form.reading import UnreadableError
from calculators.form.reading.length_phrases import METRIC
from calculators.form.reading.spelled import COUNTS
from calculators.roster_text.text import LONGEST_PIECE
from calculators.roster_text.vocabulary import Vocabulary, key_of

_AMOUNT = r"(?:(?:\d++[ -])?\d++/\d++|\d*+ ?[½¼¾⅓⅔]|\d*+[.,]\d++|\d++)"
_UNIT = (
    r"[ -]?(?:['’′\"”″]{1,2}|(?:f(?:ee|oo)?t|inch(?:es)?|ins?(?! (?!tall|long)[a-z])|y(?:ar)?ds?"
    rf"|[cm]?m|tiles?|squares?|sq|{METRIC})(?![^\W\d])\.?)"
)
LENGTH = (
    rf"(?:(?:about|around|c\.) |~ ?)?{_AMOUNT}(?:(?: ?[-–] ?| to ){_AMOUNT})?\+?{_UNIT}"
    rf"(?:,? ?{_AMOUNT}{_UNIT}(?<![tm.])|(?<=['’′m])\d\d?| \d\d?$)?(?: long\b(?! \w))?"
)
# The first form that fits is taken.
_FORMS = {
    "brackets": r"\((?>(?:[^()]++|\([^()]*+\))*)\)|\[[^\[\]]*+\]",
    "dice": r"\d*+d\d++(?: ?[+−-] ?\d++(?!\w))?(?![^\W\d])",
    "times": r"[x×*] ?\d++(?!\w)|\d++ ?[x×](?!\w)",
    "length": LENGTH,
    "word": r"(?:[12][ -]?h(?:anded)?|thac0|\d++(?:st|nd|rd|th))\b"
    r"|[^\W\d_]++(?>(?:['’-][^\W\d_]++)*)(?:-[12]h\b)?(?:\+(?! ?\d))?",
    "signed": r"[+−-] ?\d++(?!d\d)",
    "number": rf"{_AMOUNT}(?>(?:(?:[-–,/]| / | of |, )\d++)*)(?: each)?",
    "colon": "[:=]",
}
_TOKEN = re.compile("|".join(f"(?P<{name}>{x})" for name, x in _FORMS.items()), re.IGNORECASE)
_VALUES = ("dice", "length", "signed", "number")
_KINDS = {x: frozenset([x, "value"] if x in _VALUES else [x]) for x in _FORMS}
_LONGEST_PHRASE = 4


class Token(NamedTuple):
    """A value, a pair of brackets, or the longest known phrase."""

    kinds: frozenset[str] = frozenset()
    text: str = ""
    start: int = 0
    key: str = ""
    """It is empty for all but words."""
    colon: bool = False
    """A colon or an equals sign follows it."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def is_a(self, *kinds: str) -> bool:
        return not self.kinds.isdisjoint(kinds)


NOTHING = Token()


@lru_cache(maxsize=32768)  # A line is looked at for its name, its side and its figures.
def tokens_of(text: str, words: Vocabulary) -> list[Token]:
    tokens: list[Token] = []
    for found in _TOKEN.finditer(text, 0, LONGEST_PIECE):
        form, start = found.lastgroup or "", found.start()
        if form == "colon":
            if tokens:
                last = tokens.pop()
                tokens.append(Token(last.kinds, last.text, last.start, last.key, colon=True))
        elif form != "word":
            tokens.append(Token(_KINDS[form], found[0], start))
        else:
            key = phrase = key_of(found[0])
            for before in tokens[:-_LONGEST_PHRASE:-1]:
                if not before.key or before.colon:
                    break
                if (phrase := before.key + phrase) in words.kinds:
                    key, start = phrase, before.start
                    del tokens[tokens.index(before) :]
            tokens.append(Token(words.kinds_of(key), text[start : found.end()], start, key))
    return tokens


def is_a_count(token: Token) -> bool:
    """Whether it is a number, or one in words. "One" and "a" are only articles."""
    return token.is_a("number") or COUNTS.get(token.key, 0) > 1


def kinds_in(text: str, words: Vocabulary) -> frozenset[str]:
    """The kinds of all its words and values, even those in brackets."""
    tokens = tokens_of(re.sub(r"[()\[\]]", " ", text), words)
    return frozenset().union(*[token.kinds for token in tokens])


def reads(field: Field[Any], text: str) -> bool:
    with suppress(UnreadableError):
        return field.read(text).value is not None
    return False
