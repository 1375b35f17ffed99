"""Measure: length grades, and a roll to get inside."""

ORIGIN = (
    "The game published at [AngrySigma/vogelfrei](https://github.com/AngrySigma/vogelfrei), under "
    "OGL 1.0a. We use none of its text."
)
SUITS = "A gamble between a short blade and a long one, with no map"
KNOWN_BY = "From vogelfrei. A d20 plus Weapon Skill against AC; lengths in grades."
