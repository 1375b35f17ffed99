"""Space: feet on the floor."""

ORIGIN = "A wiki game abbreviated “S&S” that we could not trace."
SUITS = "Corridors and marching order"
