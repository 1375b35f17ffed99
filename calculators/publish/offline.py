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
    # Only crawlers read the sitemap, and some hosts would have the browser unpack its .gz.
    return {name: files[name] for name in sorted(files) if not name.startswith("sitemap.")}


def version_of(files: Mapping[str, bytes]) -> str:
    saved = _saved(files)
    return f"{__version__}+{stamps.digest(*saved, *saved.values())[:7]}"


def make_installable(
    files: Mapping[str, bytes], version: str, one_file_size: int, *, preview: bool
) -> dict[str, bytes]:
    """Gives the finished offline page, the pages' packed copies, and the service worker."""
    saved = _saved(files)
    figures = {
        "version": version,
        "download": _megabytes(sum(len(archives.gzipped(content)) for content in saved.values())),
        "stored": _megabytes(sum(map(len, saved.values()))),
        "one-file": _megabytes(one_file_size),
    }
    for name, figure in figures.items():
        saved[PAGE] = saved[PAGE].replace(placeholder(name).encode(), figure.encode())
    manifest, packed = [], {}
    for name, content in saved.items():
        entry = {"url": name, "integrity": integrity(content), "size": len(content)}
        if name.endswith(".html"):
            # Hosts rewrite the links and addresses in whatever they take for a page.
            address = f"assets/pages/{name.removesuffix('.html')}.{stamps.digest(content)}.bin"
            packed[address] = archives.gzipped(content)
            entry |= {"packed": address, "size": len(packed[address])}
        manifest.append(entry)
    worker = assets.bundle(
        "offline/service-worker.js", MANIFEST=manifest, VERSION=version, PREVIEW=preview
    )
    return {**packed, PAGE: saved[PAGE], "sw.js": worker.encode()}
