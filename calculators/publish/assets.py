"""Scripts, styles and the runtime. Each is named after its content, so none can go stale."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from calculators.publish import archives, compiler, styles
from calculators.tools import node, paths, processes, stamps

_RUNTIME_NAMES = {
    "loader": "pyodide.mjs",
    "glue": "pyodide.asm.mjs",
    # Gzipped zips. Under a .gz name, some hosts would have the browser unpack them first.
    "stdlib": "python_stdlib.bin",
    "app": "within-reach.bin",
}
# Not every host honours Range, so a broken download can resume only at the start of a file. This
# much arrives in half a minute at 400 kbit/s, uncompressed, and Firefox allows a minute.
_PART_BYTES = 1_400_000


class Assets(NamedTuple):
    files: Mapping[str, bytes]
    """By address within the site."""
    script: str
    styles: str
    fonts: Sequence[str]
    search_worker: str
    runtime: Mapping[str, bytes]
    worker_source: str


def bundle(entry: str, **constants: object) -> str:
    """Makes one minified file from an entry point in `calculators/web`."""
    package = json.loads((paths.SOURCES / "package.json").read_text(encoding="utf-8"))
    options = {
        "target": [browser.replace(" ", "") for browser in package["browserslist"]],
        "entryPoints": [entry],
        "absWorkingDir": str(paths.WEB),
        "nodePaths": [str(paths.NODE_MODULES), str(styles.ICONS)],
        "loader": {".svg": "dataurl"},
        "define": {
            "process.env.NODE_ENV": '"production"',
            "PYODIDE_INFO": json.dumps(compiler.pyodide_info()),
            **{name: json.dumps(value) for name, value in constants.items()},
        },
    }
    return processes.run(
        [node.node_program("node"), paths.PUBLISH / "bundle.mjs", paths.NODE_MODULES],
        f"{entry} does not bundle, as shown above.",
        stdin=json.dumps(options),
    )


def build(stdlib: bytes, app: bytes, packs: Mapping[str, bytes], *, preview: bool) -> Assets:
    files: dict[str, bytes] = {}

    def add(name: str, content: bytes) -> str:
        file = PurePosixPath("assets", name)
        # Some hosts know no type for .mjs, and a browser refuses a module without one.
        suffix = ".js" if file.suffix == ".mjs" else file.suffix
        address = str(file.with_name(f"{file.stem}.{stamps.digest(content)}{suffix}"))
        files[address] = content
        return address

    runtime = {"stdlib": stdlib, "app": app}
    for part in ("loader", "glue"):
        runtime[part] = Path(paths.PYODIDE, _RUNTIME_NAMES[part]).read_bytes()
    names = dict(_RUNTIME_NAMES)
    wasm = Path(paths.PYODIDE, "pyodide.asm.wasm").read_bytes()
    for number, start in enumerate(range(0, len(wasm), _PART_BYTES), 1):
        runtime[f"wasm:{number}"] = wasm[start : start + _PART_BYTES]
        names[f"wasm:{number}"] = f"pyodide-{number}.wasm"  # The ending that hosts compress.
    for package, content in packs.items():
        runtime[f"pack:{package}"] = content
        names[f"pack:{package}"] = f"{package}.bin"
    places = {}
    for part, content in runtime.items():
        gzipped = names[part].endswith(".bin")
        url = add(f"python/{names[part]}", archives.gzipped(content, 9) if gzipped else content)
        places[part] = {"url": url, "size": len(content), "gzipped": gzipped}
    worker = bundle("engine/worker.js")
    script = bundle(
        "site.js", RUNTIME=places, WORKER=add("python/worker.js", worker.encode()), PREVIEW=preview
    )
    faces = styles.font_faces(lambda name, font: PurePosixPath(add(name, font)).name)
    return Assets(
        files,
        script=add("site.js", script.encode()),
        styles=add("site.css", (faces + bundle("styles/site.css")).encode()),
        fonts=[name for name in files if name.endswith(".woff2")],
        search_worker=add("search-worker.js", bundle("search-worker.js").encode()),
        runtime=runtime,
        worker_source=worker,
    )
