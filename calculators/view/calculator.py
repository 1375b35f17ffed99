"""A calculator's whole widget: the answer, the form, the working."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from types import MappingProxyType
from typing import Any, NamedTuple

from calculators.fighter.fields import entry_places
from calculators.form.declaration import Calculator, Group, Onward, Result
from calculators.form.editing import mirrored_fields
from calculators.form.fields import Field, Text
from calculators.form.house import as_written, in_few_words
from calculators.form.inputs import LONGEST_LIST, Inputs
from calculators.form.own import KINDS, is_name
from calculators.form.reading.names import quoted
from calculators.render import words
from calculators.render.markup import Child, Html, el, escape, join
from calculators.render.parts import (
    button,
    chip,
    chips,
    fold,
    heading,
    menu,
    note,
    row,
    rows,
    toggle,
)
from calculators.view import answer, onward
from calculators.view.controls import control, controls, grid, list_row, picks_of
from calculators.view.links import ONE_FILE, adding_entry, calculator_page, href, rule_href
from rules_py.rulebook import RULESETS

Names = tuple[tuple[int, str], ...]

_MOST_TO_TAP = 30
_LETTERS_OF_STATUS = 32


class CalculatorView(NamedTuple):
    name: str
    calculator: Calculator
    given: Inputs
    result: Result | None
    base: str
    fighting: Names = ()
    waiting: Names = ()
    """The saved fighters who have figures for this ruleset, in the fight and out of it."""
    differs_from_house: Sequence[Field[Any]] = ()
    row_keys: Sequence[int] = ()
    filled: Mapping[str, int] = MappingProxyType({})
    """Who fills each group, by its place."""
    ignored_names: Sequence[str] = ()
    cards: Names = ()
    rules: Mapping[str, str] = MappingProxyType({})
    """The house rules for onward links to carry, beyond this calculator's own."""
    passing: onward.Passing = MappingProxyType({})
    has_tapped: bool = False
    """Whether the reader has found that the picture's tiles can be tapped."""

    @property
    def _is_pending(self) -> bool:
        """Tells whether the answer is still being worked out. The last one then keeps its room."""
        return not (self.result or self.given.errors)

    @property
    def sentence(self) -> str:
        """Gives the answer, or else the first error, or nothing while the answer is pending."""
        if self.result:
            return self.result.answer.text
        if self._is_pending:
            return ""
        name, message = next(iter(self.given.errors_by_field().items()))
        return f"{self._labels[name]}: {message}" if name in self._labels else message

    @property
    def _labels(self) -> dict[str, str]:
        labels = {field.name: self.given.label(field) for field in self.calculator.fields}
        for _, side in self._sides:
            labels |= {x.name: f"{labels[x.name]} ({side.title.lower()})" for x in side.fields}
        return labels

    @property
    def _sides(self) -> list[tuple[int, Group]]:
        """Gives the titled groups if they are two opponents, who stand side by side."""
        titled = [(place, x) for place, x in enumerate(self.calculator.groups) if x.title]
        opposed = [x.title for _, x in titled] == ["You", "Them"]
        return titled if opposed or (len(titled) == 2 and mirrored_fields(self.calculator)) else []

    def _picker(self, place: int, group: Group) -> Child:
        """Draws the saved fighters who can fill a group: a few to tap, and the rest in a menu."""
        if not ((self.cards or self.fighting or self.waiting) and group.roster):
            return None
        label = f"Fill “{group.title or group.fields[0].label}” from the roster"
        alone = sum(bool(x.roster) for x in self.calculator.groups) == 1
        caption = (
            "From the roster"
            if group.title or alone
            else f"{group.fields[0].label}, from the roster"
        )
        chosen, first = self.filled.get(str(place)), (*self.cards, *self.fighting)
        near, far = first[:_MOST_TO_TAP], (*first[_MOST_TO_TAP:], *self.waiting)
        taps = (
            toggle(el("bdi", name), ("fill", place, key), on=key == chosen) for key, name in near
        )
        others = menu("Someone else", ("fill", place), far, chosen) if far else None
        return el("div", note(caption), chips(taps, others, label=label), class_="wr-wide")

    def _row(self, group: Group, at: int, count: int) -> Html:
        lead, *rest = group.fields
        given = self.given.as_typed
        extras = [
            (field.label if given.text(field, at) == "yes" else given.text(field, at))
            for field in reversed(rest)
            if given.text(field, at) != field.default
        ]
        wrong = any((field.name, at) in given.errors for field in rest)
        key, label = self.row_keys[at], " · ".join([f"No. {at + 1}", *extras])
        head = control(self.name, lead, given, at, label, key=key)
        more = tuple(control(self.name, field, given, at, key=key) for field in rest)
        return list_row(self.name, key, at, count, head, more, is_open=wrong)

    def _list(self, place: int, group: Group) -> Html:
        lead = group.fields[0]
        count = self.given.as_typed.rows(lead)
        if count > LONGEST_LIST:
            return note(self.given.errors_by_field()[lead.name], style="error")
        own = tuple(self.given.own.offered.get(lead.name, ()))
        adders = (chip(f"+ {label}", ("add", text)) for label, text in picks_of(lead, own))
        cards = (chip(el("bdi", f"+ {name}"), ("fill-row", place, key)) for key, name in self.cards)
        return el(
            "div",
            chips(button("Use the saved party", ("fill-list", place))) if self.fighting else None,
            el(
                "ol",
                (self._row(group, at, count) for at in range(count)),
                id=f"{self.name}-list",
                class_="wr-card wr-rows",
                data_list=" ".join(field.name for field in group.fields),
            ),
            chips(cards, adders, label="Add to the end"),
            class_="wr-wide",
        )

    def _side_by_side(self, *, folded: bool) -> Child:
        """Puts a field and its opposite on one line, so that a note cannot misalign the two."""
        fields = ([x for x in group.fields if x.folded == folded] for _, group in self._sides)
        lines = [
            [control(self.name, x, self.given) if x and self.given.shows(x) else None for x in pair]
            for pair in zip_longest(*fields)
        ]
        if not (lines := [line for line in lines if any(line)]):
            return None
        columns = (
            el(
                "div",
                heading(group.title),
                (line[side] or el("div") for line in lines),
                None if folded else self._picker(place, group),
                role="group",
                aria_label=group.title,
            )
            for side, (place, group) in enumerate(self._sides)
        )
        return el("div", columns, class_="wr-grid wr-sides wr-wide")

    def _controls(self, *, folded: bool) -> Iterator[Child]:
        """Draws the controls, except for the house rules, which have a fold of their own."""
        sides = [place for place, _ in self._sides]
        for place, group in enumerate(self.calculator.groups):
            body: Child
            if place in sides:
                yield self._side_by_side(folded=folded) if place == sides[0] else None
                continue
            if group.repeats:
                body = None if folded else self._list(place, group)
            else:
                fields = [x for x in group.fields if x.folded == folded and not x.house]
                body = controls(self.name, fields, self.given)
                if body and not folded:
                    body = body, self._picker(place, group)
            if group.title and body:
                body = el(
                    "div",
                    heading(group.title),
                    body,
                    class_="wr-grid wr-wide",
                    role="group",
                    aria_label=group.title,
                )
            yield body

    def _fold(self, summary: str, fields: Sequence[Field[Any]], body: Child) -> Child:
        """Draws a fold, which opens by itself if a field in it is wrong or changes the answer."""
        given = self.given
        changed = any(not (given.is_default(x) or x.minor or isinstance(x, Text)) for x in fields)
        wrong = any((field.name, 0) in given.errors for field in fields)
        return fold(summary, grid(body), is_open=changed or wrong) if fields else None

    def _working(self) -> Child:
        if self.result is None:
            return note("There is none until the marked field is mended.")
        return (
            answer.steps(self.result.answer.steps, self.base),
            map(answer.grid, self.result.grids),
            map(answer.figure, self.result.pictures[1:]),
        )

    def _house_rule(self, field: Field[Any]) -> Child:
        changed = field.number and field in self.given.house_rules
        aside = f"As written: {as_written(field, self.given)}" if changed else ""
        return (
            control(self.name, field, self.given, aside=aside)
            if self.given.matters(field)
            else None
        )

    def _folds(self) -> Html:
        calculator = self.calculator
        house = [x for x in calculator.fields if x.house]
        rare = [x for x in calculator.fields if x.folded and x not in (*house, *calculator.columns)]
        return rows(
            self._fold(calculator.more, rare, self._controls(folded=True)),
            fold(
                "The working",
                el("div", self._working(), class_="wr-working", data_unchanged=self._is_pending),
            ),
            self._fold("House rules", house, map(self._house_rule, house)),
        )

    def _cautions(self) -> Iterator[Child]:
        given, columns = self.given, self.calculator.columns
        count = min(given.rows(columns[0]), LONGEST_LIST) if columns else 0
        if given.unknown or any(given.rows(column) > count for column in columns):
            yield button("Leave out what does not fit", ("tidy",))
        if self.ignored_names:
            names = words.listing((quoted(name, 20) for name in self.ignored_names), most=3)
            yield note(f"Left out of the link, as no such field exists: {names}.")
        if self.differs_from_house:
            switches = words.listing(dict.fromkeys(f"“{x.label}”" for x in self.differs_from_house))
            yield note(f"This differs from your table’s house rules in {switches}.")
            yield button("Use my table’s rules", ("house",))

    def _fighter_names(self) -> Child:
        names = dict((*self.cards, *self.fighting, *self.waiting)) if self.filled else {}
        who = [names[key] for _, key in sorted(self.filled.items()) if key in names]
        return el("span", f"For {words.listing(who)}", class_="wr-whose") if who else None

    def _replaced(self) -> str:
        """Names the listed weapons or peoples in this answer that have the group's own figures."""
        names = self.given.own.replacing
        return f"Our own {words.listing(names, most=2)}" if names else ""

    def _lead(self, form: Html) -> Child:
        """Draws what leads the answer. An error is here only if the form has no place for it."""
        if self.result and self.result.key_figures:
            return answer.key_figures(self.result.key_figures)
        if self.result:
            return answer.headline(self.sentence)
        first = next(iter(self.given.errors_by_field()))
        errors = (text for (name, _), text in self.given.errors.items() if name == first)
        if first not in self._labels or not any(escape(text) in form for text in errors):
            return answer.headline(self.sentence)
        pointer = el("p", f"Check “{self._labels[first]}” to see the answer.", aria_hidden="true")
        return el("div", pointer, class_="wr-sentence"), answer.spoken(self.sentence)

    def _pinned(self, form: Html) -> Html:
        """Draws the pinned bar. Its height never changes, so the fields under it stay put."""
        result = self.result
        title = RULESETS[self.calculator.ruleset].title
        changed = in_few_words(self.given, _LETTERS_OF_STATUS) or self._replaced()
        rules: Child = el("span", f"{title}, as written" if result else title)
        if changed or (result and result.answer.house):
            rules = el("span", title), answer.badge("house"), el("span", changed, class_="wr-whose")
        status = el("div", rules, self._fighter_names(), class_="wr-status")
        style = "wr-answer" if result else "wr-answer wr-unanswered"
        return el("div", self._lead(form), status, answer.notice_slot(), class_=style)

    def _offers_to_add(self) -> Iterator[Html]:
        """Offers to add a name that is neither listed nor the group's own."""
        given, ruleset = self.given.as_typed, self.calculator.ruleset
        for kind, places in entry_places(self.calculator):
            lead = next(iter(places.values()))
            for at, text in enumerate(given.texts[lead.name][:LONGEST_LIST]):
                if (lead.name, at) in given.errors and is_name(text):
                    address = adding_entry(self.base, ruleset, kind, text.strip())
                    yield chips(
                        button(f"Add {quoted(text)} to our {KINDS[kind]}", address, icon="add")
                    )

    def _picture(self, result: Result) -> Html:
        if not result.pictures:
            return el("div", class_="wr-lead-picture")
        picture, hint = result.pictures[0], None
        if picture.tiles and not self.has_tapped:
            hint = el("p", "Tap a tile to move the target", class_="wr-tap-hint wr-screen-only")
        return el("div", answer.figure(picture, captioned=False), hint, class_="wr-lead-picture")

    def _below(self, result: Result) -> Child:
        return (
            answer.spoken(self.sentence) if result.key_figures else None,
            el("div", el("p", result.caveat), class_="wr-remarks") if result.caveat else None,
            result.ranking and answer.ranking(result.ranking, self.base),
        )

    def _answer_column(self, form: Html) -> Html:
        if self._is_pending:
            return el("div", class_="wr-told", data_unchanged=True)
        result = self.result
        return el(
            "div",
            self._picture(result) if result else None,
            self._pinned(form),
            el("div", self._below(result) if result else self._offers_to_add(), class_="wr-shown"),
            class_="wr-told",
        )

    def _see_also(self, link: tuple[str, str] | Onward) -> Html:
        label, target = link[:2]
        if "/" in target:
            return row(label, rule_href(self.base, target))
        carried = {}
        if isinstance(link, Onward) and self.result:
            carried = onward.carried(link, self.calculator, self.given, self.rules, self.passing)
        return row(label, href(self.base, calculator_page(target), query=carried.items()))

    def html(self) -> Html:
        swap = button("Swap sides", ("swap",), icon="swap")
        tools = chips(
            swap if mirrored_fields(self.calculator) else None,
            button(
                "Share" if self.base == ONE_FILE else "Share link",
                icon="share",
                data_action="share",
            ),
        )
        see_also = el(
            "div",
            rows(map(self._see_also, self.calculator.see_also)),
            class_="wr-onward",
            data_unchanged=self._is_pending,
        )
        # A wide screen has these as two columns. A phone interleaves them: see calculator.css.
        asked = (
            el("div", self._cautions(), class_="wr-cautions"),
            el(
                "div",
                self._controls(folded=False),
                class_="wr-fields wr-grid",
                data_sides=bool(self._sides),
            ),
            el("div", self._folds(), tools, see_also, class_="wr-rare"),
        )
        form = el("div", asked, class_="wr-asked")
        return join([self._answer_column(form), form])
