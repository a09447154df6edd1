"""The deciding part of a match that is being played: pure, with one class for each kind."""
