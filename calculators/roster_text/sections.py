"""Lines into sections, each a heading with an entry for every fighter or odd paragraph."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from calculators.roster_text import headings
from calculators.roster_text.headings import Heading
from calculators.roster_text.names import Opening, counted_in, opening_of, split_count
from calculators.roster_text.tables import TableRow
from calculators.roster_text.text import Line, pieces_of
from calculators.roster_text.tokens import kinds_in
from calculators.roster_text.vocabulary import Vocabulary, key_of

# A word before a line that says what the line is.
_LABELLED = re.compile(
    r"(?i)(name|character|fighter|several|heading|also|note)(?: name)? ?[:=]\s*(.+)"
)
_BETWEEN_FIGHTERS = re.compile(
    r"(?:[,;]| and| &| with(?= \d)) (?=[A-Z][a-z]+\b(?! ?[:+\d])|\d+ [a-zA-Z]{4})"
)


@dataclass
class Entry:
    lines: list[Line]
    name: str = ""
    count: str = ""
    pieces: list[str] = field(default_factory=list)
    row: TableRow | None = None
    is_block: bool = False
    """Its figures are on the lines beneath its name."""
    is_told: bool = False
    """The text says what it is, so that is not in doubt."""
    is_odd: bool = False
    """It is in none of the manual's forms."""
    is_aside: bool = False
    """It seems to be no fighter."""

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)


@dataclass
class Section:
    heading: Heading
    entries: list[Entry] = field(default_factory=list)


def _is_beneath(line: Line, opening: Opening, top: Line, *, is_block: bool) -> bool:
    """Whether this line says more of the fighter whose name is on the line `top`."""
    if line.indent > top.indent:
        return opening.role in ("figures", "either", "aside")
    if opening.role == "figures":
        return is_block
    is_apart = top.bullet or (line.gap and not top.style)
    return is_block and opening.role in ("either", "aside") and not is_apart


def _is_wrapped(line: Line, opening: Opening, above: Entry, words: Vocabulary) -> bool:
    """Whether this line goes on from the last, as it lacks the capital that the name has."""
    if line.gap or line.bullet:
        return False
    if opening.how_many:  # The number may belong to a label that ends the last line.
        return bool(above.pieces) and "stat" in words.kinds_of(key_of(above.pieces[-1]))
    return line.text[0].islower() and above.name[:1].isupper()


