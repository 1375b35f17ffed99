"""What is added to each generated page: our script, styles and policy, and “We play this”."""

import hashlib
import re
from base64 import b64encode
from collections.abc import Iterable, Mapping

from calculators.publish import not_found, styles
from calculators.publish.assets import Assets
from calculators.publish.we_play import we_play_button
from calculators.render.markup import el
from calculators.render.parts import row
from calculators.tools import BuildError
from rules_py.rulebook import RULESETS

_FOUND = "\0"
"""In a replacement, this stands for the text that was found."""
_RULES_PAGES = {f"rules/{key}/index.html": key for key in RULESETS}
# A phone's header names the page as the menu does, but for these.
_HEADER_NAMES = {
    "index.html": "Within Reach",
    not_found.NAME: "Within Reach",
    **{f"cheat-sheets/{key}/index.html": f"{x.title} cheat sheet" for key, x in RULESETS.items()},
}


def integrity(content: bytes) -> str:
    return "sha256-" + b64encode(hashlib.sha256(content).digest()).decode()


def policy(source: str, inline_scripts: Iterable[str]) -> str:
    """Writes a Content-Security-Policy that allows `source`, these scripts, and WebAssembly."""
    hashes = " ".join(sorted({f"'{integrity(script.encode())}'" for script in inline_scripts}))
    return (
        f"default-src {source}; script-src {source} 'wasm-unsafe-eval' {hashes}; "
        f"style-src {source} 'unsafe-inline'; img-src {source} data:; "
        "object-src 'none'; base-uri 'none'; form-action 'none'"
    )


def _replace(page: str, pattern: str, replacement: str) -> str:
    changed, count = re.subn(
        pattern, lambda found: replacement.replace(_FOUND, found[0]), page, count=1
    )
    if not count:
        raise BuildError(f"The theme has changed: a page has no {pattern}.")
    return changed


def _finish(name: str, page: str, assets: Assets, csp: str) -> str:
    # Relative, except in 404.html, which can be served at any depth.
    (root,) = re.findall(r'href="([^"]*)manifest\.webmanifest"', page)
    start = "start" if "data-own-page" in page else ""
    additions = {
        '<meta charset="utf-8">': _FOUND
        + el("meta", http_equiv="Content-Security-Policy", content=csp),
        "<!--wr:script-->": el("script", src=root + assets.script, data_site=start),
        "<!--wr:styles-->": el("link", rel="stylesheet", href=root + assets.styles)
        + "".join(
            el(
                "link",
                rel="preload",
                as_="font",
                href=root + font,
                crossorigin=True,
                data_face=face,
            )
            for face, font in zip(styles.FACES, assets.fonts, strict=True)
        ),
        r"assets/javascripts/workers/search\.\w+\.min\.js": assets.search_worker,
        'data-md-component="search" role="dialog"': _FOUND + ' aria-label="Search"',
        r'<ol class="md-search-result__list".*</ol>\s*</div>': _FOUND
        + el(
            "div",
            row("Browse the questions", f"{root}questions/"),
            row("A weapon that is not listed?", f"{root}questions/#unlisted-weapon"),
            class_="wr-no-results",
        ),
        'role="progressbar"': _FOUND + ' aria-label="Loading the page"',
        "</article>": el("my-game") + _FOUND,
    }
    if name in _RULES_PAGES:
        additions["</h1>"] = _FOUND + we_play_button(_RULES_PAGES[name])
    if name in _HEADER_NAMES:
        title = el("span", _HEADER_NAMES[name], class_="md-ellipsis")
        additions[r'(?<="header-topic">)\s*<span[^<]*</span>'] = title
    for pattern, replacement in additions.items():
        page = _replace(page, pattern, replacement)
    return page


def finish_pages(files: Mapping[str, bytes], assets: Assets) -> dict[str, bytes]:
    pages = {name: content.decode() for name, content in files.items() if name.endswith(".html")}
    # One policy for all: the first page's stays in force while later ones are swapped in.
    inline = (
        x for page in pages.values() for x in re.findall("<script>(.*?)</script>", page, re.S)
    )
    csp = policy("'self'", [*inline, not_found.FINDER])
    pages = {name: _finish(name, page, assets, csp) for name, page in pages.items()}
    # With no address given, MkDocs takes the site to be at the host's root.
    if 'rel="canonical"' not in pages["index.html"]:
        pages[not_found.NAME] = not_found.self_locating(pages[not_found.NAME], assets.styles, csp)
    return {name: page.encode() for name, page in pages.items()}
