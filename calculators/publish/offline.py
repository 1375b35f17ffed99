"""The service worker, and the list of files that it keeps."""

from collections.abc import Mapping

from calculators.publish import archives, assets
from calculators.publish.finishing import integrity
from calculators.tools import stamps
from rules_py import __version__

PAGE = "offline/index.html"


def placeholder(name: str) -> str:
    """Stands on the offline page for a figure that is known only once the site is built."""
    return f"@@{name}@@"


def _megabytes(size: int) -> str:
    return f"{size / 1e6:.1f} MB"


def _saved(files: Mapping[str, bytes]) -> dict[str, bytes]:
    # Hosts answer 404.html with an error status, which would fail the whole download.
    return {name: content for name, content in sorted(files.items()) if name != "404.html"}


def version_of(files: Mapping[str, bytes]) -> str:
    saved = _saved(files)
    return f"{__version__}+{stamps.digest(*saved, *saved.values())[:7]}"


def make_installable(
    files: Mapping[str, bytes], version: str, one_file_size: int, *, preview: bool
) -> dict[str, bytes]:
    """The finished offline page, and the service worker."""
    saved = _saved(files)
    figures = {
        "version": version,
        "download": _megabytes(sum(len(archives.gzipped(content)) for content in saved.values())),
        "stored": _megabytes(sum(map(len, saved.values()))),
        "one-file": _megabytes(one_file_size),
    }
    for name, figure in figures.items():
        saved[PAGE] = saved[PAGE].replace(placeholder(name).encode(), figure.encode())
    manifest = [
        {
            "url": name,
            "revision": stamps.digest(content),
            "integrity": integrity(content),
            "size": len(content),
        }
        for name, content in saved.items()
    ]
    worker = assets.bundle(
        "offline/service-worker.js", MANIFEST=manifest, VERSION=version, PREVIEW=preview
    )
    return {PAGE: saved[PAGE], "sw.js": worker.encode()}
