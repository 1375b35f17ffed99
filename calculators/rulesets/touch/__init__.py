"""Touch: tiles and size categories."""

ORIGIN = "[FullPlate](https://fullplate.hy3na.net/wiki/Melee_Range)"
SUITS = "Giants and tiny folk on a grid"
KNOWN_BY = "From FullPlate. Tiles, and sizes from Miniscule to Awesome."
