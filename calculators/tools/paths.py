"""Where things are, in a checkout and in an installed package."""

import os
from pathlib import Path

from rules_py import __version__

CODE = Path(__file__).resolve().parents[2]
"""The folder that holds `rules_py` and `calculators`."""
PUBLISH = CODE / "calculators" / "publish"
WEB = CODE / "calculators" / "web"

INSTALLED = (PUBLISH / "bundled").is_dir()
SOURCES = PUBLISH / "bundled" if INSTALLED else CODE
"""The folder that holds `docs`, `mkdocs.yml` and the pins."""
DOCS = SOURCES / "docs"

_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
WORK = _CACHE / "within-reach" / __version__ if INSTALLED else CODE / ".build"
"""Tools and intermediate results. Safe to delete."""
NODE_MODULES = (WORK if INSTALLED else CODE) / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
