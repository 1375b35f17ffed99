"""All that the text says of one fighter: figures, weapons and notes, and what is in doubt."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from calculators.fighter import COUNT, EMPTY, SIDE, WEAPON_BONUS, Texts, Weapon
from calculators.form.fields import LONGEST_TEXT, Choice, Field, Length, Whole
from calculators.form.reading import UnreadableError
from calculators.form.reading.lengths import Unit
from calculators.form.reading.names import quoted
from calculators.form.sheet import PEOPLE_NAME
from calculators.roster_text.parts import NO_PART, Part, parts_of, tells_of_a_fighter
from calculators.roster_text.text import LONGEST_PIECE, pieces_of
from calculators.roster_text.tokens import Token, kinds_in, reads, tokens_of
from calculators.roster_text.vocabulary import WEAPONS, Vocabulary, key_of, side_named

_HIGHEST_PLAIN_BONUS = 2
"""Above this, an ability with no sign may be a score."""


class Doubt(NamedTuple):
    """Why a row must be checked."""

    why: str
    written: str = ""
    """The text that gave rise to it."""
    field: str = ""
    """The name of the box that would settle it."""
    choices: Texts = EMPTY
    """By label, the texts for that box between which the GM must choose."""
    is_required: bool = False
    """That box must be filled in, as the text gives nothing that could go in it."""


@dataclass
class Arm:
    """A weapon, while more may still be said of it."""

    kind: str = ""
    name: str = ""
    figures: dict[str, str] = field(default_factory=dict)
    bonus: int = 0


def _is_only_a_remark(parts: Sequence[Part]) -> bool:
    """Whether it has only unknown words, with numbers after them. Most of a long note is such."""
    begins_unknown = bool(parts) and parts[0].is_a("unknown")
    return begins_unknown and all(x.is_a("unknown", "number") for x in parts)


class Description:
    """Gathers what is read of one fighter, a piece at a time."""

    def __init__(
        self, words: Vocabulary, unit: Unit | None, roster_words: Collection[str] = ()
    ) -> None:
        self.words, self.unit = words, unit
        self.roster_words = roster_words
        """Every word of the whole text, which may show how it counts a figure."""
        self.figures: dict[str, str] = {}
        """The figures that are not a weapon's, and any count, side or group."""
        self.arms: list[Arm] = []
        self.notes: list[str] = []
        self.doubts: list[Doubt] = []
        self.remarks: list[str] = []

    def doubt(self, written: str, why: str, box: str = "") -> None:
        self.doubts.append(Doubt(f"{quoted(written)} {why}", written, box))

    def _set_aside(self, written: str, why: str, box: str = "") -> None:
        self.notes.append(written)
        self.doubt(written, why, box)

    def _one_reading(self, box: Field[Any], text: str, written: str) -> str:
        """Gives the likeliest reading of "AC 2", which may count down, or of "hp 3, 6, 5"."""
        sheet = self.words.sheet
        readings = sheet.readings(box, text)
        if len(readings) == 1:
            return next(iter(readings.values()))
        if readings and sheet.is_in_doubt(box, text, self.roster_words):
            why = sheet.which_reading.format(quoted(written))
            self.doubts.append(Doubt(why, written, box.name, readings))
        each = re.fullmatch(r"(\d+)(?:(?:, ?(?:and )?\d+)+(?: each)?|(?:/\d+){2,}| each)", text)
        if each and isinstance(box, Whole) and box.runs_down:
            self.remarks.append(f"{box.label} are taken as {each[1]} for each, from “{text}”.")
            self.notes.append(written)
            return each[1]
        return text

    def _checked(self, box: Field[Any], text: str, written: str) -> str:
        """Gives the text to store, or nothing if it has become a note."""
        text, kinds = self._one_reading(box, text, written), kinds_in(text, self.words)
        try:
            doubt = box.read(text, self.unit).doubt
        except UnreadableError as error:
            # Another game's figure of the same name is only a note: "speed 30 ft", "level 3".
            is_length_for_number = isinstance(box, Whole) and "length" in kinds
            is_value_for_word = isinstance(box, Choice) and box is not SIDE and "value" in kinds
            is_foreign = box is self.words.die or is_length_for_number or is_value_for_word
            self.notes.append(written)
            if not is_foreign:
                self.doubts.append(Doubt(f"{box.label}: {error}", written, box.name))
            return ""
        if doubt and isinstance(box, Length):
            self.doubts.append(Doubt(f"{box.label}: {doubt}", written, box.name))
        elif doubt:
            self.remarks.append(f"{box.label}: {doubt}")
        return box.canonical(text, self.unit)

    def _arm_for(self, box: Field[Any], text: str) -> Arm:
        """Finds the weapon for a figure that stands apart: the last one, or else a new one."""
        last = self.arms[-1] if self.arms else None
        is_made = last and last.kind and "natural" not in kinds_in(last.kind, self.words)
        says_natural = box is self.words.sheet.natural and text == "yes"
        if not last or box.name in last.figures or (is_made and says_natural):
            return self._nameless_weapon()
        return last

    def put(self, box: Field[Any], text: str, written: str, arm: Arm | None = None) -> None:
        """Takes one labelled figure. `arm` is the weapon that it stands with."""
        words = self.words
        if box is words.people and not reads(box, text) and "value" not in kinds_in(text, words):
            return self.name_people(text)
        if box is SIDE:
            text = side_named(text) or text
        elif box is COUNT:
            text = text.strip("xX×* ")
        if not (text := self._checked(box, text, written)):
            return None
        if box is words.sheet.signed and arm and reads(WEAPON_BONUS, text):
            arm.bonus = int(text)
        elif box in words.weapon:
            (arm or self._arm_for(box, text)).figures[box.name] = text
        elif self.figures.setdefault(box.name, text) != text:
            self._set_aside(written, f"gives {box.label} a second time.", box.name)
        return None

    def labelled(
        self, label: str, box: Field[Any], text: str, arm: Arm | None = None, written: str = ""
    ) -> None:
        """Takes a figure as `put` does. An ability may be a score, with its bonus in brackets."""
        written = written or f"{label} {text}"
        if key_of(label) in self.words.sheet.scores:
            if both := re.fullmatch(r"\d+ ?[(\[/] ?([+−-] ?\d+|0)[)\]]?", text):
                text = both[1]
            elif text.isdecimal() and int(text[:3]) > _HIGHEST_PLAIN_BONUS:
                return self._set_aside(
                    written, "may be a score. Give its bonus, if it has one.", box.name
                )
            arm = None
        elif box is self.words.sheet.signed and not arm and self._follows_a_missile:
            return self._set_aside(written, "may be the missile’s.", box.name)
        elif text[0] == "+" and box is not self.words.sheet.signed and not box.default:
            return self._set_aside(written, f"may only add to {box.label}.", box.name)
        return self.put(box, text, written, arm)

    @property
    def _follows_a_missile(self) -> bool:
        return bool(self.notes) and "missile" in kinds_in(self.notes[-1], self.words)

    def name_people(self, text: str) -> None:
        """A people is kept where the ruleset has a use for it, and is otherwise a note."""
        words = self.words
        name = words.own.get(key_of(text)) or words.singular.get(key_of(text), text.lower())
        if not words.matters(name) or self.figures.setdefault(PEOPLE_NAME.name, name) != name:
            self.notes.append(text)

    def take_people_from(self, name: str) -> None:
        """A "Goblin chief" is a goblin, but a "Dwarf slayer" need be no dwarf."""
        words, tokens = self.words, [x for x in tokens_of(name, self.words) if x.key]
        peoples = [x for x in tokens if x.is_a("people") and words.matters(x.text)]
        has_one = self.figures.keys() & {PEOPLE_NAME.name, words.people and words.people.name}
        if peoples and not has_one and tokens[-1].is_a("someone", "class", "people"):
            self.name_people(peoples[-1].text)

    def _begin_weapon(self, part: Part, *, is_sure: bool) -> Arm:
        words, name, arm = self.words, part.text[:LONGEST_TEXT], Arm()
        nouns = [x for x in part.tokens if x.is_a("weapon")] or part.tokens[-1:]
        noun, sheet = nouns[-1], words.sheet
        if noun is part.tokens[-1] and not noun.is_a("natural"):
            name = name.removesuffix(noun.text) + words.singular.get(noun.key, noun.text)
        grips = [x.text for x in part.tokens if x.is_a("grip")]
        plain = (name, " ".join([noun.text, *grips]), words.singular.get(noun.key, noun.text))
        # With no list of weapons, a short spear may not be as long as a spear.
        arm.kind = next((x for x in plain if words.listed and words.is_listed(x)), name)
        arm.name = "" if arm.kind == name else name
        if words.listed and key_of(arm.kind) not in words.own and reads(words.listed, arm.kind):
            taken_as = words.listed.read(arm.kind).doubt
            self.remarks += [f"{words.listed.label}: {taken_as}"] if taken_as else []
        is_certain = is_sure or words.is_listed(name)
        for word in part.tokens[: part.tokens.index(noun)]:
            if meanings := [x for x in self._meanings(word) if x in words.weapon]:
                arm.figures[meanings[0].name] = words.options[word.key][meanings[0]]
            elif word.is_a("unknown") and word.text.islower() and not is_certain:
                self.doubt(part.text, "may not be a weapon that they hold.", WEAPONS.name)
        if sheet.natural and noun.is_a("natural"):
            arm.figures[sheet.natural.name] = "yes"
        self.arms.append(arm)
        return arm

    def _nameless_weapon(self) -> Arm:
        self.arms.append(Arm())
        return self.arms[-1]

    def _meanings(self, word: Token) -> list[Field[Any]]:
        """The fields that a word alone could fill, with the likeliest first."""
        fields = self.words.options.get(word.key, ())
        return sorted(fields, key=lambda x: (x not in self.words.sheet.unlabelled, x.folded))

    def _take_option(self, part: Part, arm: Arm | None, *, is_inside: bool) -> Arm | None:
        """A word that fits several figures is the wielder's, except in a weapon's brackets."""
        words, word = self.words, part.tokens[0]
        meanings = self._meanings(word)
        box = next((x for x in meanings if (x in words.weapon) == is_inside), meanings[0])
        self.put(box, words.options[word.key][box], part.text, arm if box in words.weapon else None)
        return (arm or self.arms[-1]) if box in words.weapon else arm

    def _take_value(self, part: Part, arm: Arm, *, is_last: bool) -> bool:
        """Takes a value that stands right beside its weapon, if the ruleset has a use for it."""
        words, is_length = self.words, part.is_a("length") or (part.is_a("number") and is_last)
        if part.is_a("dice"):
            box: Field[Any] | None = words.die
        elif part.is_a("signed"):
            box = words.sheet.signed
        else:
            box = words.main if is_length and isinstance(words.main, Length) else None
        if box and box.name not in arm.figures:
            self.put(box, part.text, part.text, arm)
            return True
        if not part.is_a("number", "times"):
            self.notes.append(part.text)  # Such as a length, where weapons have none.
            return True
        return False

    def _take_brackets(self, part: Part, arm: Arm | None) -> None:
        inside = pieces_of(part.text[1:-1])
        words, only = self.words, inside[0] if len(inside) == 1 else ""
        if arm and only and words.is_listed(f"{arm.kind} {only}"):  # As in "spear (two-handed)".
            arm.kind = f"{arm.kind} {only}"
        elif arm and only and words.is_listed(only) and "weapon" in kinds_in(only, words):
            arm.kind, arm.name = only, arm.name or arm.kind
        elif arm and only.isdecimal():
            self._set_aside(part.text, "may be a count.", COUNT.name)
        else:
            for piece in inside:
                self._read_parts(piece, parts_of(piece, words, is_weapon=False), arm)

    def _take_lone_value(self, part: Part, *, is_weapon: bool) -> None:
        """Takes a value that is a whole piece, and so has no label."""
        words, last = self.words, self.arms[-1] if self.arms else None
        lengths = [x for x in words.fields if isinstance(x, Length) and x is not words.people]
        if is_weapon and isinstance(words.main, Length) and part.is_a("length", "number"):
            self.put(words.main, part.text, part.text)
        elif part.is_a("times"):
            self.put(COUNT, part.text, part.text)
        elif part.is_a("signed") and words.sheet.signed:
            self.put(words.sheet.signed, part.text, part.text)
        elif part.is_a("dice") and words.die and last:
            self.put(words.die, part.text, part.text)
        elif part.is_a("length") and lengths == [words.main]:
            self.put(lengths[0], part.text, part.text)
        elif part.is_a("number") or (part.is_a("length") and lengths):
            self._set_aside(part.text, "has no label.")
        else:
            self.notes.append(part.text)

    def _completes_last_weapon(self, ending: str) -> bool:
        """Whether the last weapon's kind, with this added, is a listed one."""
        return bool(self.arms) and self.words.is_listed(self.arms[-1].kind + ending)

    def _read_parts(
        self, piece: str, parts: Sequence[Part], within: Arm | None, *, is_weapon: bool = False
    ) -> None:
        """Takes each part in turn. `within` is the weapon whose brackets the piece is in."""
        words, arm, left = self.words, within, list[Part]()
        telling = [
            x
            for x in parts
            if not x.is_a("filler", "attack") and words.labels.get(x.tokens[0].key) is not WEAPONS
        ]
        # In "hates elves" or "close friend", a word that we know is only part of a remark.
        is_remark = any(x.is_a("unknown", "gear") for x in telling)
        alternatives = [y for x, y in pairwise(parts) if x.text in ("or", "and")]
        for before, part, after in zip(
            [NO_PART, *telling], telling, [*telling[1:], NO_PART], strict=False
        ):
            if part in alternatives:
                arm = within
            if part.field:
                label = part.tokens[-1 if part.tokens[0].is_a("value") else 0].text
                self.labelled(label, part.field, part.value, arm, part.text)
            elif part.role == "weapon" and not within:
                arm = self._begin_weapon(part, is_sure=is_weapon or after is not NO_PART)
                if left and left[-1] is before and before.is_a("length", "signed"):
                    self._take_value(left.pop(), arm, is_last=True)
            elif part.is_a("people") and not is_remark and words.matters(part.text):
                self.name_people(part.text)
            elif part.is_a("option") and not is_remark:
                says_natural = words.sheet.natural in self._meanings(part.tokens[0])
                if says_natural and after.is_a("length") and not arm:
                    arm = self._nameless_weapon()
                arm = self._take_option(part, arm, is_inside=bool(within))
            elif left and left[-1] is before and not before.is_a("people", "class"):
                left.append(part)  # It belongs to the note: "morale 7", "sling (d4)".
                arm = within
            elif part.is_a("brackets"):
                if is_weapon and part is telling[0]:
                    arm = self._nameless_weapon()
                self._take_brackets(part, arm)
            elif len(telling) == 1 and part.is_a("value", "times") and not arm:
                self._take_lone_value(part, is_weapon=is_weapon)
            elif part.is_a("grip") and self._completes_last_weapon(f" {part.text}"):
                self.arms[-1].kind += f" {part.text}"
            elif arm and part.is_a("value"):
                if not self._take_value(part, arm, is_last=after is NO_PART):
                    left.append(part)
            else:
                left.append(part)
        self._leave(
            piece,
            left,
            is_all=len(left) == len(telling),
            has_weapon=any(x.role == "weapon" for x in telling) or bool(within),
            has_figure=any(x.field for x in telling),
        )

    def _leave(
        self, piece: str, left: list[Part], *, is_all: bool, has_weapon: bool, has_figure: bool
    ) -> None:
        """Makes a note of what is left, and a doubt if it may change what was taken."""
        if not left:
            return
        is_sentence = len(left) > 2 and any(x.is_a("unknown") for x in left)
        note = piece if is_all or is_sentence else " ".join(x.text for x in left)
        self.notes.append(note)
        is_explained = left[0].is_a("stat", "class", "someone", "gear", "missile")
        unknown = [x.text for x in left if x.is_a("unknown")]
        label = self.words.labels.get(left[0].tokens[0].key)
        if has_weapon and not is_explained and any(x.is_a("number", "times") for x in left):
            self.doubt(piece, "has a number beside the weapon.", WEAPONS.name)
        elif not is_all and unknown and (has_weapon or has_figure):
            self.doubt(piece, "says more than a weapon or a figure.")
        elif not is_all and has_figure and left[0].is_a("gear", "missile", "value"):
            self.doubt(piece, "may be about something else.")
        elif not left[0].is_a("missile") and tells_of_a_fighter(note, self.words):
            self.doubt(note, "is kept as a note, but has a weapon or a figure in it.")
        elif len(left) == 2 and left[1].is_a("unknown") and label in self.words.fields:
            self.doubt(note, "gives no figure that can be read.", label.name if label else "")
        elif len(unknown) == 1 and len(left) < 3 and (meant := self.words.slip_for(unknown[0])):
            self.doubt(note, f"may be meant for “{meant}”.")

    def read(self, piece: str, *, is_weapon: bool = False) -> None:
        """Takes what stands between two commas. With `is_weapon`, any name is a weapon's."""
        title, colon, rest = map(str.strip, piece.partition(":"))
        if len(piece) > LONGEST_PIECE or (colon and key_of(title) in ("note", "notes")):
            self.notes.append(rest if colon and len(piece) <= LONGEST_PIECE else piece)
        elif side := side_named(piece.removeprefix("side ")):
            self.figures[SIDE.name] = side
        elif self._completes_last_weapon(f", {piece}"):
            self.arms[-1].kind += f", {piece}"  # As in "Sword, Short".
        else:
            label = title if colon else piece.split(" ")[0]
            if self.words.labels.get(key_of(label)) is WEAPONS:
                is_weapon = True
            parts = parts_of(piece, self.words, is_weapon=is_weapon)
            if _is_only_a_remark(parts):
                self._leave(piece, parts, is_all=True, has_weapon=False, has_figure=False)
            else:
                self._read_parts(piece, parts, None, is_weapon=is_weapon)

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        """Gives the weapons, with any further figures that their own leave in no doubt."""
        weapons = []
        for arm in self.arms:
            if arm != Arm():
                evident = self.words.sheet.evident(arm.figures)
                figures = {box.name: text for box, text in evident.items()} | arm.figures
                weapons.append(Weapon(arm.kind, arm.name, figures, arm.bonus))
        return tuple(weapons)
