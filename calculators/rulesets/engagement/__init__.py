"""Engagement: range bands in feet, and a d6."""

ORIGIN = "[Last Res0rt RPG](https://lastres0rtrpg.fandom.com/wiki/Standard_Melee_Weapons)"
SUITS = "Movement that costs something"
KNOWN_BY = "From Last Res0rt RPG. A d6 and feet; Finesse, Agility and Force."
