"""What a page says to one ruleset's players. `web/my-game` picks among these blocks."""

from calculators.render.markup import Child, Html, el
from rules_py.rulebook import RULESETS


def _if_mine(key: str, tag: str, *children: Child) -> Html:
    return el(tag, children, data_ruleset=key, data_if_mine=True, hidden=True)


def game_first() -> str:
    """Makes a page of questions put the reader's ruleset first, and remember what is open."""
    titles = {key: ruleset.title for key, ruleset in RULESETS.items()}
    notes = (
        _if_mine(key, "p", "You play ", el("strong", title), ", so its answers come first.")
        for key, title in titles.items()
    )
    # The script copies these into each topic.
    dividers = (
        el("p", f"{title} does not cover these", class_="wr-heading wr-divider", data_ruleset=key)
        for key, title in titles.items()
    )
    spare = el("div", dividers, data_open_questions=True, data_search_exclude=True, hidden=True)
    return el("div", notes, el("kept-folds"), class_="wr-note", data_search_exclude=True) + spare
