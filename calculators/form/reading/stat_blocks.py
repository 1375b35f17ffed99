"""Whole numbers as stat blocks print them."""

import re
from collections.abc import Iterable

from calculators.form.reading import UnreadableError
from calculators.form.reading.names import quoted
from calculators.form.reading.numbers import read_whole

_DICE = r"\d* ?d ?\d+(?: ?[+-] ?\d*d?\d+)*"


def without_label(text: str, labels: Iterable[str]) -> str:
    """Gives the 15 of "ac 15" and the +4 of "+4 to hit"."""
    label = "|".join(re.escape(x) for x in sorted(labels, key=len, reverse=True))
    return re.sub(rf"^(?:{label})(?![a-z]):? ?|(?<=[\d)]) ?(?:{label})\.?(?= ?\(|$)", "", text)


def split_remark(text: str) -> tuple[str, str]:
    """Separates the figure and the remark of "15 (studded leather)"."""
    found = re.fullmatch(r"([^(\[]+?) ?[(\[] ?([^()\[\]]*?) ?[)\]][.,;]?", text)
    if not found:
        return text, ""
    figure, remark = found.groups()
    if read_whole(remark) not in (None, read_whole(figure)):
        raise UnreadableError(f"{quoted(text)} gives two figures. Type the one that applies.")
    return figure, remark


def is_dice(text: str) -> bool:
    return re.fullmatch(_DICE, text) is not None


def has_dice(text: str) -> bool:
    return re.search(r"d ?\d", text) is not None


def without_damage_type(text: str) -> str:
    return re.sub(r" (?:slashing|piercing|bludgeoning)(?: damage)?\.?$", "", text)


def split_pool(text: str) -> tuple[str, str]:
    """Reads what is left and the full amount, from "12/24" or "12 of 24"."""
    found = re.fullmatch(r"(\d+)(?:/| (?:out )?of )(\d+)", text)
    return (found[1], found[2]) if found else (text, text)
