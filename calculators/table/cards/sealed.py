"""JSON as text for a link's fragment: `<version>.<JSON in base64url>.<CRC-32>`.

It is documented in docs/manual/cards.md. Every version ever released must still open.
"""

import json
import re
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple, TypeVar

from calculators.fighter import FIGHTER_NAME
from calculators.form.own import Entries
from calculators.form.reading.names import quoted
from calculators.render.markup import Html
from calculators.render.parts import button
from calculators.table.state.house_rules import HouseRules
from calculators.table.storage import json_parts
from calculators.table.storage.json_file import parse
from calculators.table.storage.text_file import FormatError
from calculators.view.links import href
from rules_py.rulebook import RULESETS

T = TypeVar("T")

VERSION = 2
CARD, RULES = "card", "rules"
"""What each kind of link has before its code."""
MOST_CHARACTERS = 8000
_MOST_UNPACKED_BYTES = 200_000
_LONGEST_RUN = 200
"""Messages on an iPhone is reported to end a link at about 300 unbroken characters."""
_CODE = re.compile(
    rf"(?=(?P<sealed>[12]\.(?:[\w-]{{{_LONGEST_RUN}}}\.)*[\w-]+)\.(?P<seal>[0-9a-f]{{8}}))",
    re.ASCII,
)

_ASK_AGAIN = "Ask the GM for it again, or scan the code on their phone."


def _seal(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def _base64url(data: bytes) -> str:
    return b2a_base64(data, newline=False).decode().rstrip("=").replace("+", "-").replace("/", "_")


def write(content: list[Any]) -> str:
    """Seals a list that begins with its ruleset. A short one is version 1, which any copy opens."""
    data = json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    version, body = "1", _base64url(data)
    if len(body) > _LONGEST_RUN:
        version, body = "2", _base64url(zlib.compress(data))
    runs = [body[at : at + _LONGEST_RUN] for at in range(0, len(body), _LONGEST_RUN)]
    text = ".".join([version, *runs])
    return f"{text}.{_seal(text)}"


def _codes(text: str) -> Iterator[tuple[str, bool]]:
    """Finds each whole code in a message. Gives it without its seal, and whether that holds."""
    for found in _CODE.finditer(text):
        yield found["sealed"], found["seal"] == _seal(found["sealed"])


def _decompressed(data: bytes) -> bytes:
    try:
        return zlib.decompressobj().decompress(data, _MOST_UNPACKED_BYTES)
    except zlib.error as error:
        raise FormatError(f"code: {error}") from None


def _content(body: str) -> list[Any]:
    version, *runs = body.split(".")
    data = a2b_base64("".join(runs).replace("-", "+").replace("_", "/") + "==")
    if version == "2":
        data = _decompressed(data)
    return json_parts.sequence(parse(data.decode()), "code")


class Link(NamedTuple):
    """A card or a group's rules, ready to be handed on."""

    kind: str
    """`CARD` or `RULES`."""
    code: str

    def address(self, base: str) -> str:
        """Gives the address that opens it on the site at `base`."""
        return href(base, "card/" if self.kind == CARD else "table/", f"{self.kind}={self.code}")

    def button(self, action: Literal["share", "copy"], site: str) -> Html:
        """Draws the button that hands it on. A file on disk has no `site`, so gives the code."""
        verb, icon = action.title(), "share" if action == "share" else None
        if site:
            address = self.address(site)
            return button(f"{verb} link", icon=icon, data_action=action, data_url=address)
        code = f"{self.kind}={self.code}"
        return button(f"{verb} code", icon=icon, data_action=action, data_text=code)


def link_in(text: str) -> Link | None:
    """Finds the card or the rules in this text, wherever it was pasted."""
    if len(text) > MOST_CHARACTERS:
        return None
    bodies = {body for body, sealed in _codes("".join(text.split())) if sealed}
    try:
        (body,) = bodies
        content = _content(body)
        kind = CARD if isinstance(content[2], str) else RULES  # Only a card has a name there.
    except (ValueError, LookupError):
        return None
    return Link(kind, write(content))


def entry_rows(rules: HouseRules) -> dict[str, list[list[str]]]:
    """Writes each kind of entry as rows under headings, as a QR code is short of room."""
    return {
        kind: [["name", *shelf.whole({})], *([x, *y.values()] for x, y in shelf.entries.items())]
        for kind, shelf in rules.shelves.items()
        if shelf.entries
    }


def read_entries(kinds: object) -> dict[str, Entries]:
    own: dict[str, Entries] = {}
    for kind, rows in json_parts.mapping(kinds, "own").items():
        headings, *rest = (json_parts.sequence(x, "row") for x in json_parts.sequence(rows, "rows"))
        names = [json_parts.text(x, "heading") for x in headings[1:]]
        own[kind] = {
            json_parts.figure(FIGHTER_NAME, name, "name"): json_parts.texts(
                dict(zip(names, texts, strict=True)), "figures"
            )
            for name, *texts in rest
        }
    return own


class Envelope(NamedTuple):
    field: str
    """The link's fragment is this, an equals sign and the code."""
    noun: str

    def _why_not(self, text: str) -> str:
        start = re.search(rf"(?:^|{self.field}=)(\d{{1,4}})\.", text)
        if start and int(start[1]) > VERSION:
            return f"This {self.noun} is from a newer Within Reach. Update the site to open it."
        if any(_codes(text)):
            return f"This {self.noun}’s link has been changed or damaged. {_ASK_AGAIN}"
        if start:
            return f"This {self.noun}’s link is cut off or damaged. {_ASK_AGAIN}"
        return f"This is not a whole {self.noun}’s link. {_ASK_AGAIN}"

    def read(self, text: str, unpack: Callable[[list[Any]], T]) -> T:
        """Reads a code or a whole link. A `FormatError` says what the reader can do about it."""
        if len(text) > MOST_CHARACTERS:
            limit = f"{MOST_CHARACTERS} characters for a {self.noun}"
            raise FormatError(f"This is past the limit of {limit}.")
        text = "".join(text.split())  # A message may have wrapped the link.
        bodies = {body for body, sealed in _codes(text) if sealed}
        if len(bodies) > 1:
            raise FormatError(f"There are {len(bodies)} links here. Paste one at a time.")
        try:
            content = _content(bodies.pop())
            ruleset, unpacked = json_parts.text(content[0], "ruleset"), unpack(content)
        except (ValueError, LookupError):
            raise FormatError(self._why_not(text)) from None
        if ruleset not in RULESETS:
            raise FormatError(
                f"This {self.noun} is for the ruleset {quoted(ruleset)}, which this copy of the "
                "site lacks. Update the site to open it."
            )
        return unpacked
