"""Clash: metres, and who acts first."""

ORIGIN = "The advanced combat rules of a game that we could not trace."
SUITS = "Reach to settle who goes first"
KNOWN_BY = "From a game that we could not trace. Metres, advantages, WP and dargs."
