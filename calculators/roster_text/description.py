"""All that the text says of one fighter: figures, weapons and notes, and what is in doubt."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from calculators.fighter import COUNT, EMPTY, SIDE, WEAPON_BONUS, Texts, Weapon
from calculators.form.fields import Choice, Field, Length, Whole
from calculators.form.reading import UnreadableError
from calculators.form.reading.lengths import Unit
from calculators.form.reading.names import quoted
from calculators.form.sheet import PEOPLE_NAME
from calculators.roster_text.tokens import kinds_in, reads, tokens_of
from calculators.roster_text.vocabulary import WEAPONS, Vocabulary, key_of, side_named

_HIGHEST_PLAIN_BONUS = 2
"""Above this, an ability with no sign may be a score."""
ONE_OR_SEVERAL = "Put “several:” before a line of several fighters, or “fighter:” before one’s."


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
    fix: str = ""
    """What to write instead, if setting the row out plainly would not settle it."""


@dataclass
class Arm:
    """A weapon, while more may still be said of it."""

    kind: str = ""
    name: str = ""
    figures: dict[str, str] = field(default_factory=dict)
    bonus: int = 0


@dataclass
class Description:
    words: Vocabulary
    unit: Unit | None
    roster_words: Collection[str] = ()
    """Every word of the whole text, which may show how it counts a figure."""
    described: set[str] = field(default_factory=set)
    """The keys of the weapons that have been given figures. A roster's rows all share it."""
    figures: dict[str, str] = field(default_factory=dict)
    """The figures that are not a weapon's, and any count, side or group."""
    arms: list[Arm] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    is_one_fighter: bool = False
    """The text says so, as a table's row or "fighter:" does."""

    def doubt(self, written: str, why: str, box: str = "", fix: str = "") -> None:
        self.doubts.append(Doubt(f"{quoted(written)} {why}", written, box, fix=fix))

    def set_aside(self, written: str, why: str, box: str = "") -> None:
        self.notes.append(written)
        self.doubt(written, why, box)

    def new_arm(self, kind: str = "", name: str = "") -> Arm:
        self.arms.append(Arm(kind, name))
        return self.arms[-1]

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
            self.notes.append(written)
            if not (box is self.words.die or is_length_for_number or is_value_for_word):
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
        if last and says_natural and last.kind and not is_made:
            return last  # As in "bite, natural".
        if not last or box.name in last.figures or (is_made and says_natural):
            return self.new_arm()
        return last

    def put(self, box: Field[Any], text: str, written: str, arm: Arm | None = None) -> None:
        """Takes one figure. `arm` is the weapon that it stands with."""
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
            self.set_aside(written, f"is a second figure for {quoted(box.label)}.", box.name)
        return None

    def put_labelled(
        self, label: str, box: Field[Any], text: str, written: str, arm: Arm | None
    ) -> None:
        """Takes a figure as `put` does. An ability may be a score, with its bonus in brackets."""
        sheet = self.words.sheet
        if key_of(label) in sheet.scores:
            if both := re.fullmatch(r"\d+ ?[(\[/] ?([+−-] ?\d+|0)[)\]]?", text):
                self.put(box, both[1], written)
            elif text.isdecimal() and int(text[:3]) > _HIGHEST_PLAIN_BONUS:
                self.set_aside(written, "may be a score. Give its bonus, if it has one.", box.name)
            else:
                self.put(box, text, written)
        elif box is sheet.signed and not arm and self._follows_a_missile:
            self.set_aside(written, "may be the missile’s.", box.name)
        elif text[0] == "+" and box is not sheet.signed and not box.default:
            self.set_aside(written, f"may only add to {box.label}.", box.name)
        else:
            self.put(box, text, written, arm)

    @property
    def _follows_a_missile(self) -> bool:
        return bool(self.notes) and "missile" in kinds_in(self.notes[-1], self.words)

    def name_people(self, text: str) -> None:
        """A people is kept where the ruleset has a use for it, and is otherwise a note."""
        words = self.words
        name = words.own.get(key_of(text)) or words.singular(text).lower()
        if not words.matters(name) or self.figures.setdefault(PEOPLE_NAME.name, name) != name:
            self.notes.append(text)

    def take_people_from(self, name: str) -> None:
        """A "Goblin chief" is a goblin, but "Dwarf slayer" and "Giant rat" are not so plain."""
        words, tokens = self.words, [x for x in tokens_of(name, self.words) if x.key]
        people = next((x.text for x in reversed(tokens) if x.is_a("people")), "")
        has_one = self.figures.keys() & {PEOPLE_NAME.name, words.people and words.people.name}
        is_theirs = people and tokens[-1].is_a("someone", "class", "people")
        if is_theirs and words.matters(people) and not has_one:
            self.name_people(people)

    def doubt_a_stray_figure(self) -> None:
        """In "2 m, spear" or "size large, club", one figure alone may be no weapon of its own."""
        for stray, after in pairwise(self.weapons):
            if stray.kind or not after.kind or len(stray.figures) != 1:
                continue
            ((name, text),) = stray.figures.items()
            if name not in after.figures and text != "yes":
                why = "may be a weapon of its own, or a figure of the fighter or the next weapon."
                fix = "Write a weapon’s figure after its name, and any other with its own label."
                self.doubt(text if text == name else f"{name} {text}", why, WEAPONS.name, fix)

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        """Gives the weapons, with any further figures that their own leave in no doubt."""
        weapons = []
        for arm in (x for x in self.arms if x != Arm()):
            evident = self.words.sheet.evident(arm.figures)
            figures = {box.name: text for box, text in evident.items()} | arm.figures
            weapons.append(Weapon(arm.kind, arm.name, figures, arm.bonus))
        return tuple(weapons)
