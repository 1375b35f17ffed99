"""A group's rules: its ruleset, its changed numbers, and its own weapons and peoples.

A campaign has them, and so do a card and a rules link. A fighter's figures are read under them.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from calculators import rulesets
from calculators.fighter import FIGHTER_NAME, WEAPON_BONUS, Fighter, Texts, Weapon
from calculators.fighter.fields import (
    Fields,
    entry_fields,
    entry_places,
    figure_fields,
    house_fields,
    only,
    read,
    readable,
    weapon_fields,
    without,
)
from calculators.form.declaration import Calculator
from calculators.form.effects import Rules
from calculators.form.fields import Field
from calculators.form.inputs import Inputs, preferred_unit
from calculators.form.own import KINDS, Entries, Kind, StandIns, listed_as
from calculators.form.reading.lengths import Unit
from calculators.form.sheet import PEOPLE_NAME, WEAPON_NAME
from calculators.form.units import UNIT
from calculators.form.unknown import Ask
from calculators.render import words
from calculators.table.state.shelf import Shelf
from rules_py.rulebook import RULESETS


@dataclass(frozen=True, eq=False)
class HouseRules:
    ruleset: str
    house: Texts = field(default_factory=dict)
    """Only the numbers, switches and unit that differ from their defaults."""
    own: Mapping[str, Entries] = field(default_factory=dict)
    """By kind, the group's own weapons and peoples."""

    @property
    def is_foreign(self) -> bool:
        """Whether this release lacks the ruleset. No figure can then be read."""
        return self.ruleset not in RULESETS

    @property
    def is_as_written(self) -> bool:
        return not self.own and self.house.keys() <= {UNIT.name}

    @property
    def unit(self) -> Unit | None:
        """What a bare length is in."""
        return preferred_unit({name: [text] for name, text in self.house.items()})

    @cached_property
    def switches(self) -> Texts:
        """The house rules that this release can read. The page points out any other."""
        return readable(house_fields(self.ruleset), self.house)

    @property
    def given(self) -> Inputs:
        return read(house_fields(self.ruleset), self.switches)

    @cached_property
    def shelves(self) -> Mapping[Kind, Shelf]:
        """Gives a shelf for each kind of entry that the ruleset has."""
        kinds = () if self.is_foreign else [x for x in KINDS if entry_fields(self.ruleset, x)]
        return {kind: Shelf(self.ruleset, kind, self.own.get(kind, {})) for kind in kinds}

    @property
    def own_names(self) -> list[tuple[str, str]]:
        """The kind and the name of each of the group's entries."""
        return [(kind, name) for kind, shelf in self.shelves.items() for name in shelf.entries]

    def with_entries(self, kind: str, entries: Entries) -> "HouseRules":
        own = {**self.own, kind: dict(sorted(entries.items(), key=lambda x: x[0].casefold()))}
        return replace(self, own={kind: each for kind, each in own.items() if each})

    def figures_of(self, kind: Kind, name: str) -> Texts:
        return self.shelves[kind].figures_of(name) if kind in self.shelves else {}

    def weapon_texts(self, weapon: Weapon) -> Texts:
        """Gives a weapon's figures and name, with those of its kind filled in."""
        name = {WEAPON_NAME.name: weapon.name} if weapon.name else {}
        return {**self.figures_of("weapon", weapon.kind), **weapon.figures, **name}

    def texts(self, fighter: Fighter, slot: int = 0) -> dict[str, str]:
        """Gives all that is known of a fighter with that weapon, without adding its bonus."""
        people = self.figures_of("people", fighter.people)
        return {**people, **fighter.figures, **self.weapon_texts(fighter.weapon(slot))}

    def read(self, texts: Texts, name: str = FIGHTER_NAME.default) -> Inputs:
        """A name and figures, with the house rules."""
        figures, switches = figure_fields(self.ruleset), house_fields(self.ruleset)
        named = {**only(texts, figures), **self.switches, FIGHTER_NAME.name: name}
        return read((FIGHTER_NAME, *figures, *switches), named)

    def read_form(self, fields: Fields, texts: Texts) -> Inputs:
        """Reads a form of a fighter's figures, in which an own entry goes by its name."""
        needed = [x.name for x in rulesets.sheet(self.ruleset).needed(texts)]
        texts = {name: text for name, text in texts.items() if text or name not in needed}
        spelled, names, supplied = {**texts, **self.switches}, {}, set()
        for shelf in self.shelves.values():
            lead = shelf.lead.name
            if entry := shelf.named(texts.get(lead, "")):
                spelled = {**shelf.entries[entry], **spelled, lead: shelf.entries[entry][lead]}
                names[lead, 0] = texts[lead]
                supplied |= shelf.entries[entry].keys() - texts.keys()
        wanted = (*fields, *house_fields(self.ruleset))
        given = Inputs(wanted, {name: [text] for name, text in only(spelled, wanted).items()})
        offered = {x.lead.name: tuple(x.entries) for x in self.shelves.values()}
        given.clearable = needed
        given.own = StandIns(offered, names, supplied)
        unknown = (x for x in self.unknown(spelled, given) if x in fields)
        return given.lacking(Ask(0, 0, x.name, x.label) for x in unknown)

    def unknown(self, texts: Texts, given: Inputs) -> list[Field[Any]]:
        """The figures that these texts leave unknown. A people that has a name needs its own."""
        sheet = rulesets.sheet(self.ruleset)
        needed = [*sheet.needed(texts), *(sheet.people[:1] if texts.get(PEOPLE_NAME.name) else ())]
        return [x for x in dict.fromkeys(needed) if not texts.get(x.name) and given.matters(x)]

    def question(self, fighter: Fighter, slot: int, field: Field[Any]) -> str:
        """Gives "Pip’s height?", or "Glaive’s length?" for a figure that goes with a name."""
        sheet, weapon, kind = rulesets.sheet(self.ruleset), fighter.weapon(slot), ""
        if field in sheet.people:
            kind = fighter.people
        elif field in sheet.weapon:
            shelf = self.shelves["weapon"]
            kind = self.weapon_texts(weapon).get(WEAPON_NAME.name, "")
            if field is shelf.lead and shelf.between(weapon.kind or kind):
                return f"Which {weapon.kind or kind}?"
            if field is shelf.lead and shelf.is_unlisted(kind):
                field = shelf.fields[1]
        if not kind:
            return f"{words.possessive(fighter.name)} {sheet.noun(field)}?"
        noun = sheet.nouns_of_a_kind.get(field) or sheet.noun(field)
        return f"{words.possessive(words.capital(kind))} {noun}?"

    def inputs(self, fighter: Fighter, slot: int = 0) -> Inputs:
        """A fighter as the ruleset's sheet and calculators read them."""
        return _inputs(self, fighter, slot)

    def weapon_from(self, texts: Texts) -> Weapon:
        """The weapon that a form, a roster or an older format describes."""
        figures = dict(texts)
        if "weapon" not in self.shelves:
            return Weapon(figures=figures)
        bonus = read([WEAPON_BONUS], figures)
        if bonus.errors:
            return Weapon(*self.shelves["weapon"].holding(figures))
        figures.pop(WEAPON_BONUS.name, None)
        return Weapon(*self.shelves["weapon"].holding(figures), bonus[WEAPON_BONUS])

    def described(self, weapon: Weapon) -> Weapon:
        """Settles a weapon as a roster names it. Any figures beside the name make it their own."""
        shelf, kind = self.shelves["weapon"], weapon.kind
        if weapon.figures.items() <= shelf.editable(kind).items() and not shelf.named(kind):
            weapon = weapon._replace(figures={})  # They only repeat the listed ones.
        if not weapon.figures:
            return weapon._replace(kind=shelf.named(kind) or listed_as(shelf.lead, kind) or kind)
        start = (
            shelf.entry(kind)
            or shelf.editable(kind)
            or ({} if shelf.between(kind) else shelf.blank)
        )
        if not kind:
            held = shelf.holding({**start, **weapon.figures})
            return Weapon(held.kind, weapon.name, held.figures, weapon.bonus)
        texts = {**start, **weapon.figures, shelf.name_key: weapon.name or kind}
        return Weapon(*shelf.holding(texts), weapon.bonus)

    def with_body(self, fighter: Fighter, texts: Texts) -> Fighter:
        """Gives them these figures, of which one may name their people."""
        if not (shelf := self.shelves.get("people")):
            return replace(fighter, figures=texts)
        fields = entry_fields(self.ruleset, "people")
        kind, name, figures = shelf.holding(only(texts, fields))
        named = {shelf.name_key: name} if name else {}
        return replace(fighter, people=kind, figures={**figures, **named, **without(texts, fields)})

    def equipped(self, fighter: Fighter, texts: Texts, spares: Iterable[Texts] = ()) -> Fighter:
        """Gives them figures that include their usual weapon's, and their other weapons."""
        fields = () if self.is_foreign else (*weapon_fields(self.ruleset), WEAPON_BONUS)
        usual, body = only(texts, fields), without(texts, fields)
        weapons = tuple(map(self.weapon_from, (usual, *spares)))
        return replace(self.with_body(fighter, body), weapons=weapons).with_weapon(0, weapons[0])

    def offers(self, calculator: Calculator) -> dict[Field[Any], Entries]:
        """The group's own weapons and peoples, by the calculator's field that takes them."""
        offers: dict[Field[Any], Entries] = {}
        for kind, places in entry_places(calculator) if self.own else ():
            shelf = self.shelves[kind]
            if entries := {name: shelf.figures_of(name) for name in shelf.entries}:
                offers[next(iter(places.values()))] = {
                    name: {field.name: texts[figure] for figure, field in places.items()}
                    for name, texts in entries.items()
                }
        return offers

    def for_ruleset(self, *, as_written: bool = False) -> Rules:
        """Gives the rules in the form that a ruleset's `effects.py` and `card.py` take."""
        rules = replace(self, house=only(self.house, [UNIT])) if as_written else self
        holders: dict[Kind, dict[str, Inputs]] = {kind: {} for kind in KINDS}
        for kind, shelf in self.shelves.items():
            for name in shelf.entries:
                listed = listed_as(shelf.lead, name)
                if not (listed and as_written):
                    holders[kind][listed or name] = rules.read(shelf.figures_of(name), name)
        return Rules(rules.given, holders["weapon"], holders["people"])


@lru_cache(maxsize=512)  # The same figures must give the very same `Inputs`, which keys a row.
def _lacking(given: Inputs, asks: tuple[Ask, ...]) -> Inputs:
    return given.lacking(asks) if asks else given


@lru_cache(maxsize=4096)  # A tap changes one fighter, and the rest are read again.
def _inputs(rules: HouseRules, fighter: Fighter, slot: int) -> Inputs:
    texts = rules.texts(fighter, slot)
    given, bonus = rules.read(texts, fighter.name), fighter.weapon(slot).bonus
    signed = rulesets.sheet(rules.ruleset).signed
    if bonus and signed and not given.errors:
        given = rules.read({**texts, signed.name: str(given[signed] + bonus)}, fighter.name)
    unknown = rules.unknown(texts, given)
    asks = (Ask(fighter.id, slot, x.name, rules.question(fighter, slot, x)) for x in unknown)
    return _lacking(given, tuple(asks))
