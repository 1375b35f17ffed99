"""Writing the site into a folder, touching only what an earlier build put there."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from calculators.tools import BuildError

RECORD = ".within-reach"


def made_earlier(folder: Path) -> set[str]:
    """Lists the files that a build put in this folder, and refuses anybody else's folder."""
    if (folder / RECORD).is_file():
        return set((folder / RECORD).read_text(encoding="utf-8").splitlines())
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise BuildError(
            f"{folder} is not empty, and was not made by this build. Empty it, or name another."
        )
    return set()


def _record(folder: Path, names: Iterable[str]) -> None:
    (folder / RECORD).write_text("".join(f"{name}\n" for name in sorted(names)), encoding="utf-8")


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    earlier = made_earlier(folder)
    folder.mkdir(parents=True, exist_ok=True)
    _record(folder, earlier | set(files))  # First, so that an interrupted write is still ours.
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    inside = folder.resolve()
    for name in earlier - set(files):
        file = (folder / name).resolve()
        if inside in file.parents:
            file.unlink(missing_ok=True)
            with suppress(OSError):
                file.parent.rmdir()
    _record(folder, files)
