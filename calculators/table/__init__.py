"""The GM's table: the fight sheet, a saved roster, and house rules."""
