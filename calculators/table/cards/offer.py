"""The GM's side: a link and a QR code for one character."""

from calculators.fighter import Fighter
from calculators.render.markup import Child, el
from calculators.render.parts import button, chips, share_button
from calculators.table.cards import code, sealed
from calculators.table.cards.qr import loopback_warning, qr_code
from calculators.table.state.model import Campaign


def offer(campaign: Campaign, fighter: Fighter, site: str, made: int) -> Child:
    """Draws the link and its QR code. A file on disk has no `site`, so gives the code alone."""
    card = code.of(campaign, fighter, made)
    about = el(
        "p", el("bdi", fighter.name), "’s figures and your house rules, and nothing of your foes."
    )
    if not site:
        how = (
            "This file has no web address. Send the code, for the player to paste "
            "on the site’s “My card” page."
        )
        return (
            about,
            el("p", how),
            chips(share_button("Share code", f"{sealed.CARD}={code.write(card)}")),
        )
    link = code.link(card, site)
    return (
        about,
        qr_code(link),
        loopback_warning(site),
        chips(share_button("Share link", link), button("Open card", link)),
    )
