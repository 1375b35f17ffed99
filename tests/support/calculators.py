"""What the tests need to know of a calculator, found from its declaration.

So a new calculator is tested without being named in any test.
"""

import shlex

from calculators import catalog
from calculators.form.fields import Choice, Length, Switch, Whole
from tests.support import transcripts
from tests.support.release import promised

RELEASED = sorted(promised("calculators"))
"""These must keep what a new one may go without, such as a picture or a transcript."""


def other_texts(field):
    """Things to type in it, besides its default. The calculator may refuse some."""
    if field.picks:
        texts = [text for _, text in field.picks]
    elif isinstance(field, Switch):
        texts = ["yes", "no"]
    elif isinstance(field, Choice):
        texts = [str(option) for option in field.options]
    elif isinstance(field, Whole):
        texts = ["3", "4", str(field.low), str(field.high)]
    else:
        texts = ["4 ft", "1 ft", "30 ft"] if isinstance(field, Length) else []
    return [text for text in texts if text != field.default]


def single_changes(name):
    """(field's name, text, result) for each change of one main field that gives an answer."""
    calculator = catalog.load(name)
    for field in calculator.fields:
        if not (field.folded or field.house or field.shown_when):
            for text in other_texts(field):
                if result := calculator.run({field.name: [text]})[1]:
                    yield field.name, text, result


def answered_lines(name):
    """Commands that it answers: those of its transcript, or else one for each single change."""
    path = transcripts.FOLDER / f"{name}.txt"
    if path.exists():
        return [line for line, said in transcripts.cases(path) if not said.startswith("Refused")]
    return [shlex.join([name, f"{field}={text}"]) for field, text, _ in single_changes(name)]


def has_picture(name):
    return name in RELEASED or bool(catalog.load(name).run({})[1].pictures)


def has_key_figures(name):
    return name in RELEASED or bool(catalog.load(name).run({})[1].key_figures)
