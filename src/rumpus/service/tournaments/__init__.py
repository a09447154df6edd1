"""Tournaments as they are run: starting one, changing it, its matches and its people."""
