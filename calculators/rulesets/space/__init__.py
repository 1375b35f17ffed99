"""Space: feet on the floor."""

ORIGIN = "A wiki game abbreviated “S&S” that we could not trace."
SUITS = "Corridors and marching order"
KNOWN_BY = "From a wiki game, “S&S”. Lengths in feet, and peoples such as gnomes and elves."
