"""Text as people type it, read into exact values."""


class UnreadableError(ValueError):
    """The message says what is wrong and what would work; the caller names the field."""
