"""`serve`: the site on loopback, rebuilt before any request that would otherwise be stale."""

import subprocess
import sys
import tempfile
import threading
import time
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from calculators.publish import compiler
from calculators.render.markup import el
from calculators.tools import BuildError, node, paths, processes, stamps

_WATCHED = (paths.DOCS, paths.CODE / "rules_py", paths.CODE / "calculators")
_WATCH_EVERY_SECONDS = 0.5


def _sources() -> str:
    """Gives a value that changes whenever a source file does."""
    files = [paths.SOURCES / "mkdocs.yml", *(x for folder in _WATCHED for x in folder.rglob("*"))]
    marks = []
    for file in files:
        if "__pycache__" not in file.parts and not file.name.startswith(".") and file.is_file():
            try:
                marks.append(f"{file} {file.stat().st_mtime_ns}")
            except FileNotFoundError:
                continue  # An editor is replacing it.
    return stamps.digest(*sorted(marks))


class Builder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.built = self.failure = ""
        self._lock = threading.Lock()

    def catch_up(self) -> None:
        with self._lock:
            while (sources := _sources()) != self.built:
                processes.say(
                    "Something changed: rebuilding" if self.built else "Building the site"
                )
                self.built, self.failure = sources, self._build()

    def _build(self) -> str:
        """Builds in a new process, which imports the rules afresh, and gives what went wrong."""
        # Python trusts cached bytecode whose source has the same size and second, as it may
        # after a quick edit of one digit.
        for file in (x for folder in _WATCHED for x in folder.rglob("__pycache__/*.pyc")):
            file.unlink(missing_ok=True)
        command = [sys.executable, "-m", "calculators.cli.reach", "build", "--preview"]
        done = subprocess.run(
            [*command, self.folder], cwd=paths.CODE, stderr=subprocess.PIPE, errors="replace"
        )
        if not done.returncode:
            return ""
        failure = f"{done.stderr}\nThe build failed. Fix that and save."
        processes.say(failure)
        return failure


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def __init__(self, builder: Builder, *arguments: Any) -> None:
        self.builder = builder
        super().__init__(*arguments, directory=str(builder.folder))

    def _reply(self, status: HTTPStatus, html: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(html.encode())

    def do_GET(self) -> None:
        self.builder.catch_up()
        del self.headers["If-Modified-Since"]
        if self.path == "/__build":
            self._reply(HTTPStatus.OK, self.builder.built)
        elif self.builder.failure:
            again = el("meta", http_equiv="refresh", content="2")
            self._reply(HTTPStatus.INTERNAL_SERVER_ERROR, again + el("pre", self.builder.failure))
        else:
            super().do_GET()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Logs nothing, as requests would drown the build's messages."""


class _Server(ThreadingHTTPServer):
    # Elsewhere this only frees a port that was just closed. On Windows it shares a busy one.
    allow_reuse_address = sys.platform != "win32"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def _listen(builder: Builder, port: int | None) -> _Server:
    ports = range(8000, 8020) if port is None else [port]
    for candidate in ports:
        try:
            return _Server(("127.0.0.1", candidate), partial(_Handler, builder))
        except (OSError, OverflowError) as error:
            reason = error
    raise BuildError(f"Cannot listen on port {ports[-1]}: {reason}. Choose another with --port.")


def serve(port: int | None) -> None:
    # Once, here: a rebuild should not wait for a download that has already failed.
    node.ensure_node_packages()
    compiler.ensure_compiler()
    with tempfile.TemporaryDirectory() as folder:
        builder = Builder(Path(folder))
        with _listen(builder, port) as server:
            builder.catch_up()
            threading.Thread(target=server.serve_forever, daemon=True).start()
            processes.say(f"Serving at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)")
            while True:
                time.sleep(_WATCH_EVERY_SECONDS)
                builder.catch_up()
