"""The pages of a tournament day."""
