"""What to call one of two opponents, who may have been given a name."""

from typing import NamedTuple

from calculators.render import svg

# In a picture's units.
_ROOM_IN_A_FIGURE, _ROOM_IN_A_PICTURE = 48, 72


class Who(NamedTuple):
    name: str | None = None
    is_you: bool = True

    @property
    def title(self) -> str:
        return self.name or ("You" if self.is_you else "Them")

    @property
    def tag(self) -> str:
        """Gives their name, cut short to fit in a picture."""
        return svg.fitted(self.title, _ROOM_IN_A_PICTURE)

    @property
    def short(self) -> "Who":
        """Gives the same person, named as in a picture."""
        return self._replace(name=self.name and self.tag)

    @property
    def brief(self) -> "Who":
        """Gives the same person for a key figure, where a long name becomes "You" or "Them"."""
        return self if svg.width_of(self.title) <= _ROOM_IN_A_FIGURE else Who(None, self.is_you)

    def does(self, verb: str, by_name: str = "") -> str:
        """Puts them before a verb: "You swing", "They swing" or "Bran swings"."""
        if self.name:
            return f"{self.name} {by_name or verb + 's'}"
        return f"{'You' if self.is_you else 'They'} {verb}"
