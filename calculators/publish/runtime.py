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
from calculators.publish import archives, compiler, packs, samples
from calculators.publish.cache import cached
from calculators.publish.stand_ins import with_stand_ins
from calculators.tools import BuildError, node, paths, processes, stamps

Modules = Mapping[str, bytes]

STOCK_STDLIB = paths.PYODIDE / "python_stdlib.zip"
_STDLIB, _APP = "stdlib", "app"
_NOT_FOR_BROWSERS = re.compile(
    r"calculators/(publish/|tools/|cli/|checking.py|__main__.py"
    r"|rulesets/\w+/(lookups|drawings|rounds).py)"
)


def our_modules() -> dict[str, bytes]:
    files = (
        file
        for package in ("rules_py", "calculators")
        for file in (paths.CODE / package).rglob("*.py")
    )
    named = {file.relative_to(paths.CODE).as_posix(): file for file in sorted(files)}
    packed = {name for package in packs.RIDERS for name in packs.modules(package)}
    wanted = (x for x in named if not (x in packed or _NOT_FOR_BROWSERS.match(x)))
    return {name: named[name].read_bytes() for name in wanted}


def _imports(ours: Modules) -> list[str]:
    """Lists our modules and all their imports, even inside a function that no sample reaches."""
    names = {name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in ours}
    for source in ours.values():
        for found in ast.walk(ast.parse(source)):
            if isinstance(found, ast.Import):
                names.update(alias.name for alias in found.names)
            elif isinstance(found, ast.ImportFrom) and found.module:
                names.add(found.module)
    return sorted(name for name in names if not name.startswith(packs.PACKS))


def _probe(
    stdlib: bytes,
    app: bytes,
    pack_archives: Mapping[str, bytes],
    imports: list[str],
    requests: list[str],
) -> dict[str, Any]:
    """Runs requests in Pyodide. A pack with no archive fails to arrive, as with no signal."""
    with tempfile.TemporaryDirectory() as folder:

        def written(name: str, archive: bytes) -> str:
            file = Path(folder, f"{name}.zip")
            file.write_bytes(archive)
            return str(file)

        job = {
            "stdlib": written("stdlib", stdlib),
            "app": written("app", app),
            "packages": list(packs.PACKS),
            "packs": {
                package: written(package, archive) for package, archive in pack_archives.items()
            },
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


def verify(stdlib: bytes, app: bytes, pack_archives: Mapping[str, bytes], ours: Modules) -> None:
    requests = samples.as_text()
    responses = _probe(stdlib, app, pack_archives, _imports(ours), requests)["responses"]
    for request, response in zip(requests, responses, strict=True):
        if response != bridge.respond(request):
            raise BuildError(f"Pyodide and CPython give different answers to {request}")


def _used(modules: Modules, report: dict[str, Any]) -> dict[str, bytes]:
    used = {file.partition(".zip/")[2] for file in report["files"]}
    return {name: module for name, module in modules.items() if name in used}


def _trimmed(
    stock: Modules, app: bytes, imports: list[str], libraries: Mapping[str, Modules]
) -> tuple[bytes, dict[str, bytes]]:
    """Archives the standard library that every visit needs, and what each pack adds to it."""
    stdlib, requests = archives.pack(stock), samples.as_text()
    without_packs = _probe(stdlib, app, {}, imports, requests)
    base = _used(stock, without_packs)
    unused = {name: module for name, module in stock.items() if name not in base}
    pack_archives = {}
    for package, library in libraries.items():
        wanting = [requests[number] for number in without_packs["wanted"][package]]
        if not wanting:
            raise BuildError(f"No request in samples.py imports {package}. Add one.")
        data = packs.data(package)
        report = _probe(stdlib, app, {package: archives.pack({**library, **data})}, [], wanting)
        pack_archives[package] = archives.pack(_used({**unused, **library}, report) | data)
    return archives.pack(base), pack_archives


def build(pyodide: Path | None) -> tuple[bytes, bytes, dict[str, bytes]]:
    """Zips the standard library, our code and the packs. A `pyodide` command compiles them."""
    ours = our_modules()
    libraries = {package: packs.modules(package) for package in packs.PACKS}

    def compiled(modules: Modules) -> Modules:
        return compiler.byte_compile(pyodide, modules) if pyodide else modules

    def make() -> bytes:
        processes.say("Trimming the standard library, and checking the rules in Pyodide")
        # Compiled first, or each run of Pyodide would spend most of its time on that.
        stock = compiled(with_stand_ins(archives.unpack(STOCK_STDLIB.read_bytes())))
        lean = {name: compiler.unannotated(source) for name, source in ours.items()}
        app = archives.pack(compiled(lean) if pyodide else ours)
        whole = {package: compiled(library) for package, library in libraries.items()}
        stdlib, pack_archives = _trimmed(stock, app, _imports(ours), whole)
        verify(stdlib, app, pack_archives, ours)
        return archives.pack({_STDLIB: stdlib, _APP: app, **pack_archives})

    makers = ("runtime.py", "samples.py", "stand_ins.py", "probe.mjs", "compiler.py", "archives.py")
    key = stamps.digest(
        STOCK_STDLIB,
        str(bool(pyodide)),
        paths.WEB / "engine" / "packs.mjs",
        *(paths.PUBLISH / x for x in makers),
        *map(archives.pack, (ours, *libraries.values(), *map(packs.data, packs.PACKS))),
    )
    made = archives.unpack(cached("runtimes", key, make))
    return made.pop(_STDLIB), made.pop(_APP), made
