# ruff: noqa: E501
"""The search's own code under Node, against the built index."""

import json
import random
import re
import subprocess
from pathlib import Path
from string import ascii_lowercase

import pytest

from calculators import catalog
from calculators.tools import node
from rules_py import measure
from rules_py.rulebook import RULESETS

SEARCHES = {
    "measure/#close": ["how does a swordsman get past a spear", "gap closer", "rushing a pikeman", "closing the distance"],
    "measure/#coin-flip": ["shouldn't it be 50/50", "coin flip"],
    "measure/#reopen": ["how do I get distance back", "backing away", "5-foot step"],
    "measure/#brace": ["set vs charge", "brase", "horse", "receiving a cavalry charge"],
    "measure/#inside": ["they are inside my guard", "hit with the haft"],
    "measure/#length-penalty": ["why was no length penalty applied", "punching someone with a sword", "short sword vs spear", "-2", "−4"],
    "measure/#pairwise": ["flanked", "two enemies at once"],
    "measure/#attack": ["armor class", "nat 20"],
    "measure/#weapons": ["halberd damage", "how long is a rapier"],
    "clash/#apart": ["who strikes first", "initiative", "initiat"],
    "clash/#up-close": ["wolf bite"],
    "clash/#size": ["ogre reach", "I was enlarged"],
    "engagement/#free-attacks": ["AoO", "does moving past someone provoke an opportunity attack", "oportunity atack", "running away", "ZOC"],
    "engagement/#shove": ["knockback", "shovi", "push him away", "does a shove break a grapple"],
    "engagement/#bands": ["10 foot reach weapon"],
    "engagement/#skill": ["not proficient", "repairing weapons"],
    "touch/#weapon-size": ["does a goblin-sized spear keep its reach", "shrunk"],
    "touch/#crowding": ["am I helpless up close", "diagonals"],
    "touch/#range": ["how many squares can a giant hit"],
    "space/#abreast": ["how many of us fight side by side in a 10 ft corridor", "is a 5 ft passage single file", "do swinging weapons need more room", "holding a doorway"],
    "space/#squeeze": ["can I swap places with the ally behind me"],
    "space/#second-rank": ["can a spear in the second row hit", "attack from behind my friend", "back row"],
    "space/#drill": ["shield wall", "sheild"],
    "space/#strike": ["hit a flying monster"],
    "space/#distance": ["fighting distance"],
    "space/#vertical": ["low ceiling"],
}  # fmt: skip
# In some phrases, but not searched by.
FILLER = {"a", "an", "and", "are", "as", "at", "by", "can", "do", "does", "from", "it", "us", "we", "what", "will", "who", "how", "in", "is", "me", "my", "of", "on", "or", "should", "the", "their", "them", "this", "to", "which", "with"}  # fmt: skip


@pytest.fixture(scope="module")
def entries(site):
    return json.loads((site / "search" / "search_index.json").read_bytes())["docs"]


@pytest.fixture(scope="module")
def search(entries):
    def locations_by_query(queries, game="", **more):
        script = Path(__file__).parents[1] / "support" / "search.mjs"
        asked = json.dumps({"entries": entries, "queries": list(queries), "game": game, **more})
        command = [node.node_program("node"), script]
        return dict(json.loads(subprocess.check_output(command, input=asked.encode())))

    return locations_by_query


def words_in(text):
    return re.findall(r"[^\W_]+", text.lower())


@pytest.fixture(scope="module")
def vocabulary(entries):
    """Each word that a heading is searched by, and the places that claim it."""
    places = {}
    for entry in entries:
        for word in words_in(entry["words"]):
            places.setdefault(word, set()).add(entry["location"])
    assert len(places) > 300
    return places


def misses(search, wanted, within=3):
    """`wanted` has the places for each query, any of which will do."""
    assert wanted
    found = search(wanted)
    return {x: found[x][:3] for x, places in wanted.items() if not places & {*found[x][:within]}}


def test_players_words_find_the_rule_among_the_first_three(search):
    wanted = {x: {f"rules/{rule}"} for rule, searches in SEARCHES.items() for x in searches}
    assert misses(search, wanted) == {}


@pytest.mark.parametrize("rule", ["engagement/#bands", "touch/#crowding", "clash/#up-close"])
def test_a_question_that_all_five_answer_is_followed_by_the_games_own_rule(search, rule):
    query = "can I hit an adjacent enemy with my polearm"
    found = search([query], rule.partition("/")[0])[query]
    assert found[:2] == ["questions/#adjacent", f"rules/{rule}"]


def test_pages_and_questions_are_found_by_name(search):
    wanted = {
        "print": "cheat-sheets/",
        "compare": "compare/",
        "rulings": "rulings/",
        "what beats a pike": "questions/#beats-a-pike",
        "pathfinder": "questions/#own-game",
        "can I use this in 5e": "questions/#own-game",
        "on horseback": "questions/#mounted",
        "two-handed sword in a corridor": "rules/space/#abreast",
    }
    assert misses(search, {x: {place} for x, place in wanted.items()}, within=1) == {}