class Sections:
    def __init__(
        self, lines: Sequence[Line | TableRow], words: Vocabulary, told: Collection[str]
    ) -> None:
        """Sorts the lines into `all`. `told` has each line that the GM says is a heading."""
        self.words, self._told = words, told
        self.all = [Section(Heading())]
        self._ahead = list(reversed(lines))
        while self._ahead:
            line = self._ahead.pop()
            if isinstance(line, TableRow):
                self._entries.append(Entry([line.line], row=line))
            elif labelled := _LABELLED.fullmatch(line.text):
                self._take_labelled(line._replace(text=labelled[2]), labelled[1].casefold())
            else:
                self._take(line, opening_of(line.text, words))

    @property
    def _entries(self) -> list[Entry]:
        return self.all[-1].entries

    @property
    def _above(self) -> Entry | None:
        """The entry that a line could go on with."""
        last = self._entries[-1] if self._entries else None
        return last if last and not (last.row or last.is_aside) else None

    def _begin(self, line: Line, opening: Opening, *, is_told: bool = False) -> None:
        entry = Entry([line], opening.name, opening.how_many, [*opening.pieces], is_told=is_told)
        entry.is_block = not opening.has_figures
        self._entries.append(entry)

    def _join(self, line: Line, *, is_odd: bool = False, as_note: bool = False) -> None:
        if not self._above:
            self._entries.append(Entry([], is_odd=True))
        entry = self._entries[-1]
        entry.lines.append(line)
        entry.pieces += [f"note: {line.text}"] if as_note else pieces_of(line.text)
        entry.is_odd = entry.is_odd or is_odd

    def _begin_section(self, line: Line) -> None:
        """Fighters may follow a heading on its own line, as in "Room 3: 4 goblins"."""
        title, rest = headings.title_and_rest(line.text)
        plain = headings.without_passage(rest)
        after = opening_of(plain, self.words) if plain else Opening("aside", [])
        is_listed = after.how_many or after.has_figures or (after.name and "," in plain)
        has_fighters = is_listed or (after.role == "prose" and rest.endswith("."))
        heading = headings.heading_of(line, title if has_fighters else line.text, self.words)
        self.all.append(Section(heading))
        if has_fighters:
            self._ahead.append(Line(line.number, rest, indent=line.indent))

    def _is_heading(self, line: Line) -> bool:
        words, text = self.words, headings.without_passage(line.text)
        if line.text in self._told or headings.is_numbered_place(text, words):
            return True
        if line.style.startswith("#") and re.match(r"\d+[.)] ", text):
            return not opening_of(text, words).has_figures
        if headings.side_and_group(text):
            # In "Hero: pike", the word for a side is about one fighter.
            rest = headings.title_and_rest(text)[1]
            first = rest.split(",")[0]
            is_one_plain_word = first[:1].islower() and " " not in first
            return not (is_one_plain_word and "weapon" in kinds_in(first, words))
        opening, after = opening_of(text, words), next(reversed(self._ahead), None)
        if not after or opening.how_many or opening.has_figures:
            return False
        if opening.role in ("figures", "aside"):
            return False
        if not opening.pieces and headings.names_a_place(opening.name, words):
            return True
        if isinstance(after, TableRow):
            return bool(line.style or not opening.pieces)
        below = opening_of(after.text, words)
        if opening.name and _is_beneath(after, below, line, is_block=True):
            return False
        if line.style:
            stands_out = after.style != line.style or line.style.startswith("#")
            return stands_out or below.has_figures or bool(below.how_many)
        is_name_alone = bool(opening.name) and not opening.pieces
        heads_names = bool(below.name) and not below.how_many and after.indent > line.indent
        return is_name_alone and heads_names

    def _take_labelled(self, line: Line, label: str) -> None:
        above, (head, *pieces) = self._above, pieces_of(line.text) or [line.text]
        opening = opening_of(line.text, self.words)
        is_in_a_block = above and above.is_block and not line.gap
        if label == "heading":
            self.all.append(Section(headings.heading_of(line, line.text, self.words)))
        elif label == "also" or (label == "note" and is_in_a_block):
            self._join(line, as_note=label == "note")
        elif label == "note":
            self._entries.append(Entry([line], is_aside=True, is_told=True))
        elif label == "several":
            each = _BETWEEN_FIGHTERS.split(line.text)
            self._ahead += [line._replace(text=f"fighter: {x}") for x in reversed(each)]
        elif label != "fighter" and "(" not in head:
            self._begin(line, Opening("name", pieces, head, "", opening.has_figures), is_told=True)
        else:
            named = opening if opening.name else Opening("name", pieces, *split_count(head))
            self._begin(line, named, is_told=True)

    def _take_nameless(self, line: Line, opening: Opening) -> None:
        """Joins a line to the one above, unless it starts a paragraph or a list's next line."""
        above = self._above
        if above and above.is_block:
            is_new = bool(counted_in(line.text, self.words)[0])
        elif above and (above.is_odd or above.lines[-1].runs_on):
            is_new = line.gap or line.bullet
        else:
            is_new = line.gap or line.bullet or opening.role == "prose"
        if is_new and above:
            self._entries.append(Entry([]))
        self._join(line, is_odd=True)
        if opening.role == "prose":
            self.all[-1].heading.passage |= headings.passage_in(line.text, self.words)

    def _is_under_an_aside(self, line: Line) -> bool:
        """Whether the line is indented beneath an aside, as the items of "Loot:" are."""
        if line.gap or not (self._entries and self._entries[-1].is_aside):
            return False
        top = self._entries[-1].lines[0]
        return top.style == ":" and line.indent > top.indent

    def _is_odd_beneath(self, line: Line, opening: Opening) -> bool:
        """Whether a line under a fighter's name may be something other than their figures."""
        if line.bullet:
            return False
        # "Lance" or "Fighter, pike" could be the next name in a list.
        could_be_next = opening.has_figures or "namesake" in kinds_in(opening.name, self.words)
        if could_be_next and opening.name.istitle():
            return True
        # If more than a class follows the name, a long line may have been wrapped.
        after_name = opening_of(self._entries[-1].lines[0].text, self.words).pieces
        is_class_only = len(after_name) == 1 and "class" in kinds_in(after_name[0], self.words)
        return bool(after_name) and not is_class_only and not line.indent

    def _take(self, line: Line, opening: Opening) -> None:
        above, words = self._above, self.words
        is_beneath = above and _is_beneath(line, opening, above.lines[0], is_block=above.is_block)
        is_passage = not headings.without_passage(line.text)
        if is_passage and (not is_beneath or "ceiling" in line.text.casefold()):
            self.all[-1].heading.passage |= headings.passage_in(line.text, words)
        elif is_beneath and not headings.side_and_group(line.text):
            is_odd = self._is_odd_beneath(line, opening)
            self._join(line, as_note=opening.role == "aside", is_odd=is_odd)
        elif self._is_heading(line):
            self._begin_section(line)
        elif self._is_under_an_aside(line):
            self._entries[-1].lines.append(line)
        elif above and opening.role != "aside" and _is_wrapped(line, opening, above, self.words):
            self._join(line, is_odd=True)
        elif opening.role == "aside":
            self._entries.append(Entry([line], pieces=opening.pieces, is_aside=True))
        elif not opening.name:
            self._take_nameless(line, opening)
        elif above and not (above.name or line.gap or counted_in(above.text, words)[0]):
            above.name, above.count = opening.name, opening.how_many  # The prose was about them.
            above.lines.append(line)
            above.pieces += opening.pieces
        else:
            self._begin(line, opening)
