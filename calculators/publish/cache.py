"""Slow results, kept under a digest of all that they were made from."""

import tempfile
from collections.abc import Callable
from os.path import getmtime
from pathlib import Path

from calculators.tools import paths

_MOST_OF_A_KIND = 10


def cached(kind: str, key: str, make: Callable[[], bytes]) -> bytes:
    file = paths.WORK / "cache" / kind / key
    if file.is_file():
        file.touch()
        return file.read_bytes()
    content = make()
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=file.parents[1], delete=False) as partial:
        partial.write(content)
    Path(partial.name).replace(file)
    for old in sorted(file.parent.iterdir(), key=getmtime)[:-_MOST_OF_A_KIND]:
        old.unlink(missing_ok=True)
    return content
