"""Looks back over a game: what each choice gave up, what was luck, and where it turned."""
