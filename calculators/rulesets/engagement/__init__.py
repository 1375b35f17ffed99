"""Engagement: range bands in feet, and a d6."""

ORIGIN = "[Last Res0rt RPG](https://lastres0rtrpg.fandom.com/wiki/Standard_Melee_Weapons)"
SUITS = "Movement that costs something"
