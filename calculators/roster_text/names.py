"""How a line opens: with a name and perhaps a count, with a figure, or with a sentence."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from calculators.form.reading.spelled import COUNTS, leading_number
from calculators.roster_text.everyday import PARTICLES
from calculators.roster_text.parts import piece_tells
from calculators.roster_text.text import pieces_of, unclosed_brackets
from calculators.roster_text.tokens import NOTHING, Token, is_a_count, kinds_in, tokens_of
from calculators.roster_text.vocabulary import Vocabulary

_MANY = r"\d*d\d+(?:[+-]\d+)?|\d+ ?(?:[-–]|to|or) ?\d+|\d+"
VAGUE = r"some|several|many|a few|\w+ thousand|(?:lots|loads|plenty|dozens|scores)(?! of)"
"""A count that gives no number."""
_SO_MANY_OF = r"(?:an? \w+|lots|loads|plenty|dozens|scores) of(?-i:(?= [a-z]))"
_COUNT_FIRST = re.compile(
    r"(?i)(?:[(\[]?[x×] ?(\d+)[)\]]?|[(\[](\d+)[x×]?[)\]]|(\d+) ?(?:x\b|×|:)"
    rf"|({_MANY}|{VAGUE}|{_SO_MANY_OF})(?= )) ?(?:more )?(?=[^\W\d]|[\"“])"
)
_COUNT_LAST = re.compile(
    r"(?i)(?:(?: x| ?[×*]) ?(\d+)| (\d+) ?[x×]"
    rf"| ?[(\[](?:[x×] ?)?({_MANY}|{VAGUE})(?: ?[x×])?[)\]])$"
)
PLURAL = re.compile(r"(?i)(?:[^suia'’]s|men|folk|mice)$|men-at")
_MARKUP = re.compile(r"[{}<>~/]")
"""No name has these. Between ~~ marks, a line is struck out."""
_MOST_WORDS, _LONGEST_PHRASE = 6, 4
_DESCRIBING = ("class", "weapon", "option", "gear", "missile", "quality", "stat", "attack")


class Opening(NamedTuple):
    role: Literal["fighter", "detail", "aside", "prose"]
    """A detail says more of the fighter above. It may have a name too, as "Human thief" has."""
    pieces: list[str]
    name: str = ""
    how_many: str = ""
    """As written, so perhaps dice."""
    has_figures: bool = False
    """A weapon or a figure follows the name."""


def split_count(text: str) -> tuple[str, str]:
    """Gives a name, and its count in one of the manual's forms."""
    if (last := _COUNT_LAST.search(text[-20:])) and last[0] != text:
        return text[: -len(last[0])].strip(), last[last.lastindex or 0]
    if pair := re.match(r"(?i)(?:a )?pair of (.+)", text):
        return pair[1], "2"
    if first := _COUNT_FIRST.match(text):
        return text[first.end() :], first[first.lastindex or 0]
    if spelled := leading_number(text):
        count, name = spelled[0], text[spelled[1] :].removeprefix("more ")
        if PLURAL.search(name) or name.islower():
            return name, str(count)  # But not "Two Feather".
    return text, ""


def _starts_a_figure(token: Token, after: Token) -> bool:
    if token.is_a("value"):
        return token.is_a("length", "signed") or after.is_a("stat", "weapon", "gear")
    is_label = token.is_a("stat", "attack", "missile", "label") and not token.is_a("class")
    return is_label and (token.colon or after.is_a("value", "option"))


def _ends_the_name(token: Token, after: Token, words: Vocabulary) -> bool:
    if token.is_a("brackets"):
        is_nickname = kinds_in(token.text, words) <= {"unknown", "quality"}
        return "," in token.text or not (is_nickname or _COUNT_LAST.fullmatch(token.text))
    if token.text in ("with", "and"):
        return after.is_a("weapon") or not (after.text.istitle() or after.key in ("the", "of"))
    if token.colon and token.text.istitle() and not after.is_a("value"):
        return False  # As in "Hob the Tall: greatsword".
    is_adjective = token.is_a("quality") and after.is_a("weapon")
    is_kit = (is_adjective or token.is_a("weapon", "grip", "filler")) and token.text.islower()
    return _starts_a_figure(token, after) or (is_kit and token.key not in PARTICLES)


