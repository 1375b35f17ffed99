"""The `reach` command: the calculators, plus `build` and `serve`."""

import argparse
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from calculators import cli
from calculators.tools import BuildError
from calculators.tools.processes import without_traceback

_MORE_HELP = "With the site extra, `reach build DIR` writes the website and `reach serve` shows it."


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="reach")
    commands = parser.add_subparsers(dest="command", required=True)
    build = commands.add_parser("build", description="Write the whole site into a folder.")
    build.add_argument("folder", type=Path, metavar="DIR", help="new, empty, or an earlier build")
    build.add_argument("--site-url", default="", help="the public address, for the sitemap and 404")
    build.add_argument("--preview", action="store_true", help=argparse.SUPPRESS)
    serve = commands.add_parser("serve", description="Serve the site, rebuilding it on changes.")
    serve.add_argument("--port", type=int, help="default: the first free one from 8000")
    return parser


def _publish(arguments: Sequence[str]) -> int:
    options = _parser().parse_args(arguments)
    if not all(map(find_spec, ("bs4", "griffe", "mkdocs_macros", "material", "qrcodegen"))):
        raise BuildError('This needs the site extra. In a clone, run: pip install ".[site]"')
    if options.command == "serve":
        from calculators.publish.preview import serve

        serve(options.port)
    else:
        from calculators.publish.site import build

        build(options.folder, site_url=options.site_url, preview=options.preview)
    return 0


def main() -> int:
    arguments = sys.argv[1:]
    if arguments[:1] in (["build"], ["serve"]):
        return without_traceback(lambda: _publish(arguments))
    return cli.main(arguments, more_help=_MORE_HELP)


if __name__ == "__main__":
    sys.exit(main())
