"""What the tokens of one piece are: figures with their labels, weapons, and all the rest."""

from functools import lru_cache
from typing import Any, Literal, NamedTuple

from calculators.fighter import FIGHTER_NAME, GROUP
from calculators.form.fields import Choice, Field, Length, Switch, Text
from calculators.roster_text.text import pieces_of
from calculators.roster_text.tokens import NOTHING, Token, reads, tokens_of
from calculators.roster_text.vocabulary import WEAPONS, Vocabulary

_MOST_ADJECTIVES = 3
_TELLING = frozenset(["label", "weapon", "option", "length", "brackets"])
"""A piece with none of these can hold no figure and no weapon."""
_LOOK_AHEAD = _MOST_ADJECTIVES + 3
"""A weapon's adjectives, its name, a value and a label: no part is told from further off."""


class Part(NamedTuple):
    role: Literal["figure", "weapon", "other"]
    text: str
    tokens: list[Token]
    field: Field[Any] | None = None
    value: str = ""

    def is_a(self, *kinds: str) -> bool:
        """Whether it is one token, of one of these kinds, with no role."""
        return self.role == "other" and not self.tokens[0].kinds.isdisjoint(kinds)


NO_PART = Part("other", "", [NOTHING])


def _label_first(piece: str, tokens: list[Token], words: Vocabulary) -> tuple[str, int] | None:
    """Gives the value of "AC 14" or "hp 16 (3d6 + 6)", and how many tokens it takes in all."""
    label, value, remark, *_ = *tokens, NOTHING
    field, is_first = words.labels[label.key], not piece[: label.start].strip()
    rest, remarked = piece[value.start :], f"{value.text} {remark.text}"

    def fits(text: str) -> bool:
        return reads(field, text) or bool(words.sheet.readings(field, text))

    if not (label.colon or value.is_a("value") or label.key == field.name or field in words.fields):
        return None
    if is_first and (isinstance(field, Text) or fits(rest[:200])):
        return rest, len(tokens)
    if remark.is_a("brackets") and (fits(remarked) or label.key in words.sheet.scores):
        return remarked, 3
    if value.is_a("value") and not isinstance(field, Switch | Choice | Text):
        return value.text, 2
    if field in words.options.get(value.key, ()):
        return value.text, 2
    return (rest, len(tokens)) if is_first and label.colon else None


def _figure(piece: str, tokens: list[Token], words: Vocabulary) -> Part | None:
    """The figure that these tokens begin with. Its label may come second, as in "12 HP"."""
    first, second, third, *_ = *tokens, NOTHING, NOTHING
    field = words.labels.get(second.key if first.is_a("value") else first.key)
    if second is NOTHING or not field or field in (FIGHTER_NAME, WEAPONS):
        return None
    if field is GROUP and not first.colon:
        return None
    if not first.is_a("value"):
        value, size = _label_first(piece, tokens, words) or ("", 0)
    else:
        # In "fighter 3 AC 14", the label has a value of its own.
        is_taken = second.colon or (third.is_a("value") and not piece[0].isdigit())
        value, size = first.text, 0 if is_taken or isinstance(field, Text | Choice | Switch) else 2
    text = piece[first.start : tokens[size - 1].end]
    return Part("figure", text, tokens[:size], field, value) if size else None


def _describes_a_weapon(piece: str, tokens: list[Token], words: Vocabulary) -> bool:
    """Whether these tokens begin with what only a weapon has: "6 ft", "reach 2", "(grade 4)"."""
    first = tokens[0] if tokens else NOTHING
    if first.is_a("brackets"):
        inside = pieces_of(first.text[1:-1])
        is_listed = len(inside) == 1 and words.is_listed(inside[0])  # As in "Old ash (pike)".
        return is_listed or any(_describes_a_weapon(x, tokens_of(x, words), words) for x in inside)
    if figure := tokens and _figure(piece, tokens, words):
        return figure.field in words.weapon
    if first.is_a("length"):
        return isinstance(words.main, Length)
    return words.main in words.options.get(first.key, ())


def _weapon_size(piece: str, tokens: list[Token], words: Vocabulary, *, expected: bool) -> int:
    """How many of these tokens name a weapon. An unknown word does if it is given figures."""
    for at, token in enumerate(tokens[: _MOST_ADJECTIVES + 1]):
        after = tokens[at + 1 :]
        if token.is_a("weapon") and not (after and after[0].is_a("missile")):
            while after and after[0].is_a("weapon", "grip") and after[0].start == token.end + 1:
                at, token, after = at + 1, after[0], after[1:]
                if token.is_a("weapon") and words.is_listed(tokens[at - 1].text):
                    return at  # Two weapons with nothing between them.
            if len(after) > 1 and after[0].key == "of" and after[1].key:
                return at + 3  # As in "sword of kings".
            return at + 1
        if token.is_a("unknown") and (
            _describes_a_weapon(piece, after, words) or (expected and not (after and after[0].key))
        ):
            return at + 1
        if expected and not after and words.is_listed(token.text):
            return at + 1  # A class of weapon, such as "Small".
        if not token.is_a("unknown", "quality", "grip"):
            break
    return 0


def _weapon(piece: str, tokens: list[Token], words: Vocabulary, *, expected: bool) -> Part | None:
    """Gives the weapon that these tokens begin with, if the ruleset has weapons."""
    size = _weapon_size(piece, tokens, words, expected=expected) if words.main else 0
    if not size:
        return None
    return Part("weapon", piece[tokens[0].start : tokens[size - 1].end], tokens[:size])


def _may_tell(tokens: list[Token]) -> bool:
    return any(token.kinds & _TELLING for token in tokens)


def parts_of(piece: str, words: Vocabulary, *, is_weapon: bool) -> list[Part]:
    """Cuts a piece into parts. With `is_weapon` a weapon is expected, so any name will do."""
    tokens, parts = tokens_of(piece, words), list[Part]()
    if not is_weapon and not _may_tell(tokens):
        return [Part("other", x.text, [x]) for x in tokens]
    while tokens:
        before = parts[-1] if parts else NO_PART
        has_length = before.is_a("length") and len(parts) == 1 and isinstance(words.main, Length)
        expected = has_length or (is_weapon and all(x.role != "weapon" for x in parts))
        part = None
        if expected or _may_tell(tokens[:_LOOK_AHEAD]):
            part = _figure(piece, tokens, words) or _weapon(piece, tokens, words, expected=expected)
        parts.append(part or Part("other", tokens[0].text, tokens[:1]))
        tokens = tokens[len(parts[-1].tokens) :]
    return parts


@lru_cache(maxsize=32768)
def tells_of_a_fighter(text: str, words: Vocabulary) -> bool:
    """Whether the text holds a weapon or a figure, even in brackets."""
    for piece in pieces_of(text):
        if not _may_tell(tokens_of(piece, words)):
            continue
        for part in parts_of(piece, words, is_weapon=False):
            if part.role != "other" or words.main in words.options.get(part.tokens[0].key, ()):
                return True
            if part.is_a("brackets") and tells_of_a_fighter(part.text[1:-1], words):
                return True
    return False
