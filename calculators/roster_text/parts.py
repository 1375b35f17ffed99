"""What the tokens of one piece are: figures with their labels, weapons, and all the rest."""

from functools import lru_cache
from itertools import takewhile
from typing import Any, Literal, NamedTuple

from calculators.fighter import FIGHTER_NAME, GROUP
from calculators.form.fields import Choice, Field, Length, Switch, Text
from calculators.roster_text.text import pieces_of
from calculators.roster_text.tokens import NOTHING, Token, is_a_count, kinds_in, reads, tokens_of
from calculators.roster_text.vocabulary import WEAPONS, Vocabulary

_MOST_ADJECTIVES = 3


Role = Literal["figure", "weapon", "note", "other"]
"""A note is something that no rule reads, with its own values: "morale 7", "sling (d4)".

Any other part is one known word, one value, a pair of brackets or a run of unknown words.
"""


class Part(NamedTuple):
    role: Role
    text: str
    tokens: list[Token]
    field: Field[Any] | None = None
    value: str = ""

    def is_a(self, *kinds: str) -> bool:
        """Whether it has no role, and is of one of these kinds."""
        return self.role == "other" and not self.tokens[0].kinds.isdisjoint(kinds)


def _text_of(piece: str, tokens: list[Token]) -> str:
    return piece[tokens[0].start : tokens[-1].end]


def _label_first(piece: str, tokens: list[Token], words: Vocabulary) -> tuple[str, int]:
    """Gives the value of "AC 14" or "hp 16 (3d6 + 6)", and how many tokens it takes in all."""
    label, value, remark, *_ = *tokens, NOTHING
    field, is_first = words.labels[label.key], not piece[: label.start].strip()
    rest, remarked = piece[value.start :], f"{value.text} {remark.text}"

    def fits(text: str) -> bool:
        return reads(field, text) or bool(words.sheet.readings(field, text))

    if not (label.colon or value.is_a("value") or label.key == field.name or field in words.fields):
        return "", 0
    if is_first and (isinstance(field, Text) or fits(rest[:200])):
        return rest, len(tokens)
    if remark.is_a("brackets") and (fits(remarked) or label.key in words.sheet.scores):
        return remarked, 3
    is_number = value.is_a("value") and not isinstance(field, Switch | Choice | Text)
    if is_number or field in words.options.get(value.key, ()):
        return value.text, 2
    return (rest, len(tokens)) if is_first and label.colon else ("", 0)


def _figure(piece: str, tokens: list[Token], words: Vocabulary) -> Part | None:
    """Gives the figure that these tokens begin with. Its label may come second, as in "12 HP"."""
    first, second, third, *_ = *tokens[:3], NOTHING, NOTHING, NOTHING
    label = second if first.is_a("value") else first
    field = words.labels.get(label.key)
    if not field or second is NOTHING or field in (FIGHTER_NAME, WEAPONS):
        return None
    if field is GROUP and not first.colon:
        return None
    if label is first:
        value, size = _label_first(piece, tokens, words)
    else:
        if second.colon or isinstance(field, Text | Choice | Switch):
            return None
        # In "fighter 3 AC 14" the label has a value of its own, but not in "12 HP 14 AC".
        opens_with_a_value = tokens_of(piece, words)[0].is_a("value")
        if third.is_a("value") and not (opens_with_a_value and reads(field, first.text)):
            return None
        value, size = first.text, 2
    if not size:
        return None
    return Part("figure", _text_of(piece, tokens[:size]), [label, *tokens[1:size]], field, value)


def is_a_listed_weapon(text: str, words: Vocabulary) -> bool:
    """Whether it names one by a weapon's own word. A class of weapon, such as "Small", does not."""
    return "weapon" in kinds_in(text, words) and words.is_listed(text)


def _describes_a_weapon(piece: str, tokens: list[Token], words: Vocabulary) -> bool:
    """Whether these tokens begin with what only a weapon has: "6 ft", "reach 2", "(grade 4)"."""
    first = tokens[0] if tokens else NOTHING
    if first.is_a("brackets"):
        inside = pieces_of(first.text[1:-1])
        if len(inside) == 1 and is_a_listed_weapon(inside[0], words):
            return True  # As in "Old ash (pike)".
        return any(_describes_a_weapon(x, tokens_of(x, words), words) for x in inside)
    if figure := _figure(piece, tokens, words):
        return figure.field in words.weapon
    if first.is_a("length"):
        return isinstance(words.main, Length)
    return words.main in words.options.get(first.key, ())


