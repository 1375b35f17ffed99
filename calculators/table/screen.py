"""What one tab is looking at. None of it is saved."""

from dataclasses import dataclass, field


@dataclass
class Screen:
    picked: list[int] = field(default_factory=lambda: [0, 0])
    """The two fighters whose matchup is shown."""
    editing: int = 0
    typed: dict[str, str] = field(default_factory=dict)
    """The editor's text as typed. A mistake stays here, and out of the table."""
    search: str = ""
    importing: str = ""
    """A file that has been read and checked, and awaits a yes."""
    import_note: str = ""
    import_error: str = ""
    roster_error: str = ""
