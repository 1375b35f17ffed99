"""Archives whose bytes depend on their content alone."""

import gzip
import io
from collections.abc import Mapping
from functools import lru_cache
from zipfile import ZipFile, ZipInfo


def pack(files: Mapping[str, bytes]) -> bytes:
    """Zips files uncompressed. A browser unpacks a gzip around them faster than Python could."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = ZipInfo(name)
            entry.create_system = 3  # Otherwise it records the building system.
            archive.writestr(entry, content)
    return buffer.getvalue()


def unpack(content: bytes) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


@lru_cache(maxsize=64)  # Both offline editions ask for the runtime, which is slow.
def gzipped(content: bytes, level: int = 6) -> bytes:
    """Compresses the content, by default at the level that most hosts use."""
    buffer = io.BytesIO()
    # Not `gzip.compress`, which records the building system in some versions of Python.
    with gzip.GzipFile(fileobj=buffer, mode="wb", compresslevel=level, mtime=0) as archive:
        archive.write(content)
    return buffer.getvalue()
