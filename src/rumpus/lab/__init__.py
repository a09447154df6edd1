"""Studies of the games by computer play."""
