"""Reads what stands between two commas. It is taken whole, kept as a note, or else in doubt."""

import re
from itertools import pairwise
from typing import Any

from calculators.fighter import COUNT, SIDE
from calculators.form.fields import LONGEST_TEXT, Choice, Field, Length, Whole
from calculators.form.reading.spelled import COUNTS
from calculators.render.words import listing
from calculators.roster_text.description import ONE_OR_SEVERAL, Arm, Description
from calculators.roster_text.everyday import IN_HAND, PUT_AWAY
from calculators.roster_text.names import VAGUE
from calculators.roster_text.parts import (
    Part,
    is_a_listed_weapon,
    parts_of,
    piece_tells,
    tells_of_a_fighter,
)
from calculators.roster_text.text import LONGEST_PIECE, pieces_of
from calculators.roster_text.tokens import NOTHING, Token, is_a_count, kinds_in, reads, tokens_of
from calculators.roster_text.vocabulary import WEAPONS, key_of, side_named, weapon_key


def read_piece(description: Description, text: str, *, is_weapon: bool = False) -> None:
    """Adds what the text says to the description. With `is_weapon`, any name is a weapon's."""
    words, arms = description.words, description.arms
    title, colon, rest = map(str.strip, text.partition(":"))
    is_an_ending = arms and all(x.is_a("grip", "quality") for x in tokens_of(text, words))
    if len(text) > LONGEST_PIECE:
        description.notes.append(text)
    elif colon and key_of(title) in ("note", "notes"):
        description.notes.append(rest)
    elif side := side_named(text.removeprefix("side ")):
        description.figures[SIDE.name] = side
    elif is_an_ending and words.is_listed(f"{arms[-1].kind}, {text}"):
        arms[-1].kind += f", {text}"  # As in "Sword, Short" or "spear, 2H".
    else:
        label = title if colon else text.split(" ")[0]
        is_described = weapon_key(text.removeprefix("with ")) in description.described
        is_weapon = is_weapon or is_described or words.labels.get(key_of(label)) is WEAPONS
        _Piece(description, text, is_weapon=is_weapon).read()


