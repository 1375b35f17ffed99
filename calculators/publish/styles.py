"""The stylesheets: ours with its two faces, and Material's beneath it."""

import re
from collections.abc import Callable, Mapping
from importlib.metadata import distribution
from pathlib import Path

from calculators.tools import paths

ICONS = Path(str(distribution("mkdocs-material").locate_file("material/templates/.icons")))
FACES = {"Source Serif 4": "source-serif-4", "Source Sans 3": "source-sans-3"}


def face_folder(name: str) -> Path:
    return paths.NODE_MODULES / "@fontsource-variable" / name


def font_faces(publish: Callable[[str, bytes], str], display: str = "optional") -> str:
    """Writes the fonts' CSS. `publish` takes a file's name and content, and gives its address.

    An optional face that comes late waits for the next page, so no text ever moves.
    """
    rules = []
    for family, name in FACES.items():
        file = face_folder(name) / "files" / f"{name}-latin-wght-normal.woff2"
        address = publish(f"{name}.woff2", file.read_bytes())
        rules.append(
            f'@font-face{{font-family:"{family}";font-weight:200 900;font-display:{display};'
            f'src:url({address}) format("woff2")}}'
        )
    return "".join(rules)


def in_lower_layer(sheets: Mapping[str, bytes]) -> bytes:
    """Puts Material's CSS in one cascade layer, so that any rule of ours wins over it."""
    charset = b'@charset "UTF-8";'
    rules = b"".join(sheets[name].removeprefix(charset) for name in sorted(sheets))
    return charset + b"@layer material{" + _without_needless_restyling(rules) + b"}"


def _without_needless_restyling(rules: bytes) -> bytes:
    # With any selector on `[class]`, each change of a class restyles all that the element holds.
    rules = rules.replace(b"table:not([class])", b"table:not(.wr-table)")
    # This only stops colours fading between light and dark, and restyles each page twice at load.
    return re.sub(rb"\[data-md-color-switching\][^}]*}", b"", rules)
