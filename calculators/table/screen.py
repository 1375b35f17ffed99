"""What one tab is looking at. None of it is saved."""

from dataclasses import dataclass, field
from typing import Any

from calculators.table.model import Fighter, Table


@dataclass
class Draft:
    """An open editor."""

    key: int
    name: str
    """As last shown. Another name means that another tab has replaced or renamed the fighter."""
    ruleset: str
    sitting: str
    """Tells this opening of the editor from others, whose changes undo separately."""
    typed: dict[str, str] = field(default_factory=dict)
    """Text as typed. A mistake stays here, and out of the table."""
    stored: dict[str, str] = field(default_factory=dict)
    """What this editor last stored for each typed field. Anything else is another tab's doing."""
    meant: dict[str, str] = field(default_factory=dict)
    """The last finished value of the box in use. The start of a mistake is often valid too."""
    deleting: bool = False


@dataclass
class Screen:
    picked: list[int] = field(default_factory=lambda: [0, 0])
    """The two fighters whose matchup is shown."""
    draft: Draft | None = None
    search: str = ""
    importing: str = ""
    """A file that has been read and checked, and awaits a yes."""
    import_note: str = ""
    import_error: str = ""
    roster_error: str = ""

    @classmethod
    def recall(cls, memory: dict[str, Any]) -> "Screen":
        draft = memory.get("draft")
        return cls(**{**memory, "draft": Draft(**draft) if draft else None})

    def pair(self, table: Table) -> list[Fighter]:
        """The two picked, or else the first who can be. Fewer only if the roster has fewer."""
        able = {x.id: x for x in table.roster if x.is_ready(table.ruleset)}
        others = (x for x in able.values() if x.id not in self.picked)
        chosen = [able.get(key) or next(others, None) for key in self.picked]
        return [fighter for fighter in chosen if fighter]

    def pick(self, table: Table, side: int, key: int) -> None:
        """Picking whoever is on the other side swaps the two."""
        shown = [fighter.id for fighter in self.pair(table)]
        if len(shown) == 2:
            if shown[1 - side] == key:
                shown.reverse()
            shown[side] = key
            self.picked = shown
