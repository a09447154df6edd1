"""Matches as they are played: numbering, the computer's turns, and saving before telling."""
