"""What the browser and Python say to each other. `web/types.d.ts` is the other half."""

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypedDict


class Storage(TypedDict, total=False):
    saved: str | None
    """The table as the browser has it stored, whatever state it is in."""
    unsaved: str | None
    """Changes that could not be stored, and last only as long as the tab."""
    history: str | None
    kept: list[str]
    """Unreadable data that was set aside."""
    trouble: Literal["", "full", "blocked", "conflict", "cramped"]
    """Cramped: the table was stored, but there was no room for its history."""
    persistent: bool
    game: str
    """The ruleset that the reader says they play, if any."""


class Request(TypedDict):
    widget: str
    base: str
    """Leads from the page to the site's root."""
    site: NotRequired[str]
    """The public address, for links that leave this device. A file on disk may have none."""
    link: NotRequired[Sequence[tuple[str, str]]]
    memory: NotRequired[dict[str, Any] | None]
    """From the last response. Until there is one, the fields come from `link`."""
    events: NotRequired[Sequence[Sequence[Any]]]
    storage: NotRequired[Storage]
    fragment: NotRequired[str]
    """The table's: what follows the # in its address, decoded."""
    hurried: NotRequired[bool]
    """Slow work may be put by, as the browser will call for it a slice at a time."""
    now: NotRequired[int]
    """In milliseconds since 1970."""


class Save(TypedDict):
    table: str
    history: str
    mode: Literal["store", "hold", "set-aside"]
    """Hold keeps it in the tab alone; set-aside first moves what is stored out of harm's way."""


class Leaving(TypedDict):
    """What to store, and to remember, if the reader leaves with a draft still open."""

    save: Save
    memory: dict[str, Any]


class Download(TypedDict):
    name: str
    text: str
    share: NotRequired[bool]
    """Whether to offer it to other apps, where the browser can."""


class Response(TypedDict):
    state: Literal["live", "error", "loading"]
    """Loading: a calculator's answer is still to come."""
    working: NotRequired[bool]
    """Work was put by. Once it is done, the same request gives the rest."""
    html: str
    announce: str
    memory: dict[str, Any]
    link: NotRequired[Sequence[tuple[str, str]]]
    tab: NotRequired[str]
    """The table's: the tab that the address should now name."""
    reveal: NotRequired[str]
    """The id of what the reader should be taken to."""
    game: NotRequired[str]
    """The ruleset that the reader now plays. Empty for none."""
    go: NotRequired[str]
    """The address of another page, which opens what was pasted here."""
    save: NotRequired[Save]
    on_leaving: NotRequired[Leaving]
    download: NotRequired[Download]
