"""The GM's table: a saved roster, who is inside whose reach, and house rules."""
