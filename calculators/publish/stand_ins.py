"""Replacements for the parts of Pyodide that it imports at start-up and that we never use.

The one call into Python is synchronous and installs no packages. Between them these three
would bring in half of the standard library that is left after trimming: ssl, logging,
subprocess, zipfile and more. Each keeps only the names that Pyodide's start-up reads.
The credits page must list whatever is replaced here.
"""

from collections.abc import Mapping

STAND_INS: Mapping[str, bytes] = {
    "asyncio/__init__.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass\n",
    "pyodide/_package_loader.py": (
        b"from site import getsitepackages\n"
        b"class Path:\n"
        b"    def __init__(self, text): self.text = text\n"
        b"    def __str__(self): return self.text\n"
        b"SITE_PACKAGES, DSO_DIR = Path(getsitepackages()[0]), Path('/usr/lib')\n"
        b"def init_loaded_packages(): pass\n"
    ),
}
