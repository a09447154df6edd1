"""The pages of a week of camp."""
