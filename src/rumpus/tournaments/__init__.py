"""A tournament day: rosters, formats and ratings. It has no clock, chance or storage."""
