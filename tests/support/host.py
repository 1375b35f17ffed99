"""A plain static host on loopback, which can be made to misbehave."""

import mimetypes
import re
import threading
import time
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

from calculators.publish.archives import gzipped
from tests.support.interpreter import RELAY

_gzipped = lru_cache(maxsize=256)(gzipped)
_TYPES = {".wasm": "application/wasm", ".js": "text/javascript", ".mjs": "text/javascript"}
_SIGN_IN = b"<!doctype html><html><title>Wi-Fi</title><h1>Sign in to the Wi-Fi</h1></html>"
_PIECE = 10_000


def _rewritten(page):
    """As Netlify tidies links, and Cloudflare hides e-mail addresses behind a script of its own."""
    page = re.sub(rb'(<a [^>]*href="[^":]*)\.html"', rb'\1"', page)
    page = re.sub(rb"[\w.]+@\w+\.\w+", b"[email&#160;protected]", page)
    return page.replace(b"</body>", b'<script src="/cdn-cgi/email-decode.js"></script></body>')


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, unquote(urlsplit(self.path).path)
        name = path.removeprefix(host.prefix) + "index.html" * path.endswith("/")
        file = host.folder / name
        fault = next((how for part, how in host.faults.items() if part in name), None)
        host.requests.append(name)
        if fault == "dropped":
            return
        if fault == "silent":
            host.released.wait(60)
        if fault == "redirected":
            self.send_response(302)
            self.send_header("Location", f"{host.url}sign-in")
            self.end_headers()
            return
        status = 200
        if fault == "missing" or not path.startswith(host.prefix) or not file.is_file():
            if not host.own_404:
                self.send_error(404)
                return
            status, file = 404, host.folder / "404.html"
        body = _SIGN_IN if fault == "sign-in" else file.read_bytes()
        if host.python and name.startswith("assets/python/worker."):
            body = RELAY
        body = {"truncated": body[: len(body) // 2], "garbled": body[::-1]}.get(fault) or body
        kind = _TYPES.get(file.suffix) or mimetypes.guess_type(file.name)[0] or "text/plain"
        if fault == "sign-in":
            kind = "text/html"
        if host.rewrites and kind == "text/html":
            body = _rewritten(body)
        self.send_response(status)
        self.send_header("Content-Type", "text/plain" if fault == "wrong type" else kind)
        self.send_header("Cache-Control", "no-cache")
        if host.compress:
            body = _gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        host.sent[name] = len(body)
        self.wfile.write(body[:1000])
        if fault == "stalled":
            host.released.wait(60)
        size = _PIECE if host.bits_a_second or host.drops_every else len(body) + 1
        for start in range(1000, len(body), size):
            piece = body[start : start + size]
            if not host.carries(len(piece)):
                return
            self.wfile.write(piece)

    def do_POST(self):
        response = self.server.python(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200)
        self.send_header("Content-Length", str(len(response)))
        self.end_headers()
        self.wfile.write(response)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """Serves `folder` under a sub-path. `faults` maps part of a file's name to what goes wrong."""

    def __init__(self, folder, prefix="/games/reach/", compress=False, own_404=False):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.prefix, self.compress = folder, prefix, compress
        self.own_404 = own_404  # Whether a missing page gets the site's 404.html.
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"
        self.faults, self.requests, self.sent = {}, [], {}
        self.rewrites = False
        self.python = None  # One that is already running, for pages to use instead of their own.
        self.bits_a_second = None
        self.drops_every = None  # Bytes, over all connections.
        self.drops = self._carried = 0
        self._link = threading.Lock()
        self.released = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def carries(self, size):
        """Takes as long as the link would over so many bytes. False if it drops instead."""
        with self._link:
            if self.bits_a_second:
                time.sleep(size * 8 / self.bits_a_second)
            if not self.drops_every:
                return True
            self._carried += size
            if self._carried < self.drops_every:
                return True
            self._carried, self.drops = 0, self.drops + 1
            return False

    def handle_error(self, *_):
        """Browsers hang up whenever they like."""

    def stop(self):
        self.released.set()
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()