def test_every_weapon_that_a_field_takes_is_found(search):
    names = [*measure.WEAPONS, *(x for kind in measure.REAL_NAMES.values() for x in kind)]
    assert misses(search, {x: {"rules/measure/#weapons"} for x in names}, within=5) == {}


def test_each_question_finds_itself(search, entries):
    asked = {x["title"]: {x["location"]} for x in entries if "questions/#" in x["location"]}
    assert misses(search, asked, within=1) == {}


def slips(word, letters):
    """Every kind at every place. The wrong letter is drawn, as all 26 would take minutes."""
    for at in range(len(word) + 1):
        start, rest = word[:at], word[at:]
        yield start + rest[1:]
        yield start + letters.choice(ascii_lowercase) + rest
        yield start + letters.choice(ascii_lowercase) + rest[1:]
        yield start + rest[1:2] + rest[:1] + rest[2:]


def test_one_slip_in_any_word_finds_its_rule(search, entries, vocabulary):
    real = {
        word
        for x in entries
        for word in words_in(f"{x['title']} {x['words']} {x['text']} {x.get('unshown', '')}")
    }
    letters = random.Random(1)
    wanted = {
        slip: places
        for word, places in vocabulary.items()
        for slip in slips(word, letters)
        if word.isalpha() and word not in FILLER and len(slip) > 2 and slip not in real
    }
    everyday = search(wanted, everyday=True)
    assert sum(everyday.values()) < len(wanted) / 50
    wanted = {slip: places for slip, places in wanted.items() if not everyday[slip]}
    assert misses(search, wanted, within=None) == {}


def test_a_real_word_is_not_respelt(search):
    real = [
        "right in my face",
        "face",
        "faces",
        "he shoved me off the bridge",
        "dancing",
        "tripped",
    ]
    assert search(real, mended=True) == {x: [] for x in real}
    assert search(["rihgt mcae"], mended=True)["rihgt mcae"].count("mace")


@pytest.mark.parametrize("game", ["", "measure", "space"])
def test_two_weapons_lead_with_penalties_filled_in(search, game):
    wanted = {
        "halberd vs dagger": ("halberd", "dagger"),
        "Halberd against dagger?": ("halberd", "dagger"),
        "daggers v. pikes": ("dagger", "pike"),
        "pike rapier": ("pike", "rapier"),
        "what do I roll with a shortsword versus a pole arm": ("short+sword", "polearm"),
        "two-handed spear vs unarmed": ("spear-2h", "unarmed"),
        "dagger vs spear": ("dagger", "spear+1H"),
    }
    assert {x: places[0] for x, places in search(wanted, game).items()} == {
        x: f"calculators/penalties/?a_weapon={a}&b_weapon={b}" for x, (a, b) in wanted.items()
    }
    others = ["drop my pike and draw a dagger", "short sword", "set a pike against a charge"]
    assert [x for places in search(others, game).values() for x in places if "?" in x] == []


def test_the_calculator_takes_every_weapon_that_search_gives_it(entries):
    (weapons,) = (x["versus"]["weapons"] for x in entries if "versus" in x)
    assert {"halberd", "sword", *measure.WEAPONS} <= {*weapons}
    for text, _ in weapons.values():
        assert catalog.load("penalties").run_pairs([("a_weapon", text)])[1], text


@pytest.mark.parametrize("game", ["", *RULESETS])
def test_a_calculator_or_a_cheat_sheet_is_found_by_its_name(search, game):
    wanted = {f"{x.title} cheat sheet": f"cheat-sheets/{key}/" for key, x in RULESETS.items()}
    for name in catalog.names():
        title = catalog.load(name).title
        wanted |= dict.fromkeys((title, f"{title} calculator"), f"calculators/{name}/")
    if game:
        wanted |= dict.fromkeys(("cheat sheet", "cheatsheet"), f"cheat-sheets/{game}/")
    assert {x: places[0] for x, places in search(wanted, game).items()} == wanted


@pytest.mark.parametrize(
    ("game", "query", "place"),
    [
        ("measure", "who goes first", "questions/#strikes-first"),
        ("measure", "can I attack past my friend", "questions/#second-row"),
        ("measure", "too close", "rules/measure/#inside"),
        ("measure", "right in my face", "questions/#adjacent"),
        ("measure", "they are inside my pike, can I draw my dagger", "questions/#draw"),
        ("measure", "does my shield still count inside", "questions/#shield-inside"),
        ("measure", "what about four to one", "questions/#outnumbering"),
        ("measure", "do I get a free swing when he runs off", "questions/#opportunity"),
        ("measure", "goblin got under my spear what now", "questions/#distance-back"),
        ("measure", "pull out a knife", "questions/#draw"),
        ("clash", "too close", "rules/clash/#up-close"),
        ("space", "who should stand in front", "questions/#in-front"),
        ("touch", "can I use one of these in my own game", "questions/#own-game"),
    ],
)
def test_the_games_own_answer_leads(search, game, query, place):
    assert search([query], game)[query][0] == place


