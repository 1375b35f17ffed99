"""The words and marks that tables and stat blocks put round a length. All text here is tidy.

The patterns stay as text, so that only someone who types such a length waits for them to compile.
"""

import re

from calculators.form.reading.spelled import in_digits

_LONGEST = 100  # No field reads more, and the patterns are slow on a page of digits.
_FIGURE = r"reach|length|height|width|depth|range|distance"
_BEFORE = (
    r"^(?:[~≈∼≥>] ?"
    r"|(?:approx|ca|c|max|min)(?:\.|(?![^\W\d])) ?"
    r"|(?:about|approximately|around|circa|roughly|nearly|almost|some|up to|at least|over|an?)"
    r"(?![^\W\d]) ?"
    rf"|(?:{_FIGURE})(?![^\W\d]) ?(?:[:=]|of\b)? ?)+"
)
_REMARK = (
    r"tall|long|wide|high|deep|across|away|apart|reach|approximately|approx|roughly|max|min"
    r"|or so|or more|or longer|and up|plus|ish"
    rf"|(?<!\d )in (?:{_FIGURE})"
)
# It may come before the unit, as in "8+ ft", but never before another number.
_AFTER = rf"[ ,-]*(?:[+*†‡]|\(?(?<![^\W\d])(?:{_REMARK})\b\.?\)?)(?=\D*$)"
_BOTH_UNITS = r"(.*\d.*?) ?(?:[(\[] ?(.*\d.*?) ?[)\]](\D*)|(?<![\d ]) ?[/=] ?(.*\d.*))"
_RANGE = r"\d\D*(?:\bto\b|\bor\b|[~…-]|\.\.)\D*\d|^between\b"

_METRE = r"m[eèé]t(?:re|er|ro|ri|ru|ra|ry|r)(?:s|n|ä|ów|ů)?|метр(?:а|ов|ы|и|ів)?"
_IN_OTHER_LANGUAGES = {
    "m": rf"{_METRE}|mtrs?|mts?|м|μ|μέτρ[αο]|米|公尺|メートル|미터|ｍ",
    "cm": rf"(?:[czs]ent+[iíy]|santi|санти)(?:{_METRE})|cms|см|厘米|公分|センチ|센티미터|ｃｍ|㎝",
    "mm": rf"(?:mill?[ií]|милли)(?:{_METRE})|мм|毫米",
}
METRIC = "|".join(_IN_OTHER_LANGUAGES.values())
_UNIT = (
    r"f(?:ee|oo)?t|in(?:s|ch|ches)?|y(?:ar)?ds?|tiles?|squares?"
    r"|[cm]?m|(?:centi|milli)?met(?:re|er)s?"
)
_AFTER_A_NUMBER = rf"\.?$| ?[()+]|[ ,]+(?:to|or|{_REMARK})\b"


def metric_symbol(word: str) -> str:
    """Turns a metric unit, in any of many languages, into m, cm or mm. Other words stay."""
    return next((x for x, names in _IN_OTHER_LANGUAGES.items() if re.fullmatch(names, word)), word)


def _without_words(text: str) -> str:
    text = re.sub(_AFTER, " ", re.sub(_BEFORE, "", text))
    text = re.sub(r"(?<=\d)-(foot|ft)-(?=\d)", r" \1 ", text)  # As in "5-foot-10".
    text = re.sub(r"[^\W\d]+", lambda word: metric_symbol(word[0]), text)
    return " ".join(text.split()).rstrip(",; ")


def lengths_in(text: str) -> list[str]:
    """Strips the words around a length. It gives both lengths of 5'10" (178 cm)."""
    if re.fullmatch(r"[\d .,/'\"]*(?:[\d'\"]|ft|in|c?m)", text) and not re.search(r"\D/", text):
        return [text]
    if len(text) > _LONGEST:
        return [text]
    text = in_digits(text, _UNIT, _AFTER_A_NUMBER)
    if text[:1] + text[-1:] in ("()", "[]"):
        text = text[1:-1].strip()
    both = re.fullmatch(_BOTH_UNITS, text)
    if both and _without_words(both[3] or "") in ("", "."):
        return [_without_words(both[1]), _without_words(both[2] or both[4])]
    return [_without_words(text)]


def looks_like_range(text: str) -> bool:
    """Tells whether text that failed to read as one length is a range, such as "5 to 10"."""
    return re.search(_RANGE, text) is not None
