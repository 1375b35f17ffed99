"""The words that a roster may use: the ruleset's, the group's own, and everyday ones."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from unicodedata import category

from calculators import rulesets
from calculators.fighter import OWN_FIELDS, SIDES, Side, Weapon
from calculators.fighter.fields import figure_fields, weapon_fields
from calculators.form.fields import Choice, Field, Length, Switch, Text, Whole
from calculators.form.own import listed_as
from calculators.form.reading import UnreadableError
from calculators.form.reading.names import near_miss
from calculators.roster_text import everyday

WEAPONS = Text("weapons", "Weapons")
"""Stands for a column or a label whose text is whole weapons, and not one figure."""

_UNKNOWN = frozenset(["unknown"])
_OF_LINES = frozenset(["aside", "place", "title", "fight", "bystander"])
"""These only tell what a line is. Within one, such a word is unknown: a hook may be a weapon."""
_UNSPELT = dict.fromkeys(map(ord, " _,()-‐‑–.:?'’"))


def key_of(text: str) -> str:
    """The form in which words and phrases are looked up."""
    return text.casefold() if text.isalpha() else text.casefold().translate(_UNSPELT)


def weapon_key(name: str) -> str:
    """The form in which a weapon's name is matched with another's, as one or as several."""
    return key_of(name).removesuffix("s")


def _with_plurals(word: str) -> tuple[str, ...]:
    """Gives a word's key and its plurals. Short words have none, or "as" would be ours."""
    key = key_of(word)
    odd = re.sub("y$", "ies", re.sub("f[fe]?$", "ves", re.sub("man(?=$|at)", "men", key)))
    return (key, odd, f"{key}es" if key[-1] in "sxho" else f"{key}s") if len(key) > 2 else (key,)


_SIDES = {
    key: side
    for side in SIDES
    for word in everyday.SIDES[side].split()
    for key in _with_plurals(word)
}


def side_named(text: str) -> Side | None:
    """Gives the side that the text names, whatever its ornaments, as in "★ Party ★"."""
    if not (bare := text[:30]).isascii():
        bare = "".join(x for x in bare if category(x) != "So" and x not in "\ufe0f\u200d")
    bare = bare.strip().casefold().removeprefix("the ")
    return _SIDES.get(key_of(bare)) or _SIDES.get(key_of(bare.removeprefix("our ")))


def _options(field: Field[Any]) -> Iterator[tuple[str, str]]:
    """Gives each word that needs no label, with the text that it stands for."""
    if isinstance(field, Choice):
        for value, label in field.options.items():
            yield from ((str(value), str(value)), (label, str(value)))
        yield from ((alias, str(value)) for alias, value in field.aliases.items())
    elif isinstance(field, Whole | Length):
        yield from ((name, name) for name in field.named)


def _with_a_letter_dropped(key: str) -> list[str]:
    return [key, *(key[:at] + key[at + 1 :] for at in range(len(key)))]


@lru_cache(maxsize=8)
def vocabulary(ruleset: str, own: tuple[tuple[str, str], ...] = ()) -> "Vocabulary":
    """Gives a ruleset's words. `own` is the kind and name of each of the group's entries."""
    return Vocabulary(ruleset, own)