def _weapon_size(piece: str, tokens: list[Token], words: Vocabulary, *, expected: bool) -> int:
    """Counts the tokens that name a weapon. An unknown word does if it is given figures."""
    if not (words.main and tokens[0].key) or is_a_count(tokens[0]):
        return 0
    for at, token in enumerate(tokens[: _MOST_ADJECTIVES + 1]):
        after = tokens[at + 1 :]
        following = after[0] if after else NOTHING
        if token.is_a("weapon") and not following.is_a("missile"):
            if following.key == "of" and after[1:] and after[1].key:
                return at + 3  # As in "sword of kings".
            if following.is_a("grip"):
                return at + 2
            if not following.is_a("weapon") or words.is_listed(token.text):
                return at + 1
        elif token.is_a("unknown") and after and _describes_a_weapon(piece, after, words):
            return at + 1
        elif token.is_a("gear") and after and not following.is_a("length"):
            return at + 1 if _describes_a_weapon(piece, after, words) else 0  # "chain reach 2".
        elif expected and not following.key and token.key:
            return at + 1 if token.is_a("unknown") or words.is_listed(token.text) else 0
        elif token.colon or not token.is_a("unknown", "quality", "grip"):
            break
    return 0


def _note_size(tokens: list[Token], *, is_first: bool) -> int:
    """Counts the tokens of "20 gp", "thief 3" or "sling +1 (d4)", whose values are their own."""
    first, second, *_ = *tokens[:2], NOTHING
    if first.is_a("number") or (is_first and first.is_a("value")):
        return 2 if second.is_a("stat", "gear", "missile") and not second.is_a("label") else 0
    if first.is_a("class") and not first.is_a("people"):
        return 2 if second.is_a("number") else 0
    size = 1
    if first.is_a("stat", "gear", "missile"):
        while size < len(tokens) and tokens[size].is_a("value", "times", "brackets"):
            size += 1
    return size if size > 1 else 0


def _first_part(piece: str, tokens: list[Token], words: Vocabulary, *, is_weapon: bool) -> Part:
    if figure := _figure(piece, tokens, words):
        return figure
    role: Role = "other"
    if size := _weapon_size(piece, tokens, words, expected=is_weapon):
        role = "weapon"
    elif size := _note_size(tokens, is_first=tokens[0].start == 0):
        role = "note"
    else:
        size = len(list(takewhile(lambda x: "unknown" in x.kinds, tokens))) or 1
    return Part(role, _text_of(piece, tokens[:size]), tokens[:size])


@lru_cache(maxsize=32768)  # A piece is looked at for what its line is, and then for its figures.
def parts_of(piece: str, words: Vocabulary, is_weapon: bool) -> list[Part]:
    """Cuts a piece into parts. With `is_weapon` a weapon is expected, so any name will do."""
    tokens, parts = tokens_of(piece, words), list[Part]()
    while tokens:
        part = _first_part(piece, tokens, words, is_weapon=is_weapon)
        opens_with_length = not parts and part.is_a("length") and words.main in words.lengths
        is_weapon = opens_with_length or (is_weapon and part.role != "weapon")
        parts.append(part)
        tokens = tokens[len(part.tokens) :]
    return parts


def piece_tells(piece: str, words: Vocabulary) -> bool:
    """Whether the piece holds a weapon or a figure, even in brackets."""
    for part in parts_of(piece, words, False):
        first, last = part.tokens[0], part.tokens[-1]
        if part.role in ("figure", "weapon") or words.main in words.options.get(first.key, ()):
            return True
        if last.is_a("brackets") and tells_of_a_fighter(last.text[1:-1], words):
            return True
    return False


def tells_of_a_fighter(text: str, words: Vocabulary) -> bool:
    return any(piece_tells(piece, words) for piece in pieces_of(text))
