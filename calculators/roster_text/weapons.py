"""A weapon's figures: from the text, the group's own entries or the ruleset, or by asking."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from calculators.fighter import Texts
from calculators.fighter.fields import only, read
from calculators.form.fields import Choice, Field
from calculators.form.own import Entries
from calculators.form.reading.names import look_up, quoted, squash
from calculators.form.sheet import WEAPON_NAME
from calculators.roster_text.labels import reads, spans_of
from calculators.roster_text.questions import NOTE, USUAL, Asking, Question, keyed
from calculators.roster_text.vocabulary import Vocabulary, key_of


@dataclass
class Weapon:
    name: str
    written: list[str]
    """All that was said of it, for when it is only a note."""
    standing: str = ""
    """"weapon" after that label, and "unknown" for a word that may be anything."""
    texts: dict[str, str] = field(default_factory=dict)
    bonus: str = ""


def figures_in(answer: str, fields: Sequence[Field[Any]]) -> dict[str, str]:
    """From "grade 1; damage 6". The first field needs no name."""
    by_name, parts = {x.name: x for x in fields}, (x.strip() for x in answer.split(";"))
    pairs = (
        x.split(" ", 1) if x.split(" ")[0] in by_name and " " in x else (fields[0].name, x)
        for x in parts
    )
    return {name: by_name[name].canonical(x) for name, x in pairs if reads(by_name[name], x)}


def offered(wanted: Field[Any], words: Vocabulary, form: str) -> dict[str, str]:
    """By label, an answer for each value that a tap can give."""
    values = {x: x for x in words.sheet.handy.get(wanted, ())} | dict(wanted.picks)
    if isinstance(wanted, Choice):
        values |= {label: str(x) for x, label in wanted.options.items() if x != wanted.own_figures}
    return {label: form.replace("{}", x) for label, x in values.items()}


def _theirs(who: str, name: str) -> str:
    """The key of an answer for one fighter's weapon alone."""
    return keyed(f"weapon of {who[:40]}", name)


@lru_cache(maxsize=256)
def _listed(name: str, words: Vocabulary) -> str:
    """The ruleset's name for this, without adjectives if need be: "rusty dagger"."""
    spans = spans_of(name.split(" of ")[0], words) if words.listed else []
    nouns = [x.text for x in spans if not x.is_a("grip")][-1:]
    names = (name, " ".join(nouns + [x.text for x in spans if x.is_a("grip")]), *nouns)
    return next((x for x in names if words.is_listed(x)), "")


