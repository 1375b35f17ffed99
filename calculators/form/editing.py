"""What a reader's taps and keystrokes do to a calculator's fields."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Protocol

from calculators.form import house
from calculators.form.declaration import Calculator, Group, Result, Wanted
from calculators.form.fields import Choice, Field, Length, Switch
from calculators.form.inputs import LONGEST_LIST, Inputs, Texts, group_by_name, preferred_unit
from calculators.form.link_parameters import is_unrelated
from calculators.form.lists import with_units
from calculators.form.own import Entries, StandIns, entry_named, spelled_out
from calculators.form.reading import UnreadableError
from calculators.form.units import UNIT

Typed = dict[str, list[str]]


class Roster(Protocol):
    """The saved fighters, as text for a calculator's fields."""

    def fill(self, key: int, wanted: Wanted) -> dict[str, str]: ...

    def fill_spare(self, key: int, wanted: Wanted) -> dict[str, str]: ...

    def rules(self, key: int) -> Mapping[str, str] | None: ...

    def fill_party(
        self, wanted: Wanted, only_with: Field[bool] | None = None
    ) -> list[dict[str, str]]: ...


def _saved_as_text(roster: Roster, key: int, group: Group) -> dict[str, str]:
    """Gives a saved fighter and their spare as text for a group, or nothing if they have gone."""
    texts = roster.fill(key, group.roster)
    return texts | roster.fill_spare(key, group.spare) if texts and group.spare else texts


def mirrored_fields(calculator: Calculator) -> list[tuple[str, str]]:
    """Lists the pairs that swapping sides exchanges: a_x with b_x, and x with opponent_x."""
    names = [field.name for field in calculator.fields]
    pairs = []
    for mine in names:
        theirs = "b_" + mine.removeprefix("a_") if mine.startswith("a_") else f"opponent_{mine}"
        if theirs in names:
            pairs.append((mine, theirs))
    return pairs


def _with_plus(field: Field[Any] | None, text: str) -> str:
    """Restores the + of an option such as Reach+, which an address reads as a space."""
    if isinstance(field, Choice) and text.endswith(" "):
        with suppress(UnreadableError):
            return field.canonical(text.rstrip() + "+")
    return text


def _texts_for_link(field: Field[Any], given: Inputs) -> list[str]:
    """Gives a field's texts, with each length stripped of its words unless one is refused."""
    texts = given.texts[field.name]
    if not isinstance(field, Length) or field.name in given.errors_by_field():
        return texts
    return [field.plain(text) for text in texts]


