"""Addresses within the site."""

from collections.abc import Iterable, Mapping, Sequence

ONE_FILE = "#"
"""The `base` of the one-file edition, where every page is a fragment."""

ADD_ENTRY = "add"
ANSWER_KEY = "said"
"""A shared link has its answer under this key, after the #."""
_LONGEST_ANSWER = 300

# Many hosts refuse an address of 8 KB.
_LONGEST_ADDRESS = 6000


def _encoded(pairs: Iterable[tuple[str, str]]) -> str:
    from urllib.parse import urlencode  # Not every first answer needs it.

    return urlencode(list(pairs))


def href(base: str, page: str, anchor: str = "", query: Iterable[tuple[str, str]] = ()) -> str:
    """Builds an address. `base` leads to the site's root, and `page` is like "rules/measure/"."""
    address = base + page
    if query:
        address += "?" + _encoded(query)
    return address + ("#" if anchor and base != ONE_FILE else "") + anchor


def rule_href(base: str, rule: str) -> str:
    ruleset, _, anchor = rule.partition("/")
    return href(base, f"rules/{ruleset}/", anchor)


def calculator_page(name: str) -> str:
    return f"calculators/{name}/"


def adding_entry(base: str, ruleset: str, kind: str, name: str) -> str:
    """Links to the table, with a new weapon or people of this name begun."""
    anchor = _encoded([(ADD_ENTRY, f"{ruleset}/{kind}/{name}")])
    return href(base, "table/", anchor.replace("+", "%20"))


def filled_page(base: str, name: str, texts: Mapping[str, Sequence[str]]) -> str | None:
    """Links to a calculator with these fields, or gives None if they overfill an address."""
    query = [(field, text) for field, column in texts.items() for text in column]
    address = href(base, calculator_page(name), query=query)
    return address if len(address) <= _LONGEST_ADDRESS else None


def with_answer(address: str, answer: str) -> str:
    """Adds the answer to a link, so that it can be read before Python starts."""
    if len(answer) > _LONGEST_ANSWER:
        return address
    return f"{address}#{_encoded([(ANSWER_KEY, answer)])}"
