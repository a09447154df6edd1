"""Computer players, written against the Game protocol."""
