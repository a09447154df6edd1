"""Bodies and an impulse in, motion and events out. Knows no rules.

Lengths are in metres, times in seconds and spins in radians a second, with z up. Only a release's
aim and loft are in degrees.
"""

VERSION = 2
"""Stored with every simulated action. Raise it when the same release can end differently."""

GRAVITY = 9.81  # m/s²
