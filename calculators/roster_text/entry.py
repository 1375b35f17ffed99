"""One fighter's marks into figures, weapons and notes."""

import re
from collections.abc import Collection, Iterable
from typing import Any

from calculators.fighter import COUNT, SIDE, WEAPON_BONUS, Texts
from calculators.form.fields import Choice, Field, Length, Whole
from calculators.form.reading import UnreadableError
from calculators.form.reading.lengths import Unit
from calculators.roster_text.labels import Mark, is_weapons, kinds_in, marks_of, reads, spans_of
from calculators.roster_text.questions import NOTE, USUAL, Asking, keyed
from calculators.roster_text.vocabulary import Vocabulary, key_of
from calculators.roster_text.weapons import Armoury, Weapon, offered

_UNITS = {"centimetres": "cm", "metres": "m", "inches": "in", "feet": "ft"}


class Entry:
    def __init__(
        self, name: str, words: Vocabulary, unit: Unit | None, asking: Asking, said: Collection[str]
    ) -> None:
        """`said` is every word of the text."""
        self.name = name
        self.words = words
        self.unit = unit
        self.asking = asking
        self.said = said
        self.body: dict[str, str] = {}
        self.weapons: list[Weapon] = []
        self.peoples: list[Mark] = []
        self.notes: list[str] = []
        self._latest: Weapon | None = None
        """What a weapon's figure would be about. After a bow, that is nothing."""
        self._in_piece = self._after_bow = False
        self._numbers, self._before = 0, ""

    def read(self, pieces: Iterable[str], *, asks: bool = True) -> None:
        for piece in pieces:
            marks, main = marks_of(piece, self.words), self.words.main
            self._in_piece = False
            pair = [x.label for x in marks[:2]] if isinstance(main, Length) else []
            is_next = (
                pair == ["option", "length"]
                and self._has(main)
                and is_weapons(marks[0], self.words)
            )
            if is_next or pair in (["length", "weapon"], ["length", "unknown"]):
                self._begin("", marks[0].within)  # As in "unarmed 0.7 m" and "6 ft spear".
            for mark in marks:
                self._take(mark, alone=len(marks) == 1, asks=asks)
                self._before = mark.label

    def _has(self, field: Field[Any] | None) -> bool:
        return bool(field and self._latest and field.name in self._latest.texts)

    def _begin(self, name: str, standing: str) -> Weapon:
        self._latest, self._in_piece = Weapon(name, [name] * bool(name), standing), True
        self._after_bow = self._after_bow and standing == "unknown"
        self.weapons.append(self._latest)
        return self._latest

    def _choose(
        self, written: str, asks: str, answers: Texts, *fields: Field[Any], asks_now: bool = True
    ) -> None:
        """Each answer is other text, which is read in its place."""
        key, answers = keyed("word", written), {**answers, "A note": NOTE}
        told = self.asking.ask(key, written, asks, answers, "{}", *fields) if asks_now else NOTE
        for mark in [Mark("note", written)] if told in ("", NOTE) else marks_of(told, self.words):
            self._take(mark, alone=True, asks=False)

    def _one_reading(self, field: Field[Any], text: str, written: str) -> str:
        """Of "AC 2", which may count down, or of "hp 3, 6, 5"."""
        sheet, key = self.words.sheet, keyed("figure", field.name)
        readings = sheet.readings(field, text)
        if len(readings) == 1:
            (text,) = readings.values()
        elif readings:
            if sheet.is_in_doubt(field, text, self.said):
                answers = {x: x for x in readings}
                self.asking.ask(key, written, sheet.which_reading, answers, f"{written} ({{}})")
            text = readings.get(self.asking.told.get(key, ""), text)
        each = re.fullmatch(r"(\d+)(?:(?:, ?(?:and )?\d+)+(?: each)?|(?:/\d+){2,}| each)", text)
        if each and isinstance(field, Whole) and field.runs_down:
            self.asking.remark(f"{field.label} are taken as {each[1]} for each, from “{text}”.")
            self.notes.append(written)
            return each[1]
        return text

    def _with_unit(self, field: Length, text: str, doubt: str) -> str:
        units = [_UNITS[x] for x in re.findall("|".join(_UNITS), doubt)]
        number = text.rstrip('"')
        lengths = (f"{number} {x}" for x in (*units, field.shown_unit(self.unit).symbol))
        answers = {x: x for x in lengths if reads(field, x)}
        told = self.asking.ask(keyed(field.name, text), text, "Which unit is {} in?", answers)
        return told if reads(field, told) else text

    def _unread(self, field: Field[Any], text: str, written: str, why: str, *, asks: bool) -> None:
        """Another game's figure of the same name is a note: "speed 30 ft", "level 3", "1d8+2"."""
        words, kinds = self.words, kinds_in(text, self.words)
        if field is words.people and "value" not in kinds:
            known = [x for x in marks_of(text, words) if x.label == "people"]
            self.peoples += known or [Mark("people", text, field)]
            if known and known[0].text != text:
                self.notes.append(text)
            return
        is_foreign = field is words.die or (isinstance(field, Whole) and "length" in kinds)
        is_foreign |= isinstance(field, Choice) and field is not SIDE and "value" in kinds
        answers = offered(field, words, f"{field.name}: {{}}")
        typed = [] if answers else [field]
        self._choose(written, f"{{}}: {why}", answers, *typed, asks_now=asks and not is_foreign)

    def _checked(self, field: Field[Any], text: str, written: str, *, asks: bool) -> str:
        """The text to store, or nothing if it has become something else."""
        text = self._one_reading(field, text, written)
        try:
            doubt = field.read(text, self.unit).doubt
        except UnreadableError as error:
            self._unread(field, text, written, str(error), asks=asks)
            return ""
        if asks and isinstance(field, Length) and "mean" in doubt:
            text = self._with_unit(field, text, doubt)
        elif doubt:
            self.asking.remark(f"{field.label}: {doubt}")
        return field.canonical(text, self.unit)

    def put(self, field: Field[Any], text: str, written: str, *, asks: bool = True) -> None:
        words, weapon, texts = self.words, self._latest, self.body
        is_blow = field in (words.die, words.sheet.signed)
        if self._after_bow and field in (*words.weapon[1:], words.sheet.signed):
            return self.notes.append(written)
        if not (text := self._checked(field, text, written, asks=asks)):
            return None
        if field in words.weapon:
            is_next = field is words.main or not (is_blow or self._in_piece)
            if weapon and field is words.sheet.natural and text == "yes" and not self._in_piece:
                is_made = kinds_in(weapon.name, words) & {"weapon", "natural"} == {"weapon"}
                weapon = None if is_made else weapon  # As in "spear 2 m, unarmed".
            if not weapon or (is_next and weapon.texts.get(field.name, text) != text):
                weapon = self._begin("", "")
            elif (
                field.shown_when
                and not self._in_piece
                and words.listed
                and reads(words.listed, weapon.name)
                and weapon.standing != "unknown"
                and key_of(weapon.name) in words.options
            ):
                return self.notes.append(written)  # It would not alter a listed weapon from afar.
            weapon.written.append(written)
            texts = weapon.texts
        had = texts.setdefault(field.name, text)
        if had != text and not is_blow:
            answers = {x: f"note: {field.label} {y}" for x, y in ((had, text), (text, had))}
            key = keyed(f"{field.name} of {self.name[:40]}", f"{had} or {text}")
            question = f"{{}} is a second {field.label}. Which counts?"
            if self.asking.ask(key, written, question, answers) == answers[text]:
                texts[field.name], written = text, f"{field.label} {had}"
        return self.notes.extend([written] * (had != text))

    def _name(self, mark: Mark, *, asks: bool) -> None:
        """A weapon's, or an unknown word that might be one."""
        words, latest, text = self.words, self._latest, mark.text
        word = " ".join(x.text for x in spans_of(text, words) if x.key)
        meant = asks and mark.label == "unknown" and words.slip_for(word)
        kinds = words.kinds_of(key_of(meant)) if meant else ()
        beside = latest if self._in_piece else None
        sure = latest if latest and latest.standing != "unknown" else None
        is_slip = not self.weapons if "weapon" in kinds else ("figure" in kinds) == (word != text)
        awaits_length = sure and not words.listed and not self._has(words.main)
        goes_on = mark.label == "grip" or (sure and words.is_listed(f"{sure.name}, {text}"))
        if beside and text == USUAL:
            beside.texts[USUAL] = USUAL
        elif latest and words.listed and goes_on:  # As in "spear, two-handed" and "Sword, Short".
            latest.name += f", {text}"
        elif beside and not beside.name and self._before == "length":  # As in "6 ft spear".
            beside.name = text
            beside.written.append(text)
        elif beside and mark.within == "brackets":  # As in "Old ash (pike)".
            is_kind = words.listed and mark.label == "weapon" and reads(words.listed, text)
            self.put(words.weapon[0], text, text) if is_kind else self.notes.append(text)
        elif meant and is_slip:
            answers = {f"Yes, {meant}": text.replace(word, meant)}
            self._choose(text, f"Is {{}} meant for “{meant}”?", answers)
        elif mark.label == "weapon":
            self._begin(text, mark.within)
        elif mark.label == "grip" or mark.within == "brackets" or awaits_length:
            self.notes.append(text)  # In "spear, grumpy, 2 m", the length is still the spear's.
        else:
            self._begin(word, "unknown").written[:] = [text]

    def _length(self, text: str, main: Length, *, near: bool, asks: bool) -> None:
        """The weapon's, or a height."""
        words, latest = self.words, self._latest
        others = [
            x for x in words.fields if isinstance(x, Length) and x not in (main, words.people)
        ]
        is_tall = re.search(r"(?:['’′]|ft) ?\d", text)
        awaited = latest and not self._has(main)
        if near or not others or (awaited and not is_tall):
            self.put(main, text, text)
        elif is_tall and not (awaited and latest and latest.standing != "unknown"):
            self.put(others[0], text, text)
        else:
            answers = {x.label: f"{x.name}: {text}" for x in (*others, main)}
            self._choose(text, "What is {}?", answers, asks_now=asks)

    def _number(self, text: str) -> None:
        """One answer serves for the number in this place on every line."""
        self._numbers += 1
        wholes = (x for x in (COUNT, *self.words.fields) if isinstance(x, Whole))
        free = {x.name: x for x in wholes if not (x.folded or x.shown_when or x.name in self.body)}
        key = self.asking.once(f"number {self._numbers}", f"{self.name[:40]} {text}")
        answers = {x.label: name for name, x in free.items()} | {"A note": NOTE}
        number, asks = text.strip("xX× "), "What is {}, and each number in its place?"
        told = self.asking.ask(key, text, asks, answers, f"{{}} {number}")
        self.put(free[told], number, text) if told in free else self.notes.append(text)

    def _bare(self, mark: Mark, *, alone: bool, asks: bool) -> None:
        """A value with no label."""
        words, text, kind, main = self.words, mark.text, mark.label, self.words.main
        near = self._in_piece or mark.within == "weapon"
        is_length = kind == "length" or (kind == "number" and (near or not self._has(main)))
        is_lone = kind == "number" and alone and not mark.within
        if self._after_bow and kind != "times":
            self.notes.append(text)
        elif kind == "dice" and words.die and self._latest:
            self.put(words.die, text, text)
        elif (
            kind == "signed"
            and words.sheet.signed
            and near
            and self._latest
            and reads(WEAPON_BONUS, text)
        ):
            self._latest.bonus = WEAPON_BONUS.canonical(text)
        elif kind == "signed" and words.sheet.signed:
            self.put(words.sheet.signed, text, text)
        elif kind == "times" and not near:
            self.put(COUNT, text.strip("xX× "), text)
        elif is_length and isinstance(main, Length):
            self._length(text, main, near=near, asks=asks)
        elif asks and (is_lone or (kind == "times" and self.name.endswith("s"))):
            self._number(text)
        else:
            self.notes.append(text)

    def _option(self, mark: Mark, *, asks: bool) -> None:
        """A word that fits several figures is the wielder's, unless it stands with a weapon."""
        words, text = self.words, mark.text
        meanings = words.options[key_of(text)]
        after_unknown = self._latest and self._latest.standing == "unknown" and not mark.within
        near = (self._in_piece or mark.within == "weapon") and not after_unknown
        fields = [x for x in meanings if (x in words.weapon) == near] or list(meanings)
        if fields[0] is not words.people:
            fields = [x for x in fields if not x.folded] or fields
        if fields[0] is words.people or len(fields) == 1:
            self.put(fields[0], meanings[fields[0]], text)
        else:
            answers = {x.label: f"{x.name} {text}" for x in fields}
            self._choose(text, "Which is {}?", answers, asks_now=asks)

    def _take(self, mark: Mark, *, alone: bool, asks: bool) -> None:
        words, text = self.words, mark.text
        if mark.field:
            self.put(mark.field, mark.value, text, asks=asks)
        elif mark.label == "people":
            self.peoples.append(mark)
        elif mark.label == "option":
            self._option(mark, asks=asks)
        elif mark.label in ("weapon", "unknown", "grip") and words.main:
            self._name(mark, asks=asks)
        elif mark.label in ("note", "weapon", "unknown", "grip"):
            self._after_bow |= not mark.within and "missile" in kinds_in(text, words)
            self.notes.append(text)
        else:
            self._bare(mark, alone=alone, asks=asks)

    def armed(self, armoury: Armoury) -> list[Texts]:
        """Their weapons, the one in hand first. With none, an unknown word is asked about."""
        weapons: list[Texts] = []
        unarmed = all(x.standing == "unknown" and not x.texts for x in self.weapons)
        for weapon in self.weapons:
            is_known = weapon.standing != "unknown"
            in_hand = not weapons and (unarmed or is_known)
            asks, texts = in_hand or weapon.standing == "weapon", None
            if in_hand or weapon.texts or is_known:
                texts = armoury.settle(weapon, self.name, asks=asks)
            if texts is None:
                self.notes.append(" ".join(weapon.written))
                continue
            weapons.append({**texts, WEAPON_BONUS.name: weapon.bonus} if weapon.bonus else texts)
            if not is_known and weapon.written[0] != weapon.name:
                self.notes.append(weapon.written[0])
        return weapons
