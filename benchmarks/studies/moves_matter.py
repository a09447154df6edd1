"""Do moves matter? `expert` plays a copy of itself that moves a peg only when it is forced to.

It exits non-zero if it wins under 75% of the games to 11.
"""

from playing import exit_by_targets, played

COPY = "handicapped:MovesWhenForced"

if __name__ == "__main__":
    played("move-or-shoot", "expert", COPY)
    whole_games = played("move-or-shoot", "expert", COPY, games=100, goals_to_win=11)
    exit_by_targets(whole_games.wins("A").rate >= 0.75)
