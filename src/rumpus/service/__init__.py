"""Running matches: numbering, the computer's turns, and saving before telling."""
