"""Knowing whether a step has been done for these very inputs."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def digest(*parts: bytes | str | Path) -> str:
    """Gives a short name for some content. A path stands for its file's bytes."""
    total = hashlib.sha256()
    for part in parts:
        content = part.read_bytes() if isinstance(part, Path) else part
        total.update(
            hashlib.sha256(content.encode() if isinstance(content, str) else content).digest()
        )
    return total.hexdigest()[:12]


def is_stamped(stamp: Path, content: str) -> bool:
    return stamp.is_file() and stamp.read_text("utf-8", "replace") == content


@contextmanager
def stamping(stamp: Path, content: str) -> Iterator[None]:
    """Writes the stamp once the step has ended, so an interrupted step is simply done again."""
    stamp.unlink(missing_ok=True)
    yield
    stamp.parent.mkdir(parents=True, exist_ok=True)
    stamp.write_text(content, "utf-8")
