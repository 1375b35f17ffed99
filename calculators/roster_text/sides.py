"""Which side a section's fighters are on, where the text leaves no doubt of it."""

import re
from collections.abc import Sequence

from calculators.fighter import Newcomer, Side
from calculators.roster_text.headings import Heading
from calculators.roster_text.tokens import kinds_in
from calculators.roster_text.vocabulary import Vocabulary

_MONSTERS_FIGURE = re.compile(r"(?i)\b(?:hd|hit ?dice|morale|ml)(?![a-z])")


class Sides:
    """Follows the side from one section to the next."""

    def __init__(self, words: Vocabulary) -> None:
        self._words = words
        self._named = Heading()
        """The last heading that named a side."""
        self._seen: set[Side | None] = set()

    def _looks_like_a_foe(self, fighter: Newcomer, heading: Heading) -> bool:
        """A crowd or a monster does. So do hit dice and morale, unless a heading says otherwise."""
        kinds = kinds_in(fighter.name, self._words)
        is_monster = "hostile" in kinds and " the " not in fighter.name
        has_morale = not heading.side and bool(_MONSTERS_FIGURE.search(fighter.notes))
        return "follower" not in kinds and (fighter.count > 1 or is_monster or has_morale)

    def _of_heading(self, heading: Heading, *, has_foes: bool) -> Side | None:
        kinds, named = kinds_in(heading.text, self._words), self._named
        if heading.side or not heading.text:
            return heading.side or "party"
        if "bystander" in kinds:
            return None
        if "follower" in kinds:
            return None if "foes" in self._seen else "party"
        if kinds & {"fight", "hostile"} or (has_foes and "party" in self._seen):
            return "foes"
        if named.side == "foes":
            is_beneath = heading.depth > named.depth or kinds >= {"place", "number"}
            return "foes" if "party" in self._seen or is_beneath or has_foes else None
        if has_foes or any(map(str.isdigit, heading.group)):
            return None
        return "party" if not self._seen or heading.depth > named.depth > 0 else None

    def of_section(self, heading: Heading, fighters: Sequence[Newcomer]) -> list[Side | None]:
        """Gives each fighter's side, or None where it must be asked."""
        foes = [self._looks_like_a_foe(x, heading) for x in fighters]
        side = self._of_heading(heading, has_foes=any(foes))
        self._named = heading if heading.side else self._named
        is_ours = heading.side == "party"
        sides = []
        for at, is_foe in enumerate(foes):
            # Foes may follow the party with no heading, and then nobody after them is sure.
            if side == "party" and is_foe and not (is_ours and at == 0):
                side = side if "follower" in kinds_in(heading.text, self._words) else None
            sides.append(side)
        self._seen.update(sides)
        return sides
