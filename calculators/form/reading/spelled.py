"""Numbers in English words, as in "five foot six" or "half a metre". All text here is tidy."""

import re
from fractions import Fraction

_ONES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = (
    *("ten", "eleven", "twelve", "thirteen", "fourteen"),
    *("fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
COUNTS = {
    "a": 1,
    "an": 1,
    **{word: count for count, word in enumerate(_ONES + _TEENS)},
    **{word: 10 * tens for tens, word in enumerate(_TENS, 2)},
}
_PARTS = {"half": 2, "third": 3, "thirds": 3, "quarter": 4, "quarters": 4}
_MULTIPLES = {"dozen": 12, "hundred": 100}

_DIGIT = f"(?:{'|'.join(_ONES)})"
_UNDER_100 = f"(?:(?:{'|'.join(_TENS)})(?:[ -]{_DIGIT})?|{'|'.join(_TEENS)}|{_DIGIT})"
_WHOLE = f"(?:(?:a|{_DIGIT})[ -](?:dozen|hundred(?:(?: and)?[ -]{_UNDER_100})?)|{_UNDER_100})"
_PART = f"(?:(?:a|one|two|three)[ -])?(?:{'|'.join(_PARTS)})"
_AND = "[ -](?:and|&)[ -]"


def _whole(text: str) -> int:
    total = 0
    for word in re.findall(r"\w+", text):
        if word in _MULTIPLES:
            total *= _MULTIPLES[word]
        elif word != "and":
            total += int(word) if word.isdecimal() else COUNTS[word]
    return total


def leading_number(text: str) -> tuple[int, int] | None:
    """Reads the "two dozen" of "two dozen kobolds". Gives its value, and where it ends."""
    found = re.match(rf"(?i)(half )?({_WHOLE}|an?) (?:of )?(?!dozen|hundred)", text)
    if not found:
        return None
    number = _whole(found[2].casefold())
    if found[1]:
        return None if number % 2 else (number // 2, found.end())
    return number, found.end()


def _part(text: str) -> Fraction:
    *count, name = re.findall(r"\w+", text)
    return Fraction(COUNTS[count[0]] if count else 1, _PARTS[name])


def _decimal(found: re.Match[str]) -> str:
    return f"{_whole(found[1])}.{''.join(str(COUNTS[word]) for word in found[2].split())}"


def in_digits(text: str, unit: str, ending: str) -> str:
    """Writes a number in digits if `unit` or `ending` follows it, so "half-elf" stays."""
    if {*COUNTS, *_PARTS}.isdisjoint(re.findall(r"[a-z]+", text)):
        return text
    a_unit = rf"[ -]?(?:(?:{unit})\b|['\"])"
    ends = rf"(?={a_unit}|{ending})"
    count = rf"(?<![\w.,/])({_WHOLE}|an?|\d+)"
    text = re.sub(
        rf"{count}({a_unit}){_AND}({_PART})(?={ending})",
        lambda x: f"{_whole(x[1])} {_part(x[3])}{x[2]}",
        text,
    )
    text = re.sub(rf"{count}{_AND}({_PART}){ends}", lambda x: f"{_whole(x[1])} {_part(x[2])}", text)
    text = re.sub(rf"\b({_PART})(?:(?: of)?[ -]an?)?{ends}", lambda x: str(_part(x[1])), text)
    text = re.sub(rf"\b({_WHOLE}) point((?: {_DIGIT})+){ends}", _decimal, text)
    text = re.sub(rf"\ban?(?= (?:{unit})\b)", "1", text)
    return re.sub(rf"\b{_WHOLE}{ends}", lambda x: str(_whole(x[0])), text)
