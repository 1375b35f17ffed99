"""What one window is looking at. None of it is saved with the table."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from calculators.table.state.draft import Draft
from calculators.table.storage import window_state

FIGHT, ROSTER, RULES, BACKUP = "table-fight", "table-roster", "table-house", "table-backup"
TABS = {FIGHT: "Fight", ROSTER: "Roster", RULES: "Our rules", BACKUP: "Backup"}
"""Each tab's title by its id, which is also its address."""


class Handing(NamedTuple):
    """A card that the GM is handing out."""

    fighter: int
    """Their id, or 0 for the whole party."""
    made: int
    origin: str
    """The tab to go back to."""


@dataclass
class Screen:
    tab: str = FIGHT
    address: str = ""
    """The fragment that was last acted on."""
    campaign: int = 0
    """The id of the campaign on show, which is the one that a tap is meant for."""
    ruleset: str = ""
    """That campaign's ruleset. An empty campaign can change it, and the forms must then close."""
    choosing: bool = False
    """The list of campaigns is open."""
    drafts: dict[str, Draft] = field(default_factory=dict)
    """The draft of each open form, by the form's name."""
    opened: list[Any] = field(default_factory=list)
    """The name or figure on the sheet whose panel is open."""
    rules_link: str | None = None
    """A link to a group's rules, which awaits a yes."""
    rules_for: int | None = None
    """The campaign that the reader has chosen to take them, or 0 for a new one."""
    earlier_game: tuple[str, str] = ("", "")
    """The ledger's fingerprint on taking such rules, and the game that undo then goes back to."""
    handing: Handing | None = None
    search: str = ""
    unfolded: list[int] = field(default_factory=list)
    """Groups that the roster lists in full."""
    pasting: bool = False
    pasted: str = ""
    """A roster, from the box or from a file."""
    checks: dict[str, dict[str, str]] = field(default_factory=dict)
    """What the GM has typed and said of that roster, by the key of each row."""
    line: int = 0
    """The key of a sure row that has been opened."""
    backup: str = ""
    """What is in the Backup tab's box, which must not displace a roster that is being typed."""
    importing: str = ""
    """A backup that has been read and checked, and awaits a yes."""
    import_error: str = ""
    import_note: str = ""
    undoing: bool = False
    """The last tap was Undo or Redo, so the page says what it did."""
    done: str = ""
    """What the last tap changed, where the screen itself does not show it."""
    refusal: str = ""
    """Why the last tap changed nothing."""

    @property
    def is_bringing_in(self) -> bool:
        return bool(self.pasted.strip() or self.pasting) and "fighter" not in self.drafts

    @classmethod
    def recall(cls, memory: dict[str, Any] | None) -> "Screen":
        kept = window_state.recall(memory, cls)
        drafts = {name: Draft(**draft) for name, draft in kept.get("drafts", {}).items()}
        handing = Handing(*kept["handing"]) if kept.get("handing") else None
        return cls(**{**kept, "drafts": drafts, "handing": handing})
