"""A link as a QR code."""

import re
from functools import lru_cache
from itertools import groupby

from calculators.render.markup import Html, el
from calculators.render.parts import note

_QUIET_ZONE = 4
_MASK = 2
"""A link is mostly compressed, so it scans as well with any. Trying all eight is slow."""
_PRINTED_SQUARE = 0.45  # In millimetres. A longer link takes more paper, and scans as well.
_NOTE_SIDE = 40
MOST_SCANNED = 1200
"""Past this many characters, a phone's screen cannot draw the squares large enough to scan."""
MOST_ON_PAPER = 2953
"""The largest QR code holds this many."""
_LOOPBACK = re.compile(r"https?://(localhost|127(\.\d+){3}|\[::1\])[:/]")


@lru_cache(maxsize=32)
def _drawn(link: str) -> tuple[Html, float]:
    from qrcodegen import QrCode, QrSegment  # The browser fetches it when this line first runs.

    symbol = QrCode.encode_segments(QrSegment.make_segments(link), QrCode.Ecc.LOW, mask=_MASK)
    size, runs = symbol.get_size(), []
    for y in range(size):
        x = 0
        for dark, run in groupby(symbol.get_module(column, y) for column in range(size)):
            length = len(list(run))
            if dark:
                runs.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    side = size + 2 * _QUIET_ZONE
    picture = el(
        "svg",
        el("path", d="".join(runs)),
        viewBox=f"{-_QUIET_ZONE} {-_QUIET_ZONE} {side} {side}",
        width=f"{side * _PRINTED_SQUARE:.1f}mm",
        class_="wr-qr",
        role="img",
        aria_label="QR code for this link",
    )
    return picture, side * _PRINTED_SQUARE


def _or_why_not(link: str, longest: int = MOST_SCANNED) -> tuple[Html, float]:
    if len(link) > longest:
        return note("This is too long for a QR code, so it must be sent as a link."), _NOTE_SIDE
    try:
        return _drawn(link)
    except ImportError as error:
        return note(
            f"The part that draws QR codes did not load. {error}", style="error"
        ), _NOTE_SIDE


def qr_code(link: str) -> Html:
    return _or_why_not(link)[0]


def handout_code(link: str) -> Html:
    """Draws a code for a whole page, which has room for a larger one than a screen has."""
    return _or_why_not(link, MOST_ON_PAPER)[0]


def loopback_warning(site: str) -> Html | None:
    """Warns of an address such as the preview's, which leads each device to itself."""
    if not _LOOPBACK.match(site):
        return None
    return note(
        "This address works only on this computer, so a phone cannot open its codes or links. "
        "Share from the published site.",
        style="doubt",
    )


def printed_side(link: str) -> float:
    """Gives the width of the link's code on paper, in millimetres."""
    return _or_why_not(link)[1]