def _name_and_rest(head: str, words: Vocabulary) -> list[str]:
    """Figures may follow with no comma, as in "Ogre touch 2" or "goblins with daggers"."""
    tokens = [*tokens_of(head, words), NOTHING]
    first = 2 if tokens[0].is_a("value", "times", "brackets") or tokens[0].key == "half" else 1
    for at in range(first, len(tokens) - 1):
        before, token, after = tokens[at - 1 : at + 2]
        follows_count = at > first and before.is_a("times", "brackets")
        if before.colon or follows_count or _ends_the_name(token, after, words):
            is_all_in_brackets = token.is_a("brackets") and after is NOTHING
            rest = pieces_of(token.text[1:-1]) if is_all_in_brackets else [head[token.start :]]
            return [head[: token.start].strip(" :="), *rest]
    return [head]


def _is_a_name(name: str, words: Vocabulary) -> bool:
    """Whether it is a few words with capitals. "Toll warden" is, and "At dusk 5 thugs" is not."""
    tokens = tokens_of(name, words)
    if not tokens or not tokens[0].key or tokens[0].is_a("pronoun") or _MARKUP.search(name):
        return False
    later = [x for x in name.split()[1:] if x not in PARTICLES]
    has_number = any(x[0].isdigit() for x in later[:-1]) or re.search(r"\d[-d]\d", name)
    most_lower = 1 if name.count(" ") == 1 else 0
    if tokens[-1].is_a("someone"):
        most_lower = 2  # As in "Old cave bear".
    is_short = len(later) < _MOST_WORDS
    return is_short and sum(map(str.islower, later)) <= most_lower and not has_number


@lru_cache(maxsize=8)  # The line above looks ahead to it, and the line below looks back.
def opening_of(text: str, words: Vocabulary) -> Opening:
    """Says what a line begins with, and gives its name and count if it has them."""
    text += ")" * unclosed_brackets(text)  # The line may have been wrapped.
    whole = pieces_of(text) or [text]
    first, second, *_ = *tokens_of(whole[0], words), NOTHING, NOTHING
    is_alone = second is NOTHING and not whole[1:]
    if any(x.is_a("aside") and (x.colon or is_alone) for x in (first, second)):
        return Opening("aside", whole)
    head, *pieces = *_name_and_rest(whole[0], words), *whole[1:]
    name, count = split_count(head)
    kinds = kinds_in(name, words)
    is_a_title = name.istitle() and "unknown" in kinds  # The Ashen Spears are no spears.
    is_things = count and not is_a_title and kinds & {"gear", "weapon", "stat", "label", "missile"}
    is_kit = (first.colon and first.is_a("weapon", "filler")) or (
        first.is_a("weapon") and second.is_a("value", "brackets")
    )
    is_a_label = second is NOTHING and first.kinds >= {"stat", "label"}  # Nobody is called "HP".
    if (
        is_things or is_kit or is_a_label or _starts_a_figure(first, second)
    ) and "someone" not in kinds:
        return Opening("detail", whole)
    is_sentence = text.endswith((".", "!", "?")) and (first.key in ("a", "an") or not pieces)
    if (is_sentence and (" " in name or not (pieces or count))) or not _is_a_name(name, words):
        is_short = first.is_a("brackets") or whole[0].count(" ") < _LONGEST_PHRASE
        is_phrase = is_short and not (is_sentence or first.text.istitle())
        return Opening("detail" if is_phrase else "prose", whole)
    describes = all(x.is_a(*_DESCRIBING) for x in tokens_of(name, words))
    is_lower = name[0].islower() and not first.is_a("someone")
    is_a_crowd = count and (
        name.istitle() or PLURAL.search(name) or "someone" in kinds or not describes
    )
    is_detail = (describes or is_lower) and not is_a_crowd
    has_figures = any(piece_tells(x, words) for x in pieces)
    return Opening("detail" if is_detail else "fighter", pieces, name, count, has_figures)


def counted_in(text: str, words: Vocabulary) -> tuple[str, str]:
    """Gives "Goblins" and 3, from "Three goblins hide here". Both are empty if it counts nobody."""
    tokens = tokens_of(text.replace("\n", " "), words)
    for at, count in enumerate(tokens):
        if (is_a_count(count) or count.is_a("dice")) and text[count.end : count.end + 1].isspace():
            for noun in (x for x in tokens[at + 1 : at + 3] if x.is_a("someone")):
                name = text[tokens[at + 1].start : noun.end]
                return name[0].upper() + name[1:], str(COUNTS.get(count.key, count.text))
    return "", ""
