"""The generated pages, parsed once for the steps that read them."""

from collections.abc import Mapping
from urllib.parse import SplitResult, urljoin, urlsplit

from bs4 import BeautifulSoup

from calculators.view.links import ANSWER_KEY

Pages = Mapping[str, BeautifulSoup]
"""By address, such as "rules/measure/". The home page's is empty."""


def parse(files: Mapping[str, bytes]) -> Pages:
    return {
        name.removesuffix("index.html"): BeautifulSoup(content.decode(), "html.parser")
        for name, content in files.items()
        if name.endswith("index.html")
    }


def resolve(page: str, link: str) -> SplitResult | None:
    """Finds where a link on that page leads within the site. Gives None if it leaves."""
    if urlsplit(link).scheme:
        return None
    target = urlsplit(urljoin(f"http://site/{page}", link))
    anchor = "" if target.fragment.startswith(f"{ANSWER_KEY}=") else target.fragment
    return target._replace(path=target.path.removeprefix("/"), fragment=anchor)