class _Piece:
    def __init__(
        self,
        description: Description,
        text: str,
        within: Arm | None = None,
        *,
        is_weapon: bool = False,
        is_in_brackets: bool = False,
    ) -> None:
        """`within` is the weapon whose brackets the piece is in."""
        self.description, self.words, self.text = description, description.words, text
        self.within, self.is_weapon, self.is_in_brackets = within, is_weapon, is_in_brackets
        self.arm = within
        """The weapon that the next part stands beside."""
        self.taken: list[Part] = []
        self.left: list[Part] = []
        self.parts = parts_of(text, self.words, is_weapon)
        self.telling = [x for x in self.parts if not self._only_joins(x)]
        # In "hates elves" or "close friend", a word that we know is only part of a remark.
        self.is_remark = any(x.is_a("unknown", "gear") for x in self.telling)

    def _only_joins(self, part: Part) -> bool:
        is_label = self.words.labels.get(part.tokens[0].key) is WEAPONS
        return part.is_a("filler", "attack") or (is_label and part.role == "other")

    def read(self) -> None:
        place = len(self.description.notes)  # Its note goes before any from its brackets.
        for part in self.parts:
            if part.text in ("or", "and"):
                self.arm = self.within
            elif not self._only_joins(part):
                (self.taken if self._takes(part) else self.left).append(part)
        if self.left:
            self._note_the_rest(place)

    def _takes(self, part: Part) -> bool:
        """Takes one part if it can, and says whether it did."""
        description = self.description
        if part.field:
            label = part.tokens[0].text
            description.put_labelled(label, part.field, part.value, part.text, self.arm)
            self._keep_its_remark(part)
        elif part.role == "weapon" and not self.within:
            self._take_weapon(part)
        elif part.is_a("people") and not self.is_remark and self.words.matters(part.text):
            description.name_people(part.text)
        elif part.is_a("option") and not self.is_remark:
            self._take_option(part)
        elif part.is_a("brackets"):
            self._take_brackets(part)
        elif part.is_a("label") and self.taken and self._labels(part, self.taken[-1]):
            pass  # As in "large build".
        elif part.is_a("value", "times") and (box := self._box_for(part)):
            description.put(box, part.text, part.text, self.arm)
        else:
            return False
        return True

    def _labels(self, label: Part, option: Part) -> bool:
        return self._meanings(option.tokens[0])[:1] == [self.words.labels[label.tokens[0].key]]

    def _keep_its_remark(self, figure: Part) -> None:
        """A field reads past the brackets of "AC 12 (one has a pike)", so they are kept here."""
        last, words = figure.tokens[-1], self.words
        is_read = figure.field and words.sheet.readings(figure.field, figure.value)
        if is_read or not last.is_a("brackets"):
            return
        if tells_of_a_fighter(last.text[1:-1], words):
            self.description.set_aside(last.text[1:-1], "has a weapon or a figure in it.")
        elif kinds_in(last.text, words) & {"unknown", "gear"}:
            self.description.notes.append(last.text[1:-1])

    def _take_weapon(self, part: Part) -> None:
        words, name = self.words, part.text[:LONGEST_TEXT]
        noun = next((x for x in reversed(part.tokens) if x.is_a("weapon")), part.tokens[-1])
        singular = words.singular(noun.text)
        if noun is part.tokens[-1] and not noun.is_a("natural"):
            name = name.removesuffix(noun.text) + singular
        gripped = " ".join([noun.text, *(x.text for x in part.tokens if x.is_a("grip"))])
        # With no list of weapons, a short spear may not be as long as a spear.
        listed = (x for x in (name, gripped, singular) if words.listed and words.is_listed(x))
        kind = next(listed, name)
        self.arm = arm = self.description.new_arm(kind, "" if kind == name else name)
        is_certain = self.is_weapon or part is not self.telling[-1] or words.is_listed(name)
        for word in part.tokens[: part.tokens.index(noun)]:
            if sizes := [x for x in self._meanings(word) if x in words.weapon]:
                arm.figures[sizes[0].name] = words.options[word.key][sizes[0]]
            elif word.is_a("unknown") and word.text.islower() and not is_certain:
                self.description.doubt(name, "may not be a weapon that they hold.", WEAPONS.name)
        if self._could_be_a_name(part):
            self.description.doubt(self.text, "may be someone else.", fix=ONE_OR_SEVERAL)
        if words.sheet.natural and noun.is_a("natural"):
            arm.figures[words.sheet.natural.name] = "yes"
        if self.left and self.left[-1].is_a("length", "signed") and self._takes(self.left[-1]):
            self.taken.append(self.left.pop())  # As in "6 ft spear".

    def _could_be_a_name(self, weapon: Part) -> bool:
        """In "Bran (pike), Pip (dagger)" or "Dave: Quill (dagger)", it is no weapon's name."""
        description, last = self.description, self.telling[-1]
        is_a_name = weapon.text.istitle() and weapon.tokens[-1].is_a("unknown")
        if not is_a_name or self.is_weapon or description.is_one_fighter:
            return False
        is_armed = last.is_a("brackets") and is_a_listed_weapon(last.text[1:-1], self.words)
        return is_armed or len(description.arms) > 1

    def _meanings(self, word: Token) -> list[Field[Any]]:
        """Gives the fields that a word alone could fill, with the likeliest first."""
        fields = self.words.options.get(word.key, ())
        return sorted(fields, key=lambda x: (x not in self.words.sheet.unlabelled, x.folded))

    def _take_option(self, part: Part) -> None:
        """A word that fits several figures is the wielder's, except in a weapon's brackets."""
        words, word = self.words, part.tokens[0]
        meanings = self._meanings(word)
        box = next((x for x in meanings if (x in words.weapon) == bool(self.within)), meanings[0])
        if box is words.sheet.natural and not self.arm and self.telling[-1].is_a("length"):
            self.arm = self.description.new_arm()  # As in "unarmed 0.7 m".
        self.description.put(box, words.options[word.key][box], part.text, self.arm)
        if box in words.weapon:
            self.arm = self.arm or self.description.arms[-1]

    def _take_brackets(self, part: Part) -> None:
        if self.is_weapon and part is self.telling[0]:
            self.arm = self.description.new_arm()
        words, arm, inside = self.words, self.arm, pieces_of(part.text[1:-1])
        only = inside[0] if len(inside) == 1 else ""
        if arm and only and words.is_listed(f"{arm.kind} {only}"):  # As in "spear (two-handed)".
            arm.kind = f"{arm.kind} {only}"
        elif arm and only and is_a_listed_weapon(only, words):
            arm.kind, arm.name = only, arm.name or arm.kind
        elif only.isdecimal():
            self.description.set_aside(part.text, "may be a count.", COUNT.name)
        elif arm and re.search(
            PUT_AWAY if arm is self.description.arms[0] else IN_HAND, only.casefold()
        ):
            why = "may change which weapon is in hand. That one goes first."
            self.description.set_aside(only, why, WEAPONS.name)
        else:
            for text in inside:
                _Piece(self.description, text, arm, is_in_brackets=True).read()

    def _box_for(self, part: Part) -> Field[Any] | None:
        """Finds the figure that a value with no label gives: beside its weapon, or all alone."""
        words, arm, is_alone = self.words, self.arm, len(self.telling) == 1
        if part.is_a("times"):
            return COUNT if is_alone and not arm else None
        if not (arm or is_alone) or (self.left and self.left[-1].is_a("unknown")):
            return None
        if part.is_a("signed"):
            return words.sheet.signed
        if part.is_a("dice"):
            box: Field[Any] | None = words.die if self.description.arms else None
        elif part.is_a("number"):
            is_its_length = (arm or self.is_weapon) and part is self.telling[-1]
            box = words.main if is_its_length and words.main in words.lengths else None
        else:
            is_its_length = bool(arm) or self.is_weapon or words.lengths == [words.main]
            box = words.main if is_its_length and words.main in words.lengths else None
        return None if box and arm and box.name in arm.figures else box

    def _note_the_rest(self, place: int) -> None:
        left = self.left
        is_sentence = sum(len(x.tokens) for x in left) > 2 and any(x.is_a("unknown") for x in left)
        is_whole = is_sentence or len(left) == len(self.telling)
        note = self.text if is_whole else " ".join(x.text for x in left)
        self.description.notes.insert(place, note)
        has_a_weapon = self.within or any(x.role == "weapon" for x in self.taken)
        if has_a_weapon and any(
            x.is_a("times") or is_a_count(x.tokens[0]) for x in left if x.role == "other"
        ):
            self.description.doubt(self.text, "has a number beside the weapon.", WEAPONS.name)
        elif self.taken and self._tells_of_others():
            self.description.doubt(self.text, "may be someone else.", fix=ONE_OR_SEVERAL)
        elif self.taken and (doubt := self._doubt_of_what_was_taken()):
            self.description.doubt(self.text, doubt, WEAPONS.name if has_a_weapon else "")
        else:
            self._check_the_note(note)

    def _tells_of_others(self) -> bool:
        """Whether what was taken is another's, as in "4 drow" or "Tom (human, sword)"."""
        first, second, *_ = *tokens_of(self.text, self.words), NOTHING
        is_counted = is_a_count(first) and second.is_a("someone")
        is_named = first.text.istitle() and first.is_a("unknown") and second.is_a("brackets")
        is_left = self.left[0] is self.parts[0]
        return is_left and (is_counted or is_named) and not self.description.is_one_fighter

    def _doubt_of_what_was_taken(self) -> str:
        """Says how the words that were left may change it, if they may."""
        taken, left = self.taken, self.left
        has_a_figure = self.arm or any(x.role != "other" or self._tells(x) for x in taken)
        if has_a_figure and any(x.is_a("unknown") for x in left):
            return "says more than a weapon or a figure."
        has_kit = any(x.tokens[0].is_a("gear", "missile", "value") for x in left)
        return "may be about something else." if has_kit and any(x.field for x in taken) else ""

    def _check_the_note(self, note: str) -> None:
        """Adds a doubt if the note may be a figure, a weapon or another fighter."""
        words, doubt = self.words, self.description.doubt
        tokens = [token for part in self.left for token in part.tokens]
        first, box = tokens[0], words.labels.get(tokens[0].key)
        unknown = [x.text for x in tokens if x.is_a("unknown")]
        # A second length in a weapon's brackets only repeats the first, as in "6 ft (1.8 m)".
        is_a_length = first.is_a("length") and words.lengths and not self.within
        is_alone = len(tokens) == len(self.telling) == 1
        if is_alone and (is_a_length or first.is_a("number", "unit")):
            doubt(note, "has no label.", fix=self._how_to_label())
        elif re.fullmatch(VAGUE, note.casefold().removesuffix(" of them")):
            doubt(note, "may be a count.", COUNT.name)
        elif any(self._tells(x) and not x.tokens[0].is_a("missile") for x in self.left):
            doubt(note, "is kept as a note, but has a weapon or a figure in it.")
        elif not self.description.is_one_fighter and self._is_someone_else(tokens):
            doubt(note, "may be someone else, or a count.", fix=ONE_OR_SEVERAL)
        elif (
            box and len(tokens) == 2 and (box in words.weapon or (unknown and box in words.fields))
        ):
            options = listing(box.options, "or", most=30) if isinstance(box, Choice) else ""
            fix = f"Its {box.name} is {options}." if options else ""
            doubt(note, "gives no figure that can be read.", box.name, fix)
        elif len(unknown) == 1 and len(tokens) < 3 and (meant := words.slip_for(unknown[0])):
            doubt(note, f"may be meant for “{meant}”.", fix="Mend it, or put “note:” before it.")

    def _how_to_label(self) -> str:
        boxes = (x for x in self.words.fields if isinstance(x, Length | Whole) and not x.shown_when)
        ways = [f"“{x.name} {self.text}”" for x in boxes if reads(x, self.text)]
        ways += [f"“x{self.text}” for a count"] if reads(COUNT, self.text) else []
        return f"Write {listing([*ways, f'“note: {self.text}”'], 'or', most=30)}."

    def _tells(self, part: Part) -> bool:
        """Whether it is a weapon or a figure, or has one in its brackets."""
        could = part.role == "weapon" or part.tokens[-1].is_a("brackets", "option")
        return could and piece_tells(part.text, self.words)

    def _is_someone_else(self, tokens: list[Token]) -> bool:
        """Whether these are a name, as "Pip" is, or count somebody, as "two dogs" does."""
        words = [x for x in tokens if not x.is_a("times")]
        is_a_name = all(x.text.istitle() and x.is_a("unknown", "quality") for x in words)
        if not words or (is_a_name and any(x.is_a("unknown") for x in words)):
            return ":" not in self.text and not self.is_in_brackets
        for token, after in pairwise([*tokens, NOTHING]):
            is_spelled = COUNTS.get(token.key, 0) > 1 or token.key == "dozen"
            if (is_spelled or token.is_a("number", "signed")) and after.is_a("someone", "pronoun"):
                return True
            if (is_spelled and after is NOTHING) or (token.is_a("someone") and after.is_a("times")):
                return True
        return False
