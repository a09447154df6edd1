"""Bodies and an impulse in, motion and events out. SI units, z up. Knows no rules."""

VERSION = 1
"""Stored with every simulated action. Raise it when the same release can end differently."""

GRAVITY = 9.81
