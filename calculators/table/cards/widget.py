"""The card's side of the bridge: a link's card, or else one that was kept."""

from collections.abc import Callable, Mapping
from typing import Any

from calculators.fighter import LimitError
from calculators.fighter.fields import figure_fields
from calculators.table.cards import card_rules, code, kept, sealed
from calculators.table.cards.kept import Kept
from calculators.table.cards.screen import CardScreen
from calculators.table.cards.view import CardView
from calculators.table.state.changes import Change
from calculators.table.storage import exports, window_state
from calculators.table.storage.ledger import Ledger
from calculators.table.storage.text_file import FormatError
from calculators.view.protocol import Request, Response


class CardWindow:
    """One request from the card's page."""

    def __init__(self, request: Request) -> None:
        self.request, self.storage = request, request.get("storage", {})
        self.ledger = Ledger(self.storage, request.get("now", 0))
        self.screen = CardScreen.recall(request.get("memory"))
        self.response: Response = {"state": "live", "html": "", "announce": "", "memory": {}}
        if self.screen.after not in ("", self.ledger.fingerprint):
            self.screen.done = ""

    @property
    def shown(self) -> Kept | None:
        """The card on show. One not yet kept has key 0, and a damaged link gives its fault."""
        mine = kept.cards(self.ledger.table)
        text = self.screen.pasted.strip() or dict(self.request.get("link", ())).get(sealed.CARD)
        if text is None:
            return mine.get(self.screen.chosen) or kept.newest(self.ledger.table)
        try:
            card = code.read(text)
        except FormatError as error:
            return Kept(0, "", text, None, str(error))
        old = mine.get(kept.key_of(card.identity))
        is_kept = old and old.card and kept.is_same(old.card, card)
        return old if is_kept else Kept(0, "", text, card)

    def _commit(self, change: Change) -> None:
        ledger, screen, before = self.ledger, self.screen, self.ledger.fingerprint
        ledger.commit(change)
        screen.done, screen.earlier_game = change.label, None
        screen.after = "" if ledger.fingerprint == before else ledger.fingerprint
        ledger.announcement = f"{change.label}."

    def open_working(self, *place: Any) -> None:
        self.screen.opened, self.screen.done = list(place), ""  # Its message lies over the card.

    def type_into(self, name: str, row: object, text: str) -> None:
        card = self.shown.card if self.shown else None
        if name == "paste":
            link = sealed.link_in(text)
            if link and link.kind == sealed.RULES:
                self.response["go"], text = link.address(self.request["base"]), ""
            self.screen.turn_to(0, text)
        elif card and (box := {x.name: x for x in figure_fields(card.ruleset)}.get(name)):
            self.screen.foe.type_into(box, text, self.screen.read_foe(card.rules))

    def show_odds(self) -> None:
        self.screen.asked = True

    def hold_weapon(self, slot: int) -> None:
        self.screen.slot, self.screen.opened, self.screen.done = slot, [], ""

    def show_character(self, key: int) -> None:
        self.screen.turn_to(key)

    def keep(self) -> None:
        if (shown := self.shown) and shown.card and not shown.key:
            self._commit(kept.keep(self.ledger.table, shown.card))

    def remove(self, key: int) -> None:
        if gone := kept.cards(self.ledger.table).get(key):
            self._commit(kept.remove(self.ledger.table, gone))

    def use_rules(self) -> None:
        if card := self.shown.card if self.shown else None:
            table = self.ledger.table
            self._commit(card_rules.take(table, card))
            self.screen.earlier_game = table.game
            self.ledger.choose_game(card.ruleset)

    def undo(self) -> None:
        screen = self.screen
        if screen.done and screen.after:
            self.ledger.undo()
        if screen.done and screen.earlier_game is not None:
            self.ledger.choose_game(screen.earlier_game)
        screen.done = ""

    def export(self) -> None:
        self.response["download"] = exports.backup_file(self.ledger.table, share=True)


EVENTS: Mapping[str, Callable[..., None]] = {
    "open": CardWindow.open_working,
    "set": CardWindow.type_into,
    "odds": CardWindow.show_odds,
    "weapon": CardWindow.hold_weapon,
    "character": CardWindow.show_character,
    "keep": CardWindow.keep,
    "remove": CardWindow.remove,
    "use-rules": CardWindow.use_rules,
    "undo": CardWindow.undo,
    "export": CardWindow.export,
}


def answer_card(request: Request) -> Response:
    window, refusal = CardWindow(request), ""
    ledger, response = window.ledger, window.response
    for name, *details in request.get("events", ()):
        try:
            if name in EVENTS:
                EVENTS[name](window, *details)
        except (LimitError, FormatError) as error:
            ledger.announcement = refusal = f"Nothing was changed. {error}"
    shown, linked = window.shown, bool(request.get("link"))
    fault = shown.fault if shown else ""
    base, site = request["base"], request.get("site", "")
    view = CardView(ledger, window.storage, base, site, window.screen, shown, linked, refusal)
    response["state"] = "error" if fault else "live"
    response["html"], response["announce"] = view.html(), ledger.announcement or fault
    response["memory"] = window_state.keep(window.screen)
    return ledger.saved_with(response)