class Armoury:
    def __init__(self, words: Vocabulary, own: Entries, asking: Asking) -> None:
        self.words, self.asking = words, asking
        self.known = {
            y: x for name, x in own.items() for y in (squash(name).removesuffix("s"), squash(name))
        }
        """The group's own weapons, and those whose figures the text gives."""

    def _missing(self, texts: Texts) -> list[Field[Any]]:
        figures = only(texts, self.words.weapon[:-1])  # Nameless, so that like weapons read once.
        given, needed = read(self.words.weapon, figures), self.words.sheet.needed(texts)
        return [x for x in needed if x.name not in texts and given.matters(x)]

    def _whole(self, name: str, base: Texts, given: Texts) -> dict[str, str]:
        """With what is in no doubt. A listed weapon with other figures becomes one's own."""
        sheet, listed, texts = self.words.sheet, self.words.listed, {**base, **given}
        if (
            listed
            and listed.leads_to
            and texts.get(listed.name) not in (None, own := str(listed.own_figures))
        ):
            usual = listed.leads_to(read(self.words.fields, {listed.name: texts[listed.name]}), own)
            if all(given.get(x, text) == text for x, text in usual.items()):
                return {x: text for x, text in texts.items() if x not in usual}
            self.asking.remark(f"{quoted(name)} differs from the listed one, so it is {own}.")
            return {WEAPON_NAME.name: name, **base, **usual, **given, listed.name: own}
        implied = dict(x.shown_when for x in self.words.weapon if x.shown_when and x.name in texts)
        nouns = [x for x in spans_of(name, self.words) if x.is_a("weapon")]
        if sheet.natural and nouns and all(x.is_a("natural") for x in nouns):
            implied[sheet.natural.name] = "yes"
        return (
            {x.name: text for x, text in sheet.evident(implied | texts).items()} | implied | texts
        )

    def _is_described(self, weapon: Weapon) -> bool:
        """Whether the text gives figures for it, under a name that the ruleset has not taken."""
        words = self.words
        is_given = any(x.name in weapon.texts for x in words.sheet.needed(weapon.texts))
        return is_given and not (words.listed and key_of(weapon.name) in words.options)

    def _is_complete(self, weapon: Weapon) -> bool:
        whole = self._is_described(weapon) and self._whole(weapon.name[:100], {}, weapon.texts)
        return bool(whole and not self._missing(whole))

    def define(self, weapon: Weapon, *, ahead: bool = False) -> None:
        """Figures beside a name stand for it below, and above too if it means nothing else."""
        if weapon.name and self._is_complete(weapon):
            key = squash(weapon.name)
            if not (ahead and (key in self.known or _listed(weapon.name, self.words))):
                self.known[key] = weapon.texts

    def _question(self, name: str, who: str, texts: Texts) -> Question:
        listed, fields = self.words.listed, self.words.weapon[:-1]
        if listed and (known := _listed(name, self.words)) and not reads(listed, known):
            kinds = (x for _, x in listed.remedies(known))
            names = [
                y for x in kinds for _, y in ([("", x)] if reads(listed, x) else listed.remedies(x))
            ]
            asks, answers = "Which {} is it?", {x[0].upper() + x[1:]: x for x in names}
            if [x[-2:] for x in names] == ["1H", "2H"]:
                asks, answers = "How is the {} held?", {"One hand": names[0], "Two hands": names[1]}
            key = keyed("weapon", known.removesuffix("s"))
            return Question(key, name, asks, answers, "{}", fields, texts, _theirs(who, name))
        key = keyed("weapon", name.removesuffix("s"))
        wanted = listed or next(iter(self._missing(texts)), fields[0])
        so_far = "".join(
            f"{x.name} {texts[x.name]}; " for x in fields if x.name in texts and not listed
        )
        answers = offered(wanted, self.words, "{}" if listed else f"{so_far}{wanted.name} {{}}")
        asks = "What is {}?" if listed else f"{{}}: {wanted.label.lower()}?"
        answers |= {"A note": NOTE, "Usual figures": USUAL}
        return Question(key, name, asks, answers, f"{name} ({{}})", fields, texts)

    def settle(self, weapon: Weapon, who: str, *, asks: bool) -> Texts | None:
        """Its figures. None if it is only a note, as an unknown spare is."""
        name, given, listed = weapon.name[:100], weapon.texts, self.words.listed
        named, is_usual = {WEAPON_NAME.name: name} if name else {}, given.pop(USUAL, None)
        is_own = self._is_described(weapon)
        known = _listed(name, self.words)
        base = look_up(name, self.known) or (known != name and look_up(known, self.known)) or {}
        is_theirs = self.asking.told.get(_theirs(who, name))
        if is_theirs or self._is_complete(weapon):
            base = {}
        lead = self.words.main.name if self.words.main else ""
        if not name and (replacing := look_up(given.get(lead, ""), self.known)):
            # A word such as "unarmed" is read as a figure, but may name an own entry.
            base, given = replacing, {x: text for x, text in given.items() if x != lead}
        if listed and known and not (base or is_own) and reads(listed, known):
            value, _, doubt = listed.read(known)
            base, named = {listed.name: value}, named if doubt or known != name else {}
            if doubt:
                self.asking.remark(doubt)
        self.define(weapon)
        texts = self._whole(name, {**named, **base}, given)
        if not self._missing(texts):
            return texts
        question = self._question(
            name or texts.get(WEAPON_NAME.name) or " ".join(weapon.written), who, texts
        )
        asks = asks or bool(question.alone) or (is_own and weapon.standing != "unknown")
        told = USUAL if is_usual else self.asking.told.get(question.key, NOTE)
        if asks and not is_usual:
            told = self.asking.pose(question)
        if told in ("", USUAL, NOTE):
            usual = {x.name: text for x, text in self.words.sheet.usual.items()}
            return None if told == NOTE else usual | texts
        base = figures_in(told, self.words.weapon)
        entry = (listed and known and listed.reworded_name(known)) or name
        named = {} if is_theirs else {WEAPON_NAME.name: entry} if name and name == known else named
        unanswered = {x: text for x, text in given.items() if x not in base}
        texts = self._whole(name, {**named, **base}, unanswered)
        if self._missing(texts):  # One answer may lead to another question.
            more = self._question(question.written, who, texts)
            answers = {x: y for x, y in more.answers.items() if y != USUAL}
            line = self.asking.asked.get(more.key, more).line or self.asking.line
            self.asking.asked[more.key] = more._replace(answers=answers, line=line)
        elif name and not is_theirs:
            learned = ("weapon", entry, self._whole(entry, base, {}))
            self.asking.learned.setdefault(question.key, learned)
        return texts