class Form:
    """A calculator's fields as one reader has left them."""

    def __init__(
        self,
        calculator: Calculator,
        typed: Typed,
        unit: list[str],
        keys: Sequence[int] = (),
        filled: Mapping[str, int] | None = None,
        put_aside: Mapping[str, Typed] | None = None,
        strays: Sequence[str] = (),
        as_sent: Sequence[str] = (),
        brought: Mapping[str, str] | None = None,
        passing: Mapping[str, Mapping[str, str]] | None = None,
    ) -> None:
        self.calculator = calculator
        self.typed = typed
        self.unit = unit
        """The preferred unit that bare lengths were typed in."""
        self.keys = list(keys)
        """A number for each row of the list, which stays with the row when it moves."""
        self.filled = dict(filled or {})
        """The saved fighter whose figures each group holds, by the group's place."""
        self.put_aside = dict(put_aside or {})
        """By a switch's name, the text that it displaced. Switching back restores it."""
        self.strays = list(strays)
        """The names in the link that were nothing like a field, and so were left out."""
        self.as_sent = set(as_sent)
        """The fields that are somebody else's words, where a pike is the listed pike."""
        self.offers: Mapping[Field[Any], Entries] = {}
        self.brought = brought
        """The house rules that came with an onward link or a card, to pass on."""
        self.passing = dict(passing or {})
        """By each fighter's number, the figures that came with them, to pass on as well."""
        if calculator.columns and not keys:
            self.keys = list(range(self._read().rows(calculator.columns[0])))

    @classmethod
    def from_link(
        cls,
        calculator: Calculator,
        link: Iterable[tuple[str, str]],
        brought: Mapping[str, str] | None = None,
    ) -> "Form":
        """Fills a form from a link. If it has any house rule, those it omits are as written."""
        fields = {field.name: field for field in calculator.fields}
        typed = {
            name: [_with_plus(fields.get(name), text) for text in texts]
            for name, texts in group_by_name(link).items()
        }
        numbers = [name for name, field in fields.items() if field.number]
        strays = [name for name in typed if is_unrelated(name, fields, numbers)]
        for name in strays:
            del typed[name]
        switches = [field for field in calculator.fields if field.house]
        if brought is not None or any(x.name in typed for x in switches):
            typed = {x.name: [x.default] for x in switches if x is not UNIT} | typed
            if brought is None:  # Nor does it gain the reader's own weapons.
                typed = {x.name: [x.default] for x in calculator.fields if x.lists_own} | typed
        unit = typed.get(UNIT.name, [UNIT.default])
        return cls(
            calculator,
            typed,
            unit,
            strays=strays,
            as_sent=list(typed),
            brought=brought,
        )

    @property
    def memory(self) -> dict[str, Any]:
        """Gives what restores this form. A tab keeps it across an update, so rename no key."""
        return {
            "typed": self.typed,
            "unit": self.unit,
            "keys": self.keys,
            "filled": self.filled,
            "put_aside": self.put_aside,
            "strays": self.strays,
            "as_sent": sorted(self.as_sent),
            "brought": self.brought,
            "passing": self.passing,
        }

    def _read(self) -> Inputs:
        """Reads the form with its unit, so that a default copied from it keeps its meaning."""
        unit = {UNIT.name: self.unit} if UNIT in self.calculator.fields else {}
        return self.calculator.read(self.typed | unit).as_typed

    def _spelled_out(self, texts: Texts) -> tuple[Texts, StandIns]:
        calculator = self.calculator
        return spelled_out(
            {**calculator.example, **texts}, self.offers, calculator.columns, self.as_sent
        )

    def run(self, house: Texts) -> tuple[Inputs, Result | None]:
        """Answers under these house rules, where the form has none of its own."""
        texts, own = self._spelled_out({**house, **self.typed})
        given, result = self.calculator.run(texts)
        given.own = given.as_typed.own = own
        return given, result

    def passed_over(self, given: Inputs) -> list[Field[Any]]:
        """Lists the fields in which a link names something listed that the group has replaced."""
        return [
            lead
            for lead, entries in self.offers.items()
            if lead.name in self.as_sent
            and any(entry_named(lead, entries, text) for text in given.as_typed.texts[lead.name])
        ]

    def prefer(self, unit: list[str]) -> None:
        """Changes the preferred unit, so that 10 typed as feet does not become 10 metres."""
        if unit == self.unit:
            return
        typed_in, self.unit = preferred_unit({UNIT.name: self.unit}), unit
        for field in self.calculator.fields:
            if isinstance(field, Length) and field.name in self.typed:
                texts = self.typed[field.name]
                add_unit = with_units if field in self.calculator.columns else Length.with_unit
                self.typed[field.name] = [add_unit(field, text, typed_in) for text in texts]
                for aside in self.put_aside.values():
                    if field.name in aside:
                        aside[field.name] = [
                            field.with_unit(x, typed_in) for x in aside[field.name]
                        ]

    def _set_rows(self, rows: Mapping[int, Sequence[str]]) -> None:
        self.keys = list(rows)
        self.as_sent -= {column.name for column in self.calculator.columns}
        for at, column in enumerate(self.calculator.columns):
            self.typed[column.name] = [row[at] for row in rows.values()]

    def _edit_list(self, event: Sequence[Any]) -> None:
        columns, texts = self.calculator.columns, self._read().texts
        # A column with more entries than the list has rows loses the extra ones.
        cells = zip(self.keys, *(texts[column.name] for column in columns), strict=False)
        rows = {key: row for key, *row in cells}
        order = list(rows)
        match event:
            case ["set", name, key, text] if key in rows:
                rows[key][[column.name for column in columns].index(name)] = text
            case ["add", text]:
                order.append(max(order) + 1)
                rows[order[-1]] = [text, *(column.default for column in columns[1:])]
            case ["remove", key] if key in rows and len(rows) > 1:
                order.remove(key)
            case ["move", key, step] if key in rows:
                place = order.index(key)
                order.insert(max(place + step, 0), order.pop(place))
            case ["tidy"]:
                del order[LONGEST_LIST:]
        self._set_rows({key: rows[key] for key in order})

    def _take_rules(self, rules: Mapping[str, str] | None) -> None:
        """Adopts a card's house rules. The unit stays the reader's."""
        if rules is not None:
            switches = (x for x in self.calculator.fields if x.house and x is not UNIT)
            self.typed |= {x.name: [rules.get(x.name, x.default)] for x in switches}
            self.brought = dict(rules)

    def _fill(self, roster: Roster, event: Sequence[Any]) -> None:
        groups = self.calculator.groups
        match event:
            case ["fill", place, key] if key:
                filled = _saved_as_text(roster, int(key), groups[place])
                self.typed |= {name: [text] for name, text in filled.items()}
                if filled:
                    self.filled[str(place)] = int(key)
                    self.as_sent |= filled.keys()
                    self._take_rules(roster.rules(int(key)))
                self.put_aside = {
                    x: aside for x, aside in self.put_aside.items() if x not in filled
                }
            case ["fill-row", place, key] if one := roster.fill(key, groups[place].roster):
                self._edit_list(["add", ""])
                for column in self.calculator.columns:
                    self.typed[column.name][-1] = one[column.name]
                self._take_rules(roster.rules(key))
            case ["fill-list", place]:
                party = roster.fill_party(groups[place].roster, groups[place].only_with)
                rows = [[member[x.name] for x in self.calculator.columns] for member in party]
                if rows:
                    self._set_rows(dict(enumerate(rows, max(self.keys) + 1)))

    def still_filled(self, roster: Roster) -> dict[str, int]:
        """Gives `filled` without any fighter whose figures the table has changed since."""
        groups = self.calculator.groups

        def is_current(place: str, key: int) -> bool:
            now = _saved_as_text(roster, key, groups[int(place)])
            return bool(now) and all(self.typed.get(name) == [x] for name, x in now.items())

        return {place: key for place, key in self.filled.items() if is_current(place, key)}

    def _change_dependants(self, field: Field[Any], text: str) -> None:
        """Changes the fields that this one leads to. A fault elsewhere must not prevent it."""
        now = self._read()
        if not field.leads_to or text == now.text(field):
            return
        spelled = self.calculator.read(self._spelled_out(now.texts)[0])
        led = field.leads_to(spelled.without_faults(), text).items()
        changes = {name: [x] for name, x in led if [x] != now.texts[name]}
        if isinstance(field, Switch):
            changes |= self.put_aside.get(field.name, {})
            self.put_aside[field.name] = {name: now.texts[name] for name in changes}
        self.typed |= changes

    def _set(self, field: Field[Any], text: str) -> None:
        if field.leads_to:
            self._change_dependants(field, text)
        self.typed[field.name] = [text]
        self.as_sent.discard(field.name)
        if field is UNIT:
            self.prefer([text])
        for place, group in enumerate(self.calculator.groups):
            if field in group.roster or field in group.spare:
                self.filled.pop(str(place), None)  # They are no longer that fighter's figures.

    def _swap(self) -> None:
        texts, pairs = self._read().texts, mirrored_fields(self.calculator)
        other = dict(pairs) | {theirs: mine for mine, theirs in pairs}
        self.typed |= {name: texts[other[name]] for name in other}
        self.as_sent = {other.get(name, name) for name in self.as_sent}
        self.put_aside = {
            other.get(switch, switch): {other.get(name, name): x for name, x in aside.items()}
            for switch, aside in self.put_aside.items()
        }
        sides = [str(place) for place, group in enumerate(self.calculator.groups) if group.roster]
        opposite = dict(zip(sides, reversed(sides), strict=True))
        self.filled = {opposite[place]: key for place, key in self.filled.items()}
        other_number = {"1": "2", "2": "1"}
        self.passing = {other_number.get(x, x): figures for x, figures in self.passing.items()}

    def _keep_only(self, names: Iterable[str]) -> None:
        self.typed = {name: self.typed[name] for name in names if name in self.typed}

    def apply(self, event: Sequence[Any], roster: Roster | None) -> None:
        """Carries out one event. It does nothing if the event's row or fighter has gone."""
        fields = {field.name: field for field in self.calculator.fields}
        match event:
            case ["set", name, _, text] if fields[name] not in self.calculator.columns:
                self._set(fields[name], text)
            case ["set" | "add" | "remove" | "move", *_]:
                self._edit_list(event)
            case ["tidy"]:
                self._keep_only(fields)
                self._edit_list(event)
            case ["swap"]:
                self._swap()
            case ["tile", int(column), int(row)] if self.calculator.on_tile:
                for name, text in self.calculator.on_tile(column, row).items():
                    self._set(fields[name], text)
            case ["house"]:
                self.brought, self.as_sent = None, set()
                from_table = {name for name, x in fields.items() if x.house or x.lists_own}
                self._keep_only(x for x in self.typed if x not in from_table)
            case ["fill" | "fill-row" | "fill-list", *_]:
                if roster:
                    self._fill(roster, event)
            case _:
                raise ValueError(f"unknown event {event!r}")

    def link(self, given: Inputs) -> list[tuple[str, str]]:
        """Lists what a link must carry to give anyone this answer, whatever their house rules."""
        rules = house.to_carry(given)

        def is_carried(field: Field[Any]) -> bool:
            if field in rules:
                return True
            if field.house or not given.matters(field):
                return False
            is_optional = field.folded or not field.default
            return not (is_optional and given.is_default(field))

        carried = filter(is_carried, self.calculator.fields)
        texts = {field.name: _texts_for_link(field, given) for field in carried}
        texts |= {name: self.typed[name] for name in given.unknown}
        return [(name, text) for name, column in texts.items() for text in column]
