"""A whole number, bare or as a stat block prints it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from calculators.form.fields.base import Field, Reading
from calculators.form.reading import UnreadableError, stat_blocks
from calculators.form.reading.lengths import Unit
from calculators.form.reading.names import look_up, quoted
from calculators.form.reading.numbers import read_whole, tidy
from calculators.render import words


@dataclass(eq=False, repr=False, kw_only=True)
class Whole(Field[int]):
    low: int
    high: int
    named: Mapping[str, int] = field(default_factory=dict)
    prefix: str = ""
    """A pattern for what may be typed before the number, like the d of d8."""
    if_dice: str = ""
    """For a die: why 2d6 or 1d8+1 will not do."""
    runs_down: bool = False
    """Like hit points, it may be given as what is left of a total: 12/24."""

    @property
    def accepts(self) -> str:
        span = f"a whole number from {words.number(self.low)} to {self.high}"
        return f"{span}, or {words.listing(self.named, 'or')}" if self.named else span

    def _number(self, text: str) -> int | None:
        return read_whole(re.sub(f"^{self.prefix}", "", text.casefold()))

    def _from_stat_block(self, text: str) -> tuple[int | None, str]:
        """Gives the figure, and a doubt if another number was left out."""
        label = self.label.casefold().split()
        labels = {" ".join(label[at:]) for at in range(len(label))} | {self.name.rpartition("_")[2]}
        plain = stat_blocks.without_label(tidy(text), labels)
        if self.if_dice:
            plain = stat_blocks.without_damage_type(plain)
        figure, remark = stat_blocks.split_remark(plain)
        if self.if_dice:
            figure = stat_blocks.without_damage_type(figure)
            if figure.isdecimal() and stat_blocks.has_dice(remark):
                figure, remark = remark, ""  # The 4 of "4 (1d8)" is only the average.
            if stat_blocks.is_dice(figure) and self._number(figure) is None:
                raise UnreadableError(f"{quoted(text)} will not do. {self.if_dice}")
        elif stat_blocks.is_dice(remark):
            remark = ""
        left, full = stat_blocks.split_pool(figure) if self.runs_down else (figure, figure)
        if left != full:
            return self._number(left), f"Read as {left} left of {full}. If unhurt, type {full}."
        if re.search(r"\d", remark):
            return self._number(left), f"Read as {left}, leaving out {quoted(remark)}."
        return self._number(left), ""

    def _read(self, text: str, preferred: Unit | None) -> Reading:
        value, doubt = look_up(text, self.named), ""
        if value is None:
            value = self._number(text)
        if value is None:
            value, doubt = self._from_stat_block(text)
        if value is None:
            raise UnreadableError(f"{quoted(text)} will not do. {self._ask(preferred)}")
        if not self.low <= value <= self.high:
            raise UnreadableError(f"{quoted(text)} is past the limit. {self._ask(preferred)}")
        return Reading(value, "" if text == str(value) else words.number(value), doubt)
