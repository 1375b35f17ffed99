"""Reading a roster: how often it needs checking, and what junk costs."""

import gc
import random
import string
import time
from collections import Counter

from calculators.roster_text import MOST_CHARACTERS, read_roster
from tests.support import rosters

FIRST_SEED, SEEDS = 200_000, 1200
MESSY_SEEDS = 200


def _junk(size, kind):
    """Few lines enough to stay inside every limit, and never the same word twice."""
    rng = random.Random(f"{kind} {size}")

    def word():
        return "".join(rng.choices(string.ascii_lowercase, k=rng.randint(4, 9)))

    piece = {
        "words": word,
        "numbered words": lambda: f"{word()} {rng.randint(1, 99)}",
        "weapons": lambda: f"{word()} sword",
        "marks": lambda: "".join(rng.choices('()[]":=#*-.x6 d', k=8)),
    }[kind]
    lines = (
        ", ".join([word().title(), *(piece() for _ in range(4 if kind == "weapons" else 40))])
        + f" {word()}" * 30
        for _ in range(1000)
    )
    return "\n".join(lines)[:size]


def _seconds(size, kind, ruleset):
    text, start = _junk(size, kind), time.process_time()
    assert not read_roster(text, ruleset).errors
    return time.process_time() - start


def junk_roster(playwright, host):
    gc.collect()
    gc.freeze()  # Or the reader is charged for walking all that the site's build left in memory.
    cases = [(x, y) for x in ("words", "numbered words", "weapons") for y in rosters.WEAPONS]
    cases.append(("marks", "measure"))
    whole, quarter = ([_seconds(MOST_CHARACTERS // n, *x) for x in cases] for n in (1, 4))
    gc.unfreeze()
    yield (
        "The slowest junk roster at the size limit (under 1 s)",
        f"{max(whole):.2f} s",
        max(whole) < 1,
    )
    ratio = sum(whole) / sum(quarter)
    yield "Four times the junk (within 5 times the cost)", f"{ratio:.1f} times", ratio <= 5


def _outcome(ruleset, text, everyone, *_):
    return rosters.outcome(ruleset, read_roster(text, ruleset), everyone)


def _said(counts):
    return ", ".join(f"{counts[x]:,} {x}" for x in ("right", "checked", "wrong"))


def generated_rosters(playwright, host):
    plain = Counter(
        _outcome(ruleset, *rosters.generate(ruleset, seed))
        for ruleset in rosters.WEAPONS
        for seed in range(FIRST_SEED, FIRST_SEED + SEEDS)
    )
    met = not plain["wrong"] and plain["right"] >= 9 * plain["checked"]
    yield "Plain generated rosters (none wrong, nine in ten with no tap)", _said(plain), met
    for mess in rosters.MESSES:
        messy = Counter(
            _outcome(ruleset, *rosters.generate_messy(ruleset, seed, mess))
            for ruleset in rosters.WEAPONS
            for seed in range(FIRST_SEED, FIRST_SEED + MESSY_SEEDS)
        )
        yield f"Generated rosters with {mess} (none wrong)", _said(messy), not messy["wrong"]


MEASURES = (junk_roster, generated_rosters)
