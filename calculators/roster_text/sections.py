"""Lines into sections, each a heading with an entry for every fighter or odd paragraph."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from calculators.fighter import SIDES
from calculators.roster_text import headings
from calculators.roster_text.headings import Heading
from calculators.roster_text.names import Opening, counted_in, opening_of, split_count
from calculators.roster_text.parts import tells_of_a_fighter
from calculators.roster_text.tables import TableRow
from calculators.roster_text.text import Line, pieces_of, unclosed_brackets
from calculators.roster_text.tokens import kinds_in
from calculators.roster_text.vocabulary import Vocabulary, side_named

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
    """It is labelled as something other than a fighter, as "Loot:" is."""

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @property
    def is_a_form(self) -> bool:
        """Whether it is set out as lines of "Label: value"."""
        has_labels = len(self.lines) > 1 and ": " in self.lines[-1].text
        return self.is_block and (self.is_told or has_labels)


@dataclass
class Section:
    heading: Heading
    entries: list[Entry] = field(default_factory=list)
    if_empty: Entry | None = None
    """Whom the heading names, as "Room 4: Troll" does. With nobody beneath, that is its entry."""


def _is_beneath(line: Line, opening: Opening, top: Line, *, is_block: bool) -> bool:
    """Whether this line says more of the fighter whose name is on the line `top`."""
    if opening.role not in ("detail", "aside"):
        return False
    could_stand_alone = opening.name or opening.role == "aside"
    is_apart = top.bullet or (line.gap and not top.style)
    return line.indent > top.indent or (is_block and not (could_stand_alone and is_apart))


def _is_like_the_last(line: Line, opening: Opening, above: Entry) -> bool:
    """Whether it is one more line of a block, as "Deity: Sol" is beneath "Class: Ranger"."""
    top, last = above.lines[0], above.lines[-1]
    if line.gap or opening.how_many or not above.is_block:
        return False
    is_level = line.indent == last.indent > top.indent and not opening.has_figures
    return (above.is_a_form and ": " in line.text and line.indent >= last.indent) or is_level


def _is_an_item(line: Line, top: Line) -> bool:
    """Whether it is listed under `top`, which is something like "Loot:" or "## Treasure"."""
    is_attached = not line.gap or top.style.startswith("#")
    return bool(top.style) and is_attached and line.indent > top.indent


def _may_be_wrapped(line: Line, opening: Opening, above: Entry) -> bool:
    """Whether the line may go on from the last, as it lacks that one's bullet or capital."""
    bullet = above.lines[0].bullet
    is_whole = opening.role == "fighter" and (above.pieces or opening.how_many)
    if bullet and not (line.bullet or line.gap or is_whole):
        return True
    if not above.name[:1].isupper() or (bullet and line.bullet == bullet and opening.has_figures):
        return False
    if opening.role == "detail":
        return not opening.name.istitle()
    return line.text[0].islower() and not (opening.how_many or line.gap or line.bullet)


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
        for section in self.all:
            if section.if_empty and not section.entries:
                section.entries.append(section.if_empty)

    @property
    def _entries(self) -> list[Entry]:
        return self.all[-1].entries

    @property
    def _above(self) -> Entry | None:
        """The entry that a line could go on with."""
        last = self._entries[-1] if self._entries else None
        return last if last and not (last.row or last.is_aside) else None

    @property
    def _next(self) -> Line | TableRow | None:
        return self._ahead[-1] if self._ahead else None

    def _begin(
        self, line: Line, opening: Opening, *, is_told: bool = False, is_odd: bool = False
    ) -> None:
        entry = Entry([line], opening.name, opening.how_many, [*opening.pieces], is_told=is_told)
        entry.is_block = not opening.has_figures
        entry.is_odd = is_odd or unclosed_brackets(line.text) > 0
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
        after = opening_of(plain := headings.without_passage(rest), self.words)
        is_listed = after.how_many or after.has_figures or (after.name and "," in plain)
        is_prose = after.role == "prose" and rest.endswith(".")
        has_fighters = is_listed or is_prose or counted_in(rest, self.words)[0]
        heading = headings.heading_of(line, title if has_fighters else line.text, self.words)
        self._doubt_a_title(heading)
        if heading.side == "foes" and not heading.group:
            heading.group = self._room_over(heading)
        self.all.append(Section(heading))
        if has_fighters:
            self._ahead.append(Line(line.number, rest, indent=line.indent))
        elif headings.names_someone(after.name, self.words) and line.text not in self._told:
            self.all[-1].if_empty = Entry([line], after.name, pieces=after.pieces, is_odd=True)

    def _room_over(self, heading: Heading) -> str:
        """Gives the group of "## Room 1" to a "Monsters" beneath it, if nobody came between."""
        for section in reversed(self.all):
            over = section.heading
            is_closed = over.side == "party" or (over.side and not over.group)
            if is_closed or any(x.name or x.row for x in section.entries):
                break
            if over.group and (over.depth < heading.depth or not heading.depth):
                section.if_empty = None
                return over.group
        return ""

    def _doubt_a_title(self, heading: Heading) -> None:
        """A lone name that stands over "Party" may be the title of the notes."""
        is_lone = len(self.all) == len(self._entries) == 1
        if is_lone and heading.side == "party" and not heading.group:
            entry = self._entries[0]
            if entry.name and not (entry.pieces or entry.count or entry.is_told):
                entry.is_odd = True

    def _is_heading(self, line: Line) -> bool:
        words, text = self.words, headings.without_passage(line.text)
        opening, after = opening_of(text, words), self._next
        if line.text in self._told or headings.is_evident(line, words):
            return True
        if not after or opening.how_many or opening.has_figures or opening.role == "aside":
            return False
        if isinstance(after, TableRow):
            # Between two rows, a name alone may be a fighter of whom nothing is said.
            is_a_title = after.is_first or line.style or headings.names_a_place(text, words)
            is_a_fighter = tells_of_a_fighter(text, words) or (opening.name and opening.pieces)
            return bool(is_a_title) and not is_a_fighter
        looks_like_one = opening.name and (line.style or opening.name.istitle())
        if opening.role == "detail" and not looks_like_one:
            return False
        below = opening_of(after.text, words)
        has_details = below.role == "detail" or _is_beneath(after, below, line, is_block=True)
        if headings.is_evident(after, words):
            has_details = after.indent > line.indent and self._could_be_a_label(after)
        if opening.name and has_details and headings.without_passage(after.text):
            return False
        if not opening.pieces and headings.names_a_place(opening.name, words):
            return True
        if line.style:
            stands_out = after.style != line.style or line.style.startswith("#")
            return stands_out or below.has_figures or bool(below.how_many)
        heads_names = below.name and not below.how_many and after.indent > line.indent
        return bool(opening.name and not opening.pieces and heads_names)

    def _take_labelled(self, line: Line, label: str) -> None:
        above, (head, *pieces) = self._above, pieces_of(line.text) or [line.text]
        opening = opening_of(line.text, self.words)
        is_in_a_block = above and above.is_block and not line.gap
        if label == "heading":
            self.all.append(Section(headings.heading_of(line, line.text.strip("# "), self.words)))
        elif label == "also" or (label == "note" and is_in_a_block):
            self._join(line, as_note=label == "note")
        elif label == "note":
            self._entries.append(Entry([line], is_aside=True, is_told=True))
        elif label == "several":
            each = _BETWEEN_FIGHTERS.split(line.text)
            self._ahead += [line._replace(text=f"fighter: {x}") for x in reversed(each)]
        elif label != "fighter" and "(" not in head:
            named = opening._replace(name=head, how_many="", pieces=pieces)
            self._begin(line, named, is_told=True)
        else:
            named = opening if opening.name else Opening("fighter", pieces, *split_count(head))
            self._begin(line, named, is_told=True)

    def _is_odd_beneath(self, line: Line, opening: Opening, above: Entry) -> bool:
        """Whether a line under a fighter's name may be something other than their figures."""
        # "Lance" or "Fighter, pike" could be the next name in a list.
        could_be_next = opening.has_figures or "namesake" in kinds_in(opening.name, self.words)
        # If more than a class follows the name, a long line may have been wrapped.
        after_name = opening_of(above.lines[0].text, self.words).pieces
        is_class_only = len(after_name) == 1 and "class" in kinds_in(after_name[0], self.words)
        may_be_wrapped = bool(after_name) and not is_class_only and not line.indent
        return not line.bullet and ((could_be_next and opening.name.istitle()) or may_be_wrapped)

    def _could_be_a_label(self, line: Line) -> bool:
        """Whether a side's word has only a remark after it, as in "Enemies: the Guild"."""
        title, rest = headings.title_and_rest(line.text)
        if not rest or line.gap or line.style.startswith("#") or line.text in self._told:
            return False
        if title.casefold() in SIDES or not (
            side_named(title) and headings.side_and_group(line.text)
        ):
            return False  # "Party" and "Foes" are always headings.
        return not (tells_of_a_fighter(rest, self.words) or split_count(rest)[1])

    def _heads_someone(self, line: Line) -> bool:
        """Whether a fighter follows at once, and is set in at least as far."""
        after = self._next
        if not isinstance(after, Line):
            return bool(after)
        is_fighter = opening_of(after.text, self.words).role == "fighter"
        is_attached = not after.gap and after.indent >= line.indent
        return is_attached and bool(is_fighter or _LABELLED.match(after.text))

    def _takes_as_a_label(self, line: Line, above: Entry) -> bool:
        """Joins such a line to the fighter above if it reads as theirs, and says whether it did."""
        if not self._could_be_a_label(line):
            return False
        could_head = self._heads_someone(line)
        if line.indent > above.lines[0].indent and not could_head:
            self._join(line, as_note=True)
        elif ": the " in line.text or (above.is_a_form and not could_head):
            self._join(line, as_note=True, is_odd=True)
        else:
            return False
        return True

    def _could_be_their_weapon(self, line: Line, above: Entry) -> bool:
        """Whether it ends the block above, as "Tree trunk 3 m" may, or is the next fighter."""
        is_level = line.indent == above.lines[-1].indent and not line.gap
        if not (is_level and above.is_block and above.lines[1:]) or pieces_of(line.text)[1:]:
            return False
        is_unknown = kinds_in(line.text, self.words).isdisjoint({"weapon", "someone"})
        return is_unknown and tells_of_a_fighter(line.text, self.words)

    def _is_about(self, prose: Entry, name: str) -> bool:
        """Whether the prose or its heading names this fighter, and counts nobody."""
        text = f"{self.all[-1].heading.text} {prose.text}".casefold()
        return name.casefold() in text and not counted_in(prose.text, self.words)[0]

    def _take_odd(self, line: Line, opening: Opening) -> None:
        """Joins a line to the paragraph above, unless it starts one or is a list's next line."""
        above = self._above
        is_sentence = opening.role == "prose" and line.text.endswith((".", "!", "?"))
        is_apart = line.gap or line.bullet or (is_sentence and not (above and above.is_odd))
        is_new = opening.role == "fighter" or (is_apart and not (above and above.is_block))
        if is_new and opening.name:
            self._begin(line, opening, is_odd=True)
            return
        if above and (is_new or counted_in(line.text, self.words)[0]):
            self._entries.append(Entry([]))
        self._join(line, is_odd=True)
        if opening.role == "prose":
            self.all[-1].heading.passage |= headings.passage_in(line.text, self.words)

    def _take(self, line: Line, opening: Opening) -> None:
        above, words = self._above, self.words
        if above and self._takes_as_a_label(line, above):
            return
        top = self._entries[-1].lines[0] if self._entries else line
        follows_a_marked_aside = not above and top is not line and top.style.startswith("#")
        is_beneath = above and _is_beneath(line, opening, top, is_block=above.is_block)
        is_passage = not headings.without_passage(line.text)
        if is_passage and (not is_beneath or "ceiling" in line.text.casefold()):
            self.all[-1].heading.passage |= headings.passage_in(line.text, words)
        elif above and is_beneath and not headings.side_and_group(line.text):
            is_odd = self._is_odd_beneath(line, opening, above)
            self._join(line, as_note=opening.role == "aside", is_odd=is_odd)
        elif self._is_heading(line):
            self._begin_section(line)
        elif above and _is_like_the_last(line, opening, above):
            self._join(line, is_odd=opening.has_figures)  # "Backup: dagger" could be a fighter.
        elif not above and _is_an_item(line, top):
            self._entries[-1].lines.append(line)
        elif follows_a_marked_aside and opening.role != "aside":
            self._take_odd(line, opening)
        elif opening.role == "aside":
            self._entries.append(Entry([line], pieces=opening.pieces, is_aside=True))
        elif not opening.name or (above and _may_be_wrapped(line, opening, above)):
            self._take_odd(line, opening)
        elif above and self._could_be_their_weapon(line, above):
            self._begin(line, opening, is_odd=True)
        elif above and not (above.name or line.gap) and self._is_about(above, opening.name):
            above.name, above.count = opening.name, opening.how_many
            above.lines.append(line)
            above.pieces += opening.pieces
        else:
            self._begin(line, opening)
