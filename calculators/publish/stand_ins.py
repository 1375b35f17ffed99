"""Replacements for modules that Pyodide or the standard library imports, and that we never use.

The one call into Python is synchronous and installs no packages. The event loop and the
package loader would double the trimmed standard library, with ssl, logging, subprocess and
more. Each stand-in keeps only the names that are read.
The credits page must list whatever is replaced here.
"""

from collections.abc import Mapping

from calculators.tools import BuildError

_STAND_INS: Mapping[str, bytes] = {
    "asyncio/__init__.py": b"",
    # Terminal colours for tracebacks, which take a twentieth of the start-up to define.
    "_colorize.py": (
        b"class Plain(str):\n"
        b"    def __getattr__(self, name): return self\n"
        b"def get_theme(**_): return Plain()\n"
        b"def can_colorize(**_): return False\n"
    ),
    # Pyodide, `pkgutil` and `dataclasses` each call one of these. The rest is a tenth of the zip.
    "inspect.py": (
        b"def iscoroutinefunction(function): return False\n"
        b"def getmodulename(file):\n"
        b"    name, _, ending = file.rpartition('.')\n"
        b"    return name if ending in ('py', 'pyc') else None\n"
        b"def unwrap(function):\n"
        b"    while hasattr(function, '__wrapped__'): function = function.__wrapped__\n"
        b"    return function\n"
    ),
    # These two read signatures with `inspect`, for Python that calls JavaScript. Ours never does.
    "_pyodide/jsbind.py": (
        b"from _pyodide_core import JsFuncSignature, js2py_default_call_result, py2js_default\n"
        b"no_default = object()\n"
        b"default_signature = JsFuncSignature(None, False, 0, (), (), py2js_default,\n"
        b"    (), (), (), py2js_default, js2py_default_call_result)\n"
    ),
    "pyodide/code.py": b"from _pyodide._base import eval_code\n",
    # Python runs this as it starts. Without it, zipimport opens the archive again for each module,
    # and decodes the module twice. `archives.pack` neither compresses nor adds to a header.
    "sitecustomize.py": (
        b"import functools, os, zipimport\n"
        b"opened = functools.cache(lambda archive: os.open(archive, os.O_RDONLY))\n"
        b"def get_data(archive, entry):\n"
        b"    path, _, size, _, header, *_ = entry\n"
        b"    name = path[len(archive) + 1 :]\n"
        b"    return os.pread(opened(archive), size, header + 30 + len(name.encode()))\n"
        b"zipimport._get_data = get_data\n"
        b"zipimport._get_module_code = functools.lru_cache(1)(zipimport._get_module_code)\n"
    ),
    # Pyodide asks it whether a snippet ends in a semicolon, and none of its own does.
    "tokenize.py": b"def generate_tokens(readline): return ()\n",
    # Nothing here filters or catches a warning, so the part that is built in will do.
    "warnings.py": b"from _warnings import warn\n",
    # urllib.parse needs it only for a host in brackets, and we give it no host.
    "ipaddress.py": b"",
    # It would work out the signature of each of JavaScript's proxy methods, for help().
    "_pyodide/docstring.py": b"def get_cmeth_docstring(method): return ''\n",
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
_IF_UNDOCUMENTED = b"if not getattr(cls, '__doc__'):"


def with_stand_ins(stdlib: Mapping[str, bytes]) -> dict[str, bytes]:
    """Swaps in the stand-ins, and stops `dataclasses` writing docstrings of its own."""
    if _IF_UNDOCUMENTED not in (source := stdlib["dataclasses.py"]):
        raise BuildError("Pyodide's dataclasses.py has changed. Update publish/stand_ins.py.")
    return {
        **stdlib,
        **_STAND_INS,
        "dataclasses.py": source.replace(_IF_UNDOCUMENTED, b"if False:"),
    }
