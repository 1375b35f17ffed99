"""What a heading says: a side, a group's name, and the passage that the group is met in."""

import re
from dataclasses import dataclass, field

from calculators.fighter import Side
from calculators.form.reading.spelled import COUNTS
from calculators.roster_text.parts import tells_of_a_fighter
from calculators.roster_text.text import Line
from calculators.roster_text.tokens import LENGTH, NOTHING, Token, reads, tokens_of
from calculators.roster_text.vocabulary import Vocabulary, side_named

# A colon or a dash, but none in brackets.
_TITLE_END = re.compile(r"(?::\s*|\s[-–—]\s|(?<=\d)\. )(?![^()]{0,200}\))")
_WORD = "(wide|width|ceiling|high)"
_PASSAGE = re.compile(rf"(?i)\b{_WORD}(?: of| at)? ?[:=]? ?({LENGTH})|\b({LENGTH})[ -]{_WORD}\b")


@dataclass
class Heading:
    text: str = ""
    side: Side | None = None
    """The side that it names, if any."""
    group: str = ""
    depth: int = 0
    """How many # it has."""
    passage: dict[str, str] = field(default_factory=dict)
    line: int = 0


def passage_in(text: str, words: Vocabulary) -> dict[str, str]:
    """Gives the sheet's fields that "4 ft wide" or "ceiling 5 ft" set."""
    found = {}
    for before, length, other, after in _PASSAGE.findall(text):
        box = words.sheet.passage_words.get((before or after).casefold())
        if box and reads(box, length or other):
            found[box.name] = box.canonical(length or other)
    return found


def without_passage(text: str) -> str:
    if not re.search(_WORD, text, re.IGNORECASE):
        return text
    rest, found = _PASSAGE.subn("", text)
    return re.sub(r"\([ ,;]*\)|[ ,;]+(?=\))", "", rest).strip(" ,;.") if found else text


def title_and_rest(text: str) -> tuple[str, str]:
    title, rest, *_ = *_TITLE_END.split(text, maxsplit=1), ""
    return title, rest


def side_and_group(text: str) -> tuple[Side, str] | None:
    """Reads "Foes (6)", "Foes: Goblin ambush", "Party - level 4" or "Goblin ambush (foes)"."""
    title, rest = title_and_rest(text)
    before, _, inside = (x.strip() for x in title.removesuffix(")").partition("("))
    if before.casefold() == "player" and rest and "," not in rest:
        return None  # It says who plays a character.
    if (side := side_named(before)) and "," not in before:
        if rest:
            return side, rest if rest[0].isupper() or text[len(title)] == ":" else text
        return side, "" if inside.isdecimal() or not inside else title
    if re.fullmatch(r"(?i)encounter #?\w{1,5}", before):
        return "foes", text
    side = side_named(inside)
    return (side, before) if side and inside.casefold() in ("party", "foes", "enemies") else None


def _is_a_number(token: Token) -> bool:
    return token.is_a("number") or token.key in COUNTS


def is_evident(line: Line, words: Vocabulary) -> bool:
    """Whether its own words make it a heading, as with "Foes", "Room 3" or "## 4. Guard post"."""
    text = without_passage(line.text)
    first, second, *_ = *tokens_of(text[:40], words), NOTHING, NOTHING
    if first.is_a("place", "title", "fight") and _is_a_number(second):
        return not tells_of_a_fighter(title_and_rest(text)[0], words)  # As in "Gang 1, clubs".
    if first.is_a("rank") and first.colon:
        return True
    is_numbered = re.match(r"\d+[a-z]?[.)] |[^\W\d]+ \d+(?:$|[:.])", text)
    if line.style.startswith("#") and is_numbered and not first.is_a("someone", "class"):
        return not tells_of_a_fighter(text, words)
    # In "Hero: pike", the word for a side is about one fighter.
    word = title_and_rest(text)[1].split(",")[0]
    is_a_weapon = word.isalpha() and word.islower() and "weapon" in words.kinds_of(word)
    return bool(side_and_group(text)) and not is_a_weapon


def names_a_place(name: str, words: Vocabulary) -> bool:
    """Whether its last word is a place. A cave bear is no cave."""
    return any(x.is_a("place", "fight", "title") for x in tokens_of(name, words)[-1:])


def names_someone(name: str, words: Vocabulary) -> bool:
    """Whether its last word is a creature. A wolf pen is no wolf."""
    named = [x for x in tokens_of(name, words) if x.key]
    return bool(named) and named[-1].is_a("someone")


def heading_of(line: Line, text: str, words: Vocabulary) -> Heading:
    side, group = side_and_group(text) or (None, text)
    first, second, *_ = *tokens_of(text, words), NOTHING, NOTHING
    if not side and first.is_a("title") and (second is NOTHING or _is_a_number(second)):
        group = ""  # "Week 4" says when, and not who.
    return Heading(
        text, side, group, line.style.count("#"), passage_in(line.text, words), line.number
    )
