"""The whole party's cards, to print and cut apart. Each has a QR code for keeping it on a phone."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from calculators.form.card import Face, Fact
from calculators.render import svg, words
from calculators.render.markup import Child, Html, el
from calculators.render.parts import button, card, chips, note
from calculators.table.cards import code, face, qr
from calculators.table.cards.code import Card
from calculators.table.cards.face import Armed, Drawing
from calculators.table.state import figures
from calculators.table.state.model import Campaign

MOST_PRINTED = 30

# In millimetres, as card.css lays a card out on paper, for the smaller of A4 and Letter each way.
_COLUMN, _INSIDE, _LINE, _FRAME, _RULE = 254, 86, 3.65, 9.3, 0.8
_TITLE_SHARE = 0.36
_PER_UNIT = 0.205
"""The millimetres in one unit of `svg.width_of`, at 9 pt."""


class _Printed(NamedTuple):
    html: Html
    height: float
    """An estimate in millimetres. Pages are broken by it, so the GM is told their true number."""


def _height(text: str, width: float = _INSIDE) -> float:
    return ceil(svg.width_of(text) * _PER_UNIT / width) * _LINE


def _as_text(*facts: Fact) -> str:
    return "  ".join(" ".join(filter(None, (x.label, x.figure, x.note))) for x in facts)


def _table_height(shown: Face) -> float:
    rows = (
        max(
            _height(f"{line.title} {line.note}", _INSIDE * _TITLE_SHARE),
            *(
                _height(_as_text(x), _INSIDE * (1 - _TITLE_SHARE) / len(line.facts))
                for x in line.facts
            ),
        )
        for line in shown.lines
    )
    return sum(x + _RULE for x in (_LINE, *rows)) if shown.lines else 0


def _printed(me: Card, weapons: Sequence[Armed], link: str, left_out: Sequence[Armed]) -> _Printed:
    drawing, last = Drawing(), weapons[-1]
    body: list[Child] = []
    height = _FRAME + _height(me.character.name, _INSIDE / 2) * 1.35
    height += _height(face.own_figures(last.face))
    for armed in weapons:
        shown = armed.face._replace(picture=None)
        body.append(list(drawing.weapon(armed._replace(face=shown))))
        height += _height(f"{armed.name} · {shown.weapon}") + 2 * _RULE
        if armed.lacking:
            height += _height(armed.lacking) + 2 * _RULE
        height += _height(_as_text(*shown.lead)) + _table_height(shown)
        # What holds for the last weapon too is said once, at the foot.
        own = [x for x in shown.facts if _as_text(x) not in map(_as_text, last.face.facts)]
        body.append(list(drawing.facts(own)))
        height += sum(_height(_as_text(x)) + _RULE for x in own)

    facts = list(last.face.facts)
    if left_out:
        facts.append(Fact("", "", f"Also carries: {words.listing(x.name for x in left_out)}."))
    rules = [sentence for sentence, _ in face.house_rules(me, last)]
    side = qr.printed_side(link) if link else 0
    beside = [*map(_as_text, facts), *rules]
    if rules:
        beside.append("House rules")
    height += max(side, sum(_height(x, _INSIDE - side - 4) + _RULE for x in beside))
    foot = el("div", drawing.facts(facts), drawing.house(me, last))
    footer = el("footer", foot, qr.qr_code(link) if link else None)
    return _Printed(card(face.header(me, last.face), body, footer, style="wr-face"), height)


def _pages(cards: Iterable[_Printed]) -> list[list[Html]]:
    """Deals the cards into pages of two columns."""
    columns: list[list[Html]] = []
    room = 0.0
    for html, height in cards:
        if height > room:
            columns.append([])
            room = _COLUMN
        columns[-1].append(html)
        room -= height
    return [
        [x for column in columns[at : at + 2] for x in column] for at in range(0, len(columns), 2)
    ]


def _laid_out(cards: Sequence[Card], site: str) -> tuple[list[list[Html]], str]:
    """The pages, and what to say of them. Spare weapons give way if that saves a second page."""
    party = [(x, face.armed(x), site and code.link(x).address(site)) for x in cards]
    pages = _pages(_printed(me, weapons, link, ()) for me, weapons, link in party)
    if len(pages) == 1:
        return pages, "They print on one page."
    brief = _pages(_printed(me, weapons[:1], link, weapons[1:]) for me, weapons, link in party)
    if len(brief) == 1 and site:
        return (
            brief,
            "To fit one page, spare weapons are only named. The QR codes have them in full.",
        )
    return (
        pages,
        f"These {len(cards)} cards are too many for one page, so they print on {len(pages)}.",
    )


def party_cards(campaign: Campaign, site: str, made: int) -> Child:
    """Draws the party's cards. A file on disk has no `site`, so its cards have no QR code."""
    party = campaign.fighting("party")
    ready = [x for x in party if not figures.faults(campaign.rules, x)]
    if not party:
        return el("p", "Nobody of the party is in play. Add them, or bring them off the bench.")
    if len(ready) > MOST_PRINTED:
        limit = f"A party of {len(ready)} is past the limit of {MOST_PRINTED} cards to print."
        return note(f"{limit} Open a fighter for their own card.", style="error")
    notices: list[Child] = []
    if unready := [x.name for x in party if x not in ready]:
        text = f"No card for {words.listing(unready)}, whose figures cannot be read."
        notices.append(note(el("bdi", text), style="error"))
    if not ready:
        return notices
    pages, fit = _laid_out([code.of(campaign, x, made) for x in ready], site)
    scan = "Each player scans their code to keep the card on a phone."
    notices.append(
        el("p", fit, " ", scan if site else "This file has no web address, so no QR codes.")
    )
    notices.append(qr.loopback_warning(site))
    notices.append(chips(button("Print", style="wr-primary", icon="print", data_action="print")))
    leaves = [el("div", page, class_="wr-leaf") for page in pages]
    return el("div", notices, class_="wr-narrow wr-screen-only"), leaves
