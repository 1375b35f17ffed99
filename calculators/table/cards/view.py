"""The card's page: the card on show, keeping it, and the rows that fold under it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from calculators import catalog
from calculators.fighter import SIDES, Fighter, Member
from calculators.fighter.fields import figure_fields
from calculators.form.sheet import WEAPON_NAME, Working
from calculators.form.unknown import Ask
from calculators.render import parts
from calculators.render.markup import Child, Html, el, join
from calculators.render.parts import button, chips, fold, note, row, rows, segment, segments, toggle
from calculators.table.cards import card_rules, code, face, kept
from calculators.table.cards.code import Card
from calculators.table.cards.face import Drawing
from calculators.table.cards.kept import Kept
from calculators.table.cards.screen import FOE, CardScreen
from calculators.table.fight import Fight
from calculators.table.fight.cells import Cells, not_given
from calculators.table.state.house_rules import HouseRules
from calculators.table.state.model import Group
from calculators.table.storage.ledger import Ledger
from calculators.table.storage.trouble import unsaved
from calculators.table.storage.unknowns import not_understood
from calculators.view.answer import notice_slot
from calculators.view.controls import controls, grid, text_line
from calculators.view.links import ONE_FILE, filled_page, href
from calculators.view.protocol import Storage
from rules_py.rulebook import RULESETS

_SEGMENTS_HOLD = 40
"""Letters across a phone, counting four for each segment's edges."""


def _who_gives(ask: Ask) -> Html:
    return note(ask.question, " Give it above.") if ask.fighter == FOE else not_given(ask)


def _listed(changes: Iterable[str]) -> Html:
    return el("ul", (el("li", change) for change in changes))


def _folded(key: str, title: str, *content: Child, is_open: bool = False) -> Html:
    """The id keeps a fold open, and its box in use, while the rows around it come and go."""
    return el("div", fold(title, *content, is_open=is_open), id=f"card-{key}")


def _off_paper(*content: Child, style: str = "", **more: str) -> Html:
    return el("div", content, class_=f"{style} wr-screen-only".strip(), **more)


