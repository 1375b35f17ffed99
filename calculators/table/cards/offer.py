"""The GM's side: a link and a QR code for one character."""

from calculators.fighter import Fighter
from calculators.render.markup import Child, el
from calculators.render.parts import button, chips
from calculators.table.cards import code
from calculators.table.cards.qr import loopback_warning, qr_code
from calculators.table.state.model import Campaign


def offer(campaign: Campaign, fighter: Fighter, site: str, made: int) -> Child:
    """Draws the link and its QR code. A file on disk has no `site`, so gives the code alone."""
    link = code.link(code.of(campaign, fighter, made))
    about = el(
        "p", el("bdi", fighter.name), "’s figures and your house rules, and nothing of your foes."
    )
    if not site:
        how = (
            "This file has no web address. Send the code, for the player to paste "
            "on the site’s “My card” page."
        )
        return about, el("p", how), chips(link.button("share", site))
    address = link.address(site)
    buttons = chips(link.button("share", site), button("Open card", address))
    return about, qr_code(address), loopback_warning(site), buttons
