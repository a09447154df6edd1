"""Tournaments: formats, standings and ratings. There is no clock, chance or I/O here."""