class CardView(NamedTuple):
    ledger: Ledger
    storage: Storage
    base: str
    site: str
    screen: CardScreen
    shown: Kept | None
    linked: bool
    refusal: str

    def _instead(self, old: Card, card: Card) -> Html:
        age, style = "This card is newer than the one that you keep.", "wr-primary"
        if not card.made:
            age = "This card has no date, so it may be older than the one that you keep."
        elif card.made < old.made:
            age, style = "This card is older than the one that you keep.", ""
        changes = _listed(list(kept.changes(old, card)) or ["No figure"])
        keep = chips(button("Keep this one instead", ("keep",), style=style))
        return _off_paper(el("strong", age), " It changes:", changes, keep, style="wr-card")

    def _safekeeping(self) -> Child:
        """Says how long a kept card lasts, and what brings it back."""
        if self.storage.get("trouble") not in (None, "", "cramped") or self.ledger.fault:
            return note("Kept only until this tab closes, so copy it below.", style="kept")
        risk = "Safari may clear it after a week with no tap on this site."
        if self.storage.get("persistent"):
            risk = "Clearing this browser’s data clears it."
        remedy = (
            "Copy it below, into your notes. Paste that under “Add a card” to bring it back, or "
            "into an installed app, which may start empty."
        )
        return note("Kept on this phone, under “My card”.", style="kept"), note(f"{risk} {remedy}")

    def _actions(self, shown: Kept, *, is_new: bool) -> Html:
        return _off_paper(
            self._safekeeping() if shown.key else None,
            chips(
                button("Keep on this phone", ("keep",), style="wr-primary") if is_new else None,
                code.link(shown.card).button("copy", self.site)
                if shown.card and shown.key
                else None,
                shown.card and button("Print", icon="print", data_action="print"),
                button("Remove this card", ("remove", shown.key), icon="remove")
                if shown.key
                else None,
            ),
        )

    def _rules_offer(self, card: Card) -> Child:
        table, ruleset = self.ledger.table, card.ruleset
        changes = list(card_rules.would_change(table, card))
        if table.game != ruleset:
            was = RULESETS[table.game].title if table.game in RULESETS else "none"
            changes.append(f"Your game: {was} → {RULESETS[ruleset].title}")
        if not changes:
            return None
        about = note(
            "The card needs none of this. The calculators then follow these rules, as a campaign "
            "beside any that you run:"
        )
        use = button("Use these rules on this device", ("use-rules",))
        return _folded("rules", "This card’s rules, everywhere", about, _listed(changes), use)

    def _calculators(self, fight: Fight) -> Html:
        """Links to each calculator, with the character on its first side and the card's rules."""
        links = []
        for name in catalog.of_ruleset(fight.ruleset):
            calculator, texts = fight.link_fill(Working(name, [fight.sheet.party[0].given]))
            if address := filled_page(self.base, name, texts):
                links.append(row(calculator.question, address))
        return _folded("calculators", "Calculators, filled in", links)

    def _odds(self, card: Card, fight: Fight) -> Html:
        """Draws the foe's boxes, and the odds once the player has typed there or asked."""
        given, sheet = self.screen.read_foe(card.rules), fight.sheet
        fields = [x for x in figure_fields(card.ruleset) if x is not WEAPON_NAME]
        shown, tucked = (
            controls("foe", [x for x in fields if x.folded == folded], given)
            for folded in (False, True)
        )
        more = fold("More", grid(tucked)) if tucked else None
        foe = el(
            "fieldset",
            el("legend", "The foe", class_="wr-unseen"),
            grid(shown),
            more,
        )
        asked = self.screen.asked or bool(self.screen.foe.typed)
        odds: Child = button("Show the odds against this foe", ("odds",))
        if asked:
            cells = Cells(fight, self.screen.opened, self.base, _who_gives)
            pairs = (cells.both_positions(sheet.party[0], x) for x in sheet.foes)
            style = "wr-odds wr-outdated" if given.errors else "wr-odds"
            odds = el("div", pairs, class_=style)
        return _folded("odds", "Odds against one foe", foe, odds, is_open=asked)

    def _slot(self, card: Card) -> int:
        return self.screen.slot if self.screen.slot in card.character.slots else 0

    def _fight(self, card: Card) -> Fight:
        me = card.character.with_members({1: Member(drawn=self._slot(card))})
        foes = Group(2, SIDES["foes"], "foes")
        foe = replace(self.screen.described_foe(card.rules), group=foes.id)
        return Fight(card.campaign.with_fighter(me).with_group(foes).with_fighter(foe), alone=True)

    def _face(self, card: Card, fight: Fight) -> Html:
        """Draws the card with the weapon in hand. Paper cannot be tapped, so gets them all."""
        carried, held = face.armed(card), self._slot(card)
        me, drawing = carried[held], Drawing(fight, self.screen.opened, self.base)
        names, choice = [el("bdi", x.name) for x in carried], None
        if len(carried) > 1 and sum(len(x.name) + 4 for x in carried) > _SEGMENTS_HOLD:
            taps = (toggle(x, ("weapon", at), on=at == held) for at, x in enumerate(names))
            choice = chips(taps, label="Weapon in hand")
        elif len(carried) > 1:
            taps = (segment(x, ("weapon", at), on=at == held) for at, x in enumerate(names))
            choice = segments(taps, label="Weapon in hand")
        spares = (
            (Drawing().weapon(x), Drawing().facts(x.face.facts)) for x in carried if x is not me
        )
        return parts.card(
            face.header(card, me.face),
            choice and _off_paper(choice, style="wr-arm"),
            drawing.weapon(me, chosen_above=bool(choice)),
            drawing.facts(me.face.facts),
            el("div", spares, class_="wr-print-only"),
            drawing.house(card, me),
            style="wr-face",
        )

    def _warnings(self, card: Card, old: Card | None) -> Iterator[Html]:
        if faults := list(not_understood(card.campaign)):
            advice = "An update of the site may know more."
            yield parts.card(note(text, style="error") for text in (*faults, advice))
        if old:
            yield self._instead(old, card)

    def _others(self) -> Child:
        mine, shown = kept.cards(self.ledger.table), self.shown.key if self.shown else 0
        if mine.keys() <= {shown}:
            return None
        if self.linked:
            return chips(button("All my cards", href(self.base, "card/"), icon="next"))
        taps = (
            toggle(el("bdi", x.label), ("character", x.key), on=x.key == shown)
            for x in mine.values()
        )
        return chips(taps, label="My cards")

    def _paste_box(self) -> Html:
        box = text_line("card", "Paste a card’s link or code", "paste", self.screen.pasted)
        is_open = bool(self.screen.pasted) or not (self.shown and self.shown.card)
        return _folded("pasting", "Add a card", box, is_open=is_open)

    def _empty(self) -> Html:
        steps = (
            "Ask your GM to open your name in their roster, and tap “Player’s card”.",
            "Scan its code with this phone’s camera, or have them send you the link.",
            "Tap “Keep on this phone”.",
        )
        return parts.card(
            el("h2", "No card is kept here yet"),
            el("ol", (el("li", step) for step in steps)),
            note("If you came by a link, part of it was lost on the way."),
            chips(self._example(), button("I run the game", href(self.base, "table/"))),
        )

    def _example(self) -> Child:
        if self.base == ONE_FILE:  # Its cards have no links.
            return None
        game = self.ledger.table.game
        ruleset = game if game in RULESETS else next(iter(RULESETS))
        usual = {x.name: x.default for x in figure_fields(ruleset) if x.default}
        card = Card(HouseRules(ruleset), Fighter(1, "Example", figures=usual))
        return button("See an example", code.link(card).address(self.base))

    def _shown(self) -> tuple[Child, Child]:
        """The card, and the rows that go under it."""
        if not self.shown:
            return self._empty(), None
        card = self.shown.card
        if not card:
            return self._actions(self.shown, is_new=False), None
        old = None if self.shown.key else kept.counterpart(self.ledger.table, card)
        fight, is_new = self._fight(card), not (self.shown.key or old)
        top = (
            self._warnings(card, old),
            self._face(card, fight),
            self._actions(self.shown, is_new=is_new),
        )
        if not fight.sheet.party:
            return top, None
        return top, (self._odds(card, fight), self._calculators(fight), self._rules_offer(card))

    def html(self) -> Html:
        done = self.screen.done
        undo = done and el("div", el("span", done), button("Undo", ("undo",)))
        trouble = unsaved(self.storage, self.ledger.fault)
        bar = _off_paper(notice_slot(), undo, trouble, style="wr-bar")
        if not self.storage:  # At build time.
            return join([bar, el("p", "Your card appears here once the calculator has started.")])
        fault = self.refusal or (self.shown.fault if self.shown else "")
        alert = el("p", fault, class_="wr-card wr-note wr-error", role="alert")
        card, more = self._shown()
        folds = _off_paper(rows(more, self._paste_box()), id="card-more")
        return join(
            [
                bar,
                self._others(),
                el("div", el("div", alert, card, id="card-numbers"), folds, class_="wr-columns"),
            ]
        )
