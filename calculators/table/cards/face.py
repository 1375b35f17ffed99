"""The card itself: a character's `Face` as HTML, for a screen and for paper."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from calculators import rulesets
from calculators.form import house
from calculators.form.card import Character, Face, Fact
from calculators.form.fields import Choice, Field, Switch
from calculators.form.inputs import Inputs
from calculators.form.sheet import shown
from calculators.form.unknown import if_known
from calculators.render import words
from calculators.render.markup import Child, Html, el
from calculators.render.parts import heading
from calculators.table.cards.code import Card
from calculators.table.fight import Fight
from calculators.table.fight.cells import drawn_figure, working_panel
from calculators.table.state import figures
from calculators.view import answer
from calculators.view.links import rule_href
from rules_py.rulebook import RULESETS


class Armed(NamedTuple):
    """The character with one of their weapons."""

    name: str
    given: Inputs
    face: Face
    lacking: str
    """A sentence that names the figures that the face goes without, if there are any."""


def _from_the_sheet(card: Card, given: Inputs) -> Face:
    fight = Fight(card.campaign, alone=True)
    if not fight.sheet.party:
        return Face()
    row = fight.own(fight.sheet.party[0]._replace(given=given))
    remarks = [Fact("", "", step.text) for step in row.remarks]
    return Face(
        facts=[
            *(Fact(x.label, x.figure, x.note, x.working) for x in row.cells if not x.ask),
            *remarks,
        ]
    )


def _face_of(card: Card, given: Inputs) -> Face:
    """Works out the face. It is empty if it needs a figure that is unreadable or unknown."""
    draw = rulesets.card(card.ruleset) or partial(_from_the_sheet, card)
    if given.errors:
        return Face()
    return if_known(lambda: draw(Character(given, card.rules.for_ruleset()))) or Face()


def _lacking(card: Card, given: Inputs) -> str:
    sheet = rulesets.sheet(card.ruleset)
    nouns = [words.capital(sheet.noun(x)) for x in given.fields if x.name in given.missing]
    return f"Your GM has not given: {'; '.join(nouns)}." if nouns else ""


def armed(card: Card) -> list[Armed]:
    """Arms the character with each weapon in turn. One that cannot be read has an empty face."""
    rules, character, each = card.rules, card.character, []
    for slot in character.slots:
        given = rules.inputs(character, slot)
        name = words.capital(figures.weapon_name(rules, character, slot))
        face = _face_of(card, given)
        if character.weapon(slot).bonus and not given.errors:
            # The heading holds for every weapon, so it leaves out this one's bonus.
            plain = character.with_weapon(slot, character.weapon(slot)._replace(bonus=0))
            face = face._replace(own=_face_of(card, rules.inputs(plain, slot)).own)
        each.append(Armed(name, given, face, _lacking(card, given)))
    return each


def own_figures(face: Face) -> str:
    return " · ".join(x.replace(" ", "\N{NO-BREAK SPACE}") for x in face.own.values() if x)


def _in_words(me: Armed, field: Field[Any]) -> str:
    value, written = shown(me.given, field), house.as_written(field, me.given)
    sentence = me.face.house.get(field, field.sentence)
    if isinstance(field, Switch):
        labelled = field.label if me.given[field] else f"{field.label}: {value}"
        return f"{sentence or labelled}."
    if isinstance(field, Choice):
        value, written = value.lower(), written.lower()
    ours = sentence.format(value) if sentence else f"{field.label}: {value}"
    return f"{ours} (as\N{NO-BREAK SPACE}written,\N{NO-BREAK SPACE}{written})."


def house_rules(card: Card, me: Armed) -> list[tuple[str, str]]:
    """Gives each house rule as a sentence, with the rule that it changes if it has one."""
    numbers = [(words.unbroken(_in_words(me, x)), x.rule) for x in me.given.house_rules]
    entries = [
        (f"Our own {name}: {shelf.about(shelf.entries[name])}.", "")
        for shelf in card.rules.shelves.values()
        for name in shelf.replacing.values()
    ]
    return numbers + entries


def header(card: Card, face: Face) -> Html:
    name, ruleset = el("h2", el("bdi", card.character.name)), RULESETS[card.ruleset].title
    return el("header", name, el("span", ruleset), el("p", own_figures(face)))


class Drawing(NamedTuple):
    """Draws a card. With no `fight` it is for paper, where nothing can be tapped."""

    fight: Fight | None = None
    opened: Sequence[object] = ()
    base: str = ""

    def _figures(
        self, facts: Sequence[Fact], *place: str | int, kind: str = ""
    ) -> tuple[list[Html], Child]:
        """Draws the facts, and the working of whichever is open."""
        drawn, working = [], None
        style = f"wr-fact {kind}".strip()
        for at, fact in enumerate(facts):
            event, is_open = None, False
            if self.fight and fact.working:
                event, is_open = ("open", *place, at), list(self.opened) == [*place, at]
                if is_open:
                    runs = not fact.working.steps  # Running that calculator would invent a foe.
                    working = working_panel(self.fight, fact.working, self.base, runs=runs)
            label, figure = words.unbroken(fact.label), words.unbroken(fact.figure)
            drawn.append(
                drawn_figure(label, figure, fact.note, style, event, is_open=is_open, red=fact.red)
            )
        return drawn, working

    def _rows(self, face: Face) -> Iterator[Html]:
        across = len(face.header)
        for at, line in enumerate(face.lines):
            drawn, working = self._figures(line.facts, "line", at)
            title = el("th", line.title, " ", el("small", words.unbroken(line.note)), scope="row")
            span = str(across - 1) if len(drawn) == 1 else None
            yield el("tr", title, (el("td", x, colspan=span) for x in drawn))
            if working:
                yield el("tr", el("td", working, colspan=str(across)))

    def weapon(self, me: Armed, *, chosen_above: bool = False) -> Iterator[Child]:
        """Draws the face for one weapon, apart from the `facts` at its foot."""
        face = me.face
        dot = " · " if me.name and face.weapon and not chosen_above else ""
        name = el("b", el("bdi", me.name), dot, class_="wr-print-only" if chosen_above else None)
        style = "wr-arm wr-print-only" if chosen_above and not face.weapon else "wr-arm"
        yield el("p", name, words.unbroken(face.weapon), class_=style)
        if me.lacking:
            yield el("p", me.lacking, class_="wr-footnote wr-note")
        lead, working = self._figures(face.lead, "lead")
        yield el("div", lead, class_="wr-facts") if lead else None
        yield working
        yield answer.figure(face.picture, captioned=False) if face.picture else None
        if face.lines:
            head = el("tr", (el("th", x, scope="col") for x in face.header))
            yield el("table", el("thead", head), el("tbody", self._rows(face)), class_="wr-table")

    def facts(self, facts: Sequence[Fact]) -> Iterator[Child]:
        for at, fact in enumerate(facts):
            yield self._figures([fact], "fact", at, kind="wr-footnote")

    def house(self, card: Card, me: Armed) -> Child:
        items = [
            el("p", el("a", text, href=rule_href(self.base, rule)) if self.fight and rule else text)
            for text, rule in house_rules(card, me)
        ]
        return el("div", heading("House rules"), items, class_="wr-footnote") if items else None
