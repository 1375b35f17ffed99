"""The GM's table. Each package imports only those after it: page, cards, fight, storage, state."""
