"""Material's search index, with each rule's vocabulary added, for `web/search-worker.js`."""

import json
import re

from calculators.publish.parsed import Pages
from rules_py.rulebook import RULESETS

_RULE_BOOST = 2


def with_vocabulary(index: bytes, pages: Pages) -> bytes:
    entries = []
    document = json.loads(index)
    for entry in document["docs"]:
        page, _, anchor = entry["location"].partition("#")
        soup = pages[page]
        heading = soup.find(id=anchor) if anchor else soup.select_one("article h1")
        words = str(heading.get("data-words", "")) if heading else ""
        text = " ".join(re.sub("<[^>]*>", " ", entry["text"]).split())
        found = {
            "location": entry["location"],
            "title": entry["title"],
            "text": text,
            "words": words,
        }
        ruleset = RULESETS.get(page.removeprefix("rules/").rstrip("/"))
        if ruleset and anchor:
            found["title"] = f"{entry['title']} · {ruleset.title}"
        if ruleset and words:
            found["boost"] = _RULE_BOOST
        if text or words:
            entries.append(found)
    return json.dumps(
        {"config": document["config"], "docs": entries}, separators=(",", ":")
    ).encode()
