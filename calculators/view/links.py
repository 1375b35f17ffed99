"""Addresses within the site."""

from collections.abc import Iterable, Mapping, Sequence

ONE_FILE = "#"
"""The `base` of the one-file edition, where every page is a fragment."""

# Many hosts refuse an address of 8 KB.
_LONGEST_ADDRESS = 6000


def href(base: str, page: str, anchor: str = "", query: Iterable[tuple[str, str]] = ()) -> str:
    """`base` leads from the present page to the site's root; `page` is like "rules/measure/"."""
    address = base + page
    if query:
        from urllib.parse import urlencode  # Not needed for a first answer.

        address += "?" + urlencode(list(query))
    return address + ("#" if anchor and base != ONE_FILE else "") + anchor


def rule_href(base: str, rule: str) -> str:
    ruleset, _, anchor = rule.partition("/")
    return href(base, f"rules/{ruleset}/", anchor)


def calculator_page(name: str) -> str:
    return f"calculators/{name}/"


def filled_page(base: str, name: str, texts: Mapping[str, Sequence[str]]) -> str | None:
    """A calculator with these fields. None if they are too many for an address."""
    query = [(field, text) for field, column in texts.items() for text in column]
    address = href(base, calculator_page(name), query=query)
    return address if len(address) <= _LONGEST_ADDRESS else None
