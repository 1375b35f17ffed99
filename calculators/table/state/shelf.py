"""A campaign's own weapons, or its own peoples, looked up by name."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from calculators.fighter import Texts
from calculators.fighter.fields import entry_fields, figure_fields, only, read, without
from calculators.form.fields import Choice, Field, Length, Switch, Whole
from calculators.form.own import Entries, Kind, listed_as
from calculators.form.reading.names import look_up, squash
from calculators.form.sheet import shown


class Holding(NamedTuple):
    """A weapon or a people, as a fighter keeps it."""

    kind: str
    name: str
    figures: Texts


class Shelf:
    def __init__(self, ruleset: str, kind: Kind, stored: Entries) -> None:
        self.kind, self.stored = kind, stored
        *fields, name = entry_fields(ruleset, kind)
        self.fields = tuple(fields)
        self.lead: Field[Any] = fields[0]
        """The main figure. Its box also takes an entry's name."""
        self.name_key = name.name
        self._all_figures = figure_fields(ruleset)
        own_figures = self.lead.own_figures if isinstance(self.lead, Choice) else None
        self.blank: Texts = {self.lead.name: own_figures} if own_figures else {}
        """What marks figures as those of something unlisted, where the ruleset has a list."""

    @cached_property
    def entries(self) -> Entries:
        """Gives the entries that can be read, each with all its figures."""
        usable = (x for x in self.stored.items() if not read(self.fields, x[1]).errors)
        return {name: self.whole(texts) for name, texts in usable}

    @cached_property
    def replacing(self) -> Mapping[str, str]:
        """Gives, by a listed name, the entry that has taken its place."""
        return {listed: name for name in self.entries if (listed := listed_as(self.lead, name))}

    @cached_property
    def _by_name(self) -> Mapping[str, str]:
        return {squash(name): name for name in self.entries}

    def named(self, text: str) -> str | None:
        """The entry of this name, in any case or number, or by any spelling of a listed one."""
        if not (text and self.stored):
            return None
        return look_up(text, self._by_name) or self.replacing.get(listed_as(self.lead, text) or "")

    def entry(self, text: str) -> Texts | None:
        """The figures of the entry of this name."""
        return self.entries.get(self.named(text) or "")

    def _stands_for(self, text: str) -> str | None:
        """The listed name that this is, or that it is another name for, as a halberd is."""
        lead = self.lead
        if not isinstance(lead, Choice):
            return listed_as(lead, text)
        meaning = lead.meaning(text)
        return meaning if isinstance(meaning, str) and meaning != lead.own_figures else None

    def figures_of(self, kind: str) -> Texts:
        """What a holder takes from their kind. One that is not known gives only its name."""
        if not kind:
            return {}
        if entry := self.named(kind):
            return {**self.entries[entry], self.name_key: entry}
        listed = self._stands_for(kind)
        if listed is None:
            return {self.name_key: kind}
        figures = self.entries.get(self.replacing.get(listed, ""), {self.lead.name: listed})
        return figures if listed_as(self.lead, kind) else {**figures, self.name_key: kind}

    def knows(self, kind: str) -> bool:
        return self.lead.name in self.figures_of(kind)

    def between(self, name: str) -> list[str]:
        """The listed weapons that a name such as "spear" may mean, if there are several."""
        meaning = self.lead.meaning(name) if isinstance(self.lead, Choice) else None
        return meaning if isinstance(meaning, list) else []

    def is_unlisted(self, name: str) -> bool:
        """Whether the ruleset has a list, and this name is nothing like any on it."""
        return bool(name and self.blank) and not (self.knows(name) or self.between(name))

    def editable(self, name: str) -> Texts:
        """The figures that an entry starts from, if it takes a listed name."""
        lead, listed = self.lead, self._stands_for(name)
        if listed is None:
            return {}
        if isinstance(lead, Choice) and lead.own_figures and lead.leads_to:
            own = lead.leads_to(read(self._all_figures, {lead.name: listed}), lead.own_figures)
            return {**own, lead.name: lead.own_figures}
        if isinstance(lead, Length):
            return {lead.name: lead.unit.show(lead.named[listed])}
        return {lead.name: lead.canonical(listed)}

    def holding(self, texts: Texts) -> Holding:
        """Sorts a form's texts into a kind, a name, and figures of its own."""
        figures = dict(texts)
        name, lead = figures.pop(self.name_key, ""), figures.get(self.lead.name, "")
        entry = self.named(name)
        if entry and lead and self.whole(figures) == self.entries[entry]:
            return Holding(entry, "", without(figures, self.fields))
        if not lead:
            return Holding(entry or name, "", figures)
        if not (self.named(lead) or self._stands_for(lead)):
            return Holding("", name, figures)
        kind = self.named(lead) or listed_as(self.lead, lead) or lead.lower()
        if name and not entry and self._stands_for(name) == lead != listed_as(self.lead, name):
            kind, name = name, ""  # An own entry for the halberd, made later, then reaches it.
        # Figures that only a homebrew weapon has must not lie over a listed one's.
        dropped = [self.lead, *(x for x in self.fields if x.shown_when)]
        return Holding(kind, name, without(figures, dropped))

    def whole(self, texts: Texts) -> dict[str, str]:
        """Gives every figure, with the default for any that is left out or does not apply."""
        given = read(self.fields, only(texts, self.fields))
        defaults = {x.name: x.canonical(x.default) for x in self.fields}
        return defaults | only(texts, [x for x in self.fields if given.matters(x)])

    def about(self, texts: Texts, omitting: Collection[str] = ()) -> str:
        """The figures in a few words, such as "grade 1, d6"."""
        given = read(self.fields, only(texts, self.fields))
        if given.errors:
            return "a figure cannot be read"
        lead, parts = self.lead, []
        for field in (x for x in self.fields if given.matters(x) and x.name not in omitting):
            if isinstance(field, Switch):
                parts += [field.label.lower()] if given[field] else []
            elif isinstance(field, Choice) and field is lead:
                parts += [] if given[field] == field.own_figures else [shown(given, field)]
            elif isinstance(field, Whole) and field.if_dice:
                parts.append(f"d{given[field]}")
            elif field is lead and isinstance(field, Length) and not field.unit.names:
                parts.append(shown(given, field))
            elif not (field.folded and given.is_default(field)):
                parts.append(f"{field.label.lower()} {shown(given, field)}")
        return ", ".join(parts)
