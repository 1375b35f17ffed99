"""The Python that goes to the browser: ours, and as little of the standard library as it needs.

What it needs is found by running it in Pyodide. The result is then run again, and must give
CPython's answers, so a module trimmed by mistake fails the build.
"""

import ast
import json
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from calculators import bridge
from calculators.publish import archives, compiler, samples
from calculators.publish.cache import cached
from calculators.publish.stand_ins import STAND_INS
from calculators.tools import BuildError, node, paths, processes, stamps

Modules = Mapping[str, bytes]

STOCK_STDLIB = paths.PYODIDE / "python_stdlib.zip"
_NOT_FOR_BROWSERS = re.compile(
    r"calculators/(publish/|tools/|cli/|checking.py|__main__.py|rulesets/\w+/lookups.py)"
)


def our_modules() -> dict[str, bytes]:
    files = (
        file
        for package in ("rules_py", "calculators")
        for file in (paths.CODE / package).rglob("*.py")
    )
    named = {file.relative_to(paths.CODE).as_posix(): file for file in sorted(files)}
    return {
        name: file.read_bytes() for name, file in named.items() if not _NOT_FOR_BROWSERS.match(name)
    }


def _imports(ours: Modules) -> list[str]:
    """Our modules, and all that they import, even inside a function that no sample reaches."""
    names = {name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in ours}
    for source in ours.values():
        for found in ast.walk(ast.parse(source)):
            if isinstance(found, ast.Import):
                names.update(alias.name for alias in found.names)
            elif isinstance(found, ast.ImportFrom) and found.module:
                names.add(found.module)
    return sorted(names)


def _probe(stdlib: bytes, app: bytes, imports: list[str], requests: list[str]) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        files = {name: Path(folder) / f"{name}.zip" for name in ("stdlib", "app")}
        files["stdlib"].write_bytes(stdlib)
        files["app"].write_bytes(app)
        job = {
            **{name: str(file) for name, file in files.items()},
            "pyodide": str(paths.PYODIDE),
            "imports": imports,
            "requests": requests,
        }
        output = processes.run(
            [node.node_program("node"), paths.PUBLISH / "probe.mjs"],
            "The site's Python fails in Pyodide, as shown above.",
            stdin=json.dumps(job),
        )
    report: dict[str, Any] = json.loads(output)
    return report


def verify(stdlib: bytes, app: bytes, ours: Modules) -> None:
    requests = samples.as_text()
    responses = _probe(stdlib, app, _imports(ours), requests)["responses"]
    for request, response in zip(requests, responses, strict=True):
        if response != bridge.respond(request):
            raise BuildError(f"Pyodide and CPython give different answers to {request}")


def _trimmed_stdlib(ours: Modules) -> dict[str, bytes]:
    stock = {**archives.unpack(STOCK_STDLIB.read_bytes()), **STAND_INS}
    report = _probe(archives.pack(stock), archives.pack(ours), _imports(ours), samples.as_text())
    used = {file.partition(".zip/")[2] for file in report["files"]}
    return {name: source for name, source in stock.items() if name in used}


def build(pyodide: Path | None) -> tuple[bytes, bytes]:
    """The standard library and our code, zipped; byte-compiled if `pyodide` is there to do it."""
    ours = our_modules()
    makers = ("runtime.py", "samples.py", "stand_ins.py", "probe.mjs", "compiler.py", "archives.py")
    recipe = stamps.digest(STOCK_STDLIB, str(bool(pyodide)), *(paths.PUBLISH / x for x in makers))
    code = stamps.digest(recipe, *ours, *ours.values())

    def finish(modules: Modules) -> bytes:
        return archives.pack(compiler.byte_compile(pyodide, modules) if pyodide else modules)

    def trim() -> bytes:
        processes.say("Trimming the standard library")
        return archives.pack(_trimmed_stdlib(ours))

    trimmed = cached("trimmed", code, trim)
    stdlib = cached(
        "stdlib", stamps.digest(recipe, trimmed), lambda: finish(archives.unpack(trimmed))
    )

    def make_app() -> bytes:
        processes.say("Compiling the rules, and checking them in Pyodide")
        app = finish(ours)
        verify(stdlib, app, ours)
        return app

    return stdlib, cached("app", code, make_app)
