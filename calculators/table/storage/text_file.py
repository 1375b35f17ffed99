"""A user's file as text, however their editor saved it."""

MOST_BYTES = 5_000_000
TOO_BIG = f"The file is past the limit of {MOST_BYTES // 1_000_000} MB."

EMPTY = "The file is empty."
_NOT_TEXT = "The file is not text that can be read here. Save it as UTF-8 text."
_WINDOWS = "cp1252"
ENCODINGS = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
    _WINDOWS,
)
"""Given every code page, a detector reads Zoë as Zoė."""


class FormatError(ValueError):
    """Text that cannot be used. The message says why, and names any entry and field at fault."""


def decode(data: bytes) -> tuple[str, str]:
    """The text, and a warning if it was not Unicode."""
    if len(data) > MOST_BYTES:
        raise FormatError(TOO_BIG)
    try:
        from chardet import detect  # Here, so that nothing else needs it.
    except ModuleNotFoundError:
        raise FormatError(
            "Reading a file needs a library. Install it: python3 -m pip install chardet"
        ) from None
    except ImportError as error:
        raise FormatError(f"The part that reads files did not load. {error}") from None
    found = detect(data, include_encodings=ENCODINGS, max_bytes=MOST_BYTES, compat_names=False)
    if (encoding := found["encoding"]) is None:
        raise FormatError(_NOT_TEXT)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise FormatError(_NOT_TEXT) from None
    if encoding == _WINDOWS:
        return text, "It is not UTF-8, so it was read as Windows text: check the names."
    return text, ""


def read_text(data: bytes) -> tuple[str, str]:
    """Decodes a file as `decode` does, and refuses an empty one."""
    text, warning = decode(data)
    if not text.strip("\ufeff \r\n\t"):
        raise FormatError(EMPTY)
    return text, warning