@pytest.mark.parametrize("game", ["engagement", "touch", "space"])
def test_a_game_with_no_answer_lifts_nothing(search, game):
    asked = ["who goes first", "who strikes first", "set spear against a charge"]
    assert [x[0] for x in search(asked, game).values()] == [x[0] for x in search(asked).values()]


def test_results_never_vanish_partway_through_a_word(search, vocabulary):
    words = [*vocabulary, "shoving", "sheild"]
    found = search({word[: at + 1] for word in words for at in range(len(word))})
    assert [start for start, places in found.items() if not places] == []


def test_any_two_words_of_a_phrase_may_be_joined(search, entries):
    wanted = {}
    for entry in entries:
        for phrase in entry["words"].lower().split(", "):
            if re.fullmatch("[a-z]{3,}[ -][a-z]{3,}", phrase) and not FILLER & {*phrase.split()}:
                wanted.setdefault(re.sub("[ -]", "", phrase), set()).add(entry["location"])
    assert misses(search, wanted) == {}


def test_other_forms_and_spellings_find_the_same(search):
    same = {
        "knives": "knife", "wolves": "wolf", "dwarfs": "dwarves", "staves": "staff", "pikemen": "pikeman",
        "tooth": "teeth", "meters": "metres", "armor": "armour", "centers": "centres", "mêlée": "melee",
        "pole arm": "polearm", "pole-arms": "polearms", "head room": "headroom", "shieldwall": "shield wall",
        "10ft": "10 ft", "ten feet": "10 ft", "-2": "−2", "–2": "−2", "minus 2": "−2",
    }  # fmt: skip
    found = search({*same, *same.values()})
    assert [x for x, usual in same.items() if not found[x] or found[x][0] != found[usual][0]] == []


def test_nonsense_finds_nothing(search):
    assert not any(search(["xylophone", "", "?", "-", "<zzzz>", "constructor", "-77"]).values())


def test_the_readers_game_leads_and_leaves_room_for_others(search):
    for game in ("clash", "space"):
        for places in search(["weapon length", "waepon lenght"], game).values():
            assert game in places[0]
            assert any("rules/measure" in x for x in places)


@pytest.mark.parametrize("game", RULESETS)
def test_a_stray_word_does_not_put_the_readers_game_first(search, game):
    about = {
        "celing too low": ("#vertical", "#low-ceiling"),
        "the ceiling is too low": ("#vertical", "#low-ceiling"),
        "corridor too narrow": ("#abreast", "#room-to-swing", "#side-by-side"),
        "too many in a doorway": ("#abreast", "#surround"),
    }
    found = search(about, game)
    assert {x: found[x][0] for x in about if not found[x][0].endswith(about[x])} == {}


@pytest.mark.parametrize("game", ["", *RULESETS])
def test_an_unlisted_weapon_finds_the_list_and_how_to_add_it(search, game):
    names = ["katana", "trident", "war hammer", "warhammer", "scimitar", "morning star", "saber"]
    found = search([*names, *(f"how long is a {x}" for x in names)], game)
    wanted = {"rules/measure/#weapons", "questions/#unlisted-weapon"}
    assert {x: places[:3] for x, places in found.items() if not wanted <= {*places[:3]}} == {}


@pytest.mark.parametrize("game", ["", "engagement"])
def test_every_snippet_is_whole_sentences(search, entries, game):
    queries = [*(x["title"] for x in entries), *(x for some in SEARCHES.values() for x in some)]
    snippets = {tuple(x) for hits in search(queries, game, snippets=True).values() for x in hits}
    assert len(snippets) > 80
    prose = [x for x in snippets if x[0].startswith(("rules/", "questions/#", "glossary/"))]
    assert [x for x in prose if not re.fullmatch(r"[A-Z0-9+−].*[.?][”)]?", x[1])] == []
    # Marks, the dots between links, and the headings of three tables.
    litter = r"[][·…]|Grade Weapon|Finesse Agility|First while apart"
    assert [x for x in snippets if re.search(litter, x[1])] == []


def test_a_snippet_is_the_passage_that_was_sought_with_its_mark(search):
    wanted = {
        "swung weapon": (
            "rules/space/#abreast",
            "Not covered: The rules do not say whether a swung",
        ),
        "mixed rank": ("rules/space/#abreast", "Our ruling: A mixed rank fits"),
        "abreast": ("rules/space/#abreast", "Fighters stand side by side"),
        "katana": ("rules/measure/#weapons", "Not covered: No grade or die"),
        "natural roll": ("glossary/", "Natural roll: The number on the die"),
        "third rank": ("questions/#third-rank", "Space does not cover this."),
        "adjacent polearm": ("questions/#adjacent", "Touch: Yes"),
    }
    found = search(wanted, "touch", snippets=True)
    for query, (place, start) in wanted.items():
        assert dict(found[query])[place].startswith(start), query


def test_forms_and_discarded_drafts_are_not_indexed(site):
    index = (site / "search" / "search_index.json").read_text(encoding="utf-8")
    assert "Swap sides" not in index
    assert "multiplying" not in index
    assert "multiplying" in (site / "rules" / "touch" / "index.html").read_text(encoding="utf-8")