class Vocabulary:
    def __init__(self, ruleset: str, own: tuple[tuple[str, str], ...]) -> None:
        self.sheet = sheet = rulesets.sheet(ruleset)
        self.fields = fields = figure_fields(ruleset)
        self.weapon = weapon_fields(ruleset)
        self.main = main = self.weapon[0] if self.weapon else None
        self.listed = main if isinstance(main, Choice) and main.own_figures else None
        """The field that lists the ruleset's weapons, if it has a list."""
        self.people = sheet.people[0] if sheet.people else None
        self.die = next((x for x in fields if isinstance(x, Whole) and x.if_dice), None)
        self.lengths = [x for x in fields if isinstance(x, Length) and x is not self.people]
        self.own = {key: name for _, name in own for key in _with_plurals(name)}

        shared = {**{x.name: x for x in OWN_FIELDS}, "weapon": WEAPONS}
        named = {x.label: x for x in fields} | {x.name: x for x in fields} | dict(sheet.synonyms)
        self.labels = {x: shared[name] for name, ws in everyday.TITLES.items() for x in ws.split()}
        self.labels |= {key_of(x): field for x, field in named.items()} | {"weapon": WEAPONS}

        unlabelled = [
            (x, field, text)
            for field in fields
            if field is not self.listed
            for x, text in _options(field)
        ]
        for label, field in named.items():
            if isinstance(field, Switch):
                unlabelled += [(label, field, "yes"), (f"not {label}", field, "no")]
        self.options: dict[str, dict[Field[Any], str]] = {}
        """The fields that a word alone could fill, each with its text."""
        for word, field, text in unlabelled:
            for key in _with_plurals(word):
                self.options.setdefault(key, {}).setdefault(field, text)

        arms = [*self.listed.other_names(), *dict(_options(self.listed))] if self.listed else []
        sizes = (*everyday.WORDS["quality"].split(), "minor")  # These name nothing by themselves.
        kinds = [(kind, x) for kind, words in everyday.WORDS.items() for x in words.split()]
        kinds += [
            *(("weapon", x) for x in arms if x not in sizes),
            *own,
            *(("option", x) for x, _, _ in unlabelled),
        ]
        if self.people:
            kinds += [("people", x) for x, _ in _options(self.people) if x not in sizes]
        self.kinds = {key: frozenset(["label"]) for key in self.labels}
        for kind, word in kinds:
            for key in _with_plurals(word):
                self.kinds[key] = self.kinds.get(key, frozenset()) | {kind}
        self.kinds |= {key: x | _UNKNOWN for key, x in self.kinds.items() if x <= _OF_LINES}
        nouns = (x for kind, x in kinds if kind in ("people", "weapon"))
        self._singular = {key: x for x in nouns for key in _with_plurals(x)[1:] if key != key_of(x)}
        self._spelt: dict[str, list[str]] = {}
        for word in (*named, *(word for word, _, _ in unlabelled), *arms):
            for key in _with_a_letter_dropped(key_of(word)):
                self._spelt.setdefault(key, []).append(word.casefold())

    def kinds_of(self, key: str) -> frozenset[str]:
        """Gives a word's kinds. A compound such as "boarspear" is known by its ending."""
        if key in self.kinds:
            return self.kinds[key]
        if key.removesuffix("s").endswith(everyday.WEAPON_ENDINGS):
            return frozenset(["weapon"])
        return frozenset(["missile"]) if key.endswith(("bow", "bows")) else _UNKNOWN

    def singular(self, noun: str) -> str:
        """Gives the singular of a people or a weapon, if it is known to be a plural."""
        key = key_of(noun)
        if key not in self.kinds and key.endswith("s") and "weapon" in self.kinds_of(key):
            return re.sub("(?i)knive$", "knife", noun[:-1])
        return self._singular.get(key, noun)

    def is_listed(self, name: str) -> bool:
        """Whether the group or the ruleset has a weapon of this name, in any wording."""
        return key_of(name) in self.own or bool(self.listed and self.listed.meaning(name[:40]))

    def taken_as(self, name: str) -> str:
        """Says whose figures a weapon takes if they are another's, as a halberd's are."""
        if not self.listed or key_of(name) in self.own:
            return ""
        try:
            doubt = self.listed.read(name).doubt
        except UnreadableError:
            return ""
        return f"{self.listed.label}: {doubt}" if doubt else ""

    def slip_for(self, word: str) -> str | None:
        """The ruleset's word of which this is a plain misspelling."""
        keys = _with_a_letter_dropped(key_of(word)) if 3 < len(word) < 30 and word.isalpha() else []
        near = [x for key in keys for x in self._spelt.get(key, ())]
        return near_miss(word, near) if near and keys[0] not in self.kinds else None

    def matters(self, people: str) -> bool:
        """Whether the ruleset needs to know this people. Most care only for big or listed ones."""
        lead, key = self.people, key_of(people)
        if not lead:
            return False
        lists_peoples = isinstance(lead, Length) and lead.default in lead.named
        is_listed = key in self.own or lead in self.options.get(key, ())
        return lists_peoples or is_listed or "big" in self.kinds_of(key)

    def is_entry(self, name: str) -> bool:
        """Whether this is the very name of a listed or own weapon, as "halberd" is not."""
        return key_of(name) in self.own or bool(self.listed and listed_as(self.listed, name))

    def is_whole(self, weapon: Weapon) -> bool:
        """Whether a named weapon has all its figures, and so takes none from its name."""
        if not (weapon.kind and weapon.figures):
            return False
        figures = dict(weapon.figures)
        if self.listed:
            figures[self.listed.name] = str(self.listed.own_figures)
        return all(x.name in figures for x in self.sheet.needed(figures) if x in self.weapon)
