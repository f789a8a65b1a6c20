"""From an address to a named puzzle: seeds, dailies, the catalogue and JSON."""
