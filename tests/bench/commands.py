"""The `reach` command, from its start to its end, on a small input and a large one."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from timeit import repeat

from calculators import catalog
from calculators.fighter import MOST_FIGHTERS
from calculators.form.inputs import LONGEST_LIST
from calculators.rulesets.measure.fighter import MOST_HIT_POINTS
from calculators.rulesets.measure.which_weapon import HP
from calculators.table.fight import MOST_KINDS
from tests.bench import inputs
from tests.bench.browser import MOST_SECONDS
from tests.support.fights import PUBLISHED, notes


class Command:
    """It keeps its bytecode, as an installed copy does."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.environment = os.environ | {
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(self.folder / "bytecode"),
        }

    def seconds(self, *arguments, runs=3, says="Working:"):
        def run():
            command = [sys.executable, "-m", "calculators.cli.reach", *arguments]
            done = subprocess.run(
                command, env=self.environment, capture_output=True, encoding="utf-8", check=False
            )
            assert says in done.stdout + done.stderr, done.stderr or done.stdout

        return median(repeat(run, number=1, repeat=runs))

    def sheet(self, ruleset, text, says):
        file = self.folder / "fight.txt"
        file.write_text(text, encoding="utf-8")
        return self.seconds("sheet", str(file), f"ruleset={ruleset}", says=says)


def _timed(what, *seconds):
    span = " to ".join(dict.fromkeys(f"{x:.2f}" for x in (min(seconds), max(seconds))))
    return f"reach, {what} (within {MOST_SECONDS} s)", f"{span} s", max(seconds) <= MOST_SECONDS


def command_calculators(*_):
    with tempfile.TemporaryDirectory() as folder:
        reach = Command(folder)
        yield _timed("each calculator as it opens", *map(reach.seconds, catalog.names()))
        party = (f"party={2 + place / 100:.2f}" for place in range(LONGEST_LIST))
        yield _timed(f"frontage for {LONGEST_LIST}", reach.seconds("frontage", *party))
        hit_points = (f"{side}_hp={MOST_HIT_POINTS}" for side in "ab")
        duel = reach.seconds("duel", *hit_points, "a_spare=hand-axe", "b_spare=arming-sword")
        yield _timed(f"a duel at {MOST_HIT_POINTS} with two spares", duel)
        ranking = ("which-weapon", f"hp={HP.high}")
        yield _timed(f"every weapon at {HP.high}", reach.seconds(*ranking, runs=1))
        seconds = reach.seconds(*ranking, f"own={inputs.own_weapons()}", runs=1)
        yield "The same with the most own weapons, which shows progress", f"{seconds:.0f} s", None


def command_sheet(*_):
    with tempfile.TemporaryDirectory() as folder:
        reach = Command(folder)
        ordinary = (reach.sheet(key, notes(key), says="Goblin") for key in PUBLISHED)
        yield _timed("an ordinary roster's sheet", *ordinary)
        largest = (reach.sheet(x, inputs.fight(x, MOST_KINDS), says="Barbarbar") for x in PUBLISHED)
        yield _timed(f"the sheet for {MOST_KINDS} a side", *largest)
        roster = inputs.dungeon("measure", MOST_FIGHTERS)
        refusal = reach.sheet("measure", roster, says="past the sheet’s limit")
        yield _timed(f"a roster of {MOST_FIGHTERS}, which is refused as one fight", refusal)
        for size in (inputs.FEW, MOST_FIGHTERS):
            backup = inputs.as_backup("measure", inputs.dungeon("measure", size))
            seconds = reach.sheet("measure", backup, says="Barbarbar")
            yield _timed(f"the sheet from a backup of {size} fighters", seconds)


MEASURES = (command_calculators, command_sheet)
