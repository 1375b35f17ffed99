"""The one-file edition: the same pages, widgets and runtime, in a file that opens from disk."""

import copy
import json
from base64 import b64encode, b85encode
from collections.abc import Mapping
from typing import NamedTuple

from bs4 import Tag

from calculators.publish import archives, assets, styles
from calculators.publish.finishing import policy
from calculators.publish.pages import calculators_by_ruleset
from calculators.publish.parsed import Pages, resolve
from calculators.publish.templating import render
from calculators.tools import BuildError
from calculators.view.links import calculator_page
from rules_py.rulebook import RULESETS

NAME = "within-reach.html"
MOST_BYTES = 8_000_000


class Section(NamedTuple):
    address: str
    title: str
    html: str


def _contents() -> dict[str, list[str]]:
    return {
        "Rules": [f"rules/{key}/" for key in RULESETS],
        "Calculators": [calculator_page(name) for name in calculators_by_ruleset()],
        "At the table": ["table/", "running-a-fight/", "card/", "questions/", "compare/"],
        "Cheat sheets": [f"cheat-sheets/{key}/" for key in RULESETS],
        "Reference": ["rulings/", "glossary/", "credits/"],
    }


def _data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def _section(address: str, page: Tag, included: list[str]) -> Section:
    article = copy.copy(page.select("article")[0])
    for unwanted in article.select(".headerlink"):
        unwanted.decompose()
    # Each calculator appears once, in its own section; beside its rule there is a link to it.
    for fold in article.select(".wr-calculator"):
        link = fold.select("[data-opens]")[0]
        link.clear()
        link.attrs = {"class": "wr-item", "href": link["href"]}
        link.append(fold.select("summary > span")[0])
        fold.select("details")[0].replace_with(link)
    # This file's own address is of no use to anyone else, so a rule's link is the site's or none.
    public = page.select_one("link[rel=canonical]")
    for holder in article.select(".wr-rule-link"):
        if public:
            button = holder.select("button")[0]
            button["data-rule-link"] = f"{public['href']}{button['data-rule-link']}"
        else:
            holder.decompose()
    for element in article.select("[id]:not(reach-widget *)"):
        element["id"] = f"{address}{element['id']}"
    for link in article.select("a[href]"):
        target = resolve(address, str(link["href"]))
        if target and target.path in included:
            query = f"?{target.query}" if target.query else ""
            link["href"] = f"#{target.path}{target.fragment}{query}"
        elif target:
            link.unwrap()
    title = page.select("[data-md-component=header-topic]")[0].get_text().strip()
    return Section(address, title, article.decode_contents())


def build(
    pages: Pages, files: Mapping[str, bytes], built: assets.Assets, version: str, site_url: str
) -> bytes:
    contents = _contents()
    included = [address for addresses in contents.values() for address in addresses]
    runtime = {
        part: {
            "url": "",
            # A "<" could end the script element, and base 85 has no comma of its own.
            "text": b85encode(archives.gzipped(content)).decode().replace("<", ","),
            "size": len(content),
            "gzipped": True,
        }
        for part, content in built.runtime.items()
    }
    script = assets.bundle(
        "one-file.js",
        WORKER=built.worker_source,
        VERSION=version,
        SITE_URL=site_url and site_url.removesuffix("/") + "/",
    )
    page = render(
        "one-file.html",
        contents={
            title: [_section(x, pages[x], included) for x in addresses]
            for title, addresses in contents.items()
        },
        version=version,
        icon=_data_url("image/svg+xml", files["assets/mark.svg"]),
        policy=policy("data:", [script]),
        # Even a face in the file is too late to be optional.
        styles=styles.font_faces(lambda _, font: _data_url("font/woff2", font), "block")
        + assets.bundle("styles/one-file.css"),
        runtime=json.dumps(runtime),
        script=script,
    ).encode()
    if len(page) > MOST_BYTES:
        raise BuildError(f"{NAME} is {len(page):,} bytes, past its limit of {MOST_BYTES:,}.")
    return page
