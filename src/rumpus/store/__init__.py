"""The data folder, and the SQLite database in it."""
