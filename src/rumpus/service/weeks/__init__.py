"""Weeks of camp: starting and changing them, and what their pages show."""
